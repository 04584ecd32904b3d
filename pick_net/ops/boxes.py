"""The rotated box convention, and conversions to and from it.

A *box* is `(x, y, w, h, angle)`: center and size in pixels, angle in radians. The origin is the top-left corner of
the top-left pixel, x points right and y down, so a positive angle is a clockwise rotation on screen. In a *normalized*
box, `w` is the long edge and the angle is its direction, in [-45°, 135°)::

    +--------> x        +--.
    |                  /     `--.  w
    |                h/    (x,y)- `+- - - - -
    v y              +--.      `- /.  ) angle
                          `--.   /   `-.
                               `+

A *quad* is a quadrilateral's four vertices in order, `(4, 2)`. *xyxy* is an axis-aligned
`(left, top, right, bottom)`. Functions with an `xp` parameter take NumPy arrays, or tensors with `xp=torch`.
"""

import math
from types import ModuleType
from typing import Any, TypeAlias

import cv2
import numpy as np

Array: TypeAlias = Any
"""A NumPy array or a torch tensor. This package cannot import torch to name the union."""

_CLIP_LINE_COUNT = 65  # lines across a box's width on which clip_rotated_box searches
_MIN_DIRECTION_COMPONENT = 1e-9  # avoids a division by zero for axis-aligned boxes


def rotate_vectors(vectors: Array, angles: Array, xp: ModuleType = np) -> Array:
    """Rotate `vectors` (..., 2) by `angles` (...) in radians, clockwise on screen. The shapes broadcast."""
    x = vectors[..., 0]
    y = vectors[..., 1]
    cos = xp.cos(angles)
    sin = xp.sin(angles)
    return xp.stack([x * cos - y * sin, x * sin + y * cos], -1)


def boxes_to_quads(boxes: Array, xp: ModuleType = np) -> Array:
    """Convert boxes (..., 5) to quads (..., 4, 2), with the vertices clockwise on screen."""
    cos = xp.cos(boxes[..., 4])
    sin = xp.sin(boxes[..., 4])
    half_w = xp.stack([cos, sin], -1) * boxes[..., 2:3] / 2
    half_h = xp.stack([-sin, cos], -1) * boxes[..., 3:4] / 2
    return boxes[..., None, :2] + xp.stack([-half_w - half_h, half_w - half_h, half_w + half_h, half_h - half_w], -2)


def normalize_boxes(boxes: Array, xp: ModuleType = np) -> Array:
    """Return the same rectangles (..., 5) with `w >= h` and the angle in [-45°, 135°)."""
    w = boxes[..., 2]
    h = boxes[..., 3]
    angles = xp.where(h > w, boxes[..., 4] + math.pi / 2, boxes[..., 4])
    angles = angles - xp.floor(angles / math.pi + 0.25) * math.pi
    return xp.stack([boxes[..., 0], boxes[..., 1], xp.maximum(w, h), xp.minimum(w, h), angles], -1)


def align_box_angles(boxes: Array, reference_angles: Array, xp: ModuleType = np) -> Array:
    """Return the same rectangles (..., 5) with angles within 45° of `reference_angles` (...). May swap w and h."""
    quarter_turns = xp.round((boxes[..., 4] - reference_angles) / (math.pi / 2))
    w = boxes[..., 2]
    h = boxes[..., 3]
    is_swapped = quarter_turns % 2 == 1
    sizes = [xp.where(is_swapped, h, w), xp.where(is_swapped, w, h)]
    return xp.stack([boxes[..., 0], boxes[..., 1], *sizes, boxes[..., 4] - quarter_turns * (math.pi / 2)], -1)


def fit_min_area_rects(polygons: np.ndarray) -> np.ndarray:
    """Return the normalized minimum-area rectangle (N, 5) of each point set (N, P, 2)."""
    origins = polygons.mean(axis=1, keepdims=True)  # centering preserves precision in OpenCV's float32
    rectangles = [cv2.minAreaRect(points) for points in (polygons - origins).astype(np.float32)]
    boxes = np.array([(*center, *size, math.radians(degrees)) for center, size, degrees in rectangles]).reshape(-1, 5)
    boxes[:, :2] += origins[:, 0]
    return normalize_boxes(boxes)


