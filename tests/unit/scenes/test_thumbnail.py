import numpy as np

from pick_net.ops.tiling import Window
from pick_net.scenes.thumbnail import ThumbnailBuilder


def test_thumbnail_builder_downsamples_tiles_and_fills_nodata():
    builder = ThumbnailBuilder(view_size=(12, 4), output_size=(3, 1), channel_count=1)
    builder.add_tile(Window(0, 0, 8, 4), np.tile(np.repeat(np.uint8([10, 200]), 4), (4, 1))[..., None])
    builder.add_tile(Window(8, 0, 12, 4), None)
    assert builder.pixels.tolist() == [[[10], [200], [114]]]


def test_thumbnail_builder_ignores_tile_smaller_than_one_output_pixel():
    builder = ThumbnailBuilder(view_size=(100, 100), output_size=(1, 1), channel_count=1)
    builder.add_tile(Window(0, 0, 10, 10), np.zeros((10, 10, 1), np.uint8))
    assert builder.pixels.tolist() == [[[114]]]
