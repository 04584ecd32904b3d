"""Class weights for the classification loss."""

from collections.abc import Sequence

import numpy as np

from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.sample import Sample


def compute_class_weights(samples: Sequence[Sample], class_count: int, exponent: float) -> np.ndarray:
    """Return inverse class frequencies to the power `exponent`, with mean 1. A class without objects has weight 1."""
    ground_truth = GroundTruth.concatenate([sample.ground_truth for sample in samples])
    object_counts = np.bincount(ground_truth.classes[~ground_truth.difficult], minlength=class_count)
    has_objects = object_counts > 0
    weights = np.maximum(object_counts, 1) ** -float(exponent)
    return np.where(has_objects, weights / weights[has_objects].mean(), 1)
