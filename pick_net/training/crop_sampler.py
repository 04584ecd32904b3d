"""Weighted sampling of crop locations: on an object, on a mined hard example, or uniformly."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pick_net.ops.boxes import boxes_to_quads, fit_min_area_rects, measure_lengths
from pick_net.postprocess.segment_merge import split_into_segments
from pick_net.training.auto_config import CropConfig
from pick_net.training.scene_cache import TrainingScene
from pick_net.training.transforms import Augmentation, draw_linear_map

HARD_EXAMPLES_PER_SCENE = 16
_HARD_EXAMPLE_FRACTION = 0.25  # of all crops, once there are as many hard examples as scenes
_RANDOM_CROP_FRACTION = 0.25  # of the remaining crops, whose locations are uniform
_COARSE_RANDOM_FRACTION = 0.1  # of the random crops
_COARSE_OBJECT_FRACTION = 0.5  # of the crops on an object that both the fine and the coarse pass can detect


class CropSpec(NamedTuple):
    """The location and the linear transform of one mosaic cell's content."""

    scene_index: int
    linear_map: np.ndarray  # (2, 2), from the scene's input pixels to the crop's pixels
    center: np.ndarray  # (2,), in the scene's input pixels
    extent: np.ndarray  # (2,), in the crop's pixels: the size of the region that must stay visible
    is_coarse: bool = False


def compute_sampling_weights(class_ids: np.ndarray, class_counts: np.ndarray) -> np.ndarray:
    """Return weights (N,) for one scene's `class_ids` that favor rare classes and isolated objects."""
    same_class_counts = np.bincount(class_ids, minlength=1)[class_ids]
    return 1 / np.sqrt(class_counts[class_ids] * same_class_counts)


def count_class_objects(scenes: Sequence[TrainingScene], class_count: int = 0) -> np.ndarray:
    """Return the number of objects of each class, as an array of at least `class_count` elements."""
    return np.bincount(np.concatenate([scene.ground_truth.classes for scene in scenes]), minlength=class_count)


def split_long_quads(quads: np.ndarray, max_length: float) -> tuple[np.ndarray, np.ndarray]:
    """Split each of `quads` (N, 4, 2) that exceeds `max_length` into segments.

    Returns:
        The quads and segments (M, 4, 2), and the index (M,) of the input quad of each.
    """
    diagonals = np.hypot(*np.ptp(quads, axis=1).T)
    if not (diagonals > max_length).any():
        return quads, np.arange(len(quads))
    segments, quad_indices = split_into_segments(fit_min_area_rects(quads), max_length)
    is_split = (np.bincount(quad_indices) > 1)[quad_indices]
    return np.where(is_split[:, None, None], boxes_to_quads(segments), quads[quad_indices]), quad_indices


def _draw_index(weights: np.ndarray, rng: np.random.Generator) -> int:
    """Return an index into `weights` with probability proportional to its weight."""
    cumulative_weights = weights.cumsum(dtype=float)
    return int(np.searchsorted(cumulative_weights, rng.random() * cumulative_weights[-1], side="right"))


