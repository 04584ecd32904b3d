"""Per-cell versions of DSP and DCP, for NPUs that support neither grid sampling nor gathering."""

from collections.abc import Sequence

from torch import Tensor, nn
from torch.nn import functional

from pick_net.nn.layers import zero_init_

_OWN_LEVEL_LOGIT_BIAS = 3.0  # initially 95% of a cell's features come from its own level
_MIN_HIDDEN_CHANNELS = 8


class LocalPerception(nn.Module):
    """Blends each cell with the next coarser level, then gates its channels. Initially close to the identity."""

    def __init__(self, channels: int, level_count: int, reduction: int = 8) -> None:
        super().__init__()
        hidden_channels = max(channels // reduction, _MIN_HIDDEN_CHANNELS)
        self.routes = nn.ModuleList(zero_init_(nn.Conv2d(channels, 1, 1)) for _ in range(level_count - 1))
        self.gates = nn.ModuleList(_build_channel_gate(channels, hidden_channels) for _ in range(level_count))

    def forward(self, levels: Sequence[Tensor]) -> list[Tensor]:
        """Refine L `levels` (B, C, H, W), which are ordered from fine to coarse and halve in size."""
        blended_levels = list(levels)
        for index, route in reversed(list(enumerate(self.routes))):
            level = levels[index]
            coarser_level = functional.interpolate(blended_levels[index + 1], scale_factor=2.0)
            coarser_weight = (route(level) - _OWN_LEVEL_LOGIT_BIAS).sigmoid()
            blended_levels[index] = level + coarser_weight * (coarser_level - level)
        return [level * (2 * gate(level).sigmoid()) for level, gate in zip(blended_levels, self.gates, strict=True)]


def _build_channel_gate(channels: int, hidden_channels: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(channels, hidden_channels, 1), nn.ReLU(), zero_init_(nn.Conv2d(hidden_channels, channels, 1))
    )
