"""The parity check between an export and its checkpoint."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pick_net.ops.boxes import boxes_to_quads
from pick_net.ops.iou import compute_indexed_iou, compute_iou
from pick_net.ops.spatial_index import find_nearby_pairs
from pick_net.runtime.detector import build_detector
from pick_net.runtime.inference_model import BOX_ROWS, SCORE_ROWS, InferenceModel
from pick_net.structures.detections import Detections
from pick_net.structures.scores import NON_PEAK_SCORE_FACTOR

_CONFIDENT_SCORE = 0.35
_ANCHOR_STEP = 7  # the raw box of every seventh anchor point is compared
_SIGMOID_ERROR = 5e-7  # the absolute error of ONNX Runtime's sigmoid approximation, as large as a very low score
_SCORE_EPSILON = 1e-6


@dataclass(frozen=True)
class Tolerance:
    """The limits of a parity check.

    Attributes:
        min_box_iou: For the median IoU of a tile's raw boxes.
        max_score_error: For the median relative error of a tile's raw scores.
        min_match_iou: Two detections of one class match if they have at least this IoU and similar scores.
        max_match_score_difference: The largest absolute score difference of a match.
        min_matched_fraction: The fraction of the confident detections that must have a match.
        tile_quantile: The quantile over tiles at which the medians are checked: 0 is the worst tile.
    """

    min_box_iou: float
    max_score_error: float
    min_match_iou: float
    max_match_score_difference: float
    min_matched_fraction: float
    tile_quantile: float


FLOAT_TOLERANCE = Tolerance(
    min_box_iou=0.97,
    max_score_error=0.05,
    min_match_iou=0.8,
    max_match_score_difference=0.1,
    min_matched_fraction=0.95,
    tile_quantile=0,
)
# With reduced precision the median tile is checked: all anchor points of a blank tile have the same rounding error, so
# a single badly rounded value would fail a valid export.
BF16_TOLERANCE = Tolerance(
    min_box_iou=0.93,
    max_score_error=0.15,
    min_match_iou=0.7,
    max_match_score_difference=0.15,
    min_matched_fraction=0.9,
    tile_quantile=0.5,
)
INT8_TOLERANCE = Tolerance(
    min_box_iou=0.7,
    max_score_error=0.5,
    min_match_iou=0.5,
    max_match_score_difference=0.3,
    min_matched_fraction=0.8,
    tile_quantile=0.5,
)


@dataclass(frozen=True)
class ParityResult:
    """The outcome of `verify_parity`.

    Raw outputs are compared by their medians over anchor points. Single ones may differ, because near ties decide which
    become proposals.
    """

    tolerance: Tolerance
    box_iou: float
    score_error: float
    matched_count: int
    confident_count: int  # of both models together

    @property
    def passed(self) -> bool:
        """Whether all measurements are within `tolerance`."""
        matched_fraction = self.matched_count / self.confident_count if self.confident_count else 1
        return (
            matched_fraction >= self.tolerance.min_matched_fraction
            and self.box_iou >= self.tolerance.min_box_iou
            and self.score_error <= self.tolerance.max_score_error
        )

    def __str__(self) -> str:
        return (
            f"raw boxes have a median IoU of {self.box_iou:.4f} and raw scores a median error of "
            f"{self.score_error:.2%}; {self.matched_count} of {self.confident_count} confident detections match"
        )


def verify_parity(
    reference: InferenceModel, export: InferenceModel, tiles: Iterable[np.ndarray], tolerance: Tolerance
) -> ParityResult:
    """Compare the raw outputs and the detections of two models on `tiles`, each uint8 (H, W, C)."""
    detector = build_detector(reference, _CONFIDENT_SCORE - tolerance.max_match_score_difference)
    box_ious = []
    score_errors = []
    matched_count = 0
    confident_count = 0
    for pixels in tiles:
        expected = reference.run(pixels[None])[0].astype(np.float64)
        actual = export.run(pixels[None])[0].astype(np.float64)
        if expected.shape != actual.shape or not np.isfinite(actual).all():
            return ParityResult(tolerance, 0, np.inf, 0, confident_count)
        box_ious.append(_compute_median_box_iou(expected, actual))
        score_errors.append(_compute_median_score_error(expected[SCORE_ROWS], actual[SCORE_ROWS], tolerance))

        expected_detections = detector.apply_nms(detector.decode(expected))
        actual_detections = detector.apply_nms(detector.decode(actual))
        for queries, targets in ((expected_detections, actual_detections), (actual_detections, expected_detections)):
            confident_queries = queries[queries.scores > _CONFIDENT_SCORE]
            matched_count += _count_matched(confident_queries, targets, tolerance)
            confident_count += len(confident_queries)
    return ParityResult(
        tolerance,
        box_iou=float(np.quantile(box_ious, tolerance.tile_quantile)),
        score_error=float(np.quantile(score_errors, 1 - tolerance.tile_quantile)),
        matched_count=matched_count,
        confident_count=confident_count,
    )


def _compute_median_box_iou(expected_output: np.ndarray, actual_output: np.ndarray) -> float:
    expected_quads = boxes_to_quads(expected_output[BOX_ROWS, ::_ANCHOR_STEP].T)
    actual_quads = boxes_to_quads(actual_output[BOX_ROWS, ::_ANCHOR_STEP].T)
    return float(np.median(compute_iou(expected_quads, actual_quads)))


def _compute_median_score_error(expected_scores: np.ndarray, actual_scores: np.ndarray, tolerance: Tolerance) -> float:
    """Return the median relative error of the scores (classes, N).

    In uniform regions rounding decides the peaks, so the non-peak factor is allowed where the peak status can differ.
    """
    errors = np.abs(actual_scores - expected_scores)
    for factor, is_allowed in (
        (1 / NON_PEAK_SCORE_FACTOR, _find_displaced_peaks(expected_scores, actual_scores, tolerance)),
        (NON_PEAK_SCORE_FACTOR, _find_displaced_peaks(actual_scores, expected_scores, tolerance)),
    ):
        errors = np.where(is_allowed, np.minimum(errors, np.abs(actual_scores * factor - expected_scores)), errors)
    return float(np.median(np.maximum(errors - _SIGMOID_ERROR, 0) / (expected_scores + _SCORE_EPSILON)))


def _find_displaced_peaks(scores: np.ndarray, other_scores: np.ndarray, tolerance: Tolerance) -> np.ndarray:
    """Return a mask (N,) of the anchor points that can be peaks in `scores` and have lost a tie in `other_scores`.

    Such a point is a local maximum along its row, and the winner of the tie has the same score in `other_scores`.
    """
    max_scores = scores.max(axis=0)
    padded_scores = np.pad(max_scores, 1)
    is_row_maximum = max_scores >= np.maximum(padded_scores[:-2], padded_scores[2:])
    return is_row_maximum & (other_scores.max() + _SIGMOID_ERROR >= max_scores * (1 - tolerance.max_score_error))


def _count_matched(queries: Detections, targets: Detections, tolerance: Tolerance) -> int:
    """Return how many of `queries` match at least one of `targets`."""
    query_indices, target_indices = find_nearby_pairs(queries.quads, targets.quads)
    score_differences = np.abs(queries.scores[query_indices] - targets.scores[target_indices])
    ious = compute_indexed_iou(queries.quads, targets.quads, query_indices, target_indices)
    is_match = (
        (queries.classes[query_indices] == targets.classes[target_indices])
        & (score_differences <= tolerance.max_match_score_difference)
        & (ious >= tolerance.min_match_iou)
    )
    return len(np.unique(query_indices[is_match]))
