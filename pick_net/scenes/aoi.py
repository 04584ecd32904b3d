"""The area of interest (AOI) that restricts a scan."""

import math
import threading
from pathlib import Path

import numpy as np
import pyproj
import shapely

from pick_net.errors import InputError
from pick_net.io.antimeridian import unwrap_polygon, unwrap_quads
from pick_net.io.crs import compute_x_period, is_earth_crs, reproject_points, wrap_x
from pick_net.io.georeference import Georeference
from pick_net.io.vector import read_vector_layer

_POLYGON_DIMENSION = 2
_MAX_LATITUDE_RATIO = 0.26  # of the period: 90°, with a margin for buffered polygons
_MAX_LONGITUDE_RATIO = 1.5  # of the period


class AreaOfInterest:
    """The union of the polygons in a vector file. It is thread-safe.

    Pixel coordinates are reprojected to the CRS of the AOI, and not the reverse, because the AOI may extend beyond
    the domain of a raster's projection.
    """

    def __init__(self, path: Path) -> None:
        layer = read_vector_layer(path)
        is_polygon = shapely.get_dimensions(layer.geometries) == _POLYGON_DIMENSION
        polygons = layer.geometries[is_polygon & ~shapely.is_empty(layer.geometries)]
        if layer.crs is None:
            raise InputError(f"`aoi` must have a CRS, but {path} has none")
        if not len(polygons):
            raise InputError(f"`aoi` must contain polygons, but {path} has none")
        _validate_coordinates(path, polygons, layer.crs)
        self._crs = layer.crs
        self._period = compute_x_period(layer.crs)
        if self._period:
            polygons = _unwrap_polygons(polygons, self._period)
        self._geometry = shapely.union_all(shapely.make_valid(polygons))
        self._x_offsets = _list_x_offsets(self._geometry, self._period)
        # GEOS builds the indexes of a prepared geometry during queries, without synchronization (libgeos/geos#825).
        self._geometry_lock = threading.Lock()
        shapely.prepare(self._geometry)

    def intersects_quads(self, quads: np.ndarray, georeference: Georeference) -> np.ndarray:
        """Return a mask (N,) of the `quads` (N, 4, 2), in raster pixels, that may intersect the AOI."""
        quads = unwrap_quads(self._reproject_pixels(quads, georeference), self._period)
        finite_mask = np.isfinite(quads).all(axis=2)
        is_finite = finite_mask.all(axis=1)
        mask = finite_mask.any(axis=1)  # a quad that is partly outside the CRS's domain cannot be excluded
        polygons = [shapely.polygons(quads[is_finite] + (offset, 0)) for offset in self._x_offsets]
        with self._geometry_lock:
            mask[is_finite] = shapely.intersects(self._geometry, polygons).any(axis=0)
        return mask

    def contains_points(self, points: np.ndarray, georeference: Georeference) -> np.ndarray:
        """Return a mask (N,) of the `points` (N, 2), in raster pixels, inside the AOI or on its boundary."""
        x, y = self._reproject_pixels(points, georeference).T
        with self._geometry_lock:
            return shapely.intersects_xy(self._geometry, x + self._x_offsets[:, None], y).any(axis=0)

    def _reproject_pixels(self, points: np.ndarray, georeference: Georeference) -> np.ndarray:
        map_points = reproject_points(georeference.pixels_to_map(points), georeference.crs, self._crs)
        return wrap_x(map_points, 0, self._period)


def _validate_coordinates(path: Path, polygons: np.ndarray, crs: pyproj.CRS) -> None:
    if not is_earth_crs(crs):
        raise InputError(f"`aoi` must have a projected or geographic CRS of Earth, but {path} has {crs.name!r}")
    period = compute_x_period(crs)
    if not (crs.is_geographic and period):
        return
    max_x, max_y = np.abs(shapely.total_bounds(polygons)).reshape(2, 2).max(axis=0)
    if max_x > _MAX_LONGITUDE_RATIO * period or max_y > _MAX_LATITUDE_RATIO * period:
        raise InputError(
            f"`aoi` has impossible coordinates: {path} reaches longitude {max_x:.8g} and latitude {max_y:.8g} in the "
            f"CRS {crs.name!r}. Save it with its true CRS, with longitude before latitude."
        )


def _unwrap_polygons(geometries: np.ndarray, period: float) -> np.ndarray:
    parts = shapely.get_parts(shapely.get_parts(geometries))  # a collection may contain a MultiPolygon
    polygons = parts[shapely.get_type_id(parts) == shapely.GeometryType.POLYGON]
    min_x, _, max_x, _ = shapely.bounds(polygons).T
    for index in np.flatnonzero(max_x - min_x > period / 2):
        polygons[index] = unwrap_polygon(polygons[index], period)
    return polygons


def _list_x_offsets(geometry: shapely.Geometry, period: float | None) -> np.ndarray:
    """Return the multiples of `period` that can shift an x in [-period, period] into the bounds of `geometry`."""
    if period is None:
        return np.zeros(1)
    min_x, _, max_x, _ = geometry.bounds
    return np.arange(math.floor(min_x / period), math.ceil(max_x / period) + 1) * period
