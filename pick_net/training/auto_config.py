"""Inference of the zoom, the crop size and the input normalization from the training samples."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from pick_net.data.config import DataConfig
from pick_net.errors import InputError
from pick_net.io.image_files import open_image_source
from pick_net.io.input_size import compute_input_size, compute_mean_gsd, compute_zoomed_size
from pick_net.io.raster_source import RasterSource
from pick_net.io.stretch import compute_training_range
from pick_net.io.units import describe_range, has_other_magnitude
from pick_net.io.warping import warp_to_ground
from pick_net.ops.boxes import fit_min_area_rects
from pick_net.ops.iou import compute_area
from pick_net.ops.tiling import round_up_to_stride
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.input_config import InputConfig, StretchRange
from pick_net.structures.sample import Sample

# The zoom. An object's size is the square root of its area, in input pixels.
_SMALL_OBJECT_PERCENTILE = 10
_MIN_SMALL_OBJECT_SIZE = 10
_MAX_SMALL_OBJECT_SIZE = 17
_MAX_FINE_GRAINED_OBJECT_SIZE = 42  # replaces the maximum above if only details distinguish the classes
_AXIS_ALIGNED_SIZE_FACTOR = 1.25  # by which an axis-aligned box overstates the size of a rotated object
_MAX_ZOOM = 2
_UNIT_ZOOM_RANGE = (0.85, 1.15)  # within it, resampling costs more than it gains
_MIN_FINE_GRAINED_CLASS_COUNT = 5  # of classes with similar median sizes and aspect ratios
_FINE_GRAINED_TOLERANCES = (1.3, 1.2)  # the factors within which sizes and aspect ratios count as similar

# Crops and tiles, in input pixels.
_CLASS_LENGTH_PERCENTILE = 75  # this percentage of each class must fit in a crop
_CROP_SIZE_RANGE = (256, 640)
_MIN_SMALL_IMAGE_CROP_SIZE = 64  # the lower bound if all images are smaller than that range
_DEFAULT_FIT_CROP_SIZE = 640
_MIN_TILE_SIZE = 1024
_OVERLAP_LENGTH_PERCENTILE = 90
_TILE_OVERLAP_RANGE = (96, 256)

# Long objects.
_MAX_LENGTH_FRACTION = 7 / 8  # of the crop size
_COARSE_SCALE = 0.3
_COARSE_MIN_LENGTH_FRACTION = 0.4  # of the crop size
_COARSE_MIN_WIDTH = 6  # pixels; a thinner object cannot be localized at the coarse scale
_MIN_SEGMENTED_FRACTION = 0.25  # of the long objects must exceed the coarse pass for segments to be trained

# Rasters.
_GSD_RANGE_MARGIN = 1.25  # the factor by which the training rasters' GSD range is widened at each end
_STRETCH_RASTER_COUNT = 64  # the approximate number of rasters that the contrast stretch is measured on
_STRETCH_GRID_SIZE = 256


@dataclass(frozen=True)
class CropConfig:
    """The model's preprocessing, and the edge length of a training crop in input pixels."""

    input_config: InputConfig
    crop_size: int

    @property
    def max_object_length(self) -> float:
        """The length, in input pixels, of the longest object that is a target in one piece."""
        return _MAX_LENGTH_FRACTION * self.crop_size

    @property
    def is_fit_zoom(self) -> bool:
        """Whether each image is resized to fit one crop."""
        return self.input_config.zoom == "fit"


class _ObjectShapes(NamedTuple):
    """Arrays (N,) over the objects that are not difficult, in pixels at zoom 1."""

    sizes: np.ndarray
    lengths: np.ndarray
    widths: np.ndarray
    class_ids: np.ndarray


def compute_sample_size(sample: Sample, input_config: InputConfig, crop_size: int) -> tuple[int, int]:
    """Return the (width, height) of `sample` in input pixels, without decoding it."""
    tile_size = (crop_size, crop_size)
    if not sample.header.is_raster:
        return compute_zoomed_size(sample.header.size, input_config, tile_size)
    with open_image_source(sample.image_path, input_config) as source:
        return compute_input_size(warp_to_ground(source), input_config, tile_size)


