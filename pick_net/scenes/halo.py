"""A view of a sheet whose halo and nodata pixels are read from the neighboring sheets of a mosaic."""

import math
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Self

import cv2
import numpy as np
import shapely

from pick_net.io.image_source import ImageSource
from pick_net.io.warping import map_from_file_pixels, map_to_file_pixels
from pick_net.ops.boxes import quads_to_xyxy, xyxy_to_quads
from pick_net.ops.tiling import Window, round_up_to_stride
from pick_net.postprocess.tile_merge import find_centers_inside
from pick_net.scenes.mosaic import Neighborhood, Sheet
from pick_net.structures.detections import Detections
from pick_net.structures.input_config import FILL_VALUE

_MAX_OPEN_NEIGHBORS = 4
_MAX_EMPTY_READS = 16  # per window, which bounds the cost for many images with the same nodata region
_MIN_OVERHANG = 0.5  # view pixels by which a neighbor must extend beyond an edge for that edge to get a halo
_MIN_NATIVE_SCALE = 0.75  # above it, a neighbor is read at its own resolution and interpolated only once
_INTERPOLATION_MARGIN = 2  # pixels
_NODATA_KERNEL = np.ones((3, 3), np.uint8)  # a smaller region of `FILL_VALUE` is real data
_GAP_KERNEL = np.ones((5, 5), np.uint8)  # a narrower region of nodata is a gap between two pixel grids
_GAP_OFFSETS = sorted(product(range(-2, 3), repeat=2), key=lambda offset: math.hypot(*offset))


@dataclass(frozen=True)
class Halo:
    """The neighbors of a sheet, and the `widths` (left, top, right, bottom) of its halo in view pixels."""

    neighborhood: Neighborhood
    widths: tuple[int, ...]

    @classmethod
    def from_neighborhood(cls, neighborhood: Neighborhood, view: ImageSource, scale: float) -> Self:
        """Return a halo on the edges of `view` beyond which there is a neighbor. `scale` is that of the pass."""
        overhangs = (_map_bounds_to_view(neighborhood, view) - (0, 0, *view.size)) * (-1, -1, 1, 1)
        width = round_up_to_stride(neighborhood.halo_width * scale)
        return cls(neighborhood, tuple((width * (overhangs > _MIN_OVERHANG).any(axis=0)).tolist()))


def find_owned_detections(detections: Detections, sheet_view: ImageSource, halo: Halo, margin: float) -> np.ndarray:
    """Return a mask (N,) of the `detections`, in the pixels of `sheet_view`, that its sheet reports.

    The others have their center more than `margin` pixels inside the halo or a nodata region, so a neighbor reports
    them. A long object in a nodata region is kept, since the neighbor's halo may not reach its ends.
    """
    sheet_window = Window(0, 0, *sheet_view.size)
    is_owned = find_centers_inside(detections, np.array(sheet_window), margin)
    is_short = detections.boxes[:, 2:4].max(axis=1) < halo.neighborhood.halo_width
    centers = detections.boxes[:, :2]
    neighbor_tree = shapely.STRtree(shapely.box(*_map_bounds_to_view(halo.neighborhood, sheet_view).T))
    indices = np.intersect1d(neighbor_tree.query(shapely.points(centers))[0], np.flatnonzero(is_owned & is_short))
    for index in indices[np.argsort(centers[indices, 1])]:  # in row order, which suits GDAL's block cache
        window = _intersect_bounds(np.concatenate([centers[index] - margin, centers[index] + margin]), sheet_window)
        is_owned[index] = window is not None and sheet_view.read_window(window) is not None
    return is_owned


