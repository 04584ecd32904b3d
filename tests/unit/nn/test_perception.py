import math
from itertools import product

import pytest
import torch
from network_helpers import STRIDES, generate_pyramid, randomize_parameters
from reference.paper_equations import compute_reference_perception
from torchvision.ops import roi_align

from pick_net.nn.grid_sampling import build_cell_centers, build_square_grid
from pick_net.nn.perception import PerceptionExtractor, PerceptionOutput, sparsity


@pytest.fixture(autouse=True)
def seed_torch():
    torch.manual_seed(0)


@torch.no_grad()
def test_extractor_with_random_parameters_matches_equations_2_to_15():
    extractor = randomize_parameters(PerceptionExtractor(16, STRIDES))
    levels = generate_pyramid()
    rois = torch.tensor([[[40, 30, 36, 12, 0.5], [90, 5, 50, 40, 2.0]]]).repeat(2, 1, 1)
    output = extractor(levels, rois)
    for image_index, roi_index in product(range(2), repeat=2):
        image_levels = [level[image_index] for level in levels]
        expected = compute_reference_perception(extractor, image_levels, rois[image_index, roi_index])
        actual = tuple(field[image_index, roi_index] for field in output)
        torch.testing.assert_close(actual, expected, atol=1e-4, rtol=1e-4)


def test_extractor_default_grid_spans_the_roi_with_nine_points_per_axis():
    assert torch.equal(PerceptionExtractor(8, STRIDES).grid, build_square_grid(9, 1.0))


def test_extractor_without_dsp_assigns_levels_by_box_size():
    rois = torch.tensor([[[40, 30, size, size, 0.0] for size in (8, 44, 46, 500)]])
    output = PerceptionExtractor(16, STRIDES, dsp=False)(generate_pyramid(1), rois)
    assert output.level_weights[0].tolist() == [[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]


@pytest.mark.parametrize(("side", "sampling_ratio"), [(7, 1), (9, 2), (4, 3), (1, 2)])
def test_extractor_with_sampling_ratio_matches_roi_align_on_every_level(side, sampling_ratio):
    levels = generate_pyramid(channels=(8, 8, 8), image_shape=(96, 160))
    centers = torch.rand(2, 30, 2) * torch.tensor([160, 96])
    sizes = 2 + 120 * torch.rand(2, 30, 2)  # many of the boxes cross the image's edges
    extractor = PerceptionExtractor(8, STRIDES, side, dcp=False, dop=False, sampling_ratio=sampling_ratio)
    actual = extractor(levels, torch.cat([centers, sizes, torch.zeros(2, 30, 1)], 2))

    xyxy = list(torch.cat([centers - sizes / 2, centers + sizes / 2], 2))
    pooled_levels = [
        roi_align(level, xyxy, side, 1 / stride, sampling_ratio, aligned=True).reshape(2, 30, 8, -1)
        for level, stride in zip(levels, STRIDES, strict=True)
    ]
    expected = torch.einsum("lbrcp,brl->brpc", torch.stack(pooled_levels), actual.level_weights)
    torch.testing.assert_close(actual.features, expected, atol=1e-4, rtol=0)


def test_extractor_with_rotated_box_matches_roi_align_on_rotated_level():
    level = torch.randn(1, 4, 12, 12)
    extractor = PerceptionExtractor(4, [8], dsp=False, dcp=False, dop=False, sampling_ratio=2)
    actual = extractor([level], torch.tensor([[[48, 48, 60, 24, torch.pi / 2]]])).features
    expected = roi_align(level.rot90(1, (2, 3)), [torch.tensor([[18.0, 36, 78, 60]])], 9, 1 / 8, 2, aligned=True)
    torch.testing.assert_close(actual[0], expected.flatten(2).transpose(1, 2), atol=1e-4, rtol=0)


@pytest.mark.parametrize("sampling_ratio", [None, 1, 2])
def test_map_to_image_of_dop_points_returns_the_sampled_pixels(sampling_ratio):
    pixel_coordinates = 8 * build_cell_centers(torch.empty(16, 16)).permute(2, 0, 1)[None]
    extractor = PerceptionExtractor(2, [8], 5, 0.6, 12, dsp=False, dcp=False, gamma=0.25, sampling_ratio=sampling_ratio)
    torch.nn.init.normal_(extractor.dop.shift.bias, mean=1)
    samples = []
    extractor.dop.fuse.register_forward_pre_hook(lambda _, inputs: samples.append(inputs[0]))
    rois = torch.tensor([[[60, 70, 50, 20, 0.7]]])
    points = extractor([pixel_coordinates], rois).points
    torch.testing.assert_close(samples[0], extractor.map_to_image(points, rois).mean(2, keepdim=True))


def test_sparsity_of_known_distributions_matches_equation_18():
    level_weights = torch.tensor([[[0.5, 0.25, 0.25]]])  # 1.5 bits
    gates = torch.tensor([[[0.8, 0.8, 0.8, 0.8, 0]]])  # 2 bits
    loss = sparsity(PerceptionOutput(None, level_weights, gates, None))
    assert loss.item() == pytest.approx((1.5 + 0.5 * 2) * math.log(2), rel=1e-5)
