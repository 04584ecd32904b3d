"""Average precision (AP). `is_true_positive` is a mask over evaluated detections, by descending score."""

import math
from typing import Literal

import numpy as np

from pick_net.evaluation.matching import Matches

APProtocol = Literal["area", "dota"]
"""The area under the interpolated precision-recall curve, or DOTA's 11-point mean (VOC 2007)."""

IOU_THRESHOLDS = np.arange(50, 100, 5) / 100

# The same expression as in DOTA's script, where 0.3, 0.6 and 0.7 are slightly too high in floating point.
_DOTA_RECALLS = np.arange(0.0, 1.1, 0.1)


def _compute_precision_envelope(is_true_positive: np.ndarray, gt_count: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the recall at each true positive, and the maximum precision at that recall or above."""
    ranks = np.flatnonzero(is_true_positive) + 1
    true_positive_counts = np.arange(1, len(ranks) + 1)
    precisions = true_positive_counts / ranks
    return true_positive_counts / gt_count, np.maximum.accumulate(precisions[::-1])[::-1]


def interpolate_precision(is_true_positive: np.ndarray, gt_count: int, recalls: np.ndarray) -> np.ndarray:
    """Return the interpolated precision (R,) at `recalls` (R,), which is 0 beyond the maximum recall."""
    curve_recalls, precisions = _compute_precision_envelope(is_true_positive, gt_count)
    return np.append(precisions, 0.0)[np.searchsorted(curve_recalls, recalls)]


def compute_average_precision(is_true_positive: np.ndarray, gt_count: int, protocol: APProtocol) -> float:
    """Return the AP of one class, or NaN if `gt_count` is 0."""
    if gt_count == 0:
        return math.nan
    if protocol == "dota":
        return float(interpolate_precision(is_true_positive, gt_count, _DOTA_RECALLS).mean())
    _, precisions = _compute_precision_envelope(is_true_positive, gt_count)
    return float(precisions.sum() / gt_count)


def compute_class_aps(
    matches: Matches,
    class_count: int,
    protocol: APProtocol,
    iou_threshold: float,
    gt_mask: np.ndarray | bool = True,
    false_positive_mask: np.ndarray | bool = True,
) -> np.ndarray:
    """Return the AP (class_count,) of each class, optionally on a subset.

    Only the objects in `gt_mask` (G,) and the false positives in `false_positive_mask` (D,) are evaluated.
    """
    is_evaluated_gt = ~matches.difficult & gt_mask
    is_true_positive, is_evaluated = matches.classify_detections(iou_threshold, ~is_evaluated_gt)
    is_evaluated &= is_true_positive | false_positive_mask
    is_true_positive = is_true_positive[is_evaluated]
    class_ids = matches.detections.classes[is_evaluated]
    gt_counts = np.bincount(matches.ground_truth.classes[is_evaluated_gt], minlength=class_count)
    return np.array(
        [
            compute_average_precision(is_true_positive[class_ids == class_id], gt_counts[class_id], protocol)
            for class_id in range(class_count)
        ]
    )