class CropSampler:
    """Draws crop locations from a mixture of datasets.

    Attributes:
        hard_examples: (scene count, HARD_EXAMPLES_PER_SCENE, 4): x, y, length and weight. Mining fills it in.
        source_ids: (scene count,), the index of each scene's dataset.
        scene_weights: (scene count,), sampling probabilities that sum to each dataset's fraction.
    """

    def __init__(self, scenes: Sequence[TrainingScene], crop_config: CropConfig) -> None:
        self._scenes = scenes
        self._config = crop_config
        self.hard_examples = np.zeros((len(scenes), HARD_EXAMPLES_PER_SCENE, 4), np.float32)

        sources = list(dict.fromkeys(scene.sample.source for scene in scenes))
        main_fraction = 1 - sum(source.fraction for source in sources if source)
        self._source_fractions = np.array([source.fraction if source else main_fraction for source in sources])
        self.source_ids = np.array([sources.index(scene.sample.source) for scene in scenes])

        class_counts = count_class_objects(scenes)
        self._object_weights = [
            ~scene.ground_truth.difficult * compute_sampling_weights(scene.ground_truth.classes, class_counts)
            for scene in scenes
        ]
        if crop_config.is_fit_zoom:
            self.scene_weights = self._random_weights = self._normalize_by_source(np.ones(len(scenes)))
        else:
            areas = np.array([math.prod(scene.size) for scene in scenes], dtype=float)
            object_weights = self._normalize_by_source(np.array([weights.sum() for weights in self._object_weights]))
            self._random_weights = _RANDOM_CROP_FRACTION * self._normalize_by_source(areas)
            self.scene_weights = self._random_weights + (1 - _RANDOM_CROP_FRACTION) * object_weights

    def draw_source_scenes(self, scene_indices: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """Return the `scene_indices` of one random dataset, so that a crop has one set of labeled classes."""
        source_ids = self.source_ids[scene_indices]
        return scene_indices[source_ids == source_ids[_draw_index(self.scene_weights[scene_indices], rng)]]

    def draw_spec(self, scene_indices: np.ndarray, augmentation: Augmentation, rng: np.random.Generator) -> CropSpec:
        """Return a random crop of one of `scene_indices`."""
        linear_map = draw_linear_map(augmentation, rng)
        hard_weights = self.hard_examples[scene_indices, :, 3]
        if rng.random() < _HARD_EXAMPLE_FRACTION * min(np.count_nonzero(hard_weights) / len(scene_indices), 1):
            scene_index = int(scene_indices[_draw_index(hard_weights.sum(axis=1), rng)])
            return self._draw_hard_example_spec(scene_index, linear_map, rng)

        scene_index = int(scene_indices[_draw_index(self.scene_weights[scene_indices], rng)])
        scene = self._scenes[scene_index]
        if self._config.is_fit_zoom:
            return CropSpec(scene_index, linear_map, np.array(scene.size) / 2, np.full(2, self._config.crop_size / 2))
        if rng.random() * self.scene_weights[scene_index] < self._random_weights[scene_index]:
            return self._draw_uniform_spec(scene_index, linear_map, rng)
        quad = scene.ground_truth.quads[_draw_index(self._object_weights[scene_index], rng)]
        return self._draw_object_spec(scene_index, quad, linear_map, rng)

    def _normalize_by_source(self, weights: np.ndarray) -> np.ndarray:
        return weights * (self._source_fractions / np.bincount(self.source_ids, weights))[self.source_ids]

    def _draw_hard_example_spec(self, scene_index: int, linear_map: np.ndarray, rng: np.random.Generator) -> CropSpec:
        examples = self.hard_examples[scene_index]
        x, y, length, _ = examples[_draw_index(examples[:, 3], rng)].tolist()
        return self._draw_object_spec(scene_index, boxes_to_quads(np.array([x, y, length, length, 0])), linear_map, rng)

    def _draw_uniform_spec(self, scene_index: int, linear_map: np.ndarray, rng: np.random.Generator) -> CropSpec:
        center = rng.uniform(0, self._scenes[scene_index].size)
        coarse_scale = self._config.input_config.coarse_scale
        if coarse_scale and rng.random() < _COARSE_RANDOM_FRACTION:
            return CropSpec(scene_index, linear_map * coarse_scale, center, np.zeros(2), is_coarse=True)
        return CropSpec(scene_index, linear_map, center, np.zeros(2))

    def _draw_object_spec(
        self, scene_index: int, quad: np.ndarray, linear_map: np.ndarray, rng: np.random.Generator
    ) -> CropSpec:
        """Return a crop that contains `quad` (4, 2), at the coarse scale or as one segment if it is long."""
        input_config = self._config.input_config
        max_length = self._config.max_object_length
        is_coarse = False
        if input_config.coarse_scale and measure_lengths(quad) > input_config.coarse_min_length:
            fits_fine_crop = input_config.segments or measure_lengths(quad @ linear_map.T) <= max_length
            is_coarse = not fits_fine_crop or rng.random() < _COARSE_OBJECT_FRACTION
            if is_coarse:
                linear_map = linear_map * input_config.coarse_scale
        quads = quad[None] @ linear_map.T
        if input_config.segments:
            quads, _ = split_long_quads(quads, max_length)
        target_quad = quads[rng.integers(len(quads))]
        center = np.linalg.solve(linear_map, target_quad.mean(axis=0))
        return CropSpec(scene_index, linear_map, center, np.ptp(target_quad, axis=0), is_coarse)
