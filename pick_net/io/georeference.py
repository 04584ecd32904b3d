"""Conversions between pixel coordinates and map coordinates."""

import json
from dataclasses import astuple, dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Self

import numpy as np
import pyproj
import rasterio
from pyproj.exceptions import CRSError

from pick_net.io.crs import (
    GEOD,
    LONGITUDE_PERIOD,
    WGS84,
    compute_x_period,
    is_earth_crs,
    parse_crs,
    reproject_points,
    wrap_x,
)
from pick_net.io.georeference_error import GeoreferenceError
from pick_net.io.sensor_models import GcpModel, RpcModel
from pick_net.io.sidecars import find_projection_file

_WKT_VERSION = "WKT2_2019"
_SENSOR_MODEL_TYPES = {"GcpModel": GcpModel, "RpcModel": RpcModel}
_MIN_GSD = 1e-4  # meters; a smaller value indicates degrees that are tagged as meters
_MAX_ROUND_TRIP_ERROR = 1000  # map units; beyond a projection's domain, the inverse is periodic or arbitrary


@dataclass(frozen=True)
class Georeference:
    """The mapping from a raster's pixel corners to map coordinates.

    Attributes:
        transform: The affine mapping. It is ignored if there is a `sensor_model`.
        wkt: The CRS of the map coordinates.
        sensor_model: The nonlinear mapping of a raster with GCPs or RPCs.
        size: The raster's (width, height). Longitudes are wrapped around its center.
    """

    transform: rasterio.Affine
    wkt: str
    sensor_model: GcpModel | RpcModel | None = None
    size: tuple[int, int] = field(default=(0, 0), compare=False)

    @classmethod
    def from_dataset(cls, dataset: rasterio.DatasetReader, default_crs: str | None = None) -> Self | None:
        """Read the first of a transform, GCPs and RPCs that has a CRS, or return None.

        The CRS is the raster's own, else that of its `.prj` file, else `default_crs`.

        Raises:
            GeoreferenceError: If the coordinates are impossible in the CRS, or the CRS is not one of Earth.
        """
        size = (dataset.width, dataset.height)
        gcps, gcp_crs = dataset.gcps
        has_transform = not dataset.transform.is_identity
        if has_transform and (wkt := _select_wkt(dataset.name, dataset.crs, default_crs)):
            georeference = cls(dataset.transform, wkt, None, size)
        elif gcps and (wkt := _select_wkt(dataset.name, gcp_crs or dataset.crs, default_crs)):
            points = np.array([(gcp.col, gcp.row, gcp.x, gcp.y) for gcp in gcps])
            points[:, 2:] = _unwrap_control_points(points[:, 2:], _parse_wkt(wkt))
            georeference = cls(dataset.transform, wkt, GcpModel(tuple(map(tuple, points.tolist()))), size)
        elif rpc_metadata := _read_rpc_metadata(dataset):
            georeference = cls(dataset.transform, pyproj.CRS("EPSG:4326").to_wkt(), RpcModel(rpc_metadata), size)
        else:
            return None
        if defect := georeference._find_defect():
            raise GeoreferenceError(
                f"{dataset.name} has an impossible georeference in the CRS {georeference.crs.name!r}: {defect}. "
                "Correct or remove it, for example with `gdal_edit -a_srs`."
            )
        return georeference

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Parse the result of `to_json`."""
        transform, wkt, model_type, model_rows, size = json.loads(text)
        sensor_model = _SENSOR_MODEL_TYPES[model_type](tuple(map(tuple, model_rows))) if model_type else None
        return cls(rasterio.Affine(*transform), wkt, sensor_model, tuple(size))

    def to_json(self) -> str:
        """Serialize all fields without loss."""
        model = self.sensor_model
        model_fields = (type(model).__name__, *astuple(model)) if model else (None, None)
        return json.dumps([tuple(self.transform)[:6], self.wkt, *model_fields, self.size])

    @property
    def crs(self) -> pyproj.CRS:
        """The coordinate reference system of the map coordinates."""
        return _parse_wkt(self.wkt)

    def pixels_to_map(self, pixels: np.ndarray) -> np.ndarray:
        """Convert pixel coordinates (..., 2) to the raster's CRS. They are continuous across the antimeridian."""
        if self.sensor_model:
            return self.sensor_model.pixels_to_map(pixels)
        return _apply_affine(self.transform, pixels)

    def pixels_to_lonlat(self, pixels: np.ndarray) -> np.ndarray:
        """Convert pixel coordinates (..., 2) to WGS 84, with longitudes in [-180, 180]."""
        return wrap_x(reproject_points(self.pixels_to_map(pixels), self.crs, WGS84), 0, LONGITUDE_PERIOD)

    def map_to_pixels(self, points: np.ndarray, crs: pyproj.CRS) -> np.ndarray:
        """Convert map coordinates (..., 2) in `crs`, with longitudes in any range, to pixel coordinates."""
        points = wrap_x(reproject_points(points, crs, self.crs), self._center[0], compute_x_period(self.crs))
        if self.sensor_model:
            return self.sensor_model.map_to_pixels(points)
        return _apply_affine(~self.transform, points)

    def pixels_to_local(self, pixels: np.ndarray) -> np.ndarray:
        """Convert pixel coordinates (..., 2) to azimuthal equidistant meters east and north of the center."""
        lonlat = self.pixels_to_lonlat(pixels)
        center = np.broadcast_to(self._center_lonlat, lonlat.shape)
        bearings, _, distances = GEOD.inv(center[..., 0], center[..., 1], lonlat[..., 0], lonlat[..., 1])
        return np.stack([distances * np.sin(np.radians(bearings)), distances * np.cos(np.radians(bearings))], axis=-1)

    def local_to_pixels(self, offsets: np.ndarray) -> np.ndarray:
        """Invert `pixels_to_local`."""
        east, north = offsets[..., 0], offsets[..., 1]
        center = np.broadcast_to(self._center_lonlat, offsets.shape)
        lonlat = GEOD.fwd(center[..., 0], center[..., 1], np.degrees(np.arctan2(east, north)), np.hypot(east, north))
        return self.map_to_pixels(np.stack(lonlat[:2], axis=-1), WGS84)

    def compute_gsd(self, x: float, y: float) -> tuple[float, float]:
        """Return the ground sample distance at pixel (x, y), in meters along a row and along a column."""
        top_left, top_right, bottom_left = self.pixels_to_lonlat(np.array([[x, y], [x + 1, y], [x, y + 1]]))
        return GEOD.inv(*top_left, *top_right)[2], GEOD.inv(*top_left, *bottom_left)[2]

    @cached_property
    def _center(self) -> np.ndarray:
        return self.pixels_to_map(np.array([self.size]) / 2)[0]

    @cached_property
    def _center_lonlat(self) -> np.ndarray:
        return self.pixels_to_lonlat(np.array([self.size]) / 2)[0]

    def _find_defect(self) -> str | None:
        """Return the reason why the raster cannot be on Earth, or None."""
        if not is_earth_crs(self.crs):
            return "the CRS is not one of Earth"
        if isinstance(self.sensor_model, GcpModel) and self.sensor_model.is_degenerate:
            return "at least 3 ground control points must not be collinear"
        if not self.sensor_model and self.transform.is_degenerate:
            return "its transform is not invertible"
        if not self._is_inside_crs_domain():
            return f"its center is at x={self._center[0]:.8g}, y={self._center[1]:.8g}, and it exceeds the CRS's domain"
        gsd = np.min(self.compute_gsd(self.size[0] / 2, self.size[1] / 2))
        return None if gsd >= _MIN_GSD else f"its GSD would be {gsd:.3g} m"

    def _is_inside_crs_domain(self) -> bool:
        period = compute_x_period(self.crs)
        if self.crs.is_geographic and period:
            # A global grid may extend beyond a pole by half a pixel, so test one pixel inside each corner.
            width, height = self.size
            corners = self.pixels_to_map(np.array([(x, y) for x in (1, width - 1) for y in (1, height - 1)]))
            return bool(abs(self._center[0]) <= period and (np.abs(corners[:, 1]) <= period / 4).all())
        # Only the center is tested, since the corners of a world map or a full-disk image are off the globe.
        round_trip = wrap_x(reproject_points(self._center_lonlat, WGS84, self.crs), self._center[0], period)
        is_invertible = (
            np.isfinite(round_trip).all() and np.abs(round_trip - self._center).max() < _MAX_ROUND_TRIP_ERROR
        )
        return bool(is_invertible and abs(self._center[0]) <= (period or np.inf))


