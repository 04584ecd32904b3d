"""Label discovery: finds the labels of a directory of images, in the layouts that the formats are published in."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pick_net.annotations.builder import AnnotationBuilder
from pick_net.annotations.diagnostics import Diagnostics
from pick_net.annotations.formats.base import (
    CollectionFormat,
    LabelCollection,
    LabelFormat,
    LabelSource,
    PerImageFormat,
)
from pick_net.annotations.formats.gis import GIS, VectorLayerSource
from pick_net.annotations.formats.nwpu import NEGATIVE_IMAGE_DIRECTORY
from pick_net.annotations.label_directory import LabelDirectory, list_label_subdirectories, scan_label_directory
from pick_net.annotations.registry import COLLECTION_FORMATS, find_format
from pick_net.errors import InputError
from pick_net.structures.class_map import ClassMap
from pick_net.structures.ground_truth import GroundTruth

_IMAGE_DIRECTORY_PATTERN = re.compile(r"(jpeg|all)?images([-_ ].*)?|(positive|negative) image set", re.IGNORECASE)


def is_image_directory(directory: Path) -> bool:
    """Return whether `directory` has a conventional name for images, such as `images` or `JPEGImages`."""
    return _IMAGE_DIRECTORY_PATTERN.fullmatch(directory.name) is not None


class LabelFinder:
    """Finds label sources, and caches each directory listing and collection file.

    Args:
        labels: The data YAML's `labels:` value: a format name, the path of one vector layer for all rasters, or None
            for any format.
    """

    def __init__(self, labels: str | Path | None) -> None:
        self._requested_format = find_format(labels) if isinstance(labels, str) else None
        self._shared_layer = VectorLayerSource(labels) if isinstance(labels, Path) else None
        self._directories: dict[Path, list[LabelDirectory]] = {}
        self._collections: dict[Path, LabelCollection] = {}

    def load_collection(self, path: Path, label_format: CollectionFormat) -> LabelCollection:
        """Return the parsed collection file at `path`."""
        if path not in self._collections:
            self._collections[path] = label_format.read(path)
        return self._collections[path]

    def find_source(self, image_directory: Path, image_paths: list[Path]) -> LabelSource | None:
        """Return the source of labels for `image_paths`, which are in `image_directory`, or None if there is none.

        Raises:
            InputError: Several sources match, or none of them has the requested format.
        """
        if image_directory.name.lower() == NEGATIVE_IMAGE_DIRECTORY:
            return None
        if self._shared_layer is not None:
            return self._shared_layer
        candidates = list(self._iterate_candidates(image_directory))
        sources = [source for source in candidates if any(map(source.find_label_file, image_paths))]
        sources = sources or _load_shared_layers(candidates)
        if not sources:
            return None
        if self._requested_format is not None:
            sources = _filter_by_format(sources, self._requested_format, image_directory)
        return _select_single_source(sources, image_directory)

    def _iterate_candidates(self, image_directory: Path) -> Iterator[LabelSource]:
        image_root = _find_image_root(image_directory)
        directories = _list_search_directories(image_directory, image_root)
        for directory in directories:
            if directory not in self._directories:
                self._directories[directory] = scan_label_directory(directory)
            yield from self._directories[directory]
        for label_format in COLLECTION_FORMATS:
            if self._requested_format not in (None, label_format):
                continue
            for directory in dict.fromkeys([*directories, image_root.parent]):
                for path in _list_collection_files(directory, label_format):
                    yield self.load_collection(path, label_format)


def read_label_directory(directory: Path, diagnostics: Diagnostics) -> tuple[dict[str, GroundTruth], list[str]]:
    """Read labels without images or a data YAML, which DOTA text and the XML formats allow.

    Args:
        directory: Contains the label files, or a label subdirectory that does.
        diagnostics: Receives the warnings. Errors are raised together, after all files are read.

    Returns:
        The ground truth by normalized file stem, and the class names in order of first occurrence.
    """
    sources = scan_label_directory(directory)
    if not sources:
        sources = [source for child in list_label_subdirectories(directory) for source in scan_label_directory(child)]
    if len(sources) != 1 or sources[0].format is GIS:
        description = _format_sources(sources) or "none"
        raise InputError(f"{directory} must contain one set of text or XML label files, found {description}")
    [source] = sources
    class_map = ClassMap()
    ground_truths = {}
    for image_id, label_path in source.label_paths.items():
        builder = AnnotationBuilder(label_path, None, class_map, diagnostics)
        try:
            source.read_labels(builder)
        except InputError as error:
            diagnostics.errors.append(str(error))
        ground_truths[image_id] = builder.build_ground_truth()
    diagnostics.raise_errors()
    return ground_truths, class_map.names


def _find_image_root(image_directory: Path) -> Path:
    """Return the nearest ancestor with an image directory name (`images` for `images/train`), or the directory."""
    return next(filter(is_image_directory, (image_directory, *image_directory.parents)), image_directory)


def _list_search_directories(image_directory: Path, image_root: Path) -> list[Path]:
    """Return the directories that may contain the labels of `image_directory`, without duplicates."""
    directories = [image_directory, *list_label_subdirectories(image_directory)]
    mirrored_path = Path(image_directory.name)  # images/train corresponds to labels/train
    if image_root != image_directory:
        directories += list_label_subdirectories(image_directory.parent)
        mirrored_path = image_directory.relative_to(image_root)
    for sibling in list_label_subdirectories(image_root.parent):
        for label_root in (sibling, *_list_nested_directories(sibling)):
            mirrored_directory = label_root / mirrored_path
            directories.append(mirrored_directory if mirrored_directory.is_dir() else label_root)
    return list(dict.fromkeys(directories))


def _list_nested_directories(label_directory: Path) -> list[Path]:
    """MAR20, DIOR-R and RSOD have one subdirectory for each label type. RSOD's `xml` takes precedence."""
    children = list_label_subdirectories(label_directory)
    return [child for child in children if child.name.lower() == "xml"] or children


