import math

import pytest
import torch

from pick_net.nn.score_calibration import calibrate_scores, fuse_stage_logits, suppress_non_peaks


@pytest.mark.parametrize(
    ("logit_bias", "expected"), [(0, [1 / 33, 1 / 3, 8 / 9]), (math.log(2), [1 / 17, 1 / 2, 16 / 17])]
)
def test_calibrate_scores_squares_and_halves_the_odds_before_the_bias(logit_bias, expected):
    assert calibrate_scores(torch.tensor([0.2, 0.5, 0.8]).logit(), logit_bias).tolist() == pytest.approx(expected)


def test_suppress_non_peaks_scales_only_non_peaks():
    assert suppress_non_peaks(torch.tensor([0.5, 0.5]), torch.tensor([True, False]), 0.25).tolist() == [0.5, 0.125]


def test_fuse_stage_logits_of_saturated_logits_is_finite():
    logits = torch.tensor([-200.0, 200.0])
    assert fuse_stage_logits(logits, logits, 0.5).isfinite().all()