def infer_crop_config(samples: Sequence[Sample], data_config: DataConfig, crop_size: int | None = None) -> CropConfig:
    """Infer every setting that `data_config` and `crop_size` leave open from the training `samples`.

    Raises:
        InputError: If no sample has an object that is not difficult, or rasters mix integers and floats.
    """
    ground_truth = GroundTruth.concatenate([sample.ground_truth for sample in samples])
    if ground_truth.difficult.all():
        raise InputError(f"{data_config.file}: the training split has no objects that are not marked difficult")
    input_config = InputConfig(
        gsd=data_config.gsd,
        channels=_infer_channel_count(samples, data_config),
        bands=data_config.bands,
        axis_aligned=ground_truth.is_axis_aligned,
    )
    input_config = replace(input_config, stretch_range=_measure_stretch_range(samples, input_config))
    if data_config.zoom == "fit":
        crop_size = round_up_to_stride(crop_size or _DEFAULT_FIT_CROP_SIZE)
        return CropConfig(replace(input_config, zoom="fit", tile_size=crop_size, segments=False), crop_size)

    input_config = replace(input_config, gsd_range=data_config.gsd_range or _measure_gsd_range(samples, input_config))
    image_sizes = np.array([compute_sample_size(sample, input_config, crop_size=0) for sample in samples])
    shapes = _measure_object_shapes(samples, ground_truth, image_sizes)
    zoom = data_config.zoom or _infer_zoom(shapes, input_config.axis_aligned, crop_size or _CROP_SIZE_RANGE[1])
    crop_size = round_up_to_stride(crop_size or _infer_crop_size(shapes, image_sizes, zoom))
    overlap = round_up_to_stride(np.percentile(shapes.lengths, _OVERLAP_LENGTH_PERCENTILE) * zoom)
    input_config = replace(
        input_config,
        zoom=zoom,
        tile_size=max(_MIN_TILE_SIZE, crop_size),
        tile_overlap=int(np.clip(overlap, *_TILE_OVERLAP_RANGE)),
    )
    return _configure_long_objects(CropConfig(input_config, crop_size), shapes.lengths * zoom, shapes.widths * zoom)


def _infer_channel_count(samples: Sequence[Sample], data_config: DataConfig) -> int:
    if data_config.bands:
        return len(data_config.bands)
    band_count = min(sample.header.band_count for sample in samples)
    return data_config.channels or (3 if band_count == 1 else band_count)


