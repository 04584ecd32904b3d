"""Encodings of one 8-bit RGB scene. Each function writes `pixels` to a TIFF at `path`, at the same pixel positions."""

import cv2
import numpy as np
import rasterio
from helpers import write_raster
from rasterio.control import GroundControlPoint

COLLAR_WIDTH = 32


def write_tagged_raster(path, values, *, options=None, **attributes):
    """Write a raster, and set dataset `attributes` such as `scales` or `descriptions`."""
    write_raster(path, values, **(options or {}))
    with rasterio.open(path, "r+") as dataset:
        for name, value in attributes.items():
            setattr(dataset, name, value)
    return path


def convert_to_11_bits(pixels):
    """Return `pixels` times 8, with noise in the low bits."""
    return pixels.astype(np.uint16) * 8 + np.random.default_rng(0).integers(0, 8, pixels.shape, np.uint16)


def add_collar(values, fill_value):
    return np.pad(values, ((0, COLLAR_WIDTH), (0, COLLAR_WIDTH), (0, 0)), constant_values=fill_value)


def add_cloud(values, cloud_level=9000):
    """Extend `values` to the right by half of their mirror image, under a cloud with a translucent margin."""
    width = values.shape[1] // 2
    opacity = np.clip(np.linspace(-0.5, 2, width), 0, 1)[:, None]
    cloud = np.random.default_rng(0).normal(cloud_level, cloud_level / 100, (len(values), width, 1))
    return np.hstack([values, (values[:, : -width - 1 : -1] * (1 - opacity) + cloud * opacity).astype(values.dtype)])


def _write_band_scales(path, pixels):
    gains = np.array([20, 50, 200])
    values = (pixels * gains + 1000).astype(np.uint16)
    write_tagged_raster(path, values, scales=(1 / 255 / gains).tolist(), offsets=(-1000 / 255 / gains).tolist())


def _write_infrared_as_alpha(path, pixels):
    brightness = pixels.mean(axis=2)
    infrared = np.clip(brightness - np.median(brightness), 0, 255).astype(np.uint8)
    write_raster(path, np.dstack([pixels, infrared]), photometric="rgb", alpha="yes")


def _write_described_bands(path, pixels):
    values = convert_to_11_bits(pixels)[..., [2, 1, 0, 1]]
    write_tagged_raster(path, values, descriptions=("Blue", "Green", "Red", "NIR"))


def _write_hot_pixels(path, pixels):
    values = convert_to_11_bits(pixels)
    values[5::97, 5::97] = 65535
    write_raster(path, values)


def _write_control_points(path, pixels):
    points = [GroundControlPoint(row, col, 5e5 + col / 2, 5e6 - row / 2) for row in (0, 300) for col in (0, 300)]
    write_raster(path, pixels, transform=None, gcps=points)


def _write_oblong_pixels(path, pixels):
    """Write EPSG:4326 at 60° N with equal steps in degrees, so that there are twice as many columns."""
    transform = rasterio.Affine(4.5e-6, 0, 10, 0, -4.5e-6, 60)
    write_raster(path, pixels.repeat(2, axis=1), "EPSG:4326", transform)


ENCODERS = {
    "7_bits": lambda path, pixels: write_raster(path, pixels >> 1, nbits=7),
    "11_bits": lambda path, pixels: write_raster(path, convert_to_11_bits(pixels), nbits=11),
    "16_bits": lambda path, pixels: write_raster(path, pixels.astype(np.uint16) * 257),
    "signed": lambda path, pixels: write_raster(path, pixels.astype(np.int16) * 10 - 900),
    "reflectance": lambda path, pixels: write_raster(path, pixels / np.float32(400)),
    "band_scales": _write_band_scales,
    "cloud": lambda path, pixels: write_raster(path, add_cloud(convert_to_11_bits(pixels))),
    "cloud_and_offset": lambda path, pixels: write_raster(path, add_cloud(convert_to_11_bits(pixels)) + 7000),
    "hot_pixels": _write_hot_pixels,
    "collar_-9999": lambda path, pixels: write_raster(path, add_collar(pixels / np.float32(255), -9999)),
    "collar_65535": lambda path, pixels: write_raster(path, add_collar(convert_to_11_bits(pixels), 65535)),
    "collar_0": lambda path, pixels: write_raster(path, add_collar(pixels.astype(np.uint16) * 12 + 7000, 0)),
    "collar_nan": lambda path, pixels: write_raster(path, add_collar(pixels / 255, np.nan)),
    "nodata_0": lambda path, pixels: write_raster(path, pixels, nodata=0),
    "infrared_as_alpha": _write_infrared_as_alpha,
    "described_bands": _write_described_bands,
    "pages": lambda path, pixels: cv2.imwritemulti(str(path), cv2.split(pixels)),
    "control_points": _write_control_points,
    "oblong_pixels": _write_oblong_pixels,
}
