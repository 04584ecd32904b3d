"""The initial positions and the learned offsets of PIC's sampling points (PICK-Net, eq. 1 and 8)."""

import math

import torch
from torch import Tensor, nn

from pick_net.nn.layers import zero_init_

_HIDDEN_CHANNELS = 16


def build_ring_offsets(group_count: int, point_count: int) -> Tensor:
    """Return initial positions (G, S, 2) in cells: rings of radius 1, 2, ..., every second rotated by half a step."""
    group_indices = torch.arange(group_count)[:, None]
    angles = (torch.arange(point_count) + group_indices % 2 / 2) * (2 * math.pi / point_count)
    return torch.stack([angles.cos(), angles.sin()], -1) * (group_indices[..., None] + 1)


def damp_gradient(offsets: Tensor, damping: float) -> Tensor:
    """Return `offsets` (B, G·S, 2, H·W) unchanged, with their gradient divided by 1 + λ‖Δp‖² (eq. 8)."""
    detached = offsets.detach()
    return detached + (offsets - detached) / (1 + damping * detached.square().sum(2, keepdim=True))


class OffsetPredictor(nn.Module):
    """Eq. 1: two 1×1 convolutions predict the offsets (B, G·S, 2, H·W) of the sampling points, in cells.

    Args:
        channels: Input channels.
        point_count: G·S.
        damping: λ of eq. 8.
        zero_init: Start with zero offsets. Offsets that only feed GCAM's β must not, since β has no gradient there.
    """

    def __init__(self, channels: int, point_count: int, damping: float = 1.0, zero_init: bool = True) -> None:
        super().__init__()
        self.point_count = point_count
        self.damping = damping
        output_layer = nn.Conv2d(_HIDDEN_CHANNELS, 2 * point_count, 1)
        if zero_init:
            zero_init_(output_layer)
        self.layers = nn.Sequential(nn.Conv2d(channels, _HIDDEN_CHANNELS, 1), nn.ReLU(), output_layer)

    def forward(self, x: Tensor) -> Tensor:
        offsets = self.layers(x).float().contiguous().reshape(x.shape[0], self.point_count, 2, -1)
        return damp_gradient(offsets, self.damping) if self.training else offsets