def _measure_stretch_range(samples: Sequence[Sample], input_config: InputConfig) -> StretchRange | None:
    """Return the per-band contrast stretch of the high-bit-depth samples, or None if all are 8-bit."""
    rasters = [sample for sample in samples if sample.header.dtype != "uint8"]
    if not rasters:
        return None
    path_by_is_float = {np.dtype(sample.header.dtype).kind == "f": sample.image_path for sample in rasters}
    if len(path_by_is_float) > 1:
        raise InputError(
            f"{path_by_is_float[False]} has integer pixels and {path_by_is_float[True]} has floating-point pixels, "
            "or a scale and offset. Convert the training images to one data type."
        )
    pixel_samples = {}
    for sample in rasters[:: max(len(rasters) // _STRETCH_RASTER_COUNT, 1)]:
        with RasterSource(sample.image_path, input_config) as source:
            pixel_samples[sample.image_path] = source.read_physical_sample(_STRETCH_GRID_SIZE)
    stretch_range = compute_training_range(list(pixel_samples.values()))
    for path, pixel_sample in pixel_samples.items():
        if has_other_magnitude(pixel_sample.valid_values, stretch_range):
            raise InputError(
                f"{path} has {describe_range(pixel_sample.valid_values)}, but the training set spans "
                f"{min(stretch_range.low):g} to {max(stretch_range.high):g}. Convert its images to the same units."
            )
    return stretch_range


def _measure_gsd_range(samples: Sequence[Sample], input_config: InputConfig) -> list[float] | None:
    """Return the range of ground sample distances, if every sample is georeferenced and none is resampled."""
    if input_config.gsd or not all(sample.header.is_raster for sample in samples):
        return None
    gsds: list[float] = []
    for sample in samples:
        with open_image_source(sample.image_path, input_config) as source:
            gsd = compute_mean_gsd(source)
        if gsd is None:
            return None
        gsds.append(gsd)
    return [float(min(gsds) / _GSD_RANGE_MARGIN), float(max(gsds) * _GSD_RANGE_MARGIN)]


def _measure_object_shapes(
    samples: Sequence[Sample], ground_truth: GroundTruth, image_sizes: np.ndarray
) -> _ObjectShapes:
    """Measure the concatenated `ground_truth` of `samples`, after resampling them to `image_sizes` (S, 2)."""
    image_scales = image_sizes / [sample.header.size for sample in samples]
    object_scales = np.repeat(image_scales, [len(sample.ground_truth) for sample in samples], axis=0)
    is_target = ~ground_truth.difficult
    quads = (ground_truth.quads * object_scales[:, None])[is_target]
    lengths, widths = fit_min_area_rects(quads)[:, 2:4].T
    return _ObjectShapes(np.sqrt(compute_area(quads)), lengths, widths, ground_truth.classes[is_target])


def _compute_longest_class_length(shapes: _ObjectShapes) -> float:
    return max(
        np.percentile(shapes.lengths[shapes.class_ids == class_id], _CLASS_LENGTH_PERCENTILE)
        for class_id in np.unique(shapes.class_ids)
    )


def _infer_zoom(shapes: _ObjectShapes, is_axis_aligned: bool, max_crop_size: int) -> float:
    """Return the zoom that brings small objects to the target size, provided that the longest class fits a crop."""
    max_size: float = _MAX_FINE_GRAINED_OBJECT_SIZE if _is_fine_grained(shapes) else _MAX_SMALL_OBJECT_SIZE
    if is_axis_aligned:
        max_size *= _AXIS_ALIGNED_SIZE_FACTOR
    small_size = np.percentile(shapes.sizes, _SMALL_OBJECT_PERCENTILE)
    target_size = np.clip(small_size, _MIN_SMALL_OBJECT_SIZE, max_size)
    zoom = min(target_size / small_size, _MAX_ZOOM, max_crop_size / _compute_longest_class_length(shapes))
    return 1.0 if _UNIT_ZOOM_RANGE[0] < zoom < _UNIT_ZOOM_RANGE[1] else float(f"{zoom:.2g}")


def _is_fine_grained(shapes: _ObjectShapes) -> bool:
    """Return whether several classes, such as aircraft types, cannot be distinguished by their boxes."""
    features = np.log(np.column_stack([np.sqrt(shapes.lengths * shapes.widths), shapes.lengths / shapes.widths]))
    medians = np.array(
        [np.median(features[shapes.class_ids == class_id], axis=0) for class_id in np.unique(shapes.class_ids)]
    )
    log_tolerances = np.log(_FINE_GRAINED_TOLERANCES)
    similar_counts = ((np.abs(medians - median) < log_tolerances).all(axis=1).sum() for median in medians)
    return any(count >= _MIN_FINE_GRAINED_CLASS_COUNT for count in similar_counts)


def _infer_crop_size(shapes: _ObjectShapes, image_sizes: np.ndarray, zoom: float) -> int:
    """Return a crop size that fits the longest class, and is no larger than the largest image."""
    object_crop_size = np.clip(round_up_to_stride(_compute_longest_class_length(shapes) * zoom), *_CROP_SIZE_RANGE)
    image_crop_size = max(round_up_to_stride(image_sizes.max() * zoom), _MIN_SMALL_IMAGE_CROP_SIZE)
    return min(int(object_crop_size), image_crop_size)


def _configure_long_objects(config: CropConfig, lengths: np.ndarray, widths: np.ndarray) -> CropConfig:
    """Add a coarse pass if an object is too long for a crop, and segments if many exceed that pass too."""
    max_length = config.max_object_length
    is_long = lengths > max_length
    fits_coarse_crop = (lengths * _COARSE_SCALE <= max_length) & (widths * _COARSE_SCALE >= _COARSE_MIN_WIDTH)
    needs_segments = bool((is_long & ~fits_coarse_crop).sum() > _MIN_SEGMENTED_FRACTION * is_long.sum())
    input_config = replace(config.input_config, segments=needs_segments and not config.input_config.axis_aligned)
    if (is_long & fits_coarse_crop).any():
        min_length = _COARSE_MIN_LENGTH_FRACTION * config.crop_size
        input_config = replace(input_config, coarse_scale=_COARSE_SCALE, coarse_min_length=min_length)
    return replace(config, input_config=input_config)
