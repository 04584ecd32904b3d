"""Greedy non-maximum suppression (NMS) on polygon IoU, in time near-linear in the number of boxes."""

from dataclasses import dataclass

import numpy as np
import shapely

from pick_net.ops.boxes import quads_to_xyxy
from pick_net.ops.iou import compute_area, compute_indexed_iou
from pick_net.ops.spatial_index import build_index_geometries

_BLOCK_SIZE = 128  # unsuppressed boxes that are compared all against all
_MAX_BLOCK_SPAN = 16 * _BLOCK_SIZE  # boxes scanned to fill one block


@dataclass(frozen=True)
class NestingRule:
    """Tells one object inside another, such as a soccer field in a running track, from two boxes of one object.

    Attributes:
        min_containment: Fraction of the smaller quad's area that lies in the larger.
        max_area_ratio: Of the smaller quad to the larger.
        min_size_difference: Between the square roots of the areas, in pixels. Less may be localization error.
    """

    min_containment: float
    max_area_ratio: float
    min_size_difference: float

    def find_nested_pairs(self, areas1: np.ndarray, areas2: np.ndarray, ious: np.ndarray) -> np.ndarray:
        """Return a mask (N,) of the nested ones among N pairs of quads."""
        smaller_areas = np.minimum(areas1, areas2)
        larger_areas = np.maximum(areas1, areas2)
        intersection_areas = (areas1 + areas2) * ious / (1 + ious)
        return (
            (intersection_areas > self.min_containment * smaller_areas)
            & (smaller_areas < self.max_area_ratio * larger_areas)
            & (np.sqrt(larger_areas) - np.sqrt(smaller_areas) > self.min_size_difference)
        )


def apply_nms(
    quads: np.ndarray,
    scores: np.ndarray,
    classes: np.ndarray,
    iou_threshold: float,
    cross_class_iou_threshold: float = 1.0,
    nesting: NestingRule | None = None,
) -> np.ndarray:
    """Suppress each quad whose IoU with a kept quad of higher score exceeds the threshold.

    The highest-scoring remaining quads are resolved one block at a time. Only the quads that a block keeps are then
    compared with their other neighbors, so each member of a cluster of duplicates costs one comparison.

    Args:
        quads: (N, 4, 2).
        scores: (N,). Ties are resolved in favor of the lower index.
        classes: Class indices (N,).
        iou_threshold: For two quads of the same class.
        cross_class_iou_threshold: For two quads of different classes. 1 disables cross-class suppression.
        nesting: Two quads of different classes that are nested by this rule do not suppress each other.

    Returns:
        The indices of the kept quads, by descending score.
    """
    order = np.argsort(-scores, kind="stable")
    quads = quads[order]
    classes = classes[order]
    left, top, right, bottom = np.ascontiguousarray(quads_to_xyxy(quads).T)
    areas = compute_area(quads)
    geometries = build_index_geometries(quads)
    tree = shapely.STRtree(geometries)

    def find_suppressed_pairs(higher: np.ndarray, lower: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the index pairs (higher score, lower score) whose IoU exceeds their threshold."""
        thresholds = np.where(classes[higher] == classes[lower], iou_threshold, cross_class_iou_threshold)
        # An upper bound on the IoU rejects most pairs before the exact computation.
        width = np.minimum(right[higher], right[lower]) - np.maximum(left[higher], left[lower])
        height = np.minimum(bottom[higher], bottom[lower]) - np.maximum(top[higher], top[lower])
        max_intersection = np.minimum(width * height, np.minimum(areas[higher], areas[lower]))
        min_union = areas[higher] + areas[lower] - max_intersection
        may_exceed = (max_intersection > thresholds * min_union) & (thresholds < 1)
        higher = higher[may_exceed]
        lower = lower[may_exceed]
        ious = compute_indexed_iou(quads, quads, higher, lower)
        exceeds = ious > thresholds[may_exceed]
        if nesting is not None:
            is_nested = nesting.find_nested_pairs(areas[higher], areas[lower], ious)
            exceeds &= ~(is_nested & (classes[higher] != classes[lower]))
        return higher[exceeds], lower[exceeds]

    keep_mask = np.ones(len(order), dtype=bool)
    start = 0
    while start < len(order):
        stop = min(start + _MAX_BLOCK_SPAN, len(order))
        block = start + np.flatnonzero(keep_mask[start:stop])[:_BLOCK_SIZE]
        start = block[-1] + 1 if len(block) == _BLOCK_SIZE else stop

        # Greedy suppression within the block.
        starts_before_end = (left[block, None] <= right[block]) & (top[block, None] <= bottom[block])
        rows, columns = np.nonzero(np.triu(starts_before_end & starts_before_end.T, 1))
        higher_indices, lower_indices = find_suppressed_pairs(block[rows], block[columns])
        for higher_index, lower_index in zip(higher_indices.tolist(), lower_indices.tolist(), strict=True):
            if keep_mask[higher_index]:
                keep_mask[lower_index] = False
        if start == len(order):
            break

        # Suppression of the quads after the block.
        kept_indices = block[keep_mask[block]]
        rows, neighbor_indices = tree.query(geometries[kept_indices])
        is_pending = (neighbor_indices >= start) & keep_mask[neighbor_indices]
        _, lower_indices = find_suppressed_pairs(kept_indices[rows[is_pending]], neighbor_indices[is_pending])
        keep_mask[lower_indices] = False
    return order[keep_mask]
