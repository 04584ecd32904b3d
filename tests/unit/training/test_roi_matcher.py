import pytest
import torch
from network_helpers import build_ground_truth

from pick_net.training.roi_matcher import match_rois


def test_match_rois_returns_the_best_box_of_each_valid_foreground_roi():
    ground_truth = build_ground_truth((0, 0, 50, 50, 20, 10, 0), (0, 0, 55, 50, 20, 10, 0))
    rois = torch.tensor([[[x, 50, width, 10, 0.0] for x, width in [(50, 20), (60, 20), (50, 4), (50, 20)]]])
    matches = match_rois(rois, torch.tensor([[True, True, True, False]]), ground_truth)
    assert matches.roi_indices.tolist() == [0, 1]
    assert matches.gt_indices.tolist() == [0, 1]
    assert matches.ious.tolist() == pytest.approx([1, 0.6], abs=1e-4)
