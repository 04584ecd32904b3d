"""On-the-fly warping of rasters whose pixel grid is sheared or curved on the ground.

A per-axis resize cannot make such pixels square. They occur with GCPs, RPCs, and projections that are not conformal.
Importing this module does not load GDAL.
"""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import cv2
import numpy as np

from pick_net.io.georeference_error import GeoreferenceError
from pick_net.io.image_source import ImageSource
from pick_net.io.input_size import average_axis_gsds
from pick_net.ops.tiling import Window
from pick_net.structures.input_config import FILL_VALUE

if TYPE_CHECKING:
    from pick_net.io.georeference import Georeference

_MAX_UNWARPED_DISTORTION = 0.05  # the relative length error that a per-axis resize may leave
_MAX_LOCAL_RADIUS = 1_000_000  # meters; beyond it, the local plane itself distorts lengths
_MAX_AREA_RATIO = 64  # of the warped grid to the file; an image of the horizon is unbounded on the ground
_SAMPLE_GRID_SIZE = 9
_CONTROL_POINT_SPACING = 16  # output pixels between exactly transformed points


@dataclass(frozen=True)
class _GroundGrid:
    """A grid of square pixels of `gsd` meters, whose rows follow those of the raster at its center."""

    georeference: "Georeference"
    axes: np.ndarray  # orthonormal (2, 2); the rows are the grid's x and y in local (east, north) coordinates
    gsd: float
    origin: np.ndarray
    size: tuple[int, int]

    def map_to_file(self, points: np.ndarray) -> np.ndarray:
        return self.georeference.local_to_pixels((points + self.origin) @ self.axes * self.gsd)

    def map_from_file(self, pixels: np.ndarray) -> np.ndarray:
        return self.georeference.pixels_to_local(pixels) @ self.axes.T / self.gsd - self.origin


class WarpedSource(ImageSource):
    """`file_source` on a grid of square ground pixels, which `width` and `height` refer to."""

    def __init__(self, file_source: ImageSource, grid: _GroundGrid) -> None:
        super().__init__(file_source.name, *grid.size)
        self.file_source = file_source
        self.grid = grid
        file_size = np.array([file_source.width, file_source.height])
        self._square_size = file_size * grid.georeference.compute_gsd(*file_size / 2) / grid.gsd

    def compute_gsd(self) -> tuple[float, float]:
        return self.grid.gsd, self.grid.gsd

    def read_window(self, window: Window) -> np.ndarray | None:
        # The file is read at the output resolution, so that the remap neither aliases nor reads excess pixels.
        width, height = np.ceil(self._square_size * self.scale).astype(int).tolist()
        file_view = self.file_source.resample((width, height))
        coordinates = self._compute_file_coordinates(window) * file_view.scale
        inside_coordinates = coordinates[((coordinates >= 0) & (coordinates <= file_view.size)).all(axis=2)]
        if not len(inside_coordinates):
            return None
        start = np.maximum(inside_coordinates.min(axis=0) - 1, 0).astype(int)
        stop = np.minimum(inside_coordinates.max(axis=0) + 2, file_view.size).astype(int)
        pixels = file_view.read_window(Window(*start.tolist(), *stop.tolist()))
        if pixels is None:
            return None
        pixel_indices = np.nan_to_num(coordinates - start - 0.5, nan=-2).clip(-2, stop - start + 1).astype(np.float32)
        warped = cv2.remap(pixels, pixel_indices, None, cv2.INTER_LINEAR, borderValue=(FILL_VALUE,) * 4)  # type: ignore[call-overload]
        return np.atleast_3d(warped)

    def close(self) -> None:
        self.file_source.close()

    def _compute_file_coordinates(self, window: Window) -> np.ndarray:
        """Return the file coordinates (H, W, 2) of the pixel centers in `window`, interpolated from control points."""
        spacing = _CONTROL_POINT_SPACING
        # With a margin of one cell, the control points are the pixel centers of an image that `cv2.resize` enlarges.
        x = window.left + (np.arange(math.ceil(window.width / spacing) + 2) - 0.5) * spacing
        y = window.top + (np.arange(math.ceil(window.height / spacing) + 2) - 0.5) * spacing
        control_points = self.grid.map_to_file(np.stack(np.meshgrid(x, y), axis=-1) / self.scale)
        coordinates = cv2.resize(control_points, None, fx=spacing, fy=spacing)
        return coordinates[spacing : spacing + window.height, spacing : spacing + window.width]


def warp_to_ground(source: ImageSource) -> ImageSource:
    """Return `source` itself if a per-axis resize makes its pixels square, else a `WarpedSource` of it."""
    try:
        georeference = getattr(source, "georeference", None)
    except GeoreferenceError:  # raised again wherever the GSD or map coordinates are required
        return source
    grid = _fit_ground_grid(georeference, (source.width, source.height)) if georeference else None
    return WarpedSource(source, grid) if grid else source


def map_to_file_pixels(source: ImageSource, points: np.ndarray) -> np.ndarray:
    """Convert `points` (..., 2) from the `width` × `height` grid of `source` to the pixels of its file."""
    return source.grid.map_to_file(points) if isinstance(source, WarpedSource) and points.size else points


def map_from_file_pixels(source: ImageSource, points: np.ndarray) -> np.ndarray:
    """Convert `points` (..., 2) from the pixels of the file of `source` to its `width` × `height` grid."""
    return source.grid.map_from_file(points) if isinstance(source, WarpedSource) and points.size else points


def _fit_ground_grid(georeference: "Georeference", size: tuple[int, int]) -> _GroundGrid | None:
    """Return the grid that covers a raster of `size`, or None if it needs no warp or no plane represents it."""
    x, y = (np.linspace(0, length, _SAMPLE_GRID_SIZE) for length in size)
    pixels = np.stack(np.meshgrid(x, y), axis=-1).reshape(-1, 1, 2)
    offsets = georeference.pixels_to_local(pixels + np.array([(0, 0), (1, 0), (0, 1)]))
    if not (np.abs(offsets) < _MAX_LOCAL_RADIUS).all():
        return None
    pixel_edges = offsets[:, 1:] - offsets[:, :1]  # (N, 2, 2): each pixel's x and y edge in meters
    center_edges = pixel_edges[len(pixel_edges) // 2]
    center_gsd = np.linalg.norm(center_edges, axis=1)
    length_ratios = np.linalg.svd(pixel_edges / center_gsd[:, None], compute_uv=False)
    if np.abs(length_ratios - 1).max() <= _MAX_UNWARPED_DISTORTION:
        return None
    x_axis = center_edges[0] / center_gsd[0]
    y_axis = np.array([-x_axis[1], x_axis[0]]) * np.sign(np.linalg.det(center_edges))
    axes = np.array([x_axis, y_axis])
    gsd = average_axis_gsds(*np.linalg.svd(center_edges, compute_uv=False).tolist())
    points = offsets[:, 0] @ axes.T / gsd
    width, height = np.ceil(np.ptp(points, axis=0)).astype(int).tolist()
    if width * height > _MAX_AREA_RATIO * math.prod(size):
        return None
    return _GroundGrid(georeference, axes, gsd, points.min(axis=0), (width, height))
