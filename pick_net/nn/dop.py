"""Dynamic Orientation Perception (DyPerceiver-Det, section 3.5)."""

import math

import torch
from torch import Tensor, nn

from pick_net.nn.layers import zero_init_


class DOP(nn.Module):
    """Eq. 11 to 15: samples the RoI features at K deformable points, and adds the result to them.

    Points are in RoI coordinates, with the edges at ±1. The RoI grid is already rotated by the box angle (eq. 12), so
    the template is not rotated again.

    Args:
        channels: C.
        grid_size: The RoI grid has P = grid_size² points.
        points: K.
        gamma: The maximum offset per axis.
        offsets: Learn offsets. Otherwise the points stay on the template.
        align_corners: The outermost features lie on the RoI's edges. Otherwise they are bin centers, as in
            `grid_sample`.
    """

    def __init__(
        self,
        channels: int,
        grid_size: int,
        points: int = 9,
        gamma: float = 1.0,
        offsets: bool = True,
        align_corners: bool = True,
    ) -> None:
        super().__init__()
        template = _build_template(points)
        if isinstance(gamma, bool) or not isinstance(gamma, int | float) or not 0 < gamma < math.inf:
            raise ValueError(f"gamma must be a finite number above 0, got {gamma!r}")
        self.grid_size = grid_size
        self.gamma = gamma
        self.align_corners = align_corners
        self.shift = zero_init_(nn.Linear(grid_size**2 * channels, 2 * points)) if offsets else None
        self.fuse = nn.Sequential(nn.Linear(channels, channels), nn.ReLU())
        self.template: Tensor
        self.register_buffer("template", template)

    def forward(self, roi_features: Tensor) -> tuple[Tensor, Tensor]:
        """Return the refined `roi_features` (B, R, P, C) and the sampling points (B, R, K, 2)."""
        points = self.template.expand(*roi_features.shape[:2], -1, -1)
        if self.shift is not None:
            points = points + self.gamma * self.shift(roi_features.flatten(2)).tanh().reshape(points.shape)
        sampled_features = self._compute_bilinear_weights(points).to(roi_features.dtype) @ roi_features
        return roi_features + self.fuse(sampled_features), points

    def _compute_bilinear_weights(self, points: Tensor) -> Tensor:
        """Return the weights (B, R, 1, P) of the grid's features that give their mean at `points` (B, R, K, 2).

        On a grid this small, one weighted sum is faster than `grid_sample`.
        """
        if self.align_corners:
            positions = (points + 1) * ((self.grid_size - 1) / 2)
        else:
            positions = (points + 1) * (self.grid_size / 2) - 0.5
        grid_indices = torch.arange(self.grid_size, device=points.device, dtype=positions.dtype)
        # 1 - |position - index| would have no gradient on grid points, where the template starts.
        lower_indices = positions.detach().floor()[..., None]
        fractions = positions[..., None] - lower_indices
        lower_weights = (lower_indices == grid_indices).to(fractions) * (1 - fractions)
        upper_weights = (lower_indices + 1 == grid_indices).to(fractions) * fractions
        x_weights, y_weights = (lower_weights + upper_weights).unbind(3)
        return (y_weights.transpose(2, 3) @ x_weights).flatten(2)[:, :, None] / points.shape[2]


def _build_template(point_count: int) -> Tensor:
    """Return (point_count, 2) points from -0.5 to 0.5, in row-major order, on the grid that is closest to a square.

    There are at least as many columns as rows: 12 points are 3 rows of 4.
    """
    max_row_count = math.isqrt(point_count) if isinstance(point_count, int) and point_count > 0 else 0
    row_count = max((count for count in range(2, max_row_count + 1) if point_count % count == 0), default=0)
    if not row_count:
        raise ValueError(
            f"points must fill a grid of at least 2 rows and 2 columns (4, 6, 8, 9, 10, 12, …), got {point_count!r}"
        )
    rows = torch.linspace(-0.5, 0.5, row_count)
    columns = torch.linspace(-0.5, 0.5, point_count // row_count)
    return torch.cartesian_prod(rows, columns).flip(-1)
