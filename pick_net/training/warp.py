"""The affine warp of a scene's pixels and ground truth into one mosaic cell."""

from typing import NamedTuple

import cv2
import numpy as np
import shapely

from pick_net.io.image_source import ImageSource
from pick_net.ops.boxes import boxes_to_quads, fit_min_area_rects, measure_lengths, quads_to_xyxy, xyxy_to_quads
from pick_net.ops.iou import compute_area, compute_intersection_area
from pick_net.ops.tiling import Window
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.input_config import FILL_VALUE
from pick_net.training.auto_config import CropConfig
from pick_net.training.crop_sampler import split_long_quads

MIN_VISIBLE_FRACTION = 0.65  # of an object's area; a more truncated object is ignored
_VISIBILITY_EPSILON = 1e-6
_COARSE_MIN_IGNORED_LENGTH = 6  # pixels at the coarse scale; a shorter object is background
_COARSE_MIN_TARGET_LENGTH = 12  # pixels at the coarse scale; a shorter object is ignored
_MAX_AMBIGUOUS_LENGTH = 128  # pixels; of a longer truncated object, only the middle resembles a complete one
_INTERPOLATION_MARGIN = (-2, -2, 2, 2)  # source pixels, added to the xyxy window that is read
_MAX_WARP_CHANNEL_COUNT = 4  # OpenCV's limit for a border value


class AffineWarp(NamedTuple):
    """Maps a point `p` to `linear_map @ p + translation`, in an output of `size` (width, height)."""

    linear_map: np.ndarray  # (2, 2)
    translation: np.ndarray  # (2,)
    size: np.ndarray  # (2,), integer


def compute_visible_fractions(quads: np.ndarray, window: Window) -> np.ndarray:
    """Return the fraction (N,) of the area of each of `quads` (N, 4, 2) that lies in `window`."""
    window_quads = xyxy_to_quads(np.tile(np.array(window, float), (len(quads), 1)))
    return compute_intersection_area(quads, window_quads) / compute_area(quads)


def warp_pixels(view: ImageSource, warp: AffineWarp, channel_count: int) -> np.ndarray:
    """Return the warped pixels (H, W, `channel_count`) of `view`, padded with `FILL_VALUE`.

    Only the window that the output covers is read.
    """
    width, height = warp.size.tolist()
    output_quad = xyxy_to_quads(np.array([[0.0, 0.0, width, height]]))
    source_quad = (output_quad - warp.translation) @ np.linalg.inv(warp.linear_map).T
    source_xyxy = quads_to_xyxy(source_quad)[0] + _INTERPOLATION_MARGIN
    window = Window(*source_xyxy.clip(0, (*view.size, *view.size)).astype(int).tolist())
    pixels = view.read_window(window) if window.width and window.height else None
    if pixels is None:
        return np.full((height, width, channel_count), FILL_VALUE, np.uint8)
    # OpenCV's origin is the center of the first pixel; the origin of box coordinates is its corner.
    offset = warp.linear_map @ (np.array(window[:2]) + 0.5) + warp.translation - 0.5
    matrix = np.column_stack([warp.linear_map, offset])
    border_value = (FILL_VALUE,) * _MAX_WARP_CHANNEL_COUNT
    channel_groups = [
        cv2.warpAffine(
            pixels[..., start : start + _MAX_WARP_CHANNEL_COUNT], matrix, (width, height), borderValue=border_value
        )
        for start in range(0, pixels.shape[2], _MAX_WARP_CHANNEL_COUNT)
    ]
    return np.atleast_3d(channel_groups[0]) if len(channel_groups) == 1 else np.dstack(channel_groups)


def warp_ground_truth(
    ground_truth: GroundTruth, warp: AffineWarp, crop_config: CropConfig, is_coarse: bool
) -> GroundTruth:
    """Return the objects that intersect the output of `warp`. `difficult` marks those that the loss must ignore."""
    quads = (ground_truth.quads.reshape(-1, 2) @ warp.linear_map.T + warp.translation).reshape(-1, 4, 2)
    xyxy = quads_to_xyxy(quads)
    nearby_indices = np.flatnonzero(((xyxy[:, 2:] > 0) & (xyxy[:, :2] < warp.size)).all(axis=1))
    quads = quads[nearby_indices]
    uses_segments = crop_config.input_config.segments
    if uses_segments:
        quads, quad_indices = split_long_quads(quads, crop_config.max_object_length)
        nearby_indices = nearby_indices[quad_indices]
    is_difficult = ground_truth.difficult[nearby_indices]

    window = Window(0, 0, *warp.size.tolist())
    visible_fractions = compute_visible_fractions(quads, window)
    lengths = measure_lengths(quads)
    is_kept = visible_fractions > _VISIBILITY_EPSILON
    is_truncated = visible_fractions < MIN_VISIBLE_FRACTION
    is_ignored = is_difficult | is_truncated
    if is_coarse:
        is_kept &= lengths >= _COARSE_MIN_IGNORED_LENGTH
        is_ignored |= lengths < _COARSE_MIN_TARGET_LENGTH
    if not uses_segments:
        for index in np.flatnonzero(is_kept & is_truncated & ~is_difficult & (lengths > _MAX_AMBIGUOUS_LENGTH)):
            quads[index] = _compute_ambiguous_region(quads[index], window)
    return GroundTruth(quads, ground_truth.classes[nearby_indices], is_ignored)[is_kept]


def _compute_ambiguous_region(quad: np.ndarray, window: Window) -> np.ndarray:
    """Return the middle of the intersection of `quad` and `window`, as a quad (4, 2).

    The remainder is background, so that the model learns not to report sections of a long object.
    """
    window_polygon = shapely.polygons(xyxy_to_quads(np.array([window], float))[0])
    intersection = shapely.intersection(shapely.convex_hull(shapely.multipoints(quad)), window_polygon)
    box = fit_min_area_rects(shapely.get_coordinates(intersection)[None])[0]
    box[2] = min(box[2], max(box[2] / 2, _MAX_AMBIGUOUS_LENGTH))
    return boxes_to_quads(box)
