import math

import torch
from network_helpers import STRIDES, generate_pyramid

from pick_net.nn.head import TwoStageHead
from pick_net.nn.head_config import HeadConfig


def encode_vertical_bar(brightness_offset):
    """Return the patch (12, 12) and its embedding, for an RoI on a vertical bar of 10 × 40 px."""
    torch.manual_seed(0)
    roi_head = TwoStageHead([16, 16, 16, 3], [*STRIDES, 1], 2, HeadConfig(glimpse=12)).instance.eval()
    pixels = torch.zeros(1, 3, 64, 96)
    pixels[..., 12:52, 60:70] = 0.5
    calls = []
    roi_head.glimpse.register_forward_hook(lambda _, inputs, output: calls.append((inputs[0], output)))
    roi_head(generate_pyramid(1), torch.tensor([[[65, 32, 36, 10, math.pi / 2]]]), pixels + brightness_offset)
    [(patches, embeddings)] = calls
    return patches[0, 0, 0].reshape(12, 12), embeddings


def test_roi_head_with_rotated_roi_samples_the_long_edge_along_patch_rows():
    patch, _ = encode_vertical_bar(0)
    bar_indices = (patch > 0.25).nonzero()
    assert bar_indices.amin(0).tolist() == [3, 2]
    assert bar_indices.amax(0).tolist() == [8, 9]


def test_roi_head_patch_embedding_is_invariant_to_brightness():
    torch.testing.assert_close(encode_vertical_bar(0)[1], encode_vertical_bar(0.3)[1], atol=1e-4, rtol=1e-4)
