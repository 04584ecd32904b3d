"""The Dynamic Perception RoI Extractor (DyPerceiver-Det, eq. 2 and 3) and its sparsity loss (eq. 18)."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from pick_net.nn.dcp import DCP
from pick_net.nn.dop import DOP
from pick_net.nn.dsp import DSP, blend_levels
from pick_net.nn.grid_sampling import build_cell_centers, build_square_grid, compute_map_size, sample_bilinear

_MAX_SAMPLING_RATIO = 8  # time and memory grow with its square
_CANONICAL_BOX_SIZE = 4  # in cells, for FPN level assignment
_EPSILON = 1e-9


class PerceptionOutput(NamedTuple):
    """RoI features, and the outputs of DSP, DCP and DOP."""

    features: Tensor  # (B, R, P, C), with the P points in row-major order
    level_weights: Tensor  # (B, R, L); one-hot without DSP
    gates: Tensor | None  # (B, R, C); None without DCP
    points: Tensor | None  # (B, R, K, 2), in RoI coordinates; None without DOP


class PerceptionExtractor(nn.Module):
    """Extracts features for rotated RoIs from a feature pyramid.

    The defaults are the paper's, except that the paper pools bins (see `sampling_ratio`).

    Args:
        channels: The channels of every level.
        strides: The stride of each level, in pixels.
        side: The RoI grid has P = side² features.
        reach: The distance from the RoI's center to its edges, as a fraction of the box width and height.
        points: DOP's K.
        reduction: The channel reduction in the MLPs of DSP and DCP.
        dsp: Enable DSP. Otherwise each RoI is assigned to one level by its size, as in FPN.
        dcp: Enable DCP.
        dop: Enable DOP.
        rotate: Rotate the grid with the box. Otherwise it covers the axis-aligned bounds of the box.
        offsets: Let DOP learn offsets.
        gamma: DOP's maximum offset γ.
        sampling_ratio: If set, each feature is the mean of sampling_ratio² samples of one bin, as in RRoIAlign. By
            default it is one sample of a grid that spans the RoI from edge to edge.
    """

    def __init__(
        self,
        channels: int,
        strides: Sequence[float],
        side: int = 9,
        reach: float = 0.5,
        points: int = 9,
        reduction: int = 8,
        dsp: bool = True,
        dcp: bool = True,
        dop: bool = True,
        rotate: bool = True,
        offsets: bool = True,
        gamma: float = 1.0,
        sampling_ratio: int | None = None,
    ) -> None:
        super().__init__()
        _validate_sampling_ratio(sampling_ratio)
        self.strides = list(strides)
        self.grid_size = side
        self.extent = reach
        self.rotate = rotate
        self.sampling_ratio = sampling_ratio
        self.dsp = DSP(channels, len(strides), reduction) if dsp else None
        self.dcp = DCP(channels, reduction) if dcp else None
        self.dop = DOP(channels, side, points, gamma, offsets, align_corners=sampling_ratio is None) if dop else None
        grid = build_square_grid(side, 1.0) if sampling_ratio is None else _build_bin_grid(side, sampling_ratio)
        self.grid: Tensor
        self.register_buffer("grid", grid)

    def forward(self, levels: Sequence[Tensor], boxes: Tensor) -> PerceptionOutput:
        """Extract features from L `levels` (B, C, H, W) for `boxes` (B, R, 5), in pixels and radians."""
        grid = self.map_to_sampling_grid(self.grid, boxes, levels)
        if self.sampling_ratio is None:
            level_samples = [sample_bilinear(level, grid) for level in levels]
        else:
            level_samples = [_pool_bins(level, grid, self.sampling_ratio) for level in levels]
        level_weights = self._assign_levels_by_size(boxes) if self.dsp is None else self.dsp(level_samples)
        features = blend_levels(level_samples, level_weights)
        gates = None
        if self.dcp is not None:
            gates = self.dcp(features)
            features = features * gates[:, :, None]
        points = None
        if self.dop is not None:
            features, points = self.dop(features)
        return PerceptionOutput(features, level_weights, gates, points)

    def map_to_image(self, points: Tensor, rois: Tensor) -> Tensor:
        """Map `points` (..., P, 2) from the coordinates of `rois` (B, R, 5), edges at ±1, to pixels (B, R, P, 2)."""
        return self._transform_points(points, rois).transpose(2, 3)

    def map_to_sampling_grid(self, points: Tensor, rois: Tensor, levels: Sequence[Tensor]) -> Tensor:
        """Return the result of `map_to_image`, normalized to [-1, 1] over the image that `levels` cover."""
        image_size = compute_map_size(build_cell_centers(levels[0])) * self.strides[0]
        return (self._transform_points(points.float(), rois) * (2 / image_size[:, None]) - 1).transpose(2, 3)

    def _transform_points(self, points: Tensor, rois: Tensor) -> Tensor:
        """Return pixel coordinates as (B, R, 2, P), because runtimes are slow along a last axis of length 2."""
        x, y, width, height, angle = rois.float()[..., None].unbind(-2)  # CoreML's converter fails on split here
        cos = angle.cos()
        sin = angle.sin()
        u = points[..., 0] * self.extent
        v = points[..., 1] * self.extent
        if self.rotate:
            image_x = x + u * (width * cos) - v * (height * sin)
            image_y = y + u * (width * sin) + v * (height * cos)
        else:
            image_x = x + u * (width * cos.abs() + height * sin.abs())
            image_y = y + v * (width * sin.abs() + height * cos.abs())
        return torch.stack([image_x, image_y], 2)

    def _assign_levels_by_size(self, rois: Tensor) -> Tensor:
        """FPN level assignment: return one-hot weights (B, R, L) for the level nearest to the canonical box size."""
        sizes = (rois[..., 2] * rois[..., 3]).sqrt()
        log_distances = [(sizes / (_CANONICAL_BOX_SIZE * stride)).log().abs() for stride in self.strides]
        level_indices = torch.stack(log_distances, -1).argmin(-1, keepdim=True)
        return (level_indices == torch.arange(len(self.strides), device=rois.device)).float()


def sparsity(output: PerceptionOutput, eta: float = 0.5) -> Tensor:
    """Return the sparsity loss (B, R), eq. 18: the entropy of the level weights plus `eta` times that of the gates."""
    loss = _compute_entropy(output.level_weights.float())
    if output.gates is None:
        return loss
    gates = output.gates.float()
    return loss + eta * _compute_entropy(gates / gates.sum(-1, keepdim=True).clamp(min=_EPSILON))


def _compute_entropy(probabilities: Tensor) -> Tensor:
    return -(probabilities * probabilities.clamp(min=_EPSILON).log()).sum(-1)


def _validate_sampling_ratio(sampling_ratio: int | None) -> None:
    if sampling_ratio is None:
        return
    if type(sampling_ratio) is not int or not 1 <= sampling_ratio <= _MAX_SAMPLING_RATIO:
        raise ValueError(f"sampling_ratio must be an integer from 1 to {_MAX_SAMPLING_RATIO}, got {sampling_ratio!r}")


def _build_bin_grid(grid_size: int, sampling_ratio: int) -> Tensor:
    """Return RoIAlign's (grid_size² × sampling_ratio², 2) sample points between -1 and 1, bin by bin."""
    bin_centers = build_square_grid(grid_size, 1 - 1 / grid_size)
    sample_offsets = build_square_grid(sampling_ratio, 1 - 1 / sampling_ratio) / grid_size
    return (bin_centers[:, None] + sample_offsets).flatten(0, 1)


def _pool_bins(level: Tensor, grid: Tensor, sampling_ratio: int) -> Tensor:
    """Return each bin's mean (B, C, R, P), for a `grid` of (B, R, P × sampling_ratio², 2), bin by bin.

    As in RoIAlign, the level's border values extend half a cell beyond its edges, and samples further out are 0.
    """
    half_cell = 1 / compute_map_size(build_cell_centers(level))
    is_valid = (grid.abs() <= 1 + half_cell).to(level.dtype)
    clamped_grid = torch.maximum(torch.minimum(grid, 1 - half_cell), half_cell - 1)
    samples = sample_bilinear(level, clamped_grid) * (is_valid[..., 0] * is_valid[..., 1])[:, None]
    return functional.avg_pool2d(samples, (1, sampling_ratio**2))
