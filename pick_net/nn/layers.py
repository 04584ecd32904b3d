"""Generic layers: convolution blocks, pooling for gates, and initialization helpers."""

from typing import Any, TypeVar

import torch
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval

_ModuleT = TypeVar("_ModuleT", bound=nn.Module)

_MIN_MLP_HIDDEN_CHANNELS = 4
_HEAVISIDE_STAGE_GAIN = 1e4  # representable in fp16
_HEAVISIDE_LOGIT_AT_ZERO = 20  # its sigmoid rounds to 1 in fp32


class ConvNorm(nn.Module):
    """A convolution with "same" padding, followed by batch normalization."""

    def __init__(
        self, in_channels: int, out_channels: int, kernel_size: int = 1, stride: int = 1, groups: int = 1
    ) -> None:
        super().__init__()
        self.conv = nn.Conv2d(
            in_channels, out_channels, kernel_size, stride, padding=kernel_size // 2, groups=groups, bias=False
        )
        self.norm: nn.Module = nn.BatchNorm2d(out_channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.norm(self.conv(x))

    def fuse_batch_norm(self) -> None:
        """Merge the batch normalization into the convolution's weights, for inference."""
        if isinstance(self.norm, nn.BatchNorm2d):
            self.conv = fuse_conv_bn_eval(self.conv.eval(), self.norm.eval())
            self.norm = nn.Identity()


class ResConv(nn.Module):
    """The residual block ReLU(x + conv(x)), which inference runtimes fuse into one kernel."""

    def __init__(self, channels: int, kernel: int = 3) -> None:
        super().__init__()
        self.body = ConvNorm(channels, channels, kernel)

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu_(self.body(x) + x)


class InvertedResidual(nn.Module):
    """A depthwise convolution, then a pointwise MLP that is `expansion` times as wide. (B, C, H, W) in and out.

    At equal width it has a larger receptive field than `ResConv`, for about half of the multiplications.
    """

    def __init__(self, channels: int, kernel: int = 5, expansion: float = 2.0) -> None:
        super().__init__()
        hidden_channels = round(channels * expansion)
        self.depthwise = ConvNorm(channels, channels, kernel, groups=channels)
        self.expand = ConvNorm(channels, hidden_channels)
        self.project = ConvNorm(hidden_channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.project(torch.relu_(self.expand(self.depthwise(x)))) + x


class Sum(nn.Module):
    """The element-wise sum of feature maps of equal shape."""

    def __init__(self, channels: list[int]) -> None:
        super().__init__()
        if len(set(channels)) != 1:
            raise ValueError(f"Sum needs inputs with equal channel counts, got {channels}")

    def forward(self, feature_maps: list[Tensor]) -> Tensor:
        return sum(feature_maps[1:], feature_maps[0])


class FreezableGlobalAvgPool(nn.Module):
    """Global average pooling from (B, C, H, W) to (B, C), whose output can be frozen for inference.

    If the buffer `settled` (1, C) is set, evaluation mode returns it, as batch normalization uses its running mean.
    A detection then no longer depends on the remaining content of its tile.
    """

    def __init__(self) -> None:
        super().__init__()
        self.settled: Tensor | None
        self.register_buffer("settled", None)

    def forward(self, x: Tensor) -> Tensor:
        if self.training or self.settled is None:
            return x.mean((2, 3))
        return self.settled.expand(x.shape[0], -1)

    def _load_from_state_dict(self, state_dict: dict[str, Tensor], prefix: str, *args: Any) -> None:
        """Allocate or remove the optional buffer, so that it matches `state_dict`."""
        stored_mean = state_dict.get(f"{prefix}settled")
        self.settled = None if stored_mean is None else torch.empty_like(stored_mean, dtype=torch.float32)
        super()._load_from_state_dict(state_dict, prefix, *args)


def build_bottleneck_mlp(in_channels: int, out_channels: int, reduction: int, bias: bool = True) -> nn.Sequential:
    """Return the two-layer MLP of a squeeze-and-excitation gate, with `in_channels // reduction` hidden units."""
    hidden_channels = max(in_channels // reduction, _MIN_MLP_HIDDEN_CHANNELS)
    return nn.Sequential(
        nn.Linear(in_channels, hidden_channels, bias), nn.ReLU(), nn.Linear(hidden_channels, out_channels, bias)
    )


def zero_init_(module: _ModuleT) -> _ModuleT:
    """Set all parameters of `module` to zero and return it, so that its residual branch starts without effect."""
    for parameter in module.parameters():
        nn.init.zeros_(parameter)
    return module


def heaviside(x: Tensor) -> Tensor:
    """Return 1 where `x >= 0` and 0 elsewhere, without a gradient and without the comparisons that NPUs lack."""
    # The gain is applied in stages to stay within fp16. tanh replaces clamp, because OpenVINO's INT8 passes move a
    # factor across a clamp inexactly.
    gain = _HEAVISIDE_STAGE_GAIN
    sign = ((x.detach() * gain).tanh() * gain).tanh()
    return (sign * gain + _HEAVISIDE_LOGIT_AT_ZERO).sigmoid()
