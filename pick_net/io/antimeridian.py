"""Polygons that cross the antimeridian, or the seam of a cylindrical projection."""

import math

import numpy as np
import pyproj
import shapely
from shapely.affinity import translate

from pick_net.io.crs import LONGITUDE_PERIOD, WGS84, compute_x_period, reproject_points, wrap_x
from pick_net.io.georeference import Georeference

_MIN_CROSSING_SPAN = 5 / 6  # of the period: an edge that spans more than 300° is read as crossing the seam


def build_map_polygons(quads: np.ndarray, georeference: Georeference, crs: pyproj.CRS) -> np.ndarray:
    """Convert `quads` (N, 4, 2) in raster pixels to geometries (N,) in `crs`.

    In `WGS84`, longitudes are in [-180, 180], and a quad that crosses the antimeridian is split into a MultiPolygon.
    In the raster's own CRS, the coordinates are continuous like the raster's, so that they overlay it.
    """
    points = georeference.pixels_to_map(quads)
    if crs is not WGS84 and crs.srs == georeference.crs.srs:
        return shapely.polygons(points)
    points = unwrap_quads(reproject_points(points, georeference.crs, crs), compute_x_period(crs))
    polygons = shapely.polygons(points)
    if crs is WGS84:
        for index in np.flatnonzero((np.abs(points[..., 0]) > LONGITUDE_PERIOD / 2).any(axis=1)):
            polygons[index] = _merge_parts(_split_at_seam(polygons[index], LONGITUDE_PERIOD))
    return polygons


def unwrap_quads(quads: np.ndarray, period: float | None) -> np.ndarray:
    """Shift the x of the vertices (N, 4, 2) by multiples of `period`, so that no quad spans the globe."""
    return wrap_x(quads, quads[:, :1, 0], period)


def unwrap_polygon(polygon: shapely.Polygon, period: float) -> shapely.Polygon:
    """Return `polygon` with continuous x, if its edges jump across the seam, as from 179° to -179°."""
    rings = [shapely.get_coordinates(ring) for ring in shapely.get_rings(polygon)]
    spans = np.abs(np.diff(rings[0][:, 0]))
    if not ((spans > _MIN_CROSSING_SPAN * period) & ~np.isclose(spans, period, rtol=1e-12)).any():
        return polygon
    shell, *holes = (np.column_stack([np.unwrap(ring[:, 0], period=period), ring[:, 1]]) for ring in rings)
    if abs(shell[0, 0] - shell[-1, 0]) > period / 2:  # the ring encircles a pole
        return polygon
    center_x = (shell[:, 0].min() + shell[:, 0].max()) / 2
    return shapely.Polygon(shell, [wrap_x(hole, center_x, period) for hole in holes])


def _split_at_seam(polygon: shapely.Polygon, period: float) -> list[shapely.Polygon]:
    """Return the parts of `polygon`, each shifted to x in [-period / 2, period / 2]."""
    min_x, min_y, max_x, max_y = polygon.bounds
    if not math.isfinite(min_x + min_y + max_x + max_y):
        return [polygon]
    first_index, last_index = round(min_x / period), round(max_x / period)
    if first_index == last_index:
        return [translate(polygon, -first_index * period)]
    clip_box = shapely.box(-period / 2, min_y - 1, period / 2, max_y + 1)
    pieces = [shapely.make_valid(translate(polygon, -index * period)) for index in range(first_index, last_index + 1)]
    return [part for part in shapely.get_parts(shapely.intersection(pieces, clip_box)) if part.area] or [polygon]


def _merge_parts(parts: list[shapely.Polygon]) -> shapely.Geometry:
    return parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts)
