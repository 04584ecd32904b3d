"""The registry of label formats, and format detection.

To add a format, define a `PerImageFormat` or a `CollectionFormat` in a module under `formats/` and list it here.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from pick_net.annotations.files import read_text_prefix
from pick_net.annotations.formats.base import CollectionFormat, LabelFormat, PerImageFormat
from pick_net.annotations.formats.coco import COCO
from pick_net.annotations.formats.dota import DOTA
from pick_net.annotations.formats.gis import GIS
from pick_net.annotations.formats.nwpu import NWPU
from pick_net.annotations.formats.xml import FAIR1M, HRSC2016, MAR20, ROLABELIMG, VOC
from pick_net.annotations.formats.yolo import YOLO

PER_IMAGE_FORMATS: tuple[PerImageFormat, ...] = (NWPU, DOTA, YOLO, HRSC2016, FAIR1M, MAR20, ROLABELIMG, VOC, GIS)
"""In detection order. Each group of suffixes has one default format, whose `matches` is None."""

COLLECTION_FORMATS: tuple[CollectionFormat, ...] = (COCO,)
LABEL_FORMATS: tuple[LabelFormat, ...] = (*PER_IMAGE_FORMATS, *COLLECTION_FORMATS)

CLASS_LIST_STEM = "classes"
"""Labeling tools write a `classes.txt` among the label files."""

_DIRECTORY_PATTERN = re.compile(
    "|".join(name for label_format in LABEL_FORMATS for name in label_format.directory_names), re.IGNORECASE
)


def find_format(name: str) -> LabelFormat | None:
    """Return the format with this case-insensitive name or alias, or None."""
    for label_format in LABEL_FORMATS:
        if name.lower() in (label_format.name, *label_format.aliases):
            return label_format
    return None


def is_label_directory_name(name: str) -> bool:
    """Return whether any format is published in a directory of this name."""
    return _DIRECTORY_PATTERN.fullmatch(name) is not None


def detect_format(directory: Path, suffixes: tuple[str, ...], label_paths: Iterable[Path]) -> PerImageFormat:
    """Return the format of `label_paths`, the files in `directory` that have one of `suffixes`.

    A reserved directory name decides first, then the content of the first non-blank file, then the default.
    """
    candidates = [candidate for candidate in PER_IMAGE_FORMATS if candidate.suffixes == suffixes]
    if len(candidates) == 1:
        return candidates[0]
    for candidate in candidates:
        directory_prefix = candidate.reserved_directory_prefix
        if directory_prefix and directory.name.lower().startswith(directory_prefix):
            return candidate
    prefix = _read_first_prefix(label_paths)
    for candidate in candidates:
        if prefix and candidate.matches and candidate.matches(prefix):
            return candidate
    return next(candidate for candidate in candidates if candidate.matches is None)


def _read_first_prefix(label_paths: Iterable[Path]) -> str:
    """Return the start of the first non-blank label file, or an empty string."""
    for path in label_paths:
        prefix = read_text_prefix(path)
        if prefix.strip() and path.name != f"{CLASS_LIST_STEM}.txt":
            return prefix
    return ""
