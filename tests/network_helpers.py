"""Builders of small heads, feature pyramids and batches, shared by the tests of the network and its loss."""

import numpy as np
import torch
from helpers import generate_random_boxes

from pick_net.nn.head import TwoStageHead
from pick_net.nn.head_config import HeadConfig
from pick_net.training.loss_targets import GroundTruthBatch

STRIDES = [8, 16, 32]


def randomize_parameters(module):
    """Return `module` in evaluation mode, with no parameter left at its zero initialization."""
    torch.manual_seed(0)
    for parameter in module.parameters():
        torch.nn.init.normal_(parameter, std=0.4)
    return module.eval()


def build_head(class_count=2, channels=(16, 16, 16), **options):
    torch.manual_seed(0)
    return TwoStageHead(channels, STRIDES, class_count, HeadConfig(**options))


def generate_pyramid(batch_size=2, channels=(16, 16, 16), image_shape=(64, 96)):
    """Return random levels. At the default shape, they start at the anchor indices 0, 96 and 120, of 126."""
    height, width = image_shape
    generator = torch.Generator().manual_seed(0)
    return [
        torch.randn(batch_size, channel_count, height // stride, width // stride, generator=generator)
        for channel_count, stride in zip(channels, STRIDES, strict=True)
    ]


def build_ground_truth(*rows):
    """Return a batch from `rows` of (image index, class, x, y, width, height, angle)."""
    table = torch.tensor(rows, dtype=torch.float).reshape(-1, 7)
    return GroundTruthBatch(table[:, 2:], table[:, 1].long(), table[:, 0].long())


def generate_training_batch(box_count, seed=0, device="cpu", image_size=64):
    """Return a batch of four noise images with random boxes of three classes, for `PickNetModel.loss`."""
    rng = np.random.default_rng(seed)
    arrays = {
        "img": rng.random((4, 3, image_size, image_size), np.float32),
        "boxes": generate_random_boxes(rng, box_count, image_size).astype(np.float32),
        "cls": rng.integers(0, 3, box_count),
        "batch_idx": np.sort(rng.integers(0, 4, box_count)),
        "ignored": rng.random(box_count) < 0.3,
    }
    return {name: torch.from_numpy(array).to(device) for name, array in arrays.items()} | {"has_paired_view": False}
