"""The evaluation report that `yolo val`, `picknet evaluate` and `picknet benchmark` share."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

import numpy as np

from pick_net.evaluation.average_precision import IOU_THRESHOLDS, APProtocol, compute_class_aps, interpolate_precision
from pick_net.evaluation.error_analysis import (
    compute_angle_errors,
    compute_confusion_counts,
    compute_counting_error,
    count_by_image_and_class,
)
from pick_net.evaluation.matching import MATCH_IOU_THRESHOLD, match_detections
from pick_net.evaluation.subsets import build_subsets
from pick_net.structures.detections import AnyDetections
from pick_net.structures.ground_truth import GroundTruth
from pick_net.utils.tables import format_table

RECALL_GRID = np.linspace(0, 1, 1000)
_MAX_CONFUSED_PAIRS = 12


class ConfusedPair(TypedDict):
    """An off-diagonal entry of the confusion matrix. The keys are those of the JSON report."""

    truth: str
    predicted: str
    share: float
    count: int


@dataclass(frozen=True)
class Report:
    """The metrics of a dataset with C classes. An undefined metric, such as the AP of an absent class, is NaN.

    Attributes:
        names: The class names.
        protocol: How AP is computed.
        confidence: The score threshold of the precision, recall, counts, confusion and angle errors.
        image_count: Number of images.
        class_image_counts: Images (C,) that contain each class.
        gt_counts: Objects (C,), excluding difficult ones.
        detection_counts: Evaluated detections (C,).
        true_positive_counts: (C,), at IoU 0.5.
        ap: (C, 10), at IoU 0.5 to 0.95.
        precision_curves: Interpolated precision (C, 1000) at `RECALL_GRID`, at IoU 0.5.
        subset_map50: By the name of the size or crowding subset.
        counting_error: The sum over images and classes of |detections - objects|, as a fraction of all objects.
        confusion_counts: (C, C), by true class (rows) and predicted class (columns).
        angle_errors: Degrees, one per true positive.
    """

    names: list[str]
    protocol: APProtocol
    confidence: float
    image_count: int
    class_image_counts: np.ndarray
    gt_counts: np.ndarray
    detection_counts: np.ndarray
    true_positive_counts: np.ndarray
    ap: np.ndarray
    precision_curves: np.ndarray
    subset_map50: dict[str, float]
    counting_error: float
    confusion_counts: np.ndarray
    angle_errors: np.ndarray

    @property
    def map50(self) -> float:
        return _compute_nan_mean(self.ap[:, 0])

    @property
    def map50_95(self) -> float:
        return _compute_nan_mean(self.ap)

    @property
    def precision(self) -> np.ndarray:
        return self.true_positive_counts / np.maximum(self.detection_counts, 1)

    @property
    def recall(self) -> np.ndarray:
        return self.true_positive_counts / np.maximum(self.gt_counts, 1)

    @property
    def confusion_matrix(self) -> np.ndarray:
        """`confusion_counts` with each non-empty row normalized to a sum of 1."""
        return self.confusion_counts / np.maximum(self.confusion_counts.sum(axis=1, keepdims=True), 1)

    @property
    def angle_error_summary(self) -> dict[str, float]:
        """The median and mean of `angle_errors`."""
        if len(self.angle_errors) == 0:
            return {"median": math.nan, "mean": math.nan}
        return {"median": float(np.median(self.angle_errors)), "mean": float(self.angle_errors.mean())}

    def find_confused_pairs(self) -> list[ConfusedPair]:
        """Return the largest off-diagonal entries of the confusion matrix, in descending order."""
        fractions = self.confusion_matrix * (1 - np.eye(len(self.names)))
        pair_count = min(_MAX_CONFUSED_PAIRS, np.count_nonzero(fractions))
        flat_indices = np.argsort(-fractions, axis=None, kind="stable")[:pair_count]
        return [
            ConfusedPair(
                truth=self.names[row],
                predicted=self.names[column],
                share=float(fractions[row, column]),
                count=int(self.confusion_counts[row, column]),
            )
            for row, column in zip(*np.unravel_index(flat_indices, fractions.shape), strict=True)
        ]

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON report. Metrics are fractions, and None where they are undefined."""
        per_class = {
            name: {
                "objects": int(self.gt_counts[class_id]),
                "detections": int(self.detection_counts[class_id]),
                "precision": float(self.precision[class_id]),
                "recall": float(self.recall[class_id]),
                "map50": float(self.ap[class_id, 0]),
                "map50_95": float(self.ap[class_id].mean()),
            }
            for class_id, name in enumerate(self.names)
        }
        content = {
            "protocol": self.protocol,
            "map50": self.map50,
            "map50_95": self.map50_95,
            "images": self.image_count,
            "confidence": self.confidence,
            "per_class": per_class,
            "buckets": self.subset_map50,
            "counting_error": self.counting_error,
            "angle_error_degrees": self.angle_error_summary,
            "confused_pairs": self.find_confused_pairs(),
            "confusion": {"classes": self.names, "matrix": self.confusion_matrix.tolist()},
        }
        return _replace_nan_with_none(content)

    def format_summary(self) -> str:
        """Return the per-class table, followed by the subset metrics and the error analysis."""
        subset_metrics = ", ".join(f"{name} {_format_metric(value)}" for name, value in self.subset_map50.items())
        lines = [
            self._format_class_table(),
            f"mAP50 by bucket: {subset_metrics}",
            f"At confidence {self.confidence:g}: counting error {_format_metric(self.counting_error, '.1%')}, "
            f"median angle error {_format_metric(self.angle_error_summary['median'], '.1f')}°",
        ]
        pairs = self.find_confused_pairs()
        if pairs:
            lines.append("Most confused (truth → predicted):")
        for pair in pairs:
            lines.append(f"  {pair['share']:6.1%} {pair['count']:>6}  {pair['truth']} → {pair['predicted']}")
        return "\n".join(lines)

    def _format_class_table(self) -> str:
        is_present = self.gt_counts > 0
        metrics = np.column_stack([self.precision, self.recall, self.ap[:, 0], self.ap.mean(axis=1)])
        mean_metrics = [_compute_nan_mean(column) for column in metrics[is_present].T]
        rows: list[list[object]] = [
            ["class", "objects", "detections", "precision", "recall", "mAP50", "mAP50-95"],
            ["all", self.gt_counts.sum(), self.detection_counts.sum(), *map(_format_metric, mean_metrics)],
        ]
        for class_id in np.flatnonzero(is_present | (self.detection_counts > 0)):
            counts = [self.gt_counts[class_id], self.detection_counts[class_id]]
            rows.append([self.names[class_id], *counts, *map(_format_metric, metrics[class_id])])
        return format_table(rows)


