"""Mosaic (Bochkovskiy et al., 2020) and MixUp (Zhang et al., 2018) composition of one training crop."""

from dataclasses import dataclass, replace
from itertools import pairwise, product

import numpy as np

from pick_net.ops.tiling import Window
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.input_config import FILL_VALUE
from pick_net.training.auto_config import CropConfig
from pick_net.training.crop_sampler import CropSampler, CropSpec
from pick_net.training.scene_cache import SceneCache
from pick_net.training.transforms import Augmentation, apply_photometric_transforms
from pick_net.training.warp import AffineWarp, warp_ground_truth, warp_pixels

_SPLIT_RANGE = (3 / 8, 5 / 8)  # of the crop size: where the cells meet
_MAX_SPLIT_FRACTION = 3 / 4  # of the crop size; if the first cell grows beyond it, that axis is not split
_OBJECT_MARGIN_FACTOR = 1.1
_MAX_SPEC_DRAW_COUNT = 4  # attempts to draw an object that fits a cell
_TRANSLATION_DRAW_COUNT = 3
_PADDING_PROBE_POINTS = np.array(list(product((1 / 6, 1 / 2, 5 / 6), repeat=2)))  # as fractions of a cell's size


@dataclass(frozen=True)
class MosaicBuilder:
    """Composes one crop from the scenes `scene_indices`. The order of the draws from `rng` defines the crop."""

    cache: SceneCache
    sampler: CropSampler
    crop_config: CropConfig
    augmentation: Augmentation
    scene_indices: np.ndarray
    rng: np.random.Generator

    def build_mosaic(self, size: int) -> tuple[np.ndarray, GroundTruth]:
        """Return uint8 pixels (size, size, C) and their ground truth, in which `difficult` marks ignored objects."""
        full_window = Window(0, 0, size, size)
        first_spec = self._draw_spec()
        is_mosaic = self.rng.random() < self.augmentation.mosaic
        cells = self._draw_cells(size, first_spec.extent) if is_mosaic else [full_window]
        pixels = np.empty((size, size, self.crop_config.input_config.channels), np.uint8)
        if self.rng.random() < self.augmentation.blank:
            pixels[:] = self.rng.choice([0, FILL_VALUE, FILL_VALUE, int(self.rng.integers(256))])
            cells = []
        ground_truths = []
        for cell_index, cell in enumerate(cells):
            spec = first_spec if cell_index == 0 else self._draw_fitting_spec(cell)
            cell_pixels, ground_truth = self._render_cell(cell, spec)
            pixels[cell.top : cell.bottom, cell.left : cell.right] = cell_pixels
            ground_truths.append(ground_truth)
        if self.rng.random() < self.augmentation.mixup:
            mixup_pixels, ground_truth = self._render_cell(full_window, self._draw_spec())
            pixels = pixels // 2 + mixup_pixels // 2
            ground_truths.append(ground_truth)
        return pixels, GroundTruth.concatenate(ground_truths)

    def _draw_spec(self) -> CropSpec:
        return self.sampler.draw_spec(self.scene_indices, self.augmentation, self.rng)

    def _draw_fitting_spec(self, cell: Window) -> CropSpec:
        """Draw a spec whose object fits `cell`, by rejection sampling. The last attempt is always accepted."""
        for _ in range(_MAX_SPEC_DRAW_COUNT):
            spec = self._draw_spec()
            if (spec.extent <= (cell.width, cell.height)).all():
                break
        return spec

    def _draw_cells(self, size: int, first_extent: np.ndarray) -> list[Window]:
        """Return up to four cells. The first contains `first_extent`, so that large objects are not truncated more."""
        min_split, max_split = (int(size * fraction) for fraction in _SPLIT_RANGE)
        split_point = np.maximum(self.rng.integers(min_split, max_split, 2), first_extent * _OBJECT_MARGIN_FACTOR)
        x_edges, y_edges = (
            [0, split, size] if split < int(size * _MAX_SPLIT_FRACTION) else [0, size]
            for split in split_point.astype(int).tolist()
        )
        return [
            Window(left, top, right, bottom) for top, bottom in pairwise(y_edges) for left, right in pairwise(x_edges)
        ]

    def _render_cell(self, cell: Window, spec: CropSpec) -> tuple[np.ndarray, GroundTruth]:
        """Return the pixels of `cell`, and their ground truth in the crop's coordinates."""
        scene = self.cache.scenes[spec.scene_index]
        cell_size = np.array([cell.width, cell.height])
        warp = AffineWarp(spec.linear_map, self._draw_translation(spec, cell_size), cell_size)
        ground_truth = warp_ground_truth(scene.ground_truth, warp, self.crop_config, spec.is_coarse)
        view = self.cache.load_view(spec.scene_index, spec.is_coarse)
        view_warp = warp._replace(linear_map=spec.linear_map * np.divide(scene.size, view.size))
        pixels = warp_pixels(view, view_warp, self.crop_config.input_config.channels)
        pixels = apply_photometric_transforms(pixels, self.augmentation, self.rng)
        return pixels, replace(ground_truth, quads=ground_truth.quads + cell[:2])

    def _draw_translation(self, spec: CropSpec, cell_size: np.ndarray) -> np.ndarray:
        """Return the translation (2,) that leaves the least padding, among a few random ones."""
        max_offset = np.minimum(self.augmentation.translate * cell_size, (cell_size - spec.extent).clip(min=0) / 2)
        translations = cell_size / 2 + self.rng.uniform(-max_offset, max_offset, (_TRANSLATION_DRAW_COUNT, 2))
        translations -= spec.linear_map @ spec.center
        if self.crop_config.is_fit_zoom:
            return translations[0]
        probe_points = (_PADDING_PROBE_POINTS * cell_size - translations[:, None]) @ np.linalg.inv(spec.linear_map).T
        is_inside = (probe_points >= 0) & (probe_points <= self.cache.scenes[spec.scene_index].size)
        return translations[is_inside.all(axis=2).sum(axis=1).argmax()]
