"""The ground truth of a training batch, in the form that the loss consumes."""

from typing import NamedTuple

import torch
from torch import Tensor

from pick_net.training.box_overlap import compute_axis_distances

_IGNORE_MARGIN = 4  # in pixels, around an ignored box


class GroundTruthBatch(NamedTuple):
    """The M ground truth boxes of a batch, sorted by image.

    With `valid_mask`, the batch is padded: padding rows follow the valid ones, and no shape in the loss depends on a
    tensor's values. A CUDA graph requires that. Without it, the loss skips masked entries, which is faster on a CPU.
    """

    boxes: Tensor  # (M, 5), in pixels and radians
    classes: Tensor  # (M,)
    image_indices: Tensor  # (M,)
    valid_mask: Tensor | None = None  # (M,), false for padding rows

    @property
    def is_valid(self) -> Tensor:
        """The `valid_mask` (M,), or all true if the batch is not padded."""
        return torch.ones_like(self.classes, dtype=torch.bool) if self.valid_mask is None else self.valid_mask

    def select_rows(self, mask: Tensor) -> "GroundTruthBatch":
        """Return the rows where `mask` (M,) is true. In a padded batch, the other rows become padding."""
        if self.valid_mask is None:
            return GroundTruthBatch(self.boxes[mask], self.classes[mask], self.image_indices[mask])
        valid_mask, order = (mask & self.valid_mask).byte().sort(descending=True, stable=True)
        return GroundTruthBatch(self.boxes[order], self.classes[order], self.image_indices[order], valid_mask.bool())

    def find_mask_entries(self, mask: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return the rows, columns and values of the true entries of a 2-D `mask`, or of all in a padded batch."""
        if self.valid_mask is None:
            rows, columns = mask.nonzero().unbind(1)
        else:
            flat_indices = torch.arange(mask.numel(), device=mask.device)
            rows = flat_indices // mask.shape[1]
            columns = flat_indices % mask.shape[1]
        return rows, columns, mask[rows, columns]


class LossTargets(NamedTuple):
    """All that the loss needs to know about the labels of a batch."""

    ground_truth: GroundTruthBatch
    ignored: GroundTruthBatch  # difficult or truncated objects: neither positive nor negative for their class
    has_paired_view: bool  # the last image is another view of the first, with its objects in the same order
    class_mask: Tensor | None = None  # (B, classes): the classes that each image's dataset labels; None for all

    def compute_labeled_mask(self, points: Tensor, class_count: int) -> Tensor:
        """Return where the absence of a label means background, as (B, classes, U), for `points` (B, U, 2)."""
        is_labeled = ~_compute_coverage_mask(self.ignored, points, class_count)
        return is_labeled if self.class_mask is None else is_labeled & self.class_mask[..., None]


def _compute_coverage_mask(ignored: GroundTruthBatch, points: Tensor, class_count: int) -> Tensor:
    """Return whether each of the `points` (B, U, 2) lies in an `ignored` box of each class, as (B, classes, U)."""
    batch_size, point_count, _ = points.shape
    distances = compute_axis_distances(ignored.boxes, points[ignored.image_indices])
    is_inside = (distances <= ignored.boxes[:, None, 2:4] / 2 + _IGNORE_MARGIN).all(-1) & ignored.is_valid[:, None]
    box_counts = points.new_zeros(batch_size * class_count, point_count)
    box_counts.index_add_(0, ignored.image_indices * class_count + ignored.classes, is_inside.to(box_counts.dtype))
    return box_counts.reshape(batch_size, class_count, -1) > 0
