"""Evaluation subsets by object size and by crowding (DyPerceiver-Det, section 4.1.2 and eq. 20)."""

from typing import NamedTuple

import numpy as np
import shapely

from pick_net.evaluation.matching import Matches, gather_gt_mask
from pick_net.ops.iou import compute_area, compute_indexed_iou
from pick_net.ops.spatial_index import find_nearby_pairs

_AREA_RANGES = {"small": (0, 32**2), "medium": (32**2, 96**2), "large": (96**2, np.inf)}  # square pixels
_MIN_NEIGHBOR_IOU = 0.1
_CROWDED_FRACTION = 0.3


class Subset(NamedTuple):
    """The objects (G,) of a subset, and the detections (D,) that count against it if they are false positives."""

    gt_mask: np.ndarray
    false_positive_mask: np.ndarray


def build_subsets(matches: Matches) -> dict[str, Subset]:
    """Return the size and crowding subsets by name.

    A false positive counts in the size subset of its own area. It counts in the crowding subset of the object that it
    overlaps, and in both crowding subsets if it overlaps none.
    """
    ground_truth = matches.ground_truth
    gt_areas = compute_area(ground_truth.quads)
    detection_areas = compute_area(matches.detections.quads)
    subsets = {
        name: Subset((gt_areas >= low) & (gt_areas < high), (detection_areas >= low) & (detection_areas < high))
        for name, (low, high) in _AREA_RANGES.items()
    }
    quads_by_image = np.split(ground_truth.quads, np.flatnonzero(np.diff(ground_truth.image_indices)) + 1)
    is_crowded = np.concatenate([find_crowded_objects(quads) for quads in quads_by_image])
    for name, gt_mask in (("crowded", is_crowded), ("non_crowded", ~is_crowded)):
        subsets[name] = Subset(gt_mask, gather_gt_mask(gt_mask, matches.gt_indices, default=True))
    return subsets


def find_crowded_objects(quads: np.ndarray) -> np.ndarray:
    """Return a mask (N,) of the 30% of an image's `quads` (N, 4, 2) with the most overlapping neighbors.

    A tie goes to the object whose nearest neighbor is closer.
    """
    is_crowded = np.zeros(len(quads), dtype=bool)
    if len(quads) < 2:
        return is_crowded
    indices1, indices2 = find_nearby_pairs(quads, quads)
    is_neighbor = (indices1 != indices2) & (compute_indexed_iou(quads, quads, indices1, indices2) > _MIN_NEIGHBOR_IOU)
    neighbor_counts = np.bincount(indices1[is_neighbor], minlength=len(quads))
    order = np.lexsort((_compute_nearest_distances(quads.mean(axis=1)), -neighbor_counts))
    crowded_count = int(_CROWDED_FRACTION * len(quads) + 0.5)
    is_crowded[order[:crowded_count]] = True
    return is_crowded


def _compute_nearest_distances(centers: np.ndarray) -> np.ndarray:
    """Return the distance (N,) from each of `centers` (N, 2) to the nearest other one, which is 0 for duplicates."""
    unique_centers, inverse, multiplicities = np.unique(centers, axis=0, return_inverse=True, return_counts=True)
    points = shapely.points(unique_centers)
    (query_indices, _), distances = shapely.STRtree(points).query_nearest(points, exclusive=True, return_distance=True)
    nearest_distances = np.zeros(len(unique_centers))
    nearest_distances[query_indices] = distances * (multiplicities[query_indices] == 1)
    return nearest_distances[inverse.ravel()]
