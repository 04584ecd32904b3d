"""Global Complementary Attention Mechanism (PICK-Net, section 3.2)."""

import torch
from torch import Tensor, nn

from pick_net.nn.layers import ConvNorm, FreezableGlobalAvgPool, build_bottleneck_mlp
from pick_net.nn.offsets import OffsetPredictor, build_ring_offsets


class Modulation(nn.Module):
    """Eq. 4 to 7: channel attention α and offset-dependent spatial attention β, fused by a 3×3 convolution."""

    def __init__(
        self, in_channels: int, out_channels: int, groups: int, points: int, reduction: int = 4, gamma: float = 0.6
    ) -> None:
        super().__init__()
        self.pool = FreezableGlobalAvgPool()
        self.excite = build_bottleneck_mlp(in_channels, in_channels, reduction, bias=False)
        # γσ² of the Gaussian kernel, where σ² is the variance of the initial sampling positions.
        self.bandwidth = gamma * float(build_ring_offsets(groups, points).square().mean())
        self.merge = ConvNorm(2 * in_channels, out_channels, 3)

    def forward(self, x: Tensor, offsets: Tensor) -> Tensor:
        """Modulate `x` (B, C, H, W), given `offsets` (B, G·S, 2, H·W) in cells."""
        channel_attention = self.excite(self.pool(x)).sigmoid().reshape(x.shape[0], -1, 1, 1)
        squared_distances = (offsets * offsets).sum(2, keepdim=True)
        spatial_attention = (squared_distances * (-1 / self.bandwidth)).exp().mean(1, keepdim=True)
        spatial_attention = spatial_attention.reshape(-1, 1, *x.shape[-2:]).to(x.dtype)
        return self.merge(torch.cat([x * channel_attention, x * spatial_attention], 1))


class GCAM(nn.Module):
    """A standalone GCAM block, which predicts its own offsets. (B, C, H, W) in and out.

    Args:
        channels: C.
        groups: G.
        points: S.
        reduction: The channel reduction of the channel attention's MLP.
        gamma: γ, which scales the bandwidth of the spatial attention.
        damping: λ of eq. 8, which damps the gradient of large offsets.
    """

    def __init__(
        self,
        channels: int,
        groups: int = 4,
        points: int = 4,
        reduction: int = 4,
        gamma: float = 0.6,
        damping: float = 1.0,
    ) -> None:
        super().__init__()
        self.offsets = OffsetPredictor(channels, groups * points, damping, zero_init=False)
        self.modulation = Modulation(channels, channels, groups, points, reduction, gamma)

    def forward(self, x: Tensor) -> Tensor:
        return self.modulation(x, self.offsets(x))
