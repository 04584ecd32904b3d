"""Bilinear sampling and point grids, shared by PIC and the RoI head."""

import torch
from torch import Tensor
from torch.nn import functional


def sample_bilinear(features: Tensor, points: Tensor) -> Tensor:
    """Sample a feature map with zero padding. This runs in fp32, since fp16 cannot address the cells of a large map.

    Args:
        features: (B, C, H, W).
        points: (B, U, V, 2), as (x, y) from -1 to 1 between the outer edges of the map.

    Returns:
        (B, C, U, V), in the dtype of `features`.
    """
    return functional.grid_sample(features.float(), points.float(), align_corners=False).to(features.dtype)


def build_cell_centers(features: Tensor) -> Tensor:
    """Return the cell centers (H, W, 2) of `features` (..., H, W), as (x, y) in cells, in fp32."""
    height, width = features.shape[-2:]
    rows = torch.arange(height, device=features.device, dtype=torch.float32)
    columns = torch.arange(width, device=features.device, dtype=torch.float32)
    y, x = torch.meshgrid(rows, columns, indexing="ij")
    return torch.stack([x, y], -1) + 0.5


def compute_map_size(cell_centers: Tensor) -> Tensor:
    """Return (W, H) as a tensor, from `cell_centers` (H, W, 2). It needs no host copy, and stays dynamic in a trace."""
    return cell_centers[-1, -1] + 0.5


def build_square_grid(grid_size: int, extent: float, device: torch.device | None = None) -> Tensor:
    """Return (grid_size², 2) points (x, y) from `-extent` to `extent`, in row-major order."""
    coordinates = torch.linspace(-extent, extent, grid_size, device=device)
    return torch.cartesian_prod(coordinates, coordinates).flip(-1)
