"""DOTA text: `x1 y1 ... x4 y4 class [difficult]` in pixels, after optional header lines."""

import re
from functools import partial

from pick_net.annotations.builder import AnnotationBuilder
from pick_net.annotations.formats.base import PerImageFormat
from pick_net.annotations.formats.text import TEXT_SUFFIXES, read_lines
from pick_net.annotations.parsing import parse_floats
from pick_net.errors import InputError
from pick_net.structures.class_map import ClassMap

TRUNCATED_FLAG = 2
"""The highest `difficult` value. DOTA's image splitter gives it to objects that a tile truncates."""

_HEADER_PATTERN = re.compile(r"\s*(imagesource|gsd|acquisition dates?)\s*:", re.IGNORECASE)
_INTEGER_PATTERN = re.compile(r"-?\d{1,9}(\.0*)?")


def format_dota_class_name(name: str) -> str:
    """Return `name` as one token that is also valid in a file name."""
    return re.sub(r'[\s<>:"/\\|?*]+', "-", name)


def _is_dota(prefix: str) -> bool:
    first_line = prefix.strip().splitlines()[0]
    tokens = first_line.split()
    has_class_name = len(tokens) > 8 and tokens[8][0] not in "0123456789+-."
    return has_class_name or _HEADER_PATTERN.match(first_line) is not None


def _parse_line(builder: AnnotationBuilder, line_number: int, line: str) -> None:
    if _HEADER_PATTERN.match(line):
        return
    tokens = line.split()
    if len(tokens) < 9:
        raise InputError(f"expected eight coordinates and a class, got {len(tokens)} fields")
    quad = parse_floats(tokens[:8])
    class_name, difficult = _parse_class_and_flag(tokens[8:], builder.class_map)
    builder.add_object(line_number, quad, builder.class_map.resolve_name(class_name), difficult)


def _parse_class_and_flag(tokens: list[str], class_map: ClassMap) -> tuple[str, bool]:
    """Return the class name and the difficult flag. A final integer is the flag, except in a name like "Boeing 737"."""
    if len(tokens) == 1 or not _INTEGER_PATTERN.fullmatch(tokens[-1]):
        return " ".join(tokens), False
    short_name = " ".join(tokens[:-1])
    flag = float(tokens[-1])
    if class_map.find_index(short_name) is not None or (class_map.is_extensible and flag <= TRUNCATED_FLAG):
        return short_name, flag != 0
    full_name = " ".join(tokens)
    if class_map.is_extensible or class_map.find_index(full_name) is not None:
        return full_name, False
    return short_name, False  # an unknown class, which is reported without its flag


DOTA = PerImageFormat(
    name="dota",
    suffixes=TEXT_SUFFIXES,
    directory_names=(r"labelTxts?([-_].*)?",),
    reserved_directory_prefix="labeltxt",
    matches=_is_dota,
    read=partial(read_lines, parse_line=_parse_line),
)
