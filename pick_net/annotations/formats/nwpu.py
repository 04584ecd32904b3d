"""NWPU VHR-10 text: `(x1,y1),(x2,y2),class` in pixels, with classes numbered from 1."""

import re
from functools import partial

from pick_net.annotations.builder import AnnotationBuilder
from pick_net.annotations.formats.base import PerImageFormat
from pick_net.annotations.formats.text import TEXT_SUFFIXES, read_lines
from pick_net.annotations.parsing import parse_floats, xyxy_to_quad
from pick_net.errors import InputError

NEGATIVE_IMAGE_DIRECTORY = "negative image set"
"""Its images have no objects, but have the same file names as the labeled images."""

_OBJECT_PATTERN = re.compile(r"\(([^,()]*),([^,()]*)\)\s*,\s*\(([^,()]*),([^,()]*)\)\s*,\s*(\d{1,9})")


def _is_nwpu(prefix: str) -> bool:
    return prefix.lstrip().startswith("(")


def _parse_line(builder: AnnotationBuilder, line_number: int, line: str) -> None:
    if _OBJECT_PATTERN.sub("", line).strip(" \t,"):
        raise InputError(f"expected (x1,y1),(x2,y2),class, got {line.strip()[:60]!r}")
    for *xyxy, class_number in _OBJECT_PATTERN.findall(line):
        quad = xyxy_to_quad(*parse_floats(xyxy))
        builder.add_object(line_number, quad, builder.class_map.resolve_number(int(class_number), first_number=1))


NWPU = PerImageFormat(
    name="nwpu",
    suffixes=TEXT_SUFFIXES,
    directory_names=("ground[ _]truth",),
    matches=_is_nwpu,
    read=partial(read_lines, parse_line=_parse_line),
)
