"""Dynamic Channel Perception (DyPerceiver-Det, section 3.4)."""

from torch import Tensor, nn

from pick_net.nn.layers import build_bottleneck_mlp


class DCP(nn.Module):
    """Eq. 8 and 9: squeeze-and-excitation for each RoI."""

    def __init__(self, channels: int, reduction: int = 8) -> None:
        super().__init__()
        self.excite = build_bottleneck_mlp(channels, channels, reduction)

    def forward(self, roi_features: Tensor) -> Tensor:
        """Return the channel gates (B, R, C) for `roi_features` (B, R, P, C)."""
        return self.excite(roi_features.mean(2)).sigmoid()