class HaloView(ImageSource):
    """`sheet_view` with a `halo` around it. It is not thread-safe.

    Args:
        sheet_view: A view of the central sheet. Closing this view leaves it open.
        halo: The neighbors and the widths.
        channel_count: The number of channels of a window.
        open_source: Opens the file of a neighbor.
    """

    def __init__(
        self, sheet_view: ImageSource, halo: Halo, channel_count: int, open_source: Callable[[Path], ImageSource]
    ) -> None:
        left, top, right, bottom = halo.widths
        super().__init__(sheet_view.name, sheet_view.size[0] + left + right, sheet_view.size[1] + top + bottom)
        self.sheet_view = sheet_view
        self.halo = halo
        self._channel_count = channel_count
        self._reader = _NeighborReader(open_source)

    def resample(self, size: tuple[int, int]) -> Self:
        widths = (np.tile(np.divide(size, self.size), 2) * self.halo.widths).astype(int)
        sheet_width, sheet_height = (size - widths[:2] - widths[2:]).tolist()
        view = copy(self)
        view._size = size
        view.sheet_view = self.sheet_view.resample((sheet_width, sheet_height))
        view.halo = replace(self.halo, widths=tuple(widths.tolist()))
        return view

    def read_window(self, window: Window) -> np.ndarray | None:
        window = _translate_window(window, -self.halo.widths[0], -self.halo.widths[1])
        pixels = np.full((window.height, window.width, self._channel_count), FILL_VALUE, np.uint8)
        sheet_window = _intersect_bounds(np.array([0, 0, *self.sheet_view.size]), window)
        sheet_pixels = self.sheet_view.read_window(sheet_window) if sheet_window else None
        if sheet_window and sheet_pixels is not None:
            pixels[_get_slices(sheet_window, window)] = sheet_pixels
        has_neighbor_pixels = self._fill_from_neighbors(pixels, window)
        return pixels if has_neighbor_pixels or sheet_pixels is not None else None

    def close(self) -> None:
        self._reader.close()

    def _fill_from_neighbors(self, pixels: np.ndarray, window: Window) -> bool:
        """Replace the nodata in the `pixels` of `window` in place, and return whether any neighbor had data."""
        neighborhood = self.halo.neighborhood
        is_missing = _find_nodata(pixels)
        is_missing[:, : max(-window.left, 0)] = is_missing[: max(-window.top, 0)] = True
        is_missing[:, max(self.sheet_view.size[0] - window.left, 0) :] = True
        is_missing[max(self.sheet_view.size[1] - window.top, 0) :] = True
        if not is_missing.any():
            return False
        bounds = _map_bounds_to_view(neighborhood, self.sheet_view)
        is_nearby = ((bounds[:, :2] < window[2:]) & (bounds[:, 2:] > window[:2])).all(axis=1)
        has_data = False
        empty_read_count = 0
        for index in np.flatnonzero(is_nearby):
            region = _find_missing_region(is_missing, window, bounds[index])
            if region is None:
                continue
            neighbor = neighborhood.neighbors[index]
            region_pixels, is_copied = self._reader.read_warped(neighbor, self._fit_affine(region, neighbor), region)
            slices = _get_slices(region, window)
            is_copied &= is_missing[slices]
            if is_copied.any():
                pixels[slices][is_copied] = region_pixels[is_copied]
                is_missing[slices] &= ~is_copied
                has_data = True
            else:
                empty_read_count += 1
                if empty_read_count == _MAX_EMPTY_READS:
                    break
        if has_data:
            _fill_gaps(pixels, is_missing)
        return has_data

    def _fit_affine(self, region: Window, neighbor: Sheet) -> np.ndarray:
        """Return the matrix (2, 3) from coordinates within `region` of the sheet to the file pixels of `neighbor`."""
        georeference = self.halo.neighborhood.sheet.georeference
        points = np.array(list(product(np.linspace(0, region.width, 3), np.linspace(0, region.height, 3))))
        file_points = map_to_file_pixels(self.sheet_view, (points + region[:2]) / self.sheet_view.scale)
        targets = neighbor.georeference.map_to_pixels(georeference.pixels_to_map(file_points), georeference.crs)
        return (np.linalg.pinv(np.column_stack([points, np.ones(len(points))])) @ targets).T


class _NeighborReader:
    """Reads regions of neighbors, and keeps the most recently used files open."""

    def __init__(self, open_source: Callable[[Path], ImageSource]) -> None:
        self._open_source = open_source
        self._sources: dict[Path, ImageSource] = {}  # least recently used first

    def read_warped(self, neighbor: Sheet, matrix: np.ndarray, region: Window) -> tuple[np.ndarray, np.ndarray]:
        """Return the pixels (H, W, C) of `neighbor` on the grid of `region`, and their valid mask (H, W).

        `matrix` (2, 3) maps coordinates within `region` to the file pixels of `neighbor`.
        """
        try:
            warped = _warp_source(self._get_source(neighbor.path), matrix, (region.width, region.height))
        except Exception:  # a damaged neighbor is reported when it is scanned itself, and must not fail this sheet
            warped = None
        return warped or (np.empty(0, np.uint8), np.zeros((region.height, region.width), dtype=bool))

    def close(self) -> None:
        while self._sources:
            self._sources.popitem()[1].close()

    def _get_source(self, path: Path) -> ImageSource:
        self._sources[path] = self._sources.pop(path) if path in self._sources else self._open_source(path)
        if len(self._sources) > _MAX_OPEN_NEIGHBORS:
            self._sources.pop(next(iter(self._sources))).close()
        return self._sources[path]


