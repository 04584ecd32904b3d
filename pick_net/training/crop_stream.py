"""An infinite, reproducible sequence of training crops, generated from full scenes on demand."""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from pick_net.ops.boxes import fit_min_area_rects, normalize_boxes, quads_to_axis_aligned_boxes
from pick_net.structures.sample import SampleSource
from pick_net.training.auto_config import CropConfig
from pick_net.training.crop_sampler import CropSampler
from pick_net.training.mosaic import MosaicBuilder
from pick_net.training.rng import RngStream, create_rng
from pick_net.training.scene_cache import SceneCache, TrainingScene, compute_crops_per_pass
from pick_net.training.transforms import Augmentation

WIDE_SIZE_FACTOR = 2  # of the edge length of a crop in a large-crop batch
_MIN_BOX_SIZE = 2  # pixels
_MAX_CYCLES_PER_PASS = 8  # each cycle decodes every scene again


class Crop(NamedTuple):
    """One training example."""

    pixels: np.ndarray  # (size, size, C), uint8
    boxes: np.ndarray  # (N, 5), in pixels and radians
    classes: np.ndarray  # (N,)
    ignored: np.ndarray  # (N,), True for an object that is neither a target nor background
    source: SampleSource | None = None  # None for the main dataset
    is_paired_view: bool = False  # a flipped view of the first crop of its batch


class _Flip(IntEnum):
    HORIZONTAL = 0  # the first two values are the indices of the flipped coordinate
    VERTICAL = 1
    TRANSPOSE = 2


class CropStream:
    """A crop depends only on `seed`, its index and the sampler's hard examples.

    Decoded scenes take at most `max_cache_bytes`: each shard serves its fraction of a cycle before the next one is
    loaded. A cycle is one dataset pass, or as little as `max_cycle_crop_count`, so that a short run sees every shard.
    """

    def __init__(
        self,
        scenes: Sequence[TrainingScene],
        crop_config: CropConfig,
        augmentation: Augmentation,
        seed: int,
        max_cache_bytes: int,
        max_cycle_crop_count: int | None = None,
    ) -> None:
        self.crop_config = crop_config
        self.augmentation = augmentation
        self.seed = seed
        self.cache = SceneCache(scenes, crop_config.input_config, max_cache_bytes)
        self.sampler = CropSampler(scenes, crop_config)
        self.crops_per_pass = compute_crops_per_pass(scenes, crop_config)
        min_cycle_crop_count = math.ceil(self.crops_per_pass / _MAX_CYCLES_PER_PASS)
        self._crops_per_cycle = min(
            max(max_cycle_crop_count or self.crops_per_pass, min_cycle_crop_count), self.crops_per_pass
        )
        self._cycle_index = -1
        self._shards: list[np.ndarray] = []
        self._shard_ends = np.empty(0)  # as fractions of a cycle

    def build_crop(self, crop_index: int, is_wide: bool = False) -> Crop:
        """Return crop `crop_index`. With `is_wide`, it is `WIDE_SIZE_FACTOR` times as large, at the same zoom."""
        rng = create_rng(self.seed, RngStream.CROP, crop_index)
        scene_indices = self.sampler.draw_source_scenes(self._select_shard(crop_index), rng)
        builder = MosaicBuilder(self.cache, self.sampler, self.crop_config, self.augmentation, scene_indices, rng)
        pixels, ground_truth = builder.build_mosaic(self.crop_config.crop_size * (WIDE_SIZE_FACTOR if is_wide else 1))
        ground_truth = ground_truth[rng.permutation(len(ground_truth))]
        fit_boxes = quads_to_axis_aligned_boxes if self.crop_config.input_config.axis_aligned else fit_min_area_rects
        boxes = fit_boxes(ground_truth.quads)
        boxes[:, 2:4] = np.maximum(boxes[:, 2:4], _MIN_BOX_SIZE)
        source = self.cache.scenes[scene_indices[0]].sample.source
        return Crop(pixels, boxes, ground_truth.classes, ground_truth.difficult, source)

    def create_flipped_view(self, crop: Crop, crop_index: int) -> Crop | None:
        """Return `crop` flipped, with its objects in the same order, or None if the augmentation allows no flip."""
        allows_transpose = self.augmentation.quarter_turns or self.augmentation.degrees >= 90
        allowed_flips = np.flatnonzero([self.augmentation.fliplr, self.augmentation.flipud, allows_transpose])
        if not len(allowed_flips):
            return None
        flip = _Flip(allowed_flips[crop_index % len(allowed_flips)])
        if flip is _Flip.TRANSPOSE:
            pixels = crop.pixels.transpose(1, 0, 2)
            boxes = crop.boxes[:, [1, 0, 3, 2, 4]]
        else:
            pixels = np.flip(crop.pixels, axis=1 - flip)
            boxes = crop.boxes.copy()
            boxes[:, flip] = self.crop_config.crop_size - boxes[:, flip]
        boxes[:, 4] *= -1
        if not self.crop_config.input_config.axis_aligned:
            boxes = normalize_boxes(boxes)
        return crop._replace(pixels=pixels, boxes=boxes, is_paired_view=True)

    def _select_shard(self, crop_index: int) -> np.ndarray:
        """Return the indices of the scenes that crop `crop_index` may sample. Other scenes are evicted."""
        cycle_index, position = divmod(crop_index, self._crops_per_cycle)
        if cycle_index != self._cycle_index and len(self._shards) != 1:
            self._shards = self.cache.split_into_shards(create_rng(self.seed, RngStream.SHARDS, cycle_index))
            self._shard_ends = np.cumsum([self.sampler.scene_weights[shard].sum() for shard in self._shards])
            self._cycle_index = cycle_index
        shard = self._shards[np.searchsorted(self._shard_ends[:-1], (position + 0.5) / self._crops_per_cycle)]
        if len(self._shards) > 1:
            self.cache.evict_scenes(retained_indices=shard.tolist())
        return shard
