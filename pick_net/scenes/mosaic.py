"""The layout of a mosaic: the footprints of its sheets in a common CRS, and the neighbors of each sheet.

A sheet is a georeferenced scene. It is scanned with a halo, which is a border of pixels from its neighbors.
"""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import numpy as np
import pyproj
import shapely

from pick_net.io.crs import reproject_points
from pick_net.io.georeference import Georeference
from pick_net.io.image_files import OPENCV_SUFFIXES, open_image_source
from pick_net.io.input_size import compute_input_size
from pick_net.io.raster_source import read_georeference
from pick_net.io.sidecars import has_georeference_sidecar
from pick_net.io.warping import warp_to_ground
from pick_net.ops.boxes import xyxy_to_quads
from pick_net.ops.tiling import STRIDE, round_up_to_stride
from pick_net.runtime.detector import Detector
from pick_net.scenes.config import ScanConfig

_OUTLINE_SEGMENTS_PER_EDGE = 16  # a straight edge is curved in another CRS


@dataclass(frozen=True)
class Sheet:
    """A georeferenced image file. `size` is its (width, height), and `input_size` the same in input pixels."""

    path: Path
    georeference: Georeference
    size: tuple[int, int]
    input_size: tuple[int, int]


@dataclass(frozen=True)
class Neighborhood:
    """A sheet and the K sheets that intersect it or its halo.

    Attributes:
        sheet: The central sheet.
        neighbors: The other sheets.
        bounds: The xyxy bounds (K, 4) of each intersection, in the pixels of the central sheet's file.
        halo_width: In input pixels.
    """

    sheet: Sheet
    neighbors: list[Sheet]
    bounds: np.ndarray
    halo_width: int


class Mosaic:
    """A spatial index of one or more `sheets`, by scene name. `halo_width` is in input pixels.

    Attributes:
        sheets: The argument of the same name.
        crs: A stereographic projection centered on the first sheet. It preserves the shapes of objects anywhere, and
            has no discontinuity at the antimeridian or the poles.
    """

    def __init__(self, sheets: Mapping[str, Sheet], halo_width: int) -> None:
        self.sheets = sheets
        self.crs = _build_stereographic_crs(next(iter(sheets.values())))
        self._halo_width = halo_width
        outlines = np.array([self.project_pixels(name, _build_outline(sheet.size)) for name, sheet in sheets.items()])
        is_finite = np.isfinite(outlines).all(axis=(1, 2))  # the corners of a world map may be off the globe
        self._names = list(compress(sheets, is_finite))
        self._indices_by_name = {name: index for index, name in enumerate(self._names)}
        self._footprints = shapely.make_valid(shapely.polygons(outlines[is_finite]))
        pixel_counts = [math.prod(sheets[name].input_size) for name in self._names]
        self._pixel_sizes = np.sqrt(shapely.area(self._footprints) / pixel_counts)
        # GEOS is not thread-safe on shared geometries, so all neighborhoods are computed here.
        tree = shapely.STRtree(self._footprints)
        self._neighborhoods = {name: self._build_neighborhood(name, tree) for name in self._names}

    def get_neighborhood(self, name: str) -> Neighborhood | None:
        """Return None if the scene `name` is not a sheet, or has no neighbor."""
        return self._neighborhoods.get(name)

    def get_pixel_size(self, name: str) -> float:
        """Return the edge length of an input pixel of the sheet `name`, in the units of `crs`."""
        return self._pixel_sizes[self._indices_by_name[name]]

    def project_pixels(self, name: str, points: np.ndarray) -> np.ndarray:
        """Convert `points` (..., 2) from the pixels of the sheet `name` to `crs`."""
        georeference = self.sheets[name].georeference
        return reproject_points(georeference.pixels_to_map(points), georeference.crs, self.crs)

    def buffer_footprint(self, name: str, halo_fraction: float = 1.0) -> shapely.Geometry:
        """Return the footprint of the sheet `name` in `crs`, with `halo_fraction` of its halo."""
        distance = halo_fraction * self._halo_width * self.get_pixel_size(name)
        return shapely.buffer(self._footprints[self._indices_by_name[name]], distance, join_style="mitre")

    def _build_neighborhood(self, name: str, tree: shapely.STRtree) -> Neighborhood | None:
        extent = self.buffer_footprint(name)
        indices = np.sort(tree.query(extent, "intersects"))
        indices = indices[indices != self._indices_by_name[name]]
        if not len(indices):
            return None
        sheet = self.sheets[name]
        points, rows = shapely.get_coordinates(
            shapely.intersection(self._footprints[indices], extent), return_index=True
        )
        pixels = sheet.georeference.map_to_pixels(points, self.crs)
        rows, starts = np.unique(rows, return_index=True)
        bounds = np.hstack([np.minimum.reduceat(pixels, starts), np.maximum.reduceat(pixels, starts)])
        neighbors = [self.sheets[self._names[index]] for index in indices[rows]]
        return Neighborhood(sheet, neighbors, bounds, self._halo_width)


def build_mosaic(image_paths: Mapping[str, Path], config: ScanConfig, detector: Detector) -> Mosaic | None:
    """Return the mosaic of the georeferenced files among `image_paths`, or None if there are fewer than two."""
    sheets = {}
    for name, path in image_paths.items():
        with suppress(Exception):  # a damaged file is reported when it is scanned
            if sheet := _read_sheet(path, config, detector):
                sheets[name] = sheet
    if len(sheets) < 2:
        return None
    # Abutting sheets with their halos overlap as much as the tiles that the model was trained on.
    return Mosaic(sheets, max(round_up_to_stride(detector.model.input_config.tile_overlap / 2), STRIDE))


def _read_sheet(path: Path, config: ScanConfig, detector: Detector) -> Sheet | None:
    """Return None if the image is not georeferenced."""
    if path.suffix.lower() in OPENCV_SUFFIXES and not has_georeference_sidecar(path):
        return None  # opening it would decode all of its pixels
    input_config = detector.model.input_config
    with open_image_source(path, input_config, config.crs) as source:
        georeference = read_georeference(path, source, config.crs)
        if georeference is None:
            return None
        input_size = compute_input_size(warp_to_ground(source), input_config, detector.tile_size)
        return Sheet(path.absolute(), georeference, source.size, input_size)


def _build_stereographic_crs(sheet: Sheet) -> pyproj.CRS:
    longitude, latitude = sheet.georeference.pixels_to_lonlat(np.divide([sheet.size], 2))[0]
    return pyproj.CRS(proj="stere", lon_0=float(longitude), lat_0=float(latitude), datum="WGS84")


def _build_outline(size: tuple[int, int]) -> np.ndarray:
    """Return points (P, 2) along the boundary of an image of `size` (width, height)."""
    corners = xyxy_to_quads(np.array([0.0, 0.0, *size]))
    points = np.linspace(corners, np.roll(corners, -1, axis=0), _OUTLINE_SEGMENTS_PER_EDGE, endpoint=False, axis=1)
    return points.reshape(-1, 2)
