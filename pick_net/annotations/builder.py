"""The accumulator that every label reader fills, and the validation that all formats share."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pick_net.annotations.diagnostics import Diagnostics
from pick_net.errors import InputError
from pick_net.ops.boxes import quads_to_xyxy, reorder_vertices
from pick_net.ops.iou import compute_area
from pick_net.structures.class_map import ClassMap
from pick_net.structures.ground_truth import GroundTruth

MAX_OBJECTS_PER_IMAGE = 500_000
_MAX_ERRORS_PER_FILE = 20
_MIN_BOX_AREA = 1e-6  # square pixels

Location = int | str
"""A position in a label file: a line number, or a description such as `"annotation 7"`."""


class LabeledImage(NamedTuple):
    """The image that a label file describes. `size` is (width, height) in pixels."""

    path: Path
    size: tuple[int, int]


class AnnotationBuilder:
    """Collects the objects of one image from `label_path`. `image` is None if labels are read without images."""

    def __init__(
        self, label_path: Path, image: LabeledImage | None, class_map: ClassMap, diagnostics: Diagnostics
    ) -> None:
        self.label_path = label_path
        self.class_map = class_map
        self._image = image
        self._diagnostics = diagnostics
        self._rows: list[list[float]] = []
        self._locations: list[Location] = []
        self._error_count = 0

    def get_image(self) -> LabeledImage:
        """Return the image, for a format that cannot be read without it."""
        if self._image is None:
            raise InputError("these labels are relative to their image, so a data YAML is required")
        return self._image

    def add_object(self, location: Location, quad: Sequence[float], class_id: int, difficult: bool = False) -> None:
        """Add an object whose `quad` is `[x1, y1, ..., x4, y4]` in pixels."""
        self._rows.append([*quad, class_id, difficult])
        self._locations.append(location)

    def add_error(self, location: Location, error: InputError) -> None:
        """Record an invalid object. Raises `InputError` once the file has too many."""
        self._diagnostics.errors.append(f"{self.label_path}:{location}: {error}")
        self._error_count += 1
        if self._error_count >= _MAX_ERRORS_PER_FILE:
            raise InputError(f"{self.label_path}: reading stopped after {_MAX_ERRORS_PER_FILE} errors")

    def validate_object_count(self, object_count: int) -> None:
        """Raise `InputError` above `MAX_OBJECTS_PER_IMAGE`. Readers call this before they parse the objects."""
        if object_count > MAX_OBJECTS_PER_IMAGE:
            raise InputError(
                f"{self.label_path}: {object_count:,} entries exceed the limit of "
                f"{MAX_OBJECTS_PER_IMAGE:,} objects per image"
            )

    def check_image_size(self, width: float, height: float) -> None:
        """Warn if the size that the label file declares is not the image's. Zero means undeclared."""
        if self._image is None or not width or not height or (width, height) == self._image.size:
            return
        actual_width, actual_height = self._image.size
        self._diagnostics.warnings.append(
            f"{self.label_path}: the declared image size is {width:g}×{height:g}, "
            f"but the image is {actual_width}×{actual_height}"
        )

    def build_ground_truth(self) -> GroundTruth:
        """Return the objects. A box that has no area or lies outside the image is excluded with a warning."""
        if not self._rows:
            return GroundTruth()
        rows = np.array(self._rows)
        quads = reorder_vertices(rows[:, :8].reshape(-1, 4, 2))
        is_degenerate = compute_area(quads) < _MIN_BOX_AREA
        is_excluded = is_degenerate
        if self._image is not None:
            is_excluded = is_degenerate | is_outside_image(quads_to_xyxy(quads), self._image.size)
        for index in np.flatnonzero(is_excluded):
            reason = "has no area" if is_degenerate[index] else "lies outside the image"
            location = self._locations[index]
            self._diagnostics.warnings.append(f"{self.label_path}:{location}: the box {reason} and is excluded")
        return GroundTruth(quads, rows[:, 8].astype(np.int64), rows[:, 9] > 0)[~is_excluded]


def is_outside_image(xyxy: np.ndarray, image_size: tuple[int, int]) -> np.ndarray:
    """Return a mask (N,) of the bounds `xyxy` (N, 4) that do not overlap an image of (width, height) pixels."""
    return np.any((xyxy[:, 2:] <= 0) | (xyxy[:, :2] >= image_size), axis=1)
