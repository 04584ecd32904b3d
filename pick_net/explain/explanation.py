"""The results of `Explainer`. Coordinates and offsets are in the pixels of the image file."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pick_net.structures.detections import Detections


class RoIActivations(NamedTuple):
    """The activations of the N detections that the RoI head refined. For a disabled module, C or K is 0."""

    detections: Detections
    level_weights: np.ndarray  # (N, L): DSP's weight of each pyramid level
    gates: np.ndarray  # (N, C): DCP's gate of each channel
    template: np.ndarray  # (N, K, 2): DOP's sampling points without their offsets
    points: np.ndarray  # (N, K, 2): the same points with their offsets


class PICSampling(NamedTuple):
    """The activations of one PIC module on one tile, for G groups of S sampling points."""

    block: str  # the module's name in the model
    window: np.ndarray  # (4,): the xyxy bounds that the offset maps cover
    gates: np.ndarray  # (G,): zero for a group that is skipped
    offsets: np.ndarray  # (G, S, H, W, 2)


@dataclass(frozen=True)
class Explanation:
    """The activations for one image.

    Attributes:
        thumbnail: RGB pixels (H, W, 3), downsampled if the image is very large.
        size: The (width, height) of the image.
        strides: The stride of each pyramid level.
        regions: The RoI head's activations.
        sampling: One entry per tile and PIC module.
    """

    thumbnail: np.ndarray
    size: tuple[int, int]
    strides: list[float]
    regions: RoIActivations
    sampling: list[PICSampling]