def compute_report(
    detections: Sequence[AnyDetections],
    ground_truths: Sequence[GroundTruth],
    names: list[str],
    confidence: float,
    protocol: APProtocol = "area",
) -> Report:
    """Evaluate `detections` against `ground_truths`. Both have one item per image, with indices into `names`.

    AP uses all detections. The other metrics use those that score above `confidence`.
    """
    class_count = len(names)
    image_count = len(ground_truths)
    matches = match_detections(detections, ground_truths)
    is_true_positive, is_evaluated = matches.classify_detections(MATCH_IOU_THRESHOLD, matches.difficult)
    is_confident = matches.scores > confidence
    class_ids = matches.detections.classes
    image_gt_counts = count_by_image_and_class(matches.ground_truth, ~matches.difficult, image_count, class_count)
    image_detection_counts = count_by_image_and_class(
        matches.detections, is_evaluated & is_confident, image_count, class_count
    )
    gt_counts = image_gt_counts.sum(axis=0)
    aps = [compute_class_aps(matches, class_count, protocol, threshold) for threshold in IOU_THRESHOLDS]
    precision_curves = [
        interpolate_precision(is_true_positive[is_evaluated & (class_ids == class_id)], max(gt_count, 1), RECALL_GRID)
        for class_id, gt_count in enumerate(gt_counts)
    ]
    subset_map50 = {
        name: _compute_nan_mean(compute_class_aps(matches, class_count, protocol, MATCH_IOU_THRESHOLD, *subset))
        for name, subset in build_subsets(matches).items()
    }
    return Report(
        names=names,
        protocol=protocol,
        confidence=confidence,
        image_count=image_count,
        class_image_counts=np.count_nonzero(image_gt_counts, axis=0),
        gt_counts=gt_counts,
        detection_counts=image_detection_counts.sum(axis=0),
        true_positive_counts=np.bincount(class_ids[is_true_positive & is_confident], minlength=class_count),
        ap=np.column_stack(aps),
        precision_curves=np.array(precision_curves),
        subset_map50=subset_map50,
        counting_error=compute_counting_error(image_detection_counts, image_gt_counts),
        confusion_counts=compute_confusion_counts(matches, is_confident, class_count),
        angle_errors=compute_angle_errors(matches, is_true_positive & is_confident),
    )


def _compute_nan_mean(values: np.ndarray) -> float:
    """Return the mean of the values that are not NaN. Unlike `np.nanmean`, it does not warn if there are none."""
    defined_values = values[~np.isnan(values)]
    return float(defined_values.mean()) if defined_values.size else math.nan


def _format_metric(value: float, format_spec: str = ".3f") -> str:
    return "-" if math.isnan(value) else format(value, format_spec)


def _replace_nan_with_none(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _replace_nan_with_none(item) for key, item in value.items()}
    return None if isinstance(value, float) and math.isnan(value) else value