def measure_lengths(quads: np.ndarray) -> np.ndarray:
    """Return the length (...) of the longest edge of quads (..., 4, 2)."""
    return np.linalg.norm(quads - quads[..., [1, 2, 3, 0], :], axis=-1).max(axis=-1)


def quads_to_xyxy(quads: np.ndarray) -> np.ndarray:
    """Return the axis-aligned bounds (N, 4) of quads (N, 4, 2)."""
    vertices = quads.transpose(1, 0, 2)  # element-wise calls are faster than a reduction over an axis of length 4
    top_left = np.minimum(np.minimum(vertices[0], vertices[1]), np.minimum(vertices[2], vertices[3]))
    bottom_right = np.maximum(np.maximum(vertices[0], vertices[1]), np.maximum(vertices[2], vertices[3]))
    return np.concatenate([top_left, bottom_right], axis=1)


def xyxy_to_quads(xyxy: np.ndarray) -> np.ndarray:
    """Convert axis-aligned bounds (..., 4) to quads (..., 4, 2)."""
    return xyxy[..., [0, 1, 2, 1, 2, 3, 0, 3]].reshape(*xyxy.shape[:-1], 4, 2)


def quads_to_axis_aligned_boxes(quads: np.ndarray) -> np.ndarray:
    """Return the bounds of quads (N, 4, 2) as boxes (N, 5) at angle 0. `w` is horizontal, even if `w < h`."""
    top_left, bottom_right = np.split(quads_to_xyxy(quads), 2, axis=1)
    return np.concatenate([(top_left + bottom_right) / 2, bottom_right - top_left, np.zeros((len(quads), 1))], axis=1)


def clip_rotated_box(box: np.ndarray, image_width: float, image_height: float) -> np.ndarray:
    """Return the largest rectangle (5,) at the angle of `box` (5,) that lies inside both the box and the image.

    The area of the result is 0 if the box is outside the image.
    """
    _, _, length, width, angle = box
    axial_direction = np.array([math.cos(angle), math.sin(angle)])
    lateral_direction = np.array([-axial_direction[1], axial_direction[0]])

    # Clip lines parallel to the box's axis to the image and to the box (the slab method).
    lateral_offsets = np.linspace(-width / 2, width / 2, _CLIP_LINE_COUNT)
    midpoints = box[:2] + lateral_offsets[:, None] * lateral_direction
    divisor = np.where(np.abs(axial_direction) < _MIN_DIRECTION_COMPONENT, _MIN_DIRECTION_COMPONENT, axial_direction)
    image_size = np.array([image_width, image_height])
    entries, exits = np.sort([-midpoints / divisor, (image_size - midpoints) / divisor], axis=0)
    line_starts = entries.max(axis=1).clip(min=-length / 2)
    line_stops = exits.min(axis=1).clip(max=length / 2)

    # Each pair of lines bounds one rectangle.
    starts = np.maximum.outer(line_starts, line_starts)
    stops = np.minimum.outer(line_stops, line_stops)
    lengths = (stops - starts).clip(min=0)
    widths = np.abs(lateral_offsets[:, None] - lateral_offsets)
    best_pair = np.unravel_index((lengths * widths).argmax(), lengths.shape)
    axial_offset = (starts[best_pair] + stops[best_pair]) / 2
    center = box[:2] + axial_offset * axial_direction + lateral_offsets[list(best_pair)].mean() * lateral_direction
    return np.array([*center, lengths[best_pair], widths[best_pair], angle])


def reorder_vertices(quads: np.ndarray) -> np.ndarray:
    """Sort the vertices of self-intersecting quads (N, 4, 2) by polar angle. Convex and concave quads are unchanged."""
    edges = np.roll(quads, -1, axis=1) - quads
    next_edges = np.roll(edges, -1, axis=1)
    cross_products = edges[..., 0] * next_edges[..., 1] - edges[..., 1] * next_edges[..., 0]
    is_self_intersecting = ((cross_products > 0).sum(axis=1) == 2) & ((cross_products < 0).sum(axis=1) == 2)
    offsets = quads - quads.mean(axis=1, keepdims=True)
    polar_order = np.arctan2(offsets[..., 1], offsets[..., 0]).argsort(axis=1)
    order = np.where(is_self_intersecting[:, None], polar_order, np.arange(4))
    return np.take_along_axis(quads, order[..., None], axis=1)
