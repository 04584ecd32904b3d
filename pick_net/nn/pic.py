"""Parallel Interleaved Convolution (PICK-Net, section 3.1)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pick_net.nn.grid_sampling import build_cell_centers, compute_map_size, sample_bilinear
from pick_net.nn.layers import FreezableGlobalAvgPool, heaviside
from pick_net.nn.offsets import OffsetPredictor, build_ring_offsets

_INITIAL_GATE_LOGIT = 2.0  # all gates start open


class PIC(nn.Module):
    """A deformable depthwise convolution over G gated groups of S sampling points. (B, C, H, W) in and out.

    Args:
        channels: C.
        groups: G. Each group processes C/G channels.
        points: S.
        threshold: A group whose gate is below this value outputs zero.
        shared: Every group reads all channels and the groups are summed. This is the literal eq. 3, at G times the
            cost.
        damping: λ of eq. 8, which damps the gradient of large offsets.
        fixed: Round the sampling points to cells and learn no offsets. The block is then an ordinary convolution,
            which NPUs support.
    """

    def __init__(
        self,
        channels: int,
        groups: int = 4,
        points: int = 4,
        threshold: float = 0.1,
        shared: bool = False,
        damping: float = 1.0,
        fixed: bool = False,
    ) -> None:
        super().__init__()
        if not shared and channels % groups:
            raise ValueError(f"channels must be divisible by groups, got {channels} channels and {groups} groups")
        self.groups = groups
        self.points = points
        self.threshold = threshold
        self.shared = shared
        self.channels_per_group = channels if shared else channels // groups
        self.offsets = None if fixed else OffsetPredictor(channels, groups * points, damping)
        self.pool = FreezableGlobalAvgPool()
        self.gate = nn.Linear(channels, groups)
        nn.init.constant_(self.gate.bias, _INITIAL_GATE_LOGIT)
        self.weight = nn.Parameter(torch.randn(groups, self.channels_per_group, points) / points**0.5)
        self.taps: Tensor
        self.register_buffer("taps", build_ring_offsets(groups, points))
        if fixed:
            integer_taps = self.taps.round().long()
            self.kernel_radius = int(integer_taps.abs().max())
            self.one_hot_kernels: Tensor
            one_hot_kernels = _build_one_hot_kernels(integer_taps, self.kernel_radius)
            self.register_buffer("one_hot_kernels", one_hot_kernels, persistent=False)

    def forward(self, x: Tensor) -> Tensor:
        if self.offsets is None:
            return self._convolve_fixed(x)
        return self.convolve_deformable(x, self.offsets(x))

    def compute_gates(self, x: Tensor) -> Tensor:
        """Return the group gates (B, G) of eq. 2, which are zero below `threshold`.

        Training uses a straight-through estimator, so a closed gate gets a gradient and can reopen.
        """
        soft_gates = self.gate(self.pool(x)).sigmoid()
        hard_gates = soft_gates * heaviside(soft_gates - self.threshold)
        if self.training:
            return hard_gates.detach() + (soft_gates - soft_gates.detach())
        return hard_gates

    def convolve_deformable(self, x: Tensor, offsets: Tensor) -> Tensor:
        """Apply eq. 3 to `x` (B, C, H, W), with `offsets` (B, G·S, 2, H·W) in cells."""
        height, width = x.shape[-2:]
        grid = self._build_sampling_grid(x, offsets)
        group_features = self._repeat_if_shared(x).reshape(-1, self.channels_per_group, height, width)
        gates = self.compute_gates(x)
        weights = (gates[..., None, None] * self.weight).reshape(-1, self.channels_per_group, self.points, 1)
        weights = weights.to(x.dtype)
        if not self._can_skip_closed_groups(x) or gates.all():
            return self._merge_groups((sample_bilinear(group_features, grid) * weights).sum(2), x)
        open_indices = gates.flatten().nonzero()[:, 0]
        samples = sample_bilinear(group_features[open_indices], grid[open_indices])
        group_outputs = x.new_zeros(len(group_features), self.channels_per_group, height * width)
        group_outputs[open_indices] = (samples * weights[open_indices]).sum(2)
        return self._merge_groups(group_outputs, x)

    def _convolve_fixed(self, x: Tensor) -> Tensor:
        """Apply eq. 3 without offsets, as a depthwise convolution."""
        kernel_size = 2 * self.kernel_radius + 1
        kernels = (self.weight @ self.one_hot_kernels).reshape(-1, 1, kernel_size, kernel_size)
        group_outputs = functional.conv2d(
            self._repeat_if_shared(x), kernels, padding=self.kernel_radius, groups=self.groups * self.channels_per_group
        )
        gates = self.compute_gates(x).reshape(-1, self.groups, 1, 1)
        group_outputs = group_outputs.reshape(x.shape[0], self.groups, self.channels_per_group, -1)
        return self._merge_groups(group_outputs * gates, x)

    def _build_sampling_grid(self, x: Tensor, offsets: Tensor) -> Tensor:
        """Return the sampling points (B·G, S, H·W, 2), normalized to [-1, 1]."""
        height, width = x.shape[-2:]
        cell_centers = build_cell_centers(x)
        cell_size = 2 / compute_map_size(cell_centers).reshape(2, 1)
        displacements = (offsets + self.taps.float().reshape(-1, 2, 1)) * cell_size
        # Add the centers after the reshape. Otherwise OpenVINO constant-folds their sum with every tap.
        displacements = displacements.reshape(-1, self.points, 2, height * width)
        return (displacements + (cell_centers.reshape(-1, 2).T * cell_size - 1)).permute(0, 1, 3, 2)

    def _repeat_if_shared(self, x: Tensor) -> Tensor:
        return x.repeat(1, self.groups, 1, 1) if self.shared else x

    def _merge_groups(self, group_outputs: Tensor, x: Tensor) -> Tensor:
        """Sum (if `shared`) or concatenate the outputs of the groups into the shape of the input `x`."""
        if self.shared:
            group_outputs = group_outputs.reshape(x.shape[0], self.groups, -1).sum(1)
        return group_outputs.reshape(x.shape)

    def _can_skip_closed_groups(self, x: Tensor) -> bool:
        """Indexing the open groups would synchronize a GPU, and would become a constant in a traced graph."""
        return x.device.type == "cpu" and not (self.training or torch.jit.is_tracing() or torch.compiler.is_compiling())


def _build_one_hot_kernels(integer_taps: Tensor, kernel_radius: int) -> Tensor:
    """Return a flattened one-hot kernel (G, S, kernel_size²) for each of the `integer_taps` (G, S, 2)."""
    kernel_size = 2 * kernel_radius + 1
    columns, rows = (integer_taps + kernel_radius).unbind(-1)
    return functional.one_hot(rows * kernel_size + columns, kernel_size**2).float()
