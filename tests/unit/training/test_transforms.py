from dataclasses import replace

import numpy as np
import pytest
from training_helpers import PLAIN_AUGMENTATION

from pick_net.training.transforms import apply_photometric_transforms


def transform_step_image(channel_count, seed, **augmentation_fields):
    """Transform an image (8, 36, C) of three vertical bands: black, gray and white."""
    pixels = np.tile(np.repeat([0, 128, 255], 12).astype(np.uint8)[:, None], (8, 1, channel_count))
    augmentation = replace(PLAIN_AUGMENTATION, **augmentation_fields)
    transformed = apply_photometric_transforms(pixels, augmentation, np.random.default_rng(seed))
    assert transformed.shape == pixels.shape
    return transformed[4, :, -1]


@pytest.mark.parametrize("channel_count", [1, 3, 5])
def test_photometric_transforms_with_blur_smooth_an_edge(channel_count):
    for seed in range(5):
        row = transform_step_image(channel_count, seed, blur=1)
        assert 0 < row[11] < 64 < row[12] < 128


@pytest.mark.parametrize("channel_count", [1, 3, 5])
def test_photometric_transforms_with_gamma_change_only_midtones(channel_count):
    for seed in range(5):
        row = transform_step_image(channel_count, seed, gamma=0.5)
        assert (row[0], row[-1]) == (0, 255)
        assert 80 < row[18] < 170
        assert row[18] != 128
