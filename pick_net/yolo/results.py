"""Conversion of detections to Ultralytics' `Results`."""

import cv2
import numpy as np
import torch
from ultralytics.engine.results import Results

from pick_net.errors import InputError
from pick_net.io.image_source import ImageSource
from pick_net.structures.detections import Detections
from pick_net.structures.input_config import FILL_VALUE
from pick_net.visualization.drawing import convert_to_rgb

_MAX_PIXEL_COUNT = 1 << 30  # a Results object holds the entire image in memory


def build_results(detections: Detections, bgr_image: np.ndarray, path: str, names: dict[int, str]) -> Results:
    """Return the `Results` for one image, whose `obb` rows are (x, y, width, height, angle, score, class)."""
    rows = np.column_stack([detections.boxes, detections.scores, detections.classes])
    return Results(bgr_image, path=path, names=names, obb=torch.from_numpy(rows).float())


def read_bgr_image(source: ImageSource) -> np.ndarray:
    """Return all of `source` as uint8 BGR `(H, W, 3)`, for `Results.orig_img`."""
    if source.width * source.height > _MAX_PIXEL_COUNT:
        raise InputError(
            f"{source.name} has {source.width} × {source.height} pixels, and `predict` supports at most "
            f"{_MAX_PIXEL_COUNT:,}. Use `picknet scan`."
        )
    pixels = source.read_all()
    if pixels is None:
        return np.full((source.height, source.width, 3), FILL_VALUE, np.uint8)
    return cv2.cvtColor(pixels if pixels.shape[2] == 3 else convert_to_rgb(pixels), cv2.COLOR_RGB2BGR)
