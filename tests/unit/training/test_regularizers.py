import math

import pytest
import torch

from pick_net.nn.perception import PerceptionOutput
from pick_net.training.regularizers import compute_consistency_loss, compute_sparsity_loss
from pick_net.training.roi_sampler import RoISample

# Two images with one RoI each, two levels and two channels.
PERCEPTION = PerceptionOutput(
    features=torch.zeros(2, 1, 9, 2),
    level_weights=torch.tensor([[[0.5, 0.5]], [[1.0, 0]]]),
    gates=torch.tensor([[[0.4, 0.4]], [[1.0, 0]]]),
    points=None,
)


def build_roi_sample(valid_mask=(True, True)):
    return RoISample(torch.ones(2, 1, 5), torch.tensor(valid_mask)[:, None], jittered_count=1)


@pytest.mark.parametrize(("valid_mask", "expected_bits"), [((True, True), 0.75), ((True, False), 1.5)], ids=str)
def test_sparsity_loss_averages_over_valid_rois(valid_mask, expected_bits):
    loss = compute_sparsity_loss(PERCEPTION, build_roi_sample(valid_mask), weight=0.1)
    assert loss.item() == pytest.approx(0.1 * expected_bits * math.log(2))


@pytest.mark.parametrize(("has_paired_view", "expected"), [(True, 0.1 * (1 + 1 / 2)), (False, 0)])
def test_consistency_loss_matches_equation_19_for_paired_views_only(has_paired_view, expected):
    loss = compute_consistency_loss(PERCEPTION, build_roi_sample(), has_paired_view, weight=0.1)
    assert loss.item() == pytest.approx(expected)


def test_regularizers_at_weight_zero_return_zero_without_reading_the_perception():
    assert compute_sparsity_loss(None, build_roi_sample(), weight=0).item() == 0
    assert compute_consistency_loss(None, build_roi_sample(), True, weight=0).item() == 0
