"""The three adjustments between the logits of the two stages and the reported scores."""

import math

from torch import Tensor

from pick_net.nn.proposals import compute_peak_weights

_INVERSE_TEMPERATURE = 2
_PRIOR_LOGIT_CORRECTION = -math.log(2)
_PROBABILITY_EPSILON = 1e-6


def calibrate_scores(logits: Tensor, logit_bias: float) -> Tensor:
    """Return scores that approximate the probability of a true positive, by Platt scaling. The ranking is preserved.

    The focal loss flattens the learned scores, which the temperature reverses. Training crops are centered on objects
    and so inflate the scores, which the prior correction reverses. `logit_bias` is fitted to each model after training.
    """
    return (_INVERSE_TEMPERATURE * logits + (logit_bias + _PRIOR_LOGIT_CORRECTION)).sigmoid()


def suppress_non_peaks(scores: Tensor, is_peak: Tensor, non_peak_factor: float) -> Tensor:
    """Multiply `scores` (B, classes, N) by `non_peak_factor` where `is_peak` (B, 1, N) is false."""
    return scores * compute_peak_weights(is_peak, non_peak_factor)


def fuse_stage_logits(dense_logits: Tensor, roi_logits: Tensor, roi_weight: float) -> Tensor:
    """Return the logit of the weighted geometric mean of both stages' probabilities, with `roi_weight` in (0, 1)."""
    probabilities = dense_logits.sigmoid() ** (1 - roi_weight) * roi_logits.sigmoid() ** roi_weight
    probabilities = probabilities.clamp(_PROBABILITY_EPSILON, 1 - _PROBABILITY_EPSILON)
    return (probabilities / (1 - probabilities)).log()
