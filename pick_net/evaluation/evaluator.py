"""Evaluation of a detector on annotated images."""

import time
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from pick_net.evaluation.report import Report, compute_report
from pick_net.io.image_files import open_image_source
from pick_net.runtime.detector import Detector
from pick_net.structures.detections import Detections
from pick_net.structures.sample import Sample
from pick_net.structures.scores import DEFAULT_CONFIDENCE


class EvaluationResult(NamedTuple):
    """The report, the detections of each sample, and the total time from image files to detections."""

    report: Report
    detections: list[Detections]
    detection_seconds: float


def evaluate_detector(
    detector: Detector,
    samples: Iterable[Sample],
    names: list[str],
    class_mapping: np.ndarray,
    confidence: float = DEFAULT_CONFIDENCE,
    max_detections: int | None = None,
) -> EvaluationResult:
    """Run `detector` on every sample, and evaluate the detections against the ground truth.

    Args:
        detector: Its own confidence should be low enough to cover the precision-recall curve.
        samples: Iterated once and lazily, so a generator can report progress.
        names: The dataset's class names.
        class_mapping: The dataset's class index for each model class, or -1 to discard the class.
        confidence: The score threshold of the metrics other than AP.
        max_detections: Per image, after `class_mapping`. None for no limit.
    """
    detections = []
    ground_truths = []
    start_time = time.perf_counter()
    for sample in samples:
        with open_image_source(sample.image_path, detector.model.input_config) as source:
            image_detections = detector.detect_objects(source)
        detections.append(image_detections.remap_classes(class_mapping)[:max_detections])
        ground_truths.append(sample.ground_truth)
    detection_seconds = time.perf_counter() - start_time
    return EvaluationResult(compute_report(detections, ground_truths, names, confidence), detections, detection_seconds)
