"""Dynamic Scale Perception (DyPerceiver-Det, section 3.3)."""

import torch
from torch import Tensor, nn

from pick_net.nn.layers import build_bottleneck_mlp


class DSP(nn.Module):
    """Eq. 4 to 6: a learned, soft assignment of each RoI to the pyramid levels."""

    def __init__(self, channels: int, level_count: int, reduction: int = 8) -> None:
        super().__init__()
        self.route = build_bottleneck_mlp(channels, level_count, reduction)

    def forward(self, level_samples: list[Tensor]) -> Tensor:
        """Return the level weights (B, R, L) for L `level_samples` (B, C, R, P)."""
        pooled_features = torch.stack([samples.mean(3) for samples in level_samples]).mean(0)
        return self.route(pooled_features.transpose(1, 2)).softmax(-1)


def blend_levels(level_samples: list[Tensor], level_weights: Tensor) -> Tensor:
    """Return the sum (B, R, P, C) of L `level_samples` (B, C, R, P), weighted by `level_weights` (B, R, L) (eq. 7)."""
    weighted_samples = [
        samples * level_weights[:, None, :, level_index, None].to(samples.dtype)
        for level_index, samples in enumerate(level_samples)
    ]
    return sum(weighted_samples[1:], weighted_samples[0]).permute(0, 2, 3, 1).contiguous()
