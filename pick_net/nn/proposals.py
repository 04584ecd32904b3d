"""Proposal selection: which anchor points the RoI head refines.

Training (`training/roi_sampler.py`) and inference (`TwoStageHead`) both call `select_proposals`. Their arguments
differ, because training needs a representative sample at a low cost, and inference needs the best detections:

- `scores`: inference ranks calibrated scores. Training ranks raw probabilities, since calibration follows training.
- `count`: inference uses the `budget` option. Training uses a fixed density, so `budget` can change after training.
- `level_weights`: inference weights by cell area, so that many small objects cannot displace the large ones, which gain
  most from refinement. Training needs no weights, since it adds jittered ground truth boxes as RoIs.
- `is_eligible`: inference applies `min_score`. Training does not, since the RoI head needs negatives, and a CUDA graph
  needs a fixed count.
"""

from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from pick_net.nn.dense_output import DenseOutput

# In strides. It exceeds 0.5, so that a center on the border of two cells belongs to at least one of them.
_MAX_CENTER_OFFSET = 0.6


class Proposals(NamedTuple):
    """The selected anchor points, in descending priority."""

    anchor_indices: Tensor  # (B, 1, R)
    valid_mask: Tensor | None  # (B, 1, R), false for entries that only pad to R; None if all are valid


def compute_peak_mask(
    dense_output: DenseOutput, max_scores: Tensor, class_count: int, keep_adjacent_objects: bool
) -> Tensor:
    """Find the peaks: anchor points whose score is a 3×3 local maximum on their level.

    Args:
        dense_output: The output of the dense head.
        max_scores: (B, 1, N), the highest class score of each anchor point.
        class_count: The number of classes. An argument, so that it is a constant in a traced graph.
        keep_adjacent_objects: Also count two other cases as peaks, for heads that discard all non-peaks. One is a cell
            that contains its own predicted center: in a row of objects one or two cells apart, most are no local
            maximum. The other is a local maximum of the cell's best class alone, on all but the finest level: large
            objects of two classes can share a center, as a soccer field and its running track do.

    Returns:
        A boolean mask (B, 1, N).
    """
    level_margins = []
    start = 0
    for level_index, level in enumerate(dense_output.levels):
        height, width = level.shape[-2:]
        is_per_class = keep_adjacent_objects and level_index > 0
        scores = dense_output.logits if is_per_class else max_scores
        channel_count = class_count if is_per_class else 1
        scores = scores[..., start : start + height * width].reshape(-1, channel_count, height, width)
        margins = scores - functional.max_pool2d(scores, 3, 1, 1)
        if is_per_class:
            margins = (margins + (scores - scores.amax(1, keepdim=True))).amax(1, keepdim=True)
        level_margins.append(margins.flatten(2))
        start = start + height * width  # not +=: in a trace, this is a tensor
    margins = torch.cat(level_margins, 2)
    if keep_adjacent_objects:
        center_offsets = dense_output.box_encodings[:, :2].abs().amax(1, keepdim=True)
        margins = torch.maximum(margins, _MAX_CENTER_OFFSET - center_offsets)
    return margins >= 0


def compute_peak_weights(is_peak: Tensor, non_peak_weight: float) -> Tensor:
    """Return 1 where `is_peak` is true, and `non_peak_weight` elsewhere."""
    return torch.where(is_peak, 1.0, non_peak_weight)


def select_proposals(
    scores: Tensor,
    peak_weights: Tensor,
    count: Any,
    level_weights: Tensor | None = None,
    is_eligible: Tensor | None = None,
) -> Proposals:
    """Select the anchor points with the highest priority, which is the product of the score and all weights.

    Args:
        scores: (B, 1, N), the highest class score of each anchor point.
        peak_weights: (B, 1, N), from `compute_peak_weights`.
        count: R, as an integer or a scalar tensor.
        level_weights: (N,), the weight of each anchor point's level.
        is_eligible: (B, 1, N), 1.0 for the anchor points that may be selected and 0.0 for the others. The valid
            proposals are the same for every R that is at least their number.
    """
    priorities = scores * peak_weights
    if level_weights is not None:
        priorities = priorities * level_weights
    if is_eligible is None:
        return Proposals(priorities.topk(count, 2).indices, None)
    top_priorities, anchor_indices = (priorities * is_eligible).topk(count, 2)
    return Proposals(anchor_indices, top_priorities > 0)


def gather_boxes(boxes: Tensor, anchor_indices: Tensor) -> Tensor:
    """Return the boxes (B, R, 5) at `anchor_indices` (B, 1, R), from the `boxes` (B, 5, N) of all anchor points."""
    return boxes.gather(2, anchor_indices.expand(-1, 5, -1)).transpose(1, 2)
