"""The output of the dense head, which proposal selection, the RoI head and the loss consume."""

from typing import NamedTuple

from torch import Tensor


class DenseOutput(NamedTuple):
    """One prediction per anchor point. The N anchor points are ordered by level, then in row-major order."""

    levels: list[Tensor]  # L × (B, C, H, W)
    box_encodings: Tensor  # (B, BOX_ENCODING_SIZE, N)
    logits: Tensor  # (B, classes, N)
    anchor_points: Tensor  # (N, 2), in pixels
    strides: Tensor  # (N,), in pixels
    pixels: Tensor | None  # (B, bands, height, width): the image, if it is an input of the head
