import pytest
import torch
from torch.nn import functional

from pick_net.nn.dop import DOP
from pick_net.nn.grid_sampling import build_square_grid


@pytest.mark.parametrize("align_corners", [True, False])
def test_dop_with_points_outside_the_roi_matches_grid_sample(align_corners):
    torch.manual_seed(0)
    dop = DOP(4, 7, points=12, gamma=1.5, align_corners=align_corners)
    roi_features = torch.randn(1, 6, 49, 4)
    torch.nn.init.normal_(dop.shift.weight, std=0.05)
    actual, points = dop(roi_features)
    feature_maps = roi_features[0].transpose(1, 2).reshape(6, 4, 7, 7)
    samples = functional.grid_sample(feature_maps, points[0, :, None], align_corners=align_corners)
    assert points.abs().max() > 1
    torch.testing.assert_close(actual, roi_features + dop.fuse(samples.mean(3).transpose(1, 2)))


@pytest.mark.parametrize("size", [2, 3, 4, 6])
def test_dop_template_with_square_point_count_is_a_square_grid(size):
    assert torch.equal(DOP(8, 5, size**2).template, build_square_grid(size, 0.5))


def test_dop_template_with_twelve_points_is_three_rows_of_four():
    expected = [[x, y] for y in (-0.5, 0, 0.5) for x in (-0.5, -1 / 6, 1 / 6, 0.5)]
    torch.testing.assert_close(DOP(8, 5, 12).template, torch.tensor(expected))
