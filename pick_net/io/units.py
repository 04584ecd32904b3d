"""Detection of images whose values have other units than a model's training set.

An image in the right units may still be much darker or brighter than the training range: it may show only water or
only cloud. The tests below accept those.
"""

import numpy as np

from pick_net.io.stretch import CLIP_PERCENT, is_uniform
from pick_net.structures.input_config import StretchRange

# Multiples of the width of the training range.
_MIN_RANGE_COVERAGE = 0.01  # that values of another dtype must reach
_MAX_DISTANCE_BELOW = 2
_MAX_DISTANCE_ABOVE = 8

_MAX_NORMALIZED_VALUE = 2  # reflectance can exceed 1
_MIN_DIGITAL_NUMBER_RANGE = 100
_SATURATED_PERCENTILE = 2


def has_other_units(values: np.ndarray, training_range: StretchRange) -> bool:
    """Return whether the valid `values` (N, C) of an image cannot be in the units of `training_range`."""
    if not len(values) or values.min() == values.max():
        return False
    low, high = min(training_range.low), max(training_range.high)
    darkest, brightest = np.percentile(values, [_SATURATED_PERCENTILE, 100 - CLIP_PERCENT])
    if values.dtype.name != training_range.dtype:
        is_outside = brightest < low + _MIN_RANGE_COVERAGE * (high - low) or darkest > high
    else:
        is_outside = darkest > high and not is_uniform(values)
    distance = (np.median(values) - low) / (high - low)
    is_distant = not -_MAX_DISTANCE_BELOW <= distance <= 1 + _MAX_DISTANCE_ABOVE
    return bool(is_outside or is_distant) or has_other_magnitude(values, training_range)


def has_other_magnitude(values: np.ndarray, training_range: StretchRange) -> bool:
    """Return whether `values` (N, C) are decibels or reflectances while `training_range` is not, or the reverse."""
    if not len(values) or values.dtype.kind != "f" or values.min() == values.max():
        return False
    low, high = min(training_range.low), max(training_range.high)
    darkest, median, brightest = np.percentile(values, [CLIP_PERCENT, 50, 100 - CLIP_PERCENT])
    is_normalized = darkest > -1 and brightest <= _MAX_NORMALIZED_VALUE
    is_decibel_range = low < -_MAX_NORMALIZED_VALUE * max(high, 1)
    is_decibel_image = median < -1 and low >= 0
    return bool(is_decibel_image or (is_normalized and (is_decibel_range or high - low > _MIN_DIGITAL_NUMBER_RANGE)))


def describe_range(values: np.ndarray) -> str:
    """Return the dtype and the range of `values` for an error message."""
    low, high = np.percentile(values, [CLIP_PERCENT, 100 - CLIP_PERCENT])
    return f"{values.dtype.name} values from {low:g} to {high:g}"
