"""An encoder for the image patch of each RoI, which preserves the detail that small objects lose in the backbone."""

import math
from collections.abc import Sequence
from itertools import pairwise

from torch import Tensor, nn
from torch.nn import functional

from pick_net.nn.grid_sampling import build_square_grid
from pick_net.nn.layers import ConvNorm

_CONTEXT_SCALE = 1.35  # the size of the patch relative to the RoI grid
_NOISE_STD = 0.04  # as a fraction of the pixel range; limits the normalization gain for low-contrast patches


class PatchEncoder(nn.Module):
    """A small CNN that embeds contrast-normalized image patches. The caller samples them at the points `grid` (P, 2).

    Args:
        in_channels: Image channels.
        out_channels: The size of the embedding.
        patch_size: A patch has P = patch_size² points.
        widths: The output channels of each stride-2 convolution.
    """

    def __init__(self, in_channels: int, out_channels: int, patch_size: int, widths: Sequence[int]) -> None:
        super().__init__()
        self.patch_shape = (in_channels, patch_size, patch_size)
        self.grid: Tensor
        self.register_buffer("grid", build_square_grid(patch_size, _CONTEXT_SCALE), persistent=False)
        self.body = nn.Sequential(ConvNorm(in_channels, widths[0], 5, stride=2), nn.ReLU())
        for input_width, output_width in pairwise(widths):
            self.body.extend([ConvNorm(input_width, output_width, 3, stride=2), nn.ReLU()])
        feature_map_size = math.ceil(patch_size / 2 ** len(widths))
        self.summary = nn.Linear(widths[-1] * feature_map_size**2, out_channels, bias=False)

    def forward(self, patches: Tensor) -> Tensor:
        """Return the embeddings (B, R, out_channels) of `patches` (B, in_channels, R, P)."""
        value_count = math.prod(self.patch_shape)
        flat_patches = patches.transpose(1, 2).reshape(-1, value_count)
        normalized_patches = functional.layer_norm(flat_patches, (value_count,), eps=_NOISE_STD**2)
        features = self.body(normalized_patches.reshape(-1, *self.patch_shape))
        return self.summary(features.flatten(1)).reshape(patches.shape[0], -1, self.summary.out_features)
