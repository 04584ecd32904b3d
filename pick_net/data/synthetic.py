"""A small synthetic dataset, which needs no download."""

import math
from pathlib import Path

import cv2
import numpy as np
import yaml

from pick_net.ops.boxes import boxes_to_quads
from pick_net.visualization.drawing import save_image

CLASS_NAMES = ["ship", "car", "court"]
_CLASS_SIZES = [(56, 14), (26, 13), (44, 36)]  # (length, width) in pixels
_CLASS_COLORS = [(225, 225, 215), (200, 60, 50), (60, 150, 90)]

_TEXTURE_CELL_SIZE = 32  # pixels
_BACKGROUND_RANGE = (50, 130)
_BACKGROUND_TINT = 15
_NOISE_SIGMA = 5

_GRID_SPACING = 80  # pixels between object positions
_OBJECT_PROBABILITY = 0.6  # per position
_SCALE_RANGE = (0.8, 1.15)
_POSITION_JITTER = 6  # pixels
_COLOR_JITTER = 25
_RECTANGLES = ((1, 1), (0.4, 0.6))  # (scale, brightness) of an object and of its darker center
_SUBPIXEL_BITS = 4


def generate_scene(rng: np.random.Generator, width: int, height: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Draw rotated rectangles on a textured background.

    Returns:
        RGB pixels (height, width, 3) as uint8, boxes (N, 5) in pixels and radians, and class indices (N,).
    """
    pixels = _generate_background(rng, width, height)
    margin = _GRID_SPACING // 2
    boxes = []
    class_ids = []
    for y in range(margin, height - margin + 1, _GRID_SPACING):
        for x in range(margin, width - margin + 1, _GRID_SPACING):
            if rng.random() >= _OBJECT_PROBABILITY:
                continue
            class_id = int(rng.integers(len(CLASS_NAMES)))
            size = np.array(_CLASS_SIZES[class_id]) * rng.uniform(*_SCALE_RANGE)
            center = rng.uniform(-_POSITION_JITTER, _POSITION_JITTER, 2) + np.array([x, y])
            box = np.array([*center, *size, rng.uniform(0, math.pi)])
            color = np.array(_CLASS_COLORS[class_id]) + rng.uniform(-_COLOR_JITTER, _COLOR_JITTER, 3)
            _draw_object(pixels, box, color)
            boxes.append(box)
            class_ids.append(class_id)
    return pixels, np.array(boxes).reshape(-1, 5), np.array(class_ids, dtype=np.int64)


def generate_dataset(directory: Path, train_count: int = 48, val_count: int = 12, image_size: int = 320) -> Path:
    """Write square images with YOLO-OBB labels, unless the dataset exists, and return the path of its data YAML."""
    yaml_path = directory / "shapes.yaml"
    if yaml_path.exists():
        return yaml_path
    rng = np.random.default_rng(0)
    for split, image_count in (("train", train_count), ("val", val_count)):
        (directory / split / "labels").mkdir(parents=True, exist_ok=True)
        for index in range(image_count):
            pixels, boxes, class_ids = generate_scene(rng, image_size, image_size)
            save_image(directory / split / "images" / f"{index:03}.png", pixels)
            rows = np.column_stack([class_ids, boxes_to_quads(boxes).reshape(-1, 8) / image_size])
            np.savetxt(directory / split / "labels" / f"{index:03}.txt", rows, fmt="%.6g")
    yaml_path.write_text(yaml.safe_dump({"train": "train/images", "val": "val/images", "names": CLASS_NAMES}))
    return yaml_path


def _generate_background(rng: np.random.Generator, width: int, height: int) -> np.ndarray:
    texture_shape = (height // _TEXTURE_CELL_SIZE + 2, width // _TEXTURE_CELL_SIZE + 2, 1)
    texture = rng.uniform(*_BACKGROUND_RANGE, texture_shape) + rng.uniform(-_BACKGROUND_TINT, _BACKGROUND_TINT, 3)
    noise = rng.normal(0, _NOISE_SIGMA, (height, width, 3))
    return (cv2.resize(texture, (width, height)) + noise).clip(0, 255).astype(np.uint8)


def _draw_object(pixels: np.ndarray, box: np.ndarray, color: np.ndarray) -> None:
    for scale, brightness in _RECTANGLES:
        quad = boxes_to_quads(box * (1, 1, scale, scale, 1)) - 0.5  # OpenCV's origin is a pixel center
        vertices = (quad * (1 << _SUBPIXEL_BITS)).astype(np.int32)
        cv2.fillConvexPoly(pixels, vertices, (color * brightness).tolist(), cv2.LINE_AA, _SUBPIXEL_BITS)