def _select_wkt(raster_name: str, raster_crs: rasterio.crs.CRS | None, default_crs: str | None) -> str | None:
    """Return the first projected or geographic CRS among `raster_crs`, the `.prj` file and `default_crs`."""
    if raster_crs and (raster_crs.is_projected or raster_crs.is_geographic):
        return str(raster_crs.to_wkt(version=_WKT_VERSION))
    if projection_path := find_projection_file(Path(raster_name)):
        try:
            crs = pyproj.CRS(projection_path.read_text(encoding="utf-8-sig", errors="replace").strip())
        except (CRSError, OSError) as error:
            raise GeoreferenceError(f"{projection_path} cannot be read as a CRS. Replace it with WKT.") from error
        if crs.is_projected or crs.is_geographic:
            return crs.to_wkt(_WKT_VERSION)
    return parse_crs(default_crs).to_wkt(_WKT_VERSION) if default_crs else None


def _read_rpc_metadata(dataset: rasterio.DatasetReader) -> tuple[tuple[str, str], ...]:
    try:
        return tuple(dataset.rpcs.to_gdal().items()) if dataset.rpcs else ()
    except (KeyError, TypeError, ValueError) as error:
        raise GeoreferenceError(f"{dataset.name} has incomplete RPCs ({error}). Correct or remove them.") from error


def _unwrap_control_points(points: np.ndarray, crs: pyproj.CRS) -> np.ndarray:
    """Make the x of `points` (N, 2) continuous if they straddle the antimeridian."""
    period = compute_x_period(crs)
    unwrapped = wrap_x(points, points[0, 0], period)
    return unwrapped if period and 0 < np.ptp(unwrapped[:, 0]) < period / 4 else points


@lru_cache(maxsize=128)
def _parse_wkt(wkt: str) -> pyproj.CRS:
    return pyproj.CRS(wkt)


def _apply_affine(transform: rasterio.Affine, points: np.ndarray) -> np.ndarray:
    matrix = np.array(tuple(transform)[:6]).reshape(2, 3)
    return points @ matrix[:, :2].T + matrix[:, 2]
