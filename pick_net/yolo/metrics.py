"""An evaluation report, with the interface of Ultralytics' metrics."""

from typing import Any

import numpy as np
from ultralytics.utils.metrics import OBBMetrics

from pick_net.evaluation.report import RECALL_GRID, Report

_F1_EPSILON = 1e-12


class ValidationMetrics(OBBMetrics):
    """The result of `val`: Ultralytics' OBB metrics, the counting error, and the complete `report`."""

    report: Report | None = None

    def set_report(self, report: Report) -> None:
        """Set every metric from `report`. Per-class arrays cover only the classes that have ground truth."""
        self.report = report
        self.names = dict(enumerate(report.names))
        self.nt_per_class = report.gt_counts
        self.nt_per_image = report.class_image_counts
        class_ids = np.flatnonzero(report.gt_counts)
        precision = report.precision[class_ids]
        recall = report.recall[class_ids]
        self.box.nc = len(self.names)
        self.box.ap_class_index = class_ids
        self.box.all_ap = report.ap[class_ids]
        self.box.p = precision
        self.box.r = recall
        self.box.f1 = 2 * precision * recall / np.maximum(precision + recall, _F1_EPSILON)

    @property
    def keys(self) -> list[str]:
        """The names of the values of `mean_results`."""
        return [*super().keys, "metrics/counting_error"]

    def mean_results(self) -> list[float]:
        """Return precision, recall, mAP50, mAP50-95 and the counting error."""
        return [*super().mean_results(), self.report.counting_error if self.report else 0.0]

    @property
    def curves(self) -> list[str]:
        """The names of the curves of `curves_results`."""
        return ["Precision-Recall(B)"]

    @property
    def curves_results(self) -> list[list[Any]]:
        """For each curve: x values, y values per class, x label and y label."""
        if self.report is None:
            return []
        return [[RECALL_GRID, self.report.precision_curves[self.box.ap_class_index], "Recall", "Precision"]]
