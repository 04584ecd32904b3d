"""Exact area, intersection and IoU of quads, convex or concave."""

from types import ModuleType
from typing import NamedTuple

import numpy as np
import shapely

from pick_net.ops.boxes import Array

_CHUNK_SIZE = 1024  # pairs per call, so that the temporary arrays fit in the CPU cache
_EPSILON = 1e-12
_MIN_CLIPPED_UNION_AREA = 1e-9


class _Edges(NamedTuple):
    """The edges of N quads as linear functions of x. Every field is (4, N)."""

    start_x: Array
    start_y: Array
    min_x: Array
    max_x: Array
    slope: Array
    x_direction: Array  # 1, -1, or 0 for a vertical edge


def compute_area(quads: Array) -> Array:
    """Return the areas (...) of quads (..., 4, 2)."""
    diagonal1 = quads[..., 2, :] - quads[..., 0, :]
    diagonal2 = quads[..., 3, :] - quads[..., 1, :]
    return abs(diagonal1[..., 0] * diagonal2[..., 1] - diagonal1[..., 1] * diagonal2[..., 0]) / 2


def _build_edges(quads: Array, xp: ModuleType) -> _Edges:
    ring_x, ring_y = (xp.stack([a, b, c, d, a]) for a, b, c, d in (quads[..., 0].T, quads[..., 1].T))
    start_x = ring_x[:4]
    start_y = ring_y[:4]
    end_x = ring_x[1:]
    delta_x = end_x - start_x
    slope = (ring_y[1:] - start_y) / xp.where(abs(delta_x) < _EPSILON, 1.0, delta_x)
    return _Edges(start_x, start_y, xp.minimum(start_x, end_x), xp.maximum(start_x, end_x), slope, xp.sign(delta_x))


def compute_intersection_area(quads1: Array, quads2: Array, xp: ModuleType = np) -> Array:
    """Return the intersection area (N,) of each pair of quads (N, 4, 2). Differentiable with `xp=torch`.

    A polygon is the signed sum of the regions under its edges, so an intersection is the signed sum, over pairs of
    edges f and g, of the region under min(f, g) = (f + g)/2 - |f - g|/2. The first term cancels around a closed
    polygon, which leaves integrals of |f - g|. No vertex is clipped or sorted, and collinear edges are no special case.
    """
    origin = quads1[:, :1]
    f = _Edges(*(field[:, None] for field in _build_edges(quads1 - origin, xp)))
    g = _build_edges(quads2 - origin, xp)
    left = xp.maximum(f.min_x, g.min_x)
    width = (xp.minimum(f.max_x, g.max_x) - left).clip(min=0)
    left_gap = f.start_y - g.start_y + f.slope * (left - f.start_x) - g.slope * (left - g.start_x)
    right_gap = left_gap + (f.slope - g.slope) * width
    gap_sum = abs(left_gap) + abs(right_gap)
    twice_mean_gap = gap_sum + 2 * (left_gap * right_gap).clip(max=0) / gap_sum.clip(min=_EPSILON)
    return abs(((twice_mean_gap * width * g.x_direction).sum(1) * f.x_direction[:, 0]).sum(0)) / 4


def compute_iou(quads1: Array, quads2: Array, xp: ModuleType = np) -> Array:
    """Return the IoU (N,) of each pair of quads (N, 4, 2). Differentiable with `xp=torch`."""
    intersection = compute_intersection_area(quads1, quads2, xp)
    return intersection / (compute_area(quads1) + compute_area(quads2) - intersection).clip(min=_EPSILON)


def compute_indexed_iou(
    quads1: np.ndarray, quads2: np.ndarray, indices1: np.ndarray, indices2: np.ndarray
) -> np.ndarray:
    """Return the IoU (P,) of the P pairs `quads1[indices1]` and `quads2[indices2]`, in bounded memory."""
    ious = np.empty(len(indices1))
    for start in range(0, len(indices1), _CHUNK_SIZE):
        chunk = slice(start, start + _CHUNK_SIZE)
        ious[chunk] = compute_iou(quads1[indices1[chunk]], quads2[indices2[chunk]])
    return ious


def compute_clipped_iou(quads1: np.ndarray, quads2: np.ndarray, clip_xyxy: np.ndarray) -> np.ndarray:
    """Return the IoU (N,) of each pair of quads (N, 4, 2) after both are clipped to `clip_xyxy` (N, 4).

    A clipped quad can have up to eight vertices, so this uses Shapely instead of `compute_iou`.
    """
    clip_regions = shapely.box(*clip_xyxy.T)
    polygons1 = shapely.intersection(shapely.polygons(quads1), clip_regions)
    polygons2 = shapely.intersection(shapely.polygons(quads2), clip_regions)
    intersection = shapely.area(shapely.intersection(polygons1, polygons2))
    union = shapely.area(polygons1) + shapely.area(polygons2) - intersection
    return intersection / np.maximum(union, _MIN_CLIPPED_UNION_AREA)
