"""Label writers for dataset conversion: YOLO-OBB, DOTA and COCO."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pick_net.annotations.formats.dota import TRUNCATED_FLAG
from pick_net.ops.boxes import boxes_to_quads, clip_rotated_box, fit_min_area_rects, quads_to_xyxy
from pick_net.ops.iou import compute_area
from pick_net.structures.class_map import ClassMap
from pick_net.structures.ground_truth import GroundTruth

_YOLO_BOUNDS_TOLERANCE = 0.005  # Ultralytics drops an image with a vertex more than 1% outside it
_OBJECTS_WRITTEN = "objects written"


@dataclass(frozen=True)
class OutputImage:
    """An image or tile of the converted dataset."""

    file_name: str
    size: tuple[int, int]  # (width, height) in pixels
    ground_truth: GroundTruth
    is_truncated: np.ndarray  # (N,): objects of which this tile contains too little


@dataclass(frozen=True)
class OutputSplit:
    """One split of the converted dataset under `root`."""

    root: Path
    name: str
    images: Sequence[OutputImage]
    class_names: list[str]


def write_yolo_labels(split: OutputSplit, counts: Counter[str]) -> None:
    """Write `labels/<split>/*.txt`, and add the written and the modified objects to `counts`."""
    for image in split.images:
        _write_text(_get_label_path(split, "labels", image), "".join(_format_yolo_lines(image, counts)))


def write_dota_labels(split: OutputSplit, counts: Counter[str]) -> None:
    """Write `labelTxt/<split>/*.txt`, and add the written objects to `counts`."""
    class_names = _format_dota_class_names(split.class_names)
    for image in split.images:
        _write_text(_get_label_path(split, "labelTxt", image), "".join(_format_dota_lines(image, class_names)))
        counts[_OBJECTS_WRITTEN] += len(image.ground_truth)


def write_coco_labels(split: OutputSplit, counts: Counter[str]) -> None:
    """Write `annotations/instances_<split>.json`, and add the written objects to `counts`."""
    images = []
    annotations: list[dict[str, object]] = []
    for image_id, image in enumerate(split.images, 1):
        images.append({"id": image_id, "file_name": image.file_name, "width": image.size[0], "height": image.size[1]})
        for fields in _build_coco_objects(image):
            annotations.append({"id": len(annotations) + 1, "image_id": image_id, **fields})
    categories = [{"id": category_id, "name": name} for category_id, name in enumerate(split.class_names, 1)]
    content = {"images": images, "annotations": annotations, "categories": categories}
    _write_text(split.root / "annotations" / f"instances_{split.name}.json", json.dumps(content))
    counts[_OBJECTS_WRITTEN] += len(annotations)


LABEL_WRITERS = {"yolo": write_yolo_labels, "dota": write_dota_labels, "coco": write_coco_labels}


def _format_yolo_lines(image: OutputImage, counts: Counter[str]) -> Iterator[str]:
    ground_truth = image.ground_truth[~image.is_truncated]
    difficult_count = int(ground_truth.difficult.sum())
    counts["truncated objects excluded, each labeled in another tile"] += int(image.is_truncated.sum())
    counts["difficult objects written as ordinary ones, since YOLO has no flag"] += difficult_count
    for class_id, quad in zip(ground_truth.classes, ground_truth.quads, strict=True):
        if np.abs(quad / image.size - 0.5).max() > 0.5 + _YOLO_BOUNDS_TOLERANCE:
            quad = _clip_quad(quad, image.size)
            counts["boxes clipped to the image, at the same angle"] += 1
        counts[_OBJECTS_WRITTEN] += 1
        coordinates = " ".join(f"{value:.8f}" for value in (quad / image.size).ravel())
        yield f"{class_id} {coordinates}\n"


def _clip_quad(quad: np.ndarray, image_size: tuple[int, int]) -> np.ndarray:
    """Shrink a quad (4, 2) into the image at the same angle, or clamp its vertices if that leaves no area."""
    box = clip_rotated_box(fit_min_area_rects(quad[None])[0], *image_size)
    return (boxes_to_quads(box) if box[2] * box[3] else quad).clip(0, image_size)


def _format_dota_class_names(class_names: list[str]) -> list[str]:
    """Return each name with hyphens for whitespace, or unchanged if that token would not resolve to its class."""
    class_map = ClassMap(class_names)
    tokens = ["-".join(name.split()) for name in class_names]
    return [token if class_map.find_index(token) == index else class_names[index] for index, token in enumerate(tokens)]


def _format_dota_lines(image: OutputImage, class_names: list[str]) -> Iterator[str]:
    ground_truth = image.ground_truth
    flags = np.where(image.is_truncated, TRUNCATED_FLAG, ground_truth.difficult)
    for class_id, quad, flag in zip(ground_truth.classes, ground_truth.quads, flags, strict=True):
        coordinates = " ".join(np.format_float_positional(value, 3, trim="-") for value in quad.ravel())
        yield f"{coordinates} {class_names[class_id]} {flag}\n"


def _build_coco_objects(image: OutputImage) -> Iterator[dict[str, object]]:
    quads = image.ground_truth.quads
    ignore_mask = image.ground_truth.difficult | image.is_truncated
    columns = (image.ground_truth.classes, quads, quads_to_xyxy(quads), ignore_mask)
    for class_id, quad, xyxy, is_ignored in zip(*columns, strict=True):
        yield {
            "category_id": int(class_id) + 1,
            "segmentation": [quad.ravel().round(3).tolist()],
            "bbox": np.append(xyxy[:2], xyxy[2:] - xyxy[:2]).round(3).tolist(),
            "area": round(float(compute_area(quad)), 3),
            "iscrowd": int(is_ignored),  # the only flag that makes COCO evaluation ignore an object
        }


def _get_label_path(split: OutputSplit, directory_name: str, image: OutputImage) -> Path:
    return split.root / directory_name / split.name / f"{Path(image.file_name).stem}.txt"


def _write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
