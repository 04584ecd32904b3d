"""A memory-bounded cache of decoded training scenes."""

import math
import multiprocessing
import os
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import psutil

from pick_net.io.image_files import open_image_source
from pick_net.io.image_source import ArraySource, ImageSource
from pick_net.io.warping import map_from_file_pixels, warp_to_ground
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.input_config import InputConfig
from pick_net.structures.sample import Sample
from pick_net.training.auto_config import CropConfig, compute_sample_size
from pick_net.utils.cpu import get_thread_count

_DEFAULT_MAX_CACHE_BYTES = 4 << 30
_DEFAULT_MEMORY_FRACTION = 0.25  # of the total memory, if that is less
_AVAILABLE_MEMORY_FRACTION = 0.75  # with `cache=ram`
_MAX_CACHED_RASTER_BYTES = 64 << 20  # a larger raster is read window by window
_MAX_OPEN_RASTER_COUNT = 256  # of such rasters in one shard; each keeps a file open


@dataclass(frozen=True)
class TrainingScene:
    """A sample's (width, height) and ground truth in input pixels."""

    sample: Sample
    size: tuple[int, int]
    ground_truth: GroundTruth
    cached_bytes: int  # 0 for a raster that stays on disk


def build_training_scenes(samples: Sequence[Sample], crop_config: CropConfig) -> list[TrainingScene]:
    """Scale the sizes and the ground truth of `samples` to input pixels. No image is decoded."""
    input_config = crop_config.input_config
    scenes = []
    for sample in samples:
        size = compute_sample_size(sample, input_config, crop_config.crop_size)
        ground_truth = replace(sample.ground_truth, quads=_map_quads_to_input(sample, input_config, size))
        byte_count = round(math.prod(size) * input_config.channels * (1 + (input_config.coarse_scale or 0) ** 2))
        stays_on_disk = sample.header.is_raster and byte_count > _MAX_CACHED_RASTER_BYTES
        scenes.append(TrainingScene(sample, size, ground_truth, 0 if stays_on_disk else byte_count))
    return scenes


def _map_quads_to_input(sample: Sample, input_config: InputConfig, size: tuple[int, int]) -> np.ndarray:
    """Convert the quads (N, 4, 2) of `sample` from the file's pixels to input pixels, at the input `size`."""
    quads = sample.ground_truth.quads
    if not sample.header.is_raster:
        return quads * size / sample.header.size
    with open_image_source(sample.image_path, input_config) as file_source:
        source = warp_to_ground(file_source)
        return map_from_file_pixels(source, quads) * size / (source.width, source.height)


def compute_crops_per_pass(scenes: Sequence[TrainingScene], crop_config: CropConfig) -> int:
    """Return the number of crops that cover `scenes` once."""
    if crop_config.is_fit_zoom:
        return len(scenes)
    return math.ceil(sum(math.prod(scene.size) for scene in scenes) / crop_config.crop_size**2)


def compute_cache_limit(use_available_memory: bool) -> int:
    """Return one training process's cache size in bytes: a fixed default, or its part of the available memory."""
    memory = psutil.virtual_memory()
    if not use_available_memory:
        return min(int(memory.total * _DEFAULT_MEMORY_FRACTION), _DEFAULT_MAX_CACHE_BYTES)
    process_count = int(os.environ.get("LOCAL_WORLD_SIZE", "1"))
    return int(memory.available * _AVAILABLE_MEMORY_FRACTION / process_count)


@dataclass
class _CacheEntry:
    source: ImageSource  # owns the file handle, if the scene stays on disk
    view: ImageSource
    coarse_view: ImageSource | None = None


class SceneCache:
    """Decodes scenes on demand. A dataset larger than `max_bytes` is shuffled into shards that fit."""

    def __init__(self, scenes: Sequence[TrainingScene], input_config: InputConfig, max_bytes: int) -> None:
        self.scenes = scenes
        self.input_config = input_config
        self.max_bytes = max_bytes
        self._entries: dict[int, _CacheEntry] = {}

    @property
    def total_bytes(self) -> int:
        """The memory that all decoded scenes would take."""
        return sum(scene.cached_bytes for scene in self.scenes)

    @property
    def cached_indices(self) -> set[int]:
        """The indices of the scenes that are decoded or open."""
        return set(self._entries)

    def split_into_shards(self, rng: np.random.Generator) -> list[np.ndarray]:
        """Return the scene indices of each shard, for one dataset pass."""
        order = rng.permutation(len(self.scenes))
        open_raster_cost = self.max_bytes // _MAX_OPEN_RASTER_COUNT
        costs = np.array([scene.cached_bytes or open_raster_cost for scene in self.scenes])[order]
        shard_ids = (costs.cumsum() - costs) // self.max_bytes
        shards = np.split(order, np.flatnonzero(np.diff(shard_ids)) + 1)
        return shards if len(shards) > 1 else [np.sort(order)]

    def evict_scenes(self, retained_indices: Collection[int] = ()) -> None:
        """Close and release every scene except `retained_indices`. An evicted scene is reloaded on demand."""
        for index in self._entries.keys() - retained_indices:
            self._entries.pop(index).source.close()

    def prepare_for_workers(self, worker_count: int) -> None:
        """Decode every scene if forked workers can share one copy. Otherwise lower `max_bytes`, which each uses."""
        if not worker_count:
            return
        if self.total_bytes < self.max_bytes and multiprocessing.get_start_method() == "fork":
            self._preload_scenes()
        else:
            self.max_bytes = min(self.max_bytes, max(self.max_bytes, _DEFAULT_MAX_CACHE_BYTES) // worker_count)

    @contextmanager
    def open_view(self, index: int) -> Iterator[ImageSource]:
        """Yield scene `index` at its input size, without adding it to the cache."""
        if index in self._entries:
            yield self._entries[index].view
            return
        scene = self.scenes[index]
        with open_image_source(scene.sample.image_path, self.input_config) as source:
            yield warp_to_ground(source).resample(scene.size)

    def load_view(self, index: int, is_coarse: bool = False) -> ImageSource:
        """Return scene `index` at its input size, or at that of the coarse pass. It is valid until evicted."""
        if index not in self._entries:
            self._entries[index] = self._load_entry(self.scenes[index])
        entry = self._entries[index]
        if not is_coarse:
            return entry.view
        if entry.coarse_view is None:
            entry.coarse_view = entry.view.resample(self.input_config.compute_coarse_size(entry.view.size))
        return entry.coarse_view

    def _preload_scenes(self) -> None:
        indices = [index for index, scene in enumerate(self.scenes) if scene.cached_bytes]
        load_view = partial(self.load_view, is_coarse=bool(self.input_config.coarse_scale))
        with ThreadPoolExecutor(get_thread_count()) as pool:
            list(pool.map(load_view, indices))

    def _load_entry(self, scene: TrainingScene) -> _CacheEntry:
        source = open_image_source(scene.sample.image_path, self.input_config)
        view = warp_to_ground(source).resample(scene.size)
        pixels = view.read_all() if scene.cached_bytes else None
        if pixels is None:
            return _CacheEntry(source, view)
        source.close()
        decoded = ArraySource(source.name, pixels)
        return _CacheEntry(decoded, decoded)
