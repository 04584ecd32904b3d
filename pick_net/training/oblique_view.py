"""Detection of oblique (off-nadir) imagery, which is not rotation-invariant."""

from collections.abc import Sequence

import numpy as np

from pick_net.ops.boxes import fit_min_area_rects
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.sample import Sample

_MIN_VERTICAL_ALIGNMENT = 0.8  # 0 for uniformly distributed long axes, and 1 if all are vertical
_MIN_CLASS_FRACTION = 0.1  # of all objects
_MIN_IMAGE_COUNT = 20
_MIN_LOG_ASPECT_RATIO = 0.3  # a box that is closer to a square lowers the alignment


def find_vertical_class(samples: Sequence[Sample]) -> int | None:
    """Return a frequent class whose long axes are nearly all vertical, such as people in an oblique view."""
    ground_truth = GroundTruth.concatenate([sample.ground_truth for sample in samples])
    image_indices = np.repeat(np.arange(len(samples)), [len(sample.ground_truth) for sample in samples])
    _, _, lengths, widths, angles = fit_min_area_rects(ground_truth.quads).T
    log_aspect_ratios = np.log(lengths / widths)
    verticalities = -log_aspect_ratios * np.cos(2 * angles)
    is_frequent = np.bincount(ground_truth.classes) >= _MIN_CLASS_FRACTION * len(ground_truth)
    for class_id in np.flatnonzero(is_frequent).tolist():
        class_mask = ground_truth.classes == class_id
        total_weight = np.maximum(log_aspect_ratios[class_mask], _MIN_LOG_ASPECT_RATIO).sum()
        alignment = verticalities[class_mask].sum() / total_weight
        if alignment > _MIN_VERTICAL_ALIGNMENT and len(np.unique(image_indices[class_mask])) >= _MIN_IMAGE_COUNT:
            return class_id
    return None