def _warp_source(
    source: ImageSource, matrix: np.ndarray, size: tuple[int, int]
) -> tuple[np.ndarray, np.ndarray] | None:
    """Return pixels and a valid mask of `size`, or None without data. `matrix` (2, 3) maps them to source pixels."""
    scale = 1 / np.linalg.norm(matrix[:, :2], axis=1)
    scale[scale > _MIN_NATIVE_SCALE] = 1
    view_width, view_height = np.ceil(scale * source.size).astype(int).tolist()
    view = source.resample((view_width, view_height))
    matrix = matrix * view.scale[:, None]
    corners = xyxy_to_quads(np.array([[0, 0, *size]])) @ matrix[:, :2].T + matrix[:, 2]
    bounds = quads_to_xyxy(corners)[0] + np.multiply((-1, -1, 1, 1), _INTERPOLATION_MARGIN)
    window = _intersect_bounds(bounds, Window(0, 0, *view.size))
    pixels = view.read_window(window) if window else None
    if window is None or pixels is None:
        return None
    matrix[:, 2] += matrix[:, :2].sum(axis=1) / 2 - 0.5 - window[:2]  # OpenCV's coordinates are of pixel centers

    def warp_image(image: np.ndarray, interpolation: int, border_mode: int) -> np.ndarray:
        return cv2.warpAffine(image, matrix, size, flags=interpolation | cv2.WARP_INVERSE_MAP, borderMode=border_mode)

    is_inside = warp_image(np.ones(pixels.shape[:2], np.uint8), cv2.INTER_NEAREST, cv2.BORDER_CONSTANT) > 0
    has_no_nodata = warp_image(_find_nodata(pixels) * np.uint8(255), cv2.INTER_LINEAR, cv2.BORDER_REPLICATE) == 0
    return np.atleast_3d(warp_image(pixels, cv2.INTER_LINEAR, cv2.BORDER_REPLICATE)), is_inside & has_no_nodata


def _find_nodata(pixels: np.ndarray) -> np.ndarray:
    """Return a mask (H, W) of the regions of `pixels` (H, W, C) that an image source has set to `FILL_VALUE`."""
    is_fill = np.logical_and.reduce([channel == FILL_VALUE for channel in pixels.transpose(2, 0, 1)])
    return cv2.morphologyEx(is_fill.astype(np.uint8), cv2.MORPH_OPEN, _NODATA_KERNEL) > 0


def _fill_gaps(pixels: np.ndarray, is_missing: np.ndarray) -> None:
    """Copy the nearest valid pixel, in place, into the narrow gaps that interpolation leaves between two sheets."""
    is_wide = cv2.morphologyEx(is_missing.astype(np.uint8), cv2.MORPH_OPEN, _GAP_KERNEL) > 0
    gaps = np.argwhere(is_missing & ~is_wide)
    for offset in _GAP_OFFSETS:
        donors = np.clip(gaps + offset, 0, np.subtract(is_missing.shape, 1))
        is_valid = ~is_missing[tuple(donors.T)]
        pixels[tuple(gaps[is_valid].T)] = pixels[tuple(donors[is_valid].T)]
        gaps = gaps[~is_valid]


def _map_bounds_to_view(neighborhood: Neighborhood, view: ImageSource) -> np.ndarray:
    """Return the xyxy bounds (K, 4) of the neighbors in the pixels of `view`, a view of the central sheet."""
    return quads_to_xyxy(map_from_file_pixels(view, xyxy_to_quads(neighborhood.bounds)) * view.scale)


def _find_missing_region(is_missing: np.ndarray, window: Window, bounds: np.ndarray) -> Window | None:
    """Return the smallest window around the pixels within `bounds` (4,) set in `is_missing`, a mask of `window`."""
    region = _intersect_bounds(bounds, window)
    if region is None:
        return None
    left, top, width, height = cv2.boundingRect(is_missing[_get_slices(region, window)].astype(np.uint8))
    return _translate_window(Window(left, top, left + width, top + height), region.left, region.top) if width else None


def _intersect_bounds(bounds: np.ndarray, window: Window) -> Window | None:
    """Return the pixels of `window` whose centers are within the xyxy `bounds` (4,), or None if there are none."""
    region = Window(*np.clip(bounds.round(), window[:2] * 2, window[2:] * 2).astype(int).tolist())
    return region if region.width and region.height else None


def _translate_window(window: Window, dx: int, dy: int) -> Window:
    return Window(window.left + dx, window.top + dy, window.right + dx, window.bottom + dy)


def _get_slices(region: Window, window: Window) -> tuple[slice, slice]:
    """Return the index of `region` in an array that holds `window`."""
    left, top, right, bottom = _translate_window(region, -window.left, -window.top)
    return slice(top, bottom), slice(left, right)