def _list_collection_files(directory: Path, label_format: CollectionFormat) -> list[Path]:
    with os.scandir(directory) as entries:
        paths = [directory / entry.name for entry in entries if entry.name.lower().endswith(label_format.suffixes)]
    return list(filter(label_format.matches, sorted(paths)))


def _load_shared_layers(candidates: Iterable[LabelSource]) -> list[LabelSource]:
    """Load each vector layer as a source for all rasters, for use when no label file is named after an image."""
    return [
        VectorLayerSource(path)
        for source in candidates
        if isinstance(source, LabelDirectory) and source.suffixes == GIS.suffixes
        for path in source.label_paths.values()
    ]


def _filter_by_format(sources: list[LabelSource], requested: LabelFormat, image_directory: Path) -> list[LabelSource]:
    matches = [source for source in sources if source.format is requested]
    # Detection uses one file, which may lack the elements that distinguish formats with a common reader.
    matches = matches or [source for source in sources if _have_same_reader(source.format, requested)]
    if not matches:
        raise InputError(
            f"{image_directory} has no {requested.name} labels, only {_format_sources(sources)}. Correct `labels:`."
        )
    return matches


def _have_same_reader(format1: LabelFormat, format2: LabelFormat) -> bool:
    return isinstance(format1, PerImageFormat) and isinstance(format2, PerImageFormat) and format1.read is format2.read


def _select_single_source(sources: list[LabelSource], image_directory: Path) -> LabelSource:
    if _have_same_format(sources):
        # Splits can reuse image names, as in instances_train.json and instances_val.json.
        split_directory = image_directory.parent if is_image_directory(image_directory) else image_directory
        sources = [source for source in sources if split_directory.name in source.path.name] or sources
    if len(sources) == 1:
        return sources[0]
    remedy = "Move or rename all but one." if _have_same_format(sources) else "Select one with `labels:`."
    raise InputError(f"{image_directory} has more than one set of labels: {_format_sources(sources)}. {remedy}")


def _have_same_format(sources: Iterable[LabelSource]) -> bool:
    return len({source.format.name for source in sources}) == 1


def _format_sources(sources: Iterable[LabelSource]) -> str:
    return ", ".join(f"{source.format.name} ({source.path})" for source in sources)
