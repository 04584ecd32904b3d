"""Resizing, padding and sampling of pixel arrays."""

from typing import NamedTuple

import cv2
import numpy as np

from pick_net.structures.input_config import FILL_VALUE


class PixelSample(NamedTuple):
    """The values (H, W, C) of an image on a regular grid, and the mask (H, W) of those that are not nodata."""

    values: np.ndarray
    valid_mask: np.ndarray

    @property
    def valid_values(self) -> np.ndarray:
        """The valid values (N, C), in row-major order."""
        return select_pixels(self.values, self.valid_mask)


def select_pixels(values: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """Return the pixels (N, C) of `values` (H, W, C) where `mask` (H, W) is true, faster than `values[mask]`."""
    return np.compress(mask.ravel(), values.reshape(-1, values.shape[2]), axis=0)


def resize_pixels(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Resize `pixels` (H, W, C) bilinearly to `size` (width, height).

    A strong reduction first halves the image repeatedly, as in a mipmap, which prevents aliasing.
    """
    width, height = size
    while 2 * width <= pixels.shape[1] and 2 * height <= pixels.shape[0]:
        pixels = np.atleast_3d(cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2)))
    return np.atleast_3d(cv2.resize(pixels, size))


def pad_pixels(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Pad uint8 `pixels` (H, W, C) on the right and at the bottom to `size` (width, height) with `FILL_VALUE`."""
    height, width, channel_count = pixels.shape
    if (width, height) == size:
        return pixels
    padded = np.full((size[1], size[0], channel_count), FILL_VALUE, np.uint8)
    padded[:height, :width] = pixels
    return padded
