"""Interpretation of a raster's band metadata: colors, alpha, palette, bit depth, scale and offset."""

import logging
import re
from functools import lru_cache
from pathlib import Path

import numpy as np
from rasterio import DatasetReader
from rasterio.enums import ColorInterp

from pick_net.io.radiometry import BandScaling, select_bands
from pick_net.structures.input_config import InputConfig

logger = logging.getLogger(__name__)

_RGB = (ColorInterp.red, ColorInterp.green, ColorInterp.blue)
_OTHER_BAND_WORDS = {"edge", "infra", "near", "coastal", "deep", "ultra"}  # as in "red edge" and "coastal blue"
_SENTINEL_2_RGB = ("b4", "b3", "b2")
_SENTINEL_2_10_METER_BANDS = [{"b2"}, {"b3"}, {"b4"}, {"b8"}]


def select_raster_bands(path: Path, dataset: DatasetReader, input_config: InputConfig) -> list[int]:
    """Return the 1-based band index for each input channel, and log the selection unless it is trivial."""
    available_bands, reason = list(dataset.indexes), "set by `bands`"
    if not input_config.bands:
        available_bands, reason = list_data_bands(dataset), "by color interpretation"
        if not set(_RGB) <= set(dataset.colorinterp):
            reason = "in file order"
        # A multispectral model takes the bands in the order in which its training set stores them.
        if input_config.channels == 3 and (described_bands := _find_described_rgb_bands(dataset)):
            available_bands, reason = described_bands, "by description"
        if input_config.channels == dataset.count > len(available_bands):  # the band tagged as alpha is data
            available_bands += [band for band in dataset.indexes if band not in available_bands]
    bands = select_bands(str(path), available_bands, input_config)
    if dataset.count > 1 and bands != list(dataset.indexes):
        _log_bands_once(path.parent, f"bands {', '.join(map(str, bands))} of {dataset.count}, {reason}")
    return bands


def list_data_bands(dataset: DatasetReader) -> list[int]:
    """Return the 1-based indices of all bands except alpha: red, green and blue first, if the file tags all three."""
    interpretations = list(dataset.colorinterp)
    rgb_bands = [interpretations.index(color) + 1 for color in _RGB] if set(_RGB) <= set(interpretations) else []
    other_bands = [
        band
        for band, interpretation in enumerate(interpretations, 1)
        if interpretation != ColorInterp.alpha and band not in rgb_bands
    ]
    return rgb_bands + other_bands


def find_alpha_band(dataset: DatasetReader, selected_bands: list[int]) -> int | None:
    """Return the 1-based index of the band that is tagged as alpha, unless it is among `selected_bands`."""
    if ColorInterp.alpha not in dataset.colorinterp:
        return None
    band: int = dataset.colorinterp.index(ColorInterp.alpha) + 1
    return None if band in selected_bands else band


def get_common_dtype(dataset: DatasetReader, bands: list[int]) -> np.dtype:
    """Return the dtype that holds the values of all `bands`. Those of a VRT may differ."""
    return np.result_type(*(dataset.dtypes[band - 1] for band in bands))


def read_scaling(dataset: DatasetReader, bands: list[int]) -> BandScaling | None:
    """Return the scales and offsets of `bands`, or None if they are the identity."""
    scales = np.array([dataset.scales[band - 1] or 1 for band in bands], np.float32)
    offsets = np.array([dataset.offsets[band - 1] for band in bands], np.float32)
    return BandScaling(scales, offsets) if (scales != 1).any() or offsets.any() else None


def read_max_value(dataset: DatasetReader, band: int) -> int:
    """Return the largest unsigned integer of the bit depth of `band`."""
    bit_count = dataset.tags(band, ns="IMAGE_STRUCTURE").get("NBITS", 8 * np.dtype(dataset.dtypes[band - 1]).itemsize)
    return (1 << int(bit_count)) - 1


def is_min_is_white(dataset: DatasetReader) -> bool:
    """Return whether an unsigned TIFF stores white as 0, and GDAL does not express that as a palette."""
    is_tagged = dataset.tags(ns="IMAGE_STRUCTURE").get("MINISWHITE") == "YES"
    return is_tagged and dataset.dtypes[0].startswith("uint") and dataset.colorinterp[0] != ColorInterp.palette


def read_palette(dataset: DatasetReader) -> np.ndarray | None:
    """Return the RGBA lookup table (N, 4) of a paletted raster, or None for any other."""
    if dataset.colorinterp[0] != ColorInterp.palette:
        return None
    colormap = dataset.colormap(1)
    return np.array([colormap[index] for index in range(len(colormap))], np.uint8)


def _find_described_rgb_bands(dataset: DatasetReader) -> list[int] | None:
    """Return the bands whose descriptions name red, green and blue, if each color has exactly one."""
    band_words = [_split_words(description or "") for description in dataset.descriptions]
    name_sets = [("red", "green", "blue"), ("r", "g", "b")]
    # Other sensors assign other colors to the same band numbers.
    if {"b8a"} in band_words or band_words == _SENTINEL_2_10_METER_BANDS:
        name_sets.append(_SENTINEL_2_RGB)
    for names in name_sets:
        matches = [
            [band for band, words in enumerate(band_words, 1) if name in words and not words & _OTHER_BAND_WORDS]
            for name in names
        ]
        if all(len(bands) == 1 for bands in matches) and len({bands[0] for bands in matches}) == len(names):
            return [bands[0] for bands in matches]
    return None


def _split_words(description: str) -> set[str]:
    """Return the lowercase words of `description`, with "B04" normalized to "b4"."""
    return {word.replace("b0", "b") for word in re.findall(r"[a-z0-9]+", description.lower())}


@lru_cache(maxsize=256)
def _log_bands_once(directory: Path, selection: str) -> None:
    """Log `selection` once per directory: training and scanning open each raster many times."""
    logger.info("%s: reading %s", directory, selection)
