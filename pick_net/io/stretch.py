"""Estimation of the contrast stretch that reduces high-bit-depth values to 8 bits.

A plain percentile stretch fails in two cases, which are detected here: cloud that is much brighter than the ground,
and a uniform background, such as open water, on which objects are rarer than the percentile.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from pick_net.io.pixels import PixelSample, select_pixels
from pick_net.structures.input_config import StretchRange

CLIP_PERCENT = 0.2
"""The percentage of the values, at each end, that is outside the *bulk*."""

_PERCENTILE_ROW_COUNT = 40_000
_MAX_TAIL_FRACTION = 0.5  # of the bulk's range; a value that is farther from the bulk is an outlier
_MAX_BLACK_LEVEL_FRACTION = 0.2  # of the upper limit; a smaller positive lower limit is replaced by 0

# A background is uniform if the range between its percentiles is within one of the two multiples.
_BACKGROUND_PERCENTILES = (2, 50, 98)
_MAX_UNIFORM_NOISE_RATIO = 6  # of the median difference between adjacent pixels; Gaussian noise gives 4.3
_MAX_UNIFORM_LEVEL_RATIO = 0.55  # of the median brightness
_MIN_OUTLIER_COUNT = 3
_OUTLIER_PERCENTILE = 95

_CLOUD_KERNEL_FRACTION = 1 / 40  # of the sample's longer side
_MIN_CLOUD_KERNEL_SIZE = 9
_MIN_CLOUD_BRIGHTNESS_RATIO = 1.5  # to the upper limit of the ground
_MAX_GROUND_BRIGHTNESS_RATIO = 2.5  # between the bright and the dark half of a scene without cloud
_DETAIL_KERNEL_SIZE = 5
_MIN_EDGE_CONTRAST = 0.08  # of a region's brightness
_MIN_TEXTURE_CONTRAST = 0.05
_MIN_EDGE_NOISE_RATIO = 9  # to the median detail, or 6 standard deviations of Gaussian noise
_MAX_CLOUD_EDGE_FRACTION = 5e-4  # of a cloud's pixels; a bright region with more edges is ground


class _Limits(NamedTuple):
    low: float
    high: float
    is_featureless: bool  # a uniform background without bright outliers


def compute_scene_range(sample: PixelSample, read_dense_sample: Callable[[], PixelSample | None]) -> StretchRange:
    """Return one stretch for all bands of a scene, which preserves its color balance.

    Args:
        sample: The scene's values.
        read_dense_sample: Returns a denser sample, or None if there is none. It is called only if `sample` is
            featureless, because it may have missed small objects.
    """
    values = _select_cloud_free_values(sample)
    limits = _compute_limits(values)
    if limits.is_featureless and len(values) and (dense_sample := read_dense_sample()):
        bright_mask = np.logical_or.reduce(dense_sample.values.transpose(2, 0, 1) > limits.high)
        bright_mask &= dense_sample.valid_mask
        if bright_mask.mean() < CLIP_PERCENT / 100:  # more bright pixels are cloud, not objects that were missed
            limits = _compute_limits(values, select_pixels(dense_sample.values, bright_mask))
    return StretchRange([limits.low], [limits.high], sample.values.dtype.name)


def compute_training_range(samples: Sequence[PixelSample]) -> StretchRange:
    """Return the per-band stretch of a training set."""
    values = np.concatenate([_select_cloud_free_values(sample) for sample in samples])
    band_limits = [_compute_limits(band[:, None]) for band in values.T]
    return StretchRange(
        [limits.low for limits in band_limits], [limits.high for limits in band_limits], values.dtype.name
    )


def is_uniform(values: np.ndarray) -> bool:
    """Return whether nearly all `values` (N, C), in row-major order, are only noise or have a low contrast."""
    if len(values) < 2:
        return True
    brightness = _compute_brightness(values)
    low, median, high = np.percentile(_subsample_rows(brightness), _BACKGROUND_PERCENTILES)
    noise = np.median(np.abs(_subsample_rows(np.diff(brightness))))
    return bool(high - low <= max(_MAX_UNIFORM_NOISE_RATIO * noise, _MAX_UNIFORM_LEVEL_RATIO * abs(median)))


def _subsample_rows(values: np.ndarray) -> np.ndarray:
    """Return enough rows of `values` for a percentile. The step is odd, so that it rarely divides an image's width."""
    return values[:: len(values) // _PERCENTILE_ROW_COUNT | 1]


def _compute_brightness(values: np.ndarray) -> np.ndarray:
    """Return the mean over the last axis of `values` as float32."""
    band_count = values.shape[-1]
    with np.errstate(over="ignore", invalid="ignore"):  # nodata values may be NaN or overflow float32
        return values.astype(np.float32) @ np.full(band_count, 1 / band_count, np.float32)


def _compute_limits(values: np.ndarray, outlier_candidates: np.ndarray | None = None) -> _Limits:
    """Return the stretch limits of `values` (N, C), which are in row-major order."""
    if not len(values):
        return _Limits(0.0, 1.0, is_featureless=True)
    values = values.astype(np.float32, copy=False)
    bulk_low, bulk_high = np.percentile(_subsample_rows(values), [CLIP_PERCENT, 100 - CLIP_PERCENT]).tolist()
    max_tail = _MAX_TAIL_FRACTION * (bulk_high - bulk_low)
    low = float(values.min(where=values >= bulk_low - max_tail, initial=bulk_low))
    high = float(values.max(where=values <= bulk_high + max_tail, initial=bulk_high))
    is_featureless = is_uniform(values)
    if is_featureless:
        candidates = values if outlier_candidates is None else outlier_candidates
        outliers = candidates[candidates > bulk_high + max_tail]
        if len(outliers) >= _MIN_OUTLIER_COUNT:
            high = float(np.percentile(outliers, _OUTLIER_PERCENTILE))
            is_featureless = False
        dark_outliers = values[values < bulk_low - max_tail]
        if len(dark_outliers) >= _MIN_OUTLIER_COUNT:
            low = float(np.percentile(dark_outliers, 100 - _OUTLIER_PERCENTILE))
    if 0 < low <= _MAX_BLACK_LEVEL_FRACTION * high:
        low = 0.0
    return _Limits(low, high if high > low else low + 1, is_featureless)


def _select_cloud_free_values(sample: PixelSample) -> np.ndarray:
    """Return the valid values (N, C), without any large, smooth region that is much brighter than the ground."""
    values, valid_mask = sample
    kernel_size = max(round(max(valid_mask.shape) * _CLOUD_KERNEL_FRACTION), _MIN_CLOUD_KERNEL_SIZE) | 1
    if not valid_mask.any() or min(valid_mask.shape) < 4 * kernel_size:
        return sample.valid_values
    brightness = _compute_brightness(values)
    black_level = np.percentile(_subsample_rows(brightness[valid_mask]), CLIP_PERCENT)
    brightness = np.where(valid_mask, brightness - black_level, 0).astype(np.float32)
    kernel = np.ones((kernel_size, kernel_size), np.uint8)
    background = cv2.erode(brightness, kernel)  # removes objects, which are smaller than the kernel
    nearby_background = cv2.dilate(background, kernel, iterations=3)
    cloud_level = float(background.max())
    outside_mask = valid_mask & (nearby_background < cloud_level / 2)
    if not outside_mask.any():
        return sample.valid_values
    # The translucent margin of a cloud is neither in the darker half of the remaining pixels, nor in the farther half.
    distances = cv2.distanceTransform((nearby_background < cloud_level / 2).view(np.uint8), cv2.DIST_L2, 3)
    farther_mask = outside_mask & (distances >= np.median(_subsample_rows(distances[outside_mask])))
    darker_mask = outside_mask & (nearby_background <= np.median(_subsample_rows(nearby_background[outside_mask])))
    for ground_mask in (darker_mask | farther_mask, darker_mask):
        ground_values = select_pixels(values, ground_mask)
        ground_level = _compute_limits(ground_values).high - black_level
        if not 0 < _MIN_CLOUD_BRIGHTNESS_RATIO * ground_level < cloud_level:
            continue
        detail = np.abs(brightness - cv2.blur(brightness, (_DETAIL_KERNEL_SIZE, _DETAIL_KERNEL_SIZE)))
        interior_mask = cv2.erode(valid_mask.view(np.uint8), kernel).view(bool)
        ground_edge_fraction = _compute_edge_fraction(
            detail[ground_mask & interior_mask], _MIN_EDGE_CONTRAST * ground_level
        )
        cloud_mask = background > ground_level
        if cloud_level > _MAX_GROUND_BRIGHTNESS_RATIO * ground_level:
            # The ground's edges show through a cloud in proportion to its transmittance.
            ground_contrast = (1 - background[cloud_mask] / cloud_level) * ground_level / 2
            min_contrast = _MIN_EDGE_CONTRAST * cloud_level + ground_contrast
            cloud_edge_fraction = _compute_edge_fraction(detail[cloud_mask], min_contrast)
        else:  # sunlit ground can be as bright, so any texture counts
            cloud_edge_fraction = float((detail[cloud_mask] > _MIN_TEXTURE_CONTRAST * cloud_level).mean())
        if ground_edge_fraction > 0 and cloud_edge_fraction <= _MAX_CLOUD_EDGE_FRACTION:
            return ground_values
    return sample.valid_values


def _compute_edge_fraction(detail: np.ndarray, min_contrast: float | np.ndarray) -> float:
    """Return the fraction of `detail` (N,), the differences from the local mean, above `min_contrast` and the noise."""
    if not detail.size:
        return 0.0
    return float((detail > np.maximum(min_contrast, _MIN_EDGE_NOISE_RATIO * np.median(detail))).mean())
