"""A model in any runtime, reduced to a forward function and the properties that tiling depends on."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pick_net.errors import InputError
from pick_net.ops.tiling import TILE_SIZE_RANGE, round_up_to_stride
from pick_net.structures.input_config import InputConfig

ForwardFunction = Callable[[np.ndarray], np.ndarray]

# The rows of one tile's raw output.
BOX_ROWS = [0, 1, 2, 3, -1]  # x, y, width, height, angle
SCORE_ROWS = slice(4, -1)

# Multiplies the model's tile size and overlap: the same pixel count, with fewer tile boundaries and more context.
_DEFAULT_TILE_SCALE = 2.5


@dataclass(frozen=True)
class InferenceModel:
    """A forward function with its metadata.

    Attributes:
        run: Maps uint8 pixels (B, H, W, C) to raw outputs (B, 4 + classes + 1, N). The rows are x, y, width and
            height in input pixels, one score per class, and the angle in radians.
        names: The class names.
        input_config: The preprocessing that the model was trained with.
        fixed_tile_size: The only (width, height) that a static-shape export accepts.
        batch_size: The preferred number of tiles per call.
        is_upstream: Whether it is an Ultralytics YOLO-OBB model, whose attention makes large tiles slower per pixel.
        stream_count: The number of threads that should call `run` concurrently.
        max_tile_size: The longest tile edge that it accepts, in pixels.
        uses_bf16: Whether its feature maps are rounded to bfloat16.
    """

    run: ForwardFunction
    names: list[str]
    input_config: InputConfig
    fixed_tile_size: tuple[int, int] | None = None
    batch_size: int = 1
    is_upstream: bool = False
    stream_count: int = 1
    max_tile_size: int = TILE_SIZE_RANGE[-1]
    uses_bf16: bool = False

    @property
    def default_tile_size(self) -> tuple[int, int]:
        """The (width, height) of a tile, unless the user sets one."""
        if self.fixed_tile_size:
            return self.fixed_tile_size
        scale = 1 if self.is_upstream or self.input_config.zoom == "fit" else _DEFAULT_TILE_SCALE
        edge_length = min(round_up_to_stride(self.input_config.tile_size * scale), self.max_tile_size)
        return edge_length, edge_length

    def resolve_tile_size(self, edge_length: int | None) -> tuple[int, int]:
        """Return the (width, height) of a square tile of `edge_length` pixels, or the default for None.

        Raises:
            InputError: If the model does not accept that size.
        """
        if edge_length is None:
            return self.default_tile_size
        if not TILE_SIZE_RANGE[0] <= edge_length <= self.max_tile_size:
            raise InputError(
                f"the tile size must be from {TILE_SIZE_RANGE[0]} to {self.max_tile_size}, got {edge_length}"
            )
        if self.fixed_tile_size not in (None, (edge_length, edge_length)):
            raise InputError(
                f"this export accepts only tiles of {self.fixed_tile_size}, got tile={edge_length}. "
                "Export it with dynamic=True."
            )
        return edge_length, edge_length

    def compute_tile_overlap(self, tile_size: tuple[int, int]) -> int:
        """Return the default overlap in pixels, which grows with tiles that are larger than the model's own."""
        scale = 1 if self.is_upstream else np.clip(min(tile_size) / self.input_config.tile_size, 1, _DEFAULT_TILE_SCALE)
        return round_up_to_stride(self.input_config.tile_overlap * scale)
