"""Complementary Interleaved Global Attention Module (PICK-Net, section 3): PIC, then GCAM on PIC's offsets."""

import torch
from torch import Tensor, nn

from pick_net.nn.gcam import Modulation
from pick_net.nn.layers import ConvNorm, zero_init_
from pick_net.nn.offsets import OffsetPredictor
from pick_net.nn.pic import PIC

_GROUP_CHANNEL_MULTIPLE = 4


class CIGAM(nn.Module):
    """A residual block that is initialized to the identity. (B, C, H, W) in and out.

    Args:
        channels: C.
        ratio: The hidden channels as a fraction of C.
        groups: G.
        points: S.
        pic: Enable PIC.
        gcam: Enable GCAM.
        fixed: Use PIC without offsets. GCAM then predicts its own.
        bottleneck: Keep the hidden width in GCAM's 3×3 convolution, and restore C with a 1×1 convolution.
    """

    def __init__(
        self,
        channels: int,
        ratio: float = 1 / 3,
        groups: int = 4,
        points: int = 4,
        pic: bool = True,
        gcam: bool = True,
        fixed: bool = False,
        bottleneck: bool = False,
    ) -> None:
        super().__init__()
        channel_multiple = _GROUP_CHANNEL_MULTIPLE * groups
        hidden_channels = max(round(channels * ratio / channel_multiple), 1) * channel_multiple
        modulated_channels = hidden_channels if bottleneck else channels
        needs_own_offsets = gcam and (fixed or not pic)
        self.narrow = ConvNorm(channels, hidden_channels)
        self.pic = PIC(hidden_channels, groups, points, fixed=fixed) if pic else None
        self.offsets = OffsetPredictor(hidden_channels, groups * points, zero_init=False) if needs_own_offsets else None
        self.modulation = Modulation(hidden_channels, modulated_channels, groups, points) if gcam else None
        self.widen: ConvNorm | None = None
        if self.modulation is None or bottleneck:
            self.widen = ConvNorm(hidden_channels, channels, 1 if bottleneck else 3)
            zero_init_(self.widen.norm)
        else:
            zero_init_(self.modulation.merge.norm)

    def forward(self, x: Tensor) -> Tensor:
        features = torch.relu_(self.narrow(x))
        offsets = None if self.offsets is None else self.offsets(features)
        if self.pic is not None and self.pic.offsets is not None:
            offsets = self.pic.offsets(features)
            features = features + self.pic.convolve_deformable(features, offsets)
        elif self.pic is not None:
            features = features + self.pic(features)
        if self.modulation is not None:
            features = self.modulation(features, offsets)
            if self.widen is not None:
                features = torch.relu_(features)
        if self.widen is not None:
            features = self.widen(features)
        return features + x
