"""Rasters that are georeferenced by ground control points or RPCs."""

import warnings

import numpy as np
from helpers import write_raster
from rasterio.control import GroundControlPoint
from rasterio.errors import NotGeoreferencedWarning
from rasterio.rpc import RPC


def write_gcp_raster(path, pixels, pixel_to_map, crs="EPSG:32633", grid_shape=(4, 4)):
    """Write `pixels` with a (rows, columns) grid of GCPs from `pixel_to_map(column, row)`."""
    gcps = [
        GroundControlPoint(row, column, *pixel_to_map(column, row))
        for row in np.linspace(0, pixels.shape[0], grid_shape[0])
        for column in np.linspace(0, pixels.shape[1], grid_shape[1])
    ]
    with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
        return write_raster(path, pixels, crs, None, gcps=gcps)


def write_rpc_raster(path, pixels, center_lonlat, degrees_per_pixel):
    """Write `pixels` north up with linear RPCs. At a height of 0 instead of their mean, columns shift by 10%."""
    height, width = pixels.shape[:2]
    constant, longitude, latitude, altitude = np.eye(20)[:4]
    rpcs = RPC(
        height_off=500,
        height_scale=500,
        long_off=center_lonlat[0],
        long_scale=degrees_per_pixel[0] * width / 2,
        lat_off=center_lonlat[1],
        lat_scale=degrees_per_pixel[1] * height / 2,
        samp_off=width / 2 - 0.5,  # RPCs refer to pixel centers
        samp_scale=width / 2,
        line_off=height / 2 - 0.5,
        line_scale=height / 2,
        samp_num_coeff=(longitude + 0.2 * altitude).tolist(),
        samp_den_coeff=constant.tolist(),
        line_num_coeff=(-latitude).tolist(),
        line_den_coeff=constant.tolist(),
    )
    with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
        return write_raster(path, pixels, None, None, rpcs=rpcs)
