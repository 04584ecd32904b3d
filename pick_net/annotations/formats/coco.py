"""COCO JSON: one file labels a split, with segmentation polygons or axis-aligned boxes."""

import json
from collections import defaultdict
from collections.abc import Iterable, Set
from pathlib import Path, PureWindowsPath
from typing import Any

from pick_net.annotations.builder import AnnotationBuilder
from pick_net.annotations.files import MAX_COLLECTION_BYTES, PROBE_BYTES, normalize_filename, read_file_bytes
from pick_net.annotations.formats.base import CollectionFormat, LabelCollection, LabelFormat
from pick_net.annotations.parsing import parse_flag, parse_floats, polygon_to_quad, validate_no_rotation, xyxy_to_quad
from pick_net.errors import InputError

_SIGNATURES = (b'"categories"', b'"images"', b'"annotations"')
_OTHER_TASK_PREFIXES = ("captions_", "person_keypoints_")
_DIFFICULT_KEYS = ("iscrowd", "ignore", "difficult")

_Record = dict[str, Any]


class CocoFile(LabelCollection):
    """A parsed COCO file. An image file matches the longest `file_name` that its path ends with."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            content = json.loads(read_file_bytes(path, MAX_COLLECTION_BYTES))
            self._images = {Path(PureWindowsPath(image["file_name"]).as_posix()): image for image in content["images"]}
            self._category_names = {category["id"]: str(category["name"]) for category in content["categories"]}
            self._annotations: dict[object, list[_Record]] = defaultdict(list)
            for annotation in content.get("annotations", []):
                self._annotations[annotation["image_id"]].append(annotation)
            image_ids = {image["id"] for image in content["images"]}
        except json.JSONDecodeError as error:
            raise InputError(f"{path}:{error.lineno}: malformed JSON ({error.msg})") from error
        except (KeyError, TypeError, UnicodeDecodeError, RecursionError) as error:
            raise InputError(f"{path}: not COCO JSON ({type(error).__name__}: {error})") from error
        if not len(image_ids) == len(self._images) == len(content["images"]):
            raise InputError(f"{path}: two images have the same id or the same file_name")
        unknown_ids = self._annotations.keys() - image_ids
        if unknown_ids:
            raise InputError(f"{path}: an annotation has the image_id {unknown_ids.pop()!r}, which is not in 'images'")
        self._listed_paths: dict[str, list[Path]] = {}
        for listed_path in self._images:
            self._listed_paths.setdefault(self.get_image_key(listed_path), []).append(listed_path)

    @property
    def format(self) -> LabelFormat:
        return COCO

    @property
    def image_keys(self) -> Set[str]:
        return self._listed_paths.keys()

    def get_image_key(self, image_path: Path) -> str:
        return normalize_filename(image_path.name)

    def find_label_file(self, image_path: Path) -> Path | None:
        return None if self._find_listed_path(image_path) is None else self.path

    def read_labels(self, builder: AnnotationBuilder) -> None:
        listed_path = self._find_listed_path(builder.get_image().path)
        assert listed_path is not None
        image = self._images[listed_path]
        annotations = self._annotations[image["id"]]
        builder.validate_object_count(len(annotations))
        builder.check_image_size(*parse_floats(image.get(key) or 0 for key in ("width", "height")))
        for annotation in annotations:
            location = f"annotation {annotation.get('id')}"
            try:
                class_id = builder.class_map.resolve_name(self._get_category_name(annotation.get("category_id")))
                difficult = any(parse_flag(annotation.get(key)) for key in _DIFFICULT_KEYS)
                builder.add_object(location, _parse_quad(annotation), class_id, difficult)
            except InputError as error:
                builder.add_error(location, error)

    def select_images(self, image_paths: Iterable[Path]) -> list[Path]:
        candidates: dict[Path | None, list[Path]] = defaultdict(list)
        for image_path in image_paths:
            candidates[self._find_listed_path(image_path)].append(image_path)
        selected_paths = []
        for listed_path in self._images:
            # Splits can reuse file names: instances_train.json prefers the images in a directory named train.
            split_matches = [path for path in candidates[listed_path] if path.parent.name in self.path.stem]
            matches = split_matches or candidates[listed_path]
            if len(matches) != 1:
                raise InputError(f"{len(matches)} files match the file_name {str(listed_path)!r}")
            selected_paths += matches
        return selected_paths

    def _find_listed_path(self, image_path: Path) -> Path | None:
        matches = self._listed_paths.get(self.get_image_key(image_path), [])
        if len(matches) > 1:
            full_path = normalize_filename(image_path.as_posix())
            matches = [path for path in matches if full_path.endswith("/" + normalize_filename(path.as_posix()))]
        return max(matches, key=lambda path: len(path.parts), default=None)

    def _get_category_name(self, category_id: object) -> str:
        if category_id not in self._category_names:
            raise InputError(f"the category_id {category_id!r} is not in 'categories'")
        return self._category_names[category_id]


def _parse_quad(annotation: _Record) -> list[float]:
    segmentation = annotation.get("segmentation")
    if isinstance(segmentation, list):  # a dictionary is a run-length mask, for which the bbox is used
        coordinates = [value for item in segmentation for value in (item if isinstance(item, list) else [item])]
        if coordinates:
            return polygon_to_quad(parse_floats(coordinates))
    bbox = annotation.get("bbox")
    if not isinstance(bbox, list) or len(bbox) != 4:
        raise InputError(f"expected a segmentation polygon, or a bbox of x, y, width and height, got {bbox!r}")
    attributes = annotation.get("attributes")
    if isinstance(attributes, dict):
        validate_no_rotation(attributes.get("rotation"))
    left, top, width, height = parse_floats(bbox)
    return xyxy_to_quad(left, top, left + width, top + height)


def _is_coco(path: Path) -> bool:
    """Search both ends of the file for COCO's keys: unrelated JSON is skipped, and a corrupt COCO file is reported."""
    with path.open("rb") as file:
        probe = file.read(PROBE_BYTES)
        file.seek(max(path.stat().st_size - PROBE_BYTES, 0))
        probe += file.read()
    return not path.name.startswith(_OTHER_TASK_PREFIXES) and any(signature in probe for signature in _SIGNATURES)


COCO = CollectionFormat(
    name="coco", suffixes=(".json",), directory_names=("annotations",), matches=_is_coco, read=CocoFile
)
