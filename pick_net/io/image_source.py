"""Immutable images that are read window by window as uint8 (H, W, C), in RGB order if there are three channels."""

import math
from abc import ABC, abstractmethod
from copy import copy
from typing import Self

import cv2
import numpy as np

from pick_net.errors import InputError
from pick_net.io.pixels import PixelSample, resize_pixels
from pick_net.io.radiometry import measure_radiometry, select_bands
from pick_net.ops.tiling import Window
from pick_net.structures.input_config import FILL_VALUE, InputConfig

_MAX_LEADING_BAND_COUNT = 16  # a longer first axis is the height, unless it equals the model's channel count


class ImageSource(ABC):
    """An image, or a resampled view of one.

    A source and its views share one file handle. Closing any of them, or leaving its `with` block, closes it.
    """

    def __init__(self, name: str, width: int, height: int) -> None:
        self._name = name
        self._width = width
        self._height = height
        self._size = (width, height)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception_info: object) -> None:
        self.close()

    @property
    def name(self) -> str:
        """The path or label that identifies the image in messages."""
        return self._name

    @property
    def width(self) -> int:
        """The width in source pixels, also in a view."""
        return self._width

    @property
    def height(self) -> int:
        """The height in source pixels, also in a view."""
        return self._height

    @property
    def size(self) -> tuple[int, int]:
        """The (width, height) of the pixel grid that windows refer to."""
        return self._size

    @property
    def scale(self) -> np.ndarray:
        """View pixels per source pixel (2,), along x and y."""
        return np.array(self.size) / (self.width, self.height)

    def resample(self, size: tuple[int, int]) -> Self:
        """Return a view at `size` (width, height), interpolated from the source pixels."""
        view = copy(self)
        view._size = size
        return view

    @abstractmethod
    def read_window(self, window: Window) -> np.ndarray | None:
        """Return the pixels (H, W, C) in `window`, or None if all of them are nodata."""

    def read_all(self) -> np.ndarray | None:
        """Return all pixels (H, W, C) at `size`, or None if all of them are nodata."""
        return self.read_window(Window(0, 0, *self.size))

    def compute_gsd(self) -> tuple[float, float] | None:
        """Return the ground sample distance in meters per source pixel along x and y, or None if it is unknown."""
        return None

    def close(self) -> None:  # noqa: B027 - a source in memory has nothing to release
        """Release the file handle, if there is one."""


class ArraySource(ImageSource):
    """An image in memory. `pixels` is uint8 (H, W, C), and is neither copied nor modified."""

    def __init__(self, name: str, pixels: np.ndarray) -> None:
        super().__init__(name, pixels.shape[1], pixels.shape[0])
        self._source_pixels = pixels
        self._view_pixels = pixels

    def resample(self, size: tuple[int, int]) -> Self:
        view = super().resample(size)
        if size != self.size:
            view._view_pixels = resize_pixels(self._source_pixels, size)
        return view

    def read_window(self, window: Window) -> np.ndarray:
        return self._view_pixels[window.top : window.bottom, window.left : window.right]


def source_from_array(name: str, values: np.ndarray, input_config: InputConfig, bgr: bool = False) -> ArraySource:
    """Select an array's bands and reduce them to 8 bits, as for an image file.

    Args:
        name: Identifies the image in messages.
        values: (H, W), (H, W, C) or (C, H, W) of any numeric dtype. Non-finite values are nodata.
        input_config: Gives the bands and the stretch range.
        bgr: Whether the channels are BGR or BGRA, as OpenCV decodes them. Otherwise they are bands in file order.
    """
    if values.ndim not in (2, 3) or not values.size:
        raise InputError(f"expected an image of height × width × channels, got an array of shape {values.shape}")
    if _has_bands_first(values.shape, input_config.channels):
        values = values.transpose(1, 2, 0)
    values = np.atleast_3d(values)
    if bgr:
        values = _convert_bgr_to_rgb(values)
    available_bands = list(range(1, values.shape[2] + 1))
    bands = select_bands(name, available_bands, input_config)
    if bands != available_bands:
        values = values[..., [band - 1 for band in bands]]
    if values.dtype == np.uint8:
        return ArraySource(name, np.ascontiguousarray(values))
    valid_mask = np.isfinite(values).all(axis=2) if values.dtype.kind == "f" else np.ones(values.shape[:2], bool)

    def read_sample(grid_size: int) -> PixelSample:
        grid = tuple(slice(None, None, math.ceil(length / grid_size)) for length in valid_mask.shape)
        return PixelSample(np.ascontiguousarray(values[grid]), np.ascontiguousarray(valid_mask[grid]))

    pixels = measure_radiometry(name, read_sample, input_config.stretch_range).convert_to_uint8(values, valid_mask)
    return ArraySource(name, np.full(values.shape, FILL_VALUE, np.uint8) if pixels is None else pixels)


def _has_bands_first(shape: tuple[int, ...], channel_count: int) -> bool:
    """Return whether `shape` is (C, H, W), as rasterio and torch order the axes."""
    if len(shape) != 3 or shape[2] <= _MAX_LEADING_BAND_COUNT or shape[2] == channel_count:
        return False
    return shape[0] <= _MAX_LEADING_BAND_COUNT or shape[0] == channel_count


def _convert_bgr_to_rgb(values: np.ndarray) -> np.ndarray:
    if values.dtype == np.uint8 and values.shape[2] in (3, 4):
        return cv2.cvtColor(values, cv2.COLOR_BGR2RGB)  # much faster than a strided copy
    return values[..., 2::-1]
