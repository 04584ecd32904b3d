"""The detections of one image, as rotated boxes or as quads."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeAlias

import numpy as np

from pick_net.ops.boxes import boxes_to_quads, fit_min_area_rects

_MAX_SCALE_ANISOTROPY = 0.01  # relative difference of the x and y scales below which scaling counts as uniform


@dataclass(frozen=True)
class Detections:
    """Detections as rotated boxes. The arrays are never modified in place.

    Attributes:
        boxes: (N, 5), as defined in `pick_net.ops.boxes`.
        scores: (N,).
        classes: Class indices (N,).
        candidate_indices: Provenance (N,), or None if it is not tracked: the index of each detection in the input of
            the stage that produced it. That is a column of the network output after decoding, and a row of the
            concatenated candidates after `merge_tile_detections`.
    """

    boxes: np.ndarray = field(default_factory=lambda: np.empty((0, 5)))
    scores: np.ndarray = field(default_factory=lambda: np.empty(0))
    classes: np.ndarray = field(default_factory=lambda: np.empty(0, dtype=np.int64))
    candidate_indices: np.ndarray | None = None

    @cached_property
    def quads(self) -> np.ndarray:
        """The vertices (N, 4, 2) of the boxes."""
        return boxes_to_quads(self.boxes)

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, index: np.ndarray | slice) -> Self:
        candidate_indices = None if self.candidate_indices is None else self.candidate_indices[index]
        return type(self)(self.boxes[index], self.scores[index], self.classes[index], candidate_indices)

    def remap_classes(self, class_mapping: np.ndarray) -> Self:
        """Replace each class index c with `class_mapping[c]`, and drop the detections for which that is negative."""
        classes = class_mapping[self.classes]
        return replace(self, classes=classes)[classes >= 0]

    def rescale(self, x_scale: float, y_scale: float) -> Self:
        """Scale the coordinates. Boxes that a non-uniform scale shears are refitted as minimum-area rectangles."""
        if abs(x_scale / y_scale - 1) >= _MAX_SCALE_ANISOTROPY:
            return replace(self, boxes=fit_min_area_rects(self.quads * (x_scale, y_scale)))
        size_scale = (x_scale + y_scale) / 2
        return replace(self, boxes=self.boxes * (x_scale, y_scale, size_scale, size_scale, 1))

    @classmethod
    def concatenate(cls, items: Sequence[Self]) -> Self:
        """Concatenate any number of `items`. Provenance is kept only if every detection has it."""
        items = [cls(candidate_indices=np.empty(0, dtype=np.int64)), *items]
        scores = np.concatenate([item.scores for item in items])
        indices = np.concatenate([item.candidate_indices for item in items if item.candidate_indices is not None])
        return cls(
            boxes=np.concatenate([item.boxes for item in items]),
            scores=scores,
            classes=np.concatenate([item.classes for item in items]),
            candidate_indices=indices if len(indices) == len(scores) else None,
        )


@dataclass(frozen=True)
class PolygonDetections:
    """Detections as quads that need not be rectangles.

    Attributes:
        quads: (N, 4, 2), in pixels.
        scores: (N,).
        classes: Class indices (N,).
    """

    quads: np.ndarray
    scores: np.ndarray
    classes: np.ndarray

    def __len__(self) -> int:
        return len(self.scores)


AnyDetections: TypeAlias = Detections | PolygonDetections
"""Both types have `quads`, `scores` and `classes`."""
