import math

import pytest
import torch

from pick_net.training.loss_functions import compute_iou_target_scores, compute_quality_focal_loss


def test_quality_focal_loss_scales_cross_entropy_by_squared_score_error():
    losses = compute_quality_focal_loss(torch.zeros(3), torch.tensor([0, 0.5, 0.8]), torch.tensor([1, 1, 2]))
    assert (losses / math.log(2)).tolist() == pytest.approx([0.25, 0, 0.18])


def test_iou_target_scores_ramp_from_iou_25_to_80_percent():
    scores = compute_iou_target_scores(torch.tensor([0.1, 0.25, 0.525, 0.8, 0.9]))
    assert scores.tolist() == pytest.approx([0, 0, 0.5, 1, 1])
