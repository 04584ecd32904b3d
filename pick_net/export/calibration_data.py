"""Tiles for calibrating and verifying an export. Each is uint8 (H, W, C), and `tile_size` is (width, height)."""

from collections.abc import Iterator, Sequence

import numpy as np

from pick_net.data.synthetic import generate_scene
from pick_net.io.image_files import open_image_source
from pick_net.io.image_source import ImageSource
from pick_net.io.input_size import compute_input_size
from pick_net.io.pixels import pad_pixels
from pick_net.io.warping import map_from_file_pixels, warp_to_ground
from pick_net.ops.tiling import Window
from pick_net.structures.input_config import FILL_VALUE, InputConfig
from pick_net.structures.sample import Sample
from pick_net.utils.sampling import sample_evenly


def read_object_tiles(
    samples: Sequence[Sample], input_config: InputConfig, tile_size: tuple[int, int], count: int
) -> Iterator[np.ndarray]:
    """Yield up to `count` tiles at the model's resolution, each centered on an object of an evenly spaced sample."""
    annotated_samples = [sample for sample in samples if len(sample.ground_truth)]
    for sample in sample_evenly(annotated_samples or samples, count):
        with open_image_source(sample.image_path, input_config) as file_source:
            source = warp_to_ground(file_source)
            quads = map_from_file_pixels(source, sample.ground_truth.quads)
            view = source.resample(compute_input_size(source, input_config, tile_size))
            pixels = view.read_window(_compute_object_window(view, quads, tile_size))
        if pixels is not None:
            yield pad_pixels(pixels, tile_size)


def generate_synthetic_tile(tile_size: tuple[int, int], channel_count: int) -> np.ndarray:
    """Return a deterministic tile with synthetic objects, for use without a dataset."""
    pixels = generate_scene(np.random.default_rng(0), *tile_size)[0]
    return np.ascontiguousarray(pixels[..., np.arange(channel_count) % 3])


def create_blank_tile(tile_size: tuple[int, int], channel_count: int) -> np.ndarray:
    """Return a tile that contains only padding."""
    width, height = tile_size
    return np.full((height, width, channel_count), FILL_VALUE, np.uint8)


def _compute_object_window(view: ImageSource, quads: np.ndarray, tile_size: tuple[int, int]) -> Window:
    """Return the window within `view` that is nearest to centered on the middle one of `quads`, in source pixels."""
    center = quads[len(quads) // 2].mean(axis=0) * view.scale if len(quads) else np.zeros(2)
    max_top_left = np.subtract(view.size, tile_size).clip(min=0)
    top_left = (center - np.array(tile_size) / 2).clip(0, max_top_left).astype(int)
    bottom_right = np.minimum(top_left + tile_size, view.size)
    return Window(*top_left.tolist(), *bottom_right.tolist())
