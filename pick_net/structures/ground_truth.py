"""The ground truth of one image."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

import numpy as np

_AXIS_ALIGNMENT_TOLERANCE = 0.01  # pixels
_MAX_STRAY_FRACTION = 0.01  # of rotated boxes in an axis-aligned data set
_MIN_COUNT_WITH_STRAY = 10  # from this many boxes on, one rotated box is always tolerated


@dataclass(frozen=True)
class GroundTruth:
    """Annotated objects.

    Attributes:
        quads: (N, 4, 2), in image pixels.
        classes: Class indices (N,).
        difficult: Mask (N,) of the objects that evaluation ignores.
    """

    quads: np.ndarray = field(default_factory=lambda: np.empty((0, 4, 2)))
    classes: np.ndarray = field(default_factory=lambda: np.empty(0, dtype=np.int64))
    difficult: np.ndarray = field(default_factory=lambda: np.empty(0, dtype=bool))

    def __len__(self) -> int:
        return len(self.classes)

    def __getitem__(self, index: np.ndarray) -> Self:
        return type(self)(self.quads[index], self.classes[index], self.difficult[index])

    @classmethod
    def concatenate(cls, items: Iterable[Self]) -> Self:
        """Concatenate any number of `items`."""
        items = [cls(), *items]
        return cls(
            quads=np.concatenate([item.quads for item in items]),
            classes=np.concatenate([item.classes for item in items]),
            difficult=np.concatenate([item.difficult for item in items]),
        )

    @property
    def is_axis_aligned(self) -> bool:
        """Whether there are objects, and all have horizontal and vertical edges, except for a few stray ones."""
        edge_extents = np.abs(self.quads - np.roll(self.quads, 1, axis=1))
        rotated_count = np.count_nonzero(edge_extents.min(axis=2).max(axis=1) >= _AXIS_ALIGNMENT_TOLERANCE)
        max_rotated_count = max(_MAX_STRAY_FRACTION * len(self), 1 if len(self) >= _MIN_COUNT_WITH_STRAY else 0)
        return len(self) > 0 and bool(rotated_count <= max_rotated_count)
