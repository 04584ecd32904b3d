"""Band selection, and the conversion of an image's values to the 8 bits that a model takes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pick_net.errors import InputError
from pick_net.io.nodata import compute_fill_mask, remove_untagged_fill, select_collar
from pick_net.io.pixels import PixelSample
from pick_net.io.stretch import compute_scene_range
from pick_net.io.units import describe_range, has_other_units
from pick_net.structures.input_config import FILL_VALUE, InputConfig, StretchRange

# The maximum number of sampled pixels along each axis.
_UNITS_GRID_SIZE = 128
_STRETCH_GRID_SIZE = 768
_DENSE_GRID_SIZE = 3072

_CHUNK_PIXEL_COUNT = 1 << 15  # the float32 copy of a chunk fits the CPU cache


class BandScaling(NamedTuple):
    """The per-band float32 coefficients (C,) of `physical value = stored value * scale + offset`."""

    scales: np.ndarray
    offsets: np.ndarray

    def scale_sample(self, sample: PixelSample) -> PixelSample:
        """Return `sample` in physical units, as float32."""
        with np.errstate(over="ignore", invalid="ignore"):  # nodata values may be NaN or overflow float32
            return sample._replace(values=sample.values.astype(np.float32) * self.scales + self.offsets)

    def unscale_range(self, stretch_range: StretchRange) -> StretchRange:
        """Convert `stretch_range` from physical units to stored values."""
        low, high = (np.array([stretch_range.low, stretch_range.high]) - self.offsets) / self.scales
        return StretchRange(low.tolist(), high.tolist(), stretch_range.dtype)


@dataclass(frozen=True)
class Radiometry:
    """How the stored values of one image become uint8.

    Attributes:
        stretch_range: In stored values. None leaves 8-bit values unchanged.
        fill_value: A value that marks nodata, although the image does not declare it.
    """

    stretch_range: StretchRange | None = None
    fill_value: float | None = None

    def convert_to_uint8(
        self, values: np.ndarray, valid_mask: np.ndarray, nodata_mask: np.ndarray | None = None
    ) -> np.ndarray | None:
        """Return `values` (H, W, C) as uint8 with nodata set to `FILL_VALUE`, or None if all of them are nodata.

        Args:
            values: Stored values.
            valid_mask: (H, W), false where a pixel is certainly nodata.
            nodata_mask: (H, W), true where a pixel has the nodata value. Clipped shadows and highlights have it too.
        """
        fill_mask = None if self.fill_value is None else compute_fill_mask(values, self.fill_value)
        masks = [mask for mask in (nodata_mask, fill_mask) if mask is not None and mask.any()]
        if not valid_mask.any() or any(mask.all() for mask in masks):
            return None
        if self.stretch_range is None:
            pixels = np.ascontiguousarray(values, dtype=np.uint8)
        else:
            pixels = _apply_stretch(values, self.stretch_range)
        for mask in masks:
            is_plausible = self._is_plausible(values[np.unravel_index(mask.argmax(), mask.shape)])
            valid_mask = valid_mask & ~(select_collar(pixels, mask) if is_plausible else mask)
        return pixels if valid_mask.all() else np.where(valid_mask[..., None], pixels, np.uint8(FILL_VALUE))

    def _is_plausible(self, pixel: np.ndarray) -> bool:
        """Return whether `pixel` (C,) is close enough to the stretch range to be a measurement."""
        if self.stretch_range is None:
            return True
        limits = self.stretch_range.low + self.stretch_range.high
        return abs(float(pixel[0]) - (min(limits) + max(limits)) / 2) <= max(limits) - min(limits)


def select_bands(source_name: str, available_bands: list[int], input_config: InputConfig) -> list[int]:
    """Return the 1-based band index for each input channel. A single band is replicated to three channels.

    Args:
        source_name: Identifies the image in error messages.
        available_bands: The image's 1-based band indices, color bands first.
        input_config: Gives the channel count and, optionally, explicit bands.
    """
    bands = input_config.bands or available_bands[: input_config.channels]
    missing_bands = [band for band in bands if band not in available_bands]
    if missing_bands:
        raise InputError(f"{source_name} has no band {missing_bands[0]}: set `bands` from {sorted(available_bands)}")
    if len(bands) == 1 and input_config.channels == 3:
        return bands * 3
    if len(bands) != input_config.channels:
        raise InputError(f"{source_name} provides {len(bands)} bands, but the model expects {input_config.channels}")
    return bands


def measure_radiometry(
    source_name: str,
    read_sample: Callable[[int], PixelSample],
    training_range: StretchRange | None,
    scaling: BandScaling | None = None,
) -> Radiometry:
    """Return the conversion of a high-bit-depth image: by `training_range`, or else by a stretch of its own.

    Args:
        source_name: Identifies the image in error messages.
        read_sample: Returns the stored values on a grid of at most the given number of pixels along each axis.
        training_range: The model's stretch, if it was trained on high-bit-depth images.
        scaling: The image's scale and offset, if it declares them.

    Raises:
        InputError: If the image has other units than `training_range`.
    """
    sample, fill_value = remove_untagged_fill(read_sample(_UNITS_GRID_SIZE if training_range else _STRETCH_GRID_SIZE))
    if training_range:
        return Radiometry(_match_training_range(source_name, sample, training_range, scaling), fill_value)

    def read_dense_sample() -> PixelSample | None:
        if max(sample.valid_mask.shape) <= _STRETCH_GRID_SIZE // 2:  # `sample` has every pixel
            return None
        values, valid_mask = read_sample(_DENSE_GRID_SIZE)
        if fill_value is not None:
            valid_mask = valid_mask & ~compute_fill_mask(values, fill_value)
        return scaling.scale_sample(PixelSample(values, valid_mask)) if scaling else PixelSample(values, valid_mask)

    stretch_range = compute_scene_range(scaling.scale_sample(sample) if scaling else sample, read_dense_sample)
    return Radiometry(scaling.unscale_range(stretch_range) if scaling else stretch_range, fill_value)


def _match_training_range(
    source_name: str, sample: PixelSample, training_range: StretchRange, scaling: BandScaling | None
) -> StretchRange:
    """Return `training_range` in the stored values of an image. It may refer to those, or to physical units."""
    candidates = [(sample.valid_values, training_range)]
    if scaling:
        # Training on scaled rasters gives a floating-point range, so an integer range refers to stored values.
        index = 0 if np.dtype(training_range.dtype).kind == "f" else 1
        candidates.insert(index, (scaling.scale_sample(sample).valid_values, scaling.unscale_range(training_range)))
    for values, stretch_range in candidates:
        if not has_other_units(values, training_range):
            return stretch_range
    raise InputError(
        f"{source_name} has {describe_range(candidates[0][0])}, but the model was trained on {training_range.dtype} "
        f"values from {min(training_range.low):g} to {max(training_range.high):g}. "
        "Convert it to the same units, or set its scale and offset."
    )


def _apply_stretch(values: np.ndarray, stretch_range: StretchRange) -> np.ndarray:
    row_shape = values.shape[1:]
    low = np.resize(np.array(stretch_range.low, np.float32), row_shape)
    high = np.resize(np.array(stretch_range.high, np.float32), row_shape)
    gain = 255 / (high - low)
    rows_per_chunk = max(_CHUNK_PIXEL_COUNT // values.shape[1], 1)
    pixels = np.empty(values.shape, np.uint8)
    with np.errstate(over="ignore", invalid="ignore"):  # nodata values may be NaN or overflow float32
        for top in range(0, len(values), rows_per_chunk):
            rows = slice(top, top + rows_per_chunk)
            chunk = (values[rows].astype(np.float32) - low) * gain + np.float32(0.5)
            np.fmax(chunk, 0, out=chunk)  # unlike clip, fmax replaces NaN
            pixels[rows] = np.fmin(chunk, 255, out=chunk)
    return pixels
