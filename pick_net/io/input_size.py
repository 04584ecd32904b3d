"""The size to which an image is resampled for a model, from its ground sample distance (GSD) and the zoom."""

import math

import numpy as np

from pick_net.errors import InputError
from pick_net.io.georeference_error import GeoreferenceError
from pick_net.io.image_source import ImageSource
from pick_net.structures.input_config import InputConfig

_MAX_GSD_UPSAMPLING = 64  # a larger factor indicates a wrong raster or a wrong `gsd`
_MAX_GSD_RANGE_UPSAMPLING = 4  # a larger factor adds pixels but no detail
_MAX_SQUARE_ASPECT_RATIO = 1.05  # up to it, pixels count as square and are not interpolated


def compute_input_size(
    source: ImageSource, input_config: InputConfig, tile_size: tuple[int, int], scale: float = 1.0
) -> tuple[int, int]:
    """Return the (width, height) of `source` in input pixels, after GSD resampling, zoom and `scale`.

    Input pixels are square on the ground. `tile_size` (width, height) matters only for `zoom="fit"`.

    Raises:
        InputError: If reaching `input_config.gsd` would upsample the image more than 64 times.
    """
    source_size = np.array([source.width, source.height])
    source_gsd = source.compute_gsd() if input_config.gsd else None
    if source_gsd is None:
        factors = _compute_aspect_factors(source) * compute_gsd_range_factor(source, input_config)
        return _round_size(_apply_zoom(source_size * factors, input_config, tile_size, scale))
    size = _apply_zoom(source_size * (np.array(source_gsd) / input_config.gsd), input_config, tile_size, scale)
    if min(size / source_size) > _MAX_GSD_UPSAMPLING:
        raise InputError(
            f"{source.name} has a GSD of {min(source_gsd):.3g} m, far too coarse for a model with "
            f"gsd={input_config.gsd:g} m"
        )
    return _round_size(size)


def compute_zoomed_size(
    size: tuple[int, int], input_config: InputConfig, tile_size: tuple[int, int], scale: float = 1.0
) -> tuple[int, int]:
    """Return the input size (width, height) of a non-georeferenced image of `size`, which need not be decoded."""
    return _round_size(_apply_zoom(np.array(size), input_config, tile_size, scale))


def compute_mean_gsd(source: ImageSource) -> float | None:
    """Return the `average_axis_gsds` of `source` in meters per source pixel, or None if it is unknown."""
    gsd = source.compute_gsd()
    return None if gsd is None else average_axis_gsds(*gsd)


def average_axis_gsds(x_gsd: float, y_gsd: float) -> float:
    """Return the GSD of the square pixels that replace pixels of `x_gsd` by `y_gsd`.

    It is the root mean square of the two sampling rates, which restores the GSD that a square scene had before
    gdalwarp reprojected it. The finer axis is downsampled by less than √2.
    """
    return math.sqrt(2 / (x_gsd**-2 + y_gsd**-2)) if x_gsd != y_gsd else x_gsd


def compute_gsd_range_factor(source: ImageSource, input_config: InputConfig) -> float:
    """Return the factor, at most 4, that resamples `source` to the nearest GSD in `input_config.gsd_range`.

    It is 1 without a range, without a georeference, and if `input_config.gsd` is set, which takes precedence.
    """
    if input_config.gsd or not input_config.gsd_range:
        return 1.0
    gsd = compute_mean_gsd(source)
    if gsd is None:
        return 1.0
    min_gsd, max_gsd = input_config.gsd_range
    target_gsd = min(max(gsd, min_gsd), max_gsd)
    return min(gsd / target_gsd, _MAX_GSD_RANGE_UPSAMPLING)


def _compute_aspect_factors(source: ImageSource) -> np.ndarray:
    """Return the scale factors (2,) that make the pixels of `source` square, at their mean GSD."""
    try:
        gsd = source.compute_gsd()
    except GeoreferenceError:  # raised again wherever the GSD or map coordinates are required
        gsd = None
    if gsd is None or max(gsd) <= _MAX_SQUARE_ASPECT_RATIO * min(gsd):
        return np.ones(2)
    return np.array(gsd) / average_axis_gsds(*gsd)


def _apply_zoom(size: np.ndarray, input_config: InputConfig, tile_size: tuple[int, int], scale: float) -> np.ndarray:
    zoom = min(tile_size / size) if input_config.zoom == "fit" else input_config.zoom
    return size * scale * zoom


def _round_size(size: np.ndarray) -> tuple[int, int]:
    return max(round(size[0]), 1), max(round(size[1]), 1)
