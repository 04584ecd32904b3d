"""Downsampling of a scene from the tiles that are read for inference, which avoids decoding the file again."""

import numpy as np

from pick_net.io.pixels import resize_pixels
from pick_net.ops.tiling import Window
from pick_net.structures.input_config import FILL_VALUE


class ThumbnailBuilder:
    """Assembles a downsampled image from tiles. Pass `add_tile` as the detector's `on_tile_read` callback.

    Args:
        view_size: The (width, height) of the view from which the tiles are read.
        output_size: The (width, height) of the downsampled image.
        channel_count: The number of channels of a tile.

    Attributes:
        pixels: The downsampled image (H, W, C). It is `FILL_VALUE` where no tile with data was added.
    """

    def __init__(self, view_size: tuple[int, int], output_size: tuple[int, int], channel_count: int) -> None:
        width, height = output_size
        self.pixels = np.full((height, width, channel_count), FILL_VALUE, np.uint8)
        self._xyxy_scale = np.tile(np.divide(output_size, view_size), 2)

    def add_tile(self, window: Window, pixels: np.ndarray | None) -> None:
        """Downsample the `pixels` (H, W, C) of `window` into the image. They are None for a nodata tile."""
        target = Window(*(self._xyxy_scale * window).round().astype(int).tolist())
        if pixels is None or not target.width or not target.height:
            return
        resized_pixels = resize_pixels(pixels, (target.width, target.height))
        self.pixels[target.top : target.bottom, target.left : target.right] = resized_pixels
