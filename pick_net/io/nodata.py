"""Classification of pixels as nodata, where a file's tags are missing or also match real pixels."""

import cv2
import numpy as np

from pick_net.io.pixels import PixelSample, select_pixels

_MIN_FILL_BORDER_FRACTION = 0.02  # of the border pixels
_MIN_FILL_GAP_FRACTION = 0.02  # of the data's range; a closer value must cover the area below
_MIN_FILL_AREA_FRACTION = 0.01
_MIN_FOOTPRINT_FRACTION = 0.25  # of the width or the height
_MIN_OPAQUE_FRACTION = 0.8  # of the nonzero values of an alpha band
_MIN_OPAQUE_VALUE = 255
_SIMILAR_LEVEL_DIFFERENCE = 16  # of 255
_MAX_SIMILAR_NEIGHBOR_FRACTION = 0.1  # of the pixels adjacent to a collar
_MIN_COLLAR_LENGTH = 32  # pixels; a shorter region may be part of an object that the window cuts


def remove_untagged_fill(sample: PixelSample) -> tuple[PixelSample, float | None]:
    """Return `sample` with any untagged fill value marked invalid, and that value.

    A fill value is the minimum or the maximum, and occurs in all bands at once. It either covers part of the border, or
    lies far below every other value.
    """
    values = sample.valid_values
    if not len(values):
        return sample, None
    for candidate in (values.min(), values.max()):
        fill_mask = compute_fill_mask(sample.values, candidate) & sample.valid_mask
        if not fill_mask.any():
            continue
        # The footprints of the bands may differ, so a pixel with the fill value in any band is excluded.
        data_mask = sample.valid_mask & np.logical_and.reduce(sample.values.transpose(2, 0, 1) != candidate)
        data_values = select_pixels(sample.values, data_mask)
        if not len(data_values):
            continue
        low, high = float(data_values.min()), float(data_values.max())
        is_isolated = 0 < high - low < low - float(candidate)
        gap = max(low - float(candidate), float(candidate) - high)
        is_distinct = gap > _MIN_FILL_GAP_FRACTION * (high - low) or fill_mask.mean() >= _MIN_FILL_AREA_FRACTION
        is_collar = high > low and is_distinct and _select_border(fill_mask).mean() >= _MIN_FILL_BORDER_FRACTION
        if is_isolated or (is_collar and _has_footprint(data_mask)):
            return PixelSample(sample.values, data_mask), float(candidate)
    return sample, None


def compute_fill_mask(values: np.ndarray, fill_value: float) -> np.ndarray:
    """Return the mask (H, W) of the pixels of `values` (H, W, C) that equal `fill_value` in every band."""
    return np.logical_and.reduce([band == fill_value for band in values.transpose(2, 0, 1)])


def select_collar(pixels: np.ndarray, nodata_mask: np.ndarray) -> np.ndarray:
    """Return the regions of `nodata_mask` (H, W) that lie outside the imagery in the uint8 window `pixels` (H, W, C).

    Such a region reaches the window's border and ends abruptly. A clipped shadow or highlight is surrounded by
    similar values instead.
    """
    region_count, labels, stats, _ = cv2.connectedComponentsWithStats(nodata_mask.view(np.uint8), connectivity=4)
    adjacent_labels = cv2.dilate(labels.astype(np.float32), np.ones((3, 3), np.uint8))
    neighbor_mask = (adjacent_labels > 0) & ~nodata_mask
    neighbor_labels = adjacent_labels[neighbor_mask].astype(np.intp)
    nodata_pixel = pixels[np.unravel_index(nodata_mask.argmax(), nodata_mask.shape)].astype(np.int16)
    is_similar = np.abs(select_pixels(pixels, neighbor_mask) - nodata_pixel).max(axis=1) <= _SIMILAR_LEVEL_DIFFERENCE
    similar_counts = np.bincount(neighbor_labels[is_similar], minlength=region_count)
    is_collar = similar_counts <= _MAX_SIMILAR_NEIGHBOR_FRACTION * np.bincount(neighbor_labels, minlength=region_count)
    is_collar &= np.bincount(_select_border(labels), minlength=region_count) > 0
    lengths = stats[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]].max(axis=1)
    is_collar &= lengths >= min(_MIN_COLLAR_LENGTH, *nodata_mask.shape)
    return is_collar[labels] & nodata_mask


def is_opacity(alpha: np.ndarray) -> bool:
    """Return whether a band tagged as alpha is mostly opaque where it is not 0. Near infrared is often tagged so."""
    visible = alpha[alpha > 0]
    if not visible.size or visible.max() < _MIN_OPAQUE_VALUE:
        return False
    return bool((visible == visible.max()).mean() >= _MIN_OPAQUE_FRACTION)


def _select_border(array: np.ndarray) -> np.ndarray:
    return np.concatenate([array[0], array[-1], array[:, 0], array[:, -1]])


def _has_footprint(data_mask: np.ndarray) -> bool:
    """Return whether `data_mask` has a large region, and is not just objects on a constant background."""
    stats = cv2.connectedComponentsWithStats(data_mask.view(np.uint8))[2][1:]
    extents = stats[:, [cv2.CC_STAT_HEIGHT, cv2.CC_STAT_WIDTH]] / data_mask.shape
    return bool((extents >= _MIN_FOOTPRINT_FRACTION).any())
