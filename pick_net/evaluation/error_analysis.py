"""Errors at an operating confidence: counting error, class confusion and angle error."""

import math

import numpy as np

from pick_net.evaluation.matching import (
    MATCH_IOU_THRESHOLD,
    Matches,
    QuadTable,
    exceeds_iou_threshold,
    gather_gt_mask,
    match_greedily,
)
from pick_net.ops.boxes import fit_min_area_rects

_MAX_SQUARE_ASPECT_RATIO = 1.1  # below this, an object has no distinct long axis


def count_by_image_and_class(table: QuadTable, mask: np.ndarray, image_count: int, class_count: int) -> np.ndarray:
    """Return the number (image_count, class_count) of the rows of `table` that `mask` selects."""
    flat_indices = (table.image_indices * class_count + table.classes)[mask]
    return np.bincount(flat_indices, minlength=image_count * class_count).reshape(image_count, class_count)


def compute_counting_error(detection_counts: np.ndarray, gt_counts: np.ndarray) -> float:
    """Return the summed absolute difference of two (images, classes) counts, as a fraction of all objects."""
    if not gt_counts.any():
        return math.nan
    return float(np.abs(detection_counts - gt_counts).sum() / gt_counts.sum())


def find_best_f1_confidence(matches: Matches) -> tuple[float, float]:
    """Return the lowest score to keep for the maximum micro-averaged F1, and that F1."""
    if len(matches.scores) == 0:
        return 1.0, 0.0
    is_true_positive, is_evaluated = matches.classify_detections(MATCH_IOU_THRESHOLD, matches.difficult)
    gt_count = np.count_nonzero(~matches.difficult)
    f1_scores = 2 * is_true_positive.cumsum() / np.maximum(is_evaluated.cumsum() + gt_count, 1)
    return float(matches.scores[f1_scores.argmax()]), float(f1_scores.max())


def compute_confusion_counts(matches: Matches, is_confident: np.ndarray, class_count: int) -> np.ndarray:
    """Count the objects by true class (rows) and by the class of their highest-scoring detection (columns)."""
    gt_indices = matches.agnostic_gt_indices
    is_eligible = (
        is_confident
        & exceeds_iou_threshold(matches.agnostic_ious, MATCH_IOU_THRESHOLD)
        & gather_gt_mask(~matches.difficult, gt_indices)
    )
    is_matched = match_greedily(gt_indices, is_eligible)
    gt_classes = matches.ground_truth.classes[gt_indices[is_matched]]
    flat_indices = gt_classes * class_count + matches.detections.classes[is_matched]
    return np.bincount(flat_indices, minlength=class_count * class_count).reshape(class_count, class_count)


def compute_angle_errors(matches: Matches, is_true_positive: np.ndarray) -> np.ndarray:
    """Return the degrees between the long axes of each true positive and its object, modulo 90° for a square object."""
    boxes = fit_min_area_rects(matches.detections.quads[is_true_positive])
    gt_boxes = fit_min_area_rects(matches.ground_truth.quads[matches.gt_indices[is_true_positive]])
    periods = np.where(gt_boxes[:, 2] < _MAX_SQUARE_ASPECT_RATIO * gt_boxes[:, 3], 90, 180)
    differences = np.degrees(boxes[:, 4] - gt_boxes[:, 4]) % periods
    return np.minimum(differences, periods - differences)
