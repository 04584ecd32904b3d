"""Coordinate reference systems: parsing, reprojection, and the periodicity of longitude."""

import math
from functools import lru_cache

import numpy as np
import pyproj
from pyproj.exceptions import CRSError, ProjError

from pick_net.errors import InputError

WGS84 = pyproj.CRS("OGC:CRS84")
GEOD = pyproj.Geod(ellps="WGS84")
LONGITUDE_PERIOD = 360.0

_MAX_RADIUS_DEVIATION = 0.01  # relative to WGS 84


def parse_crs(definition: str) -> pyproj.CRS:
    """Parse the `crs` parameter: an authority code, WKT or a PROJ string.

    Raises:
        InputError: If `definition` is not a projected or geographic CRS of Earth.
    """
    try:
        crs = pyproj.CRS(definition)
    except CRSError as error:
        raise InputError(f"`crs` must be a CRS such as EPSG:32633, got {definition!r}") from error
    if not is_earth_crs(crs):
        raise InputError(f"`crs` must be a projected or geographic CRS of Earth, got {crs.name!r}")
    return crs


def is_earth_crs(crs: pyproj.CRS) -> bool:
    """Return whether `crs` is projected or geographic, on an ellipsoid with the radius of Earth."""
    if not (crs.is_projected or crs.is_geographic) or crs.ellipsoid is None:
        return False
    return math.isclose(crs.ellipsoid.semi_major_metre, GEOD.a, rel_tol=_MAX_RADIUS_DEVIATION)


def reproject_points(points: np.ndarray, source_crs: pyproj.CRS, target_crs: pyproj.CRS) -> np.ndarray:
    """Transform `points` (..., 2), with easting or longitude first, from `source_crs` to `target_crs`.

    Raises:
        InputError: If PROJ has no transformation between the two.
    """
    try:
        transformer = _get_transformer(source_crs.srs, target_crs.srs)
    except ProjError as error:
        raise InputError(f"the CRS {source_crs.name!r} cannot be transformed to {target_crs.name!r}") from error
    return np.stack(transformer.transform(points[..., 0], points[..., 1]), axis=-1)


def compute_x_period(crs: pyproj.CRS) -> float | None:
    """Return the x extent of 360° of longitude in a geographic or cylindrical `crs`, or None in any other."""
    return _compute_x_period(crs.srs)


def wrap_x(points: np.ndarray, center_x: float | np.ndarray, period: float | None) -> np.ndarray:
    """Shift the x of each finite point (..., 2) by a multiple of `period`, to within half a period of `center_x`."""
    if period is None:
        return points
    with np.errstate(invalid="ignore"):
        period_counts = np.nan_to_num(np.round((points[..., 0] - center_x) / period), posinf=0, neginf=0)
    return np.stack([points[..., 0] - period_counts * period, points[..., 1]], axis=-1)


@lru_cache(maxsize=128)
def _get_transformer(source_definition: str, target_definition: str) -> pyproj.Transformer:
    """Return a cached, thread-safe transformer. The keys are strings because hashing a CRS serializes it."""
    return pyproj.Transformer.from_crs(source_definition, target_definition, always_xy=True)


@lru_cache(maxsize=128)
def _compute_x_period(definition: str) -> float | None:
    crs = pyproj.CRS(definition)
    if crs.is_geographic:
        return round(math.tau / crs.axis_info[0].unit_conversion_factor, 6)
    if crs.geodetic_crs is None:
        return None
    # In a cylindrical projection, each degree of longitude has the same x extent. The median excludes the seam.
    points = np.stack(np.meshgrid([0.0, 1, 2, 3], [0.0, 45]), axis=-1)
    with np.errstate(invalid="ignore"):
        degree_widths = np.median(np.diff(reproject_points(points, crs.geodetic_crs, crs)[..., 0]), axis=1)
    if not np.isfinite(degree_widths).all() or not math.isclose(*degree_widths):
        return None
    return abs(float(degree_widths[0])) * (compute_x_period(crs.geodetic_crs) or LONGITUDE_PERIOD)
