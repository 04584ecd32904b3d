"""Division of an image into overlapping tiles."""

import math
from itertools import pairwise
from typing import NamedTuple

STRIDE = 32
"""The network's coarsest stride. Tile origins are multiples of it, so all tiles share one feature grid."""

TILE_SIZE_RANGE = range(2 * STRIDE, 8192 + 1)
"""The tile sizes, in pixels, that a user may request."""


class Window(NamedTuple):
    """A rectangle of pixels. `right` and `bottom` are exclusive."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top


class Tile(NamedTuple):
    """A window and its valid region, which ends halfway into each overlap. The valid regions partition the image."""

    window: Window
    valid_region: Window


class _Interval(NamedTuple):
    """A tile's extent along one axis."""

    start: int
    stop: int
    valid_start: int
    valid_stop: int


def round_up_to_stride(length: float) -> int:
    """Return the smallest multiple of `STRIDE` that is at least `length`."""
    return math.ceil(length / STRIDE) * STRIDE


def _round_down_to_stride(length: int) -> int:
    return length // STRIDE * STRIDE


def _split_axis(length: int, max_size: int, overlap: int) -> list[_Interval]:
    """Return the fewest and smallest equally spaced intervals that cover `length` pixels."""
    max_size = _round_down_to_stride(max_size)
    if length <= max_size:
        return [_Interval(0, length, 0, length)]
    overlap = min(round_up_to_stride(overlap), _round_down_to_stride(max_size // 2))
    interval_count = math.ceil((length - overlap) / (max_size - overlap))
    step = round_up_to_stride((length - overlap) / interval_count)
    starts = range(0, length - overlap, step)
    boundaries = [0, *(start + overlap // 2 for start in starts[1:]), length]
    return [
        _Interval(start, min(start + step + overlap, length), valid_start, valid_stop)
        for start, (valid_start, valid_stop) in zip(starts, pairwise(boundaries), strict=True)
    ]


def compute_tile_grid(width: int, height: int, max_tile_size: tuple[int, int], overlap: int) -> list[Tile]:
    """Return the tiles that cover an image of `width` x `height` pixels, in row-major order.

    `max_tile_size` is (width, height). `overlap` is rounded up to the stride and limited to half the tile size.
    """
    columns = _split_axis(width, max_tile_size[0], overlap)
    rows = _split_axis(height, max_tile_size[1], overlap)
    return [
        Tile(
            window=Window(column.start, row.start, column.stop, row.stop),
            valid_region=Window(column.valid_start, row.valid_start, column.valid_stop, row.valid_stop),
        )
        for row in rows
        for column in columns
    ]
