"""Full training scenes for inference during training: the input of hard example mining and of calibration."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pick_net.io.image_source import ArraySource
from pick_net.ops.tiling import Window
from pick_net.runtime.detector import Detector, build_detector
from pick_net.runtime.inference_model import InferenceModel
from pick_net.structures.ground_truth import GroundTruth
from pick_net.training.rng import RngStream, create_rng
from pick_net.training.scene_cache import SceneCache
from pick_net.training.warp import MIN_VISIBLE_FRACTION, compute_visible_fractions

MAX_REGION_SIZE = 4096  # input pixels; a larger scene gives a random window of this size in each pass
_ACCELERATOR_BATCH_SIZE = 8


class SceneRegion(NamedTuple):
    """A training scene, or a window of a very large one, in input pixels."""

    scene_index: int
    origin: tuple[int, int]
    image: ArraySource
    ground_truth: GroundTruth  # relative to `origin`

    @property
    def pixel_count(self) -> int:
        return math.prod(self.image.size)


def read_regions(cache: SceneCache, seed: int, start_position: int = 0) -> Iterator[SceneRegion]:
    """Yield one region of each scene of the main dataset, in a fixed, shuffled, cyclic order from `start_position`.

    Truncated objects are marked difficult. A region that is all nodata is skipped.
    """
    main_indices = [index for index, scene in enumerate(cache.scenes) if scene.sample.source is None]
    order = create_rng(seed, RngStream.REGION_ORDER).permutation(main_indices).tolist()
    for position in range(start_position, start_position + len(order)):
        scene_index = order[position % len(order)]
        scene = cache.scenes[scene_index]
        size = np.minimum(scene.size, MAX_REGION_SIZE)
        origin = create_rng(seed, RngStream.REGION_ORIGIN, position).integers(scene.size - size + 1)
        window = Window(*origin.tolist(), *(origin + size).tolist())
        with cache.open_view(scene_index) as view:
            pixels = view.read_window(window)
        if pixels is not None:
            ground_truth = _crop_ground_truth(scene.ground_truth, window)
            yield SceneRegion(scene_index, (window.left, window.top), ArraySource(view.name, pixels), ground_truth)


def build_region_detector(model: InferenceModel, confidence: float, device_type: str) -> Detector:
    """Return a detector for regions, which are in input pixels already."""
    model = replace(model, input_config=replace(model.input_config, zoom=1.0))
    if device_type == "cpu":
        return build_detector(model, confidence)
    # cuDNN selects its kernels again for every new input shape.
    tile_size = model.input_config.tile_size
    model = replace(model, fixed_tile_size=(tile_size, tile_size))
    return build_detector(model, confidence, batch_size=_ACCELERATOR_BATCH_SIZE)


def _crop_ground_truth(ground_truth: GroundTruth, window: Window) -> GroundTruth:
    visible_fractions = compute_visible_fractions(ground_truth.quads, window)
    is_difficult = ground_truth.difficult | (visible_fractions < MIN_VISIBLE_FRACTION)
    return GroundTruth(ground_truth.quads - window[:2], ground_truth.classes, is_difficult)[visible_fractions > 0]
