"""Directories of per-image label files."""

from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pick_net.annotations.builder import AnnotationBuilder
from pick_net.annotations.files import normalize_filename
from pick_net.annotations.formats.base import IndexedLabelSource, PerImageFormat
from pick_net.annotations.registry import PER_IMAGE_FORMATS, detect_format, is_label_directory_name

_SUFFIX_GROUPS = {
    suffix: label_format.suffixes for label_format in PER_IMAGE_FORMATS for suffix in label_format.suffixes
}


@dataclass
class LabelDirectory(IndexedLabelSource):
    """The files in `path` that have one of `suffixes`. `label_paths` is keyed by the normalized file stem."""

    path: Path
    suffixes: tuple[str, ...]
    label_paths: dict[str, Path]

    @cached_property
    def format(self) -> PerImageFormat:
        return detect_format(self.path, self.suffixes, self.label_paths.values())

    @property
    def image_keys(self) -> Set[str]:
        return self.label_paths.keys()

    def get_image_key(self, image_path: Path) -> str:
        return normalize_filename(image_path.stem)

    def find_label_file(self, image_path: Path) -> Path | None:
        return self.label_paths.get(self.get_image_key(image_path))

    def read_labels(self, builder: AnnotationBuilder) -> None:
        self.format.read(builder)


def scan_label_directory(directory: Path) -> list[LabelDirectory]:
    """Return one source for each file type (text, XML, vector layer) in `directory`. Hidden files are skipped."""
    if not directory.is_dir():
        return []
    paths_by_suffixes: dict[tuple[str, ...], dict[str, Path]] = {}
    for path in sorted(directory.iterdir(), key=str):
        suffixes = _SUFFIX_GROUPS.get(path.suffix.lower())
        if suffixes and not path.name.startswith("."):
            paths_by_suffixes.setdefault(suffixes, {})[normalize_filename(path.stem)] = path
    return [LabelDirectory(directory, suffixes, paths) for suffixes, paths in paths_by_suffixes.items()]


def list_label_subdirectories(directory: Path) -> list[Path]:
    """Return the subdirectories that have a label directory name, sorted."""
    return sorted(child for child in directory.iterdir() if is_label_directory_name(child.name) and child.is_dir())
