"""The label assigner of the dense head: top-k assignment with a Gaussian center prior and soft IoU targets.

Only the anchor points next to each box's center are candidates, so the cost grows with the number of boxes, not with
boxes × anchor points.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from pick_net.nn.dense_output import DenseOutput
from pick_net.nn.grid_sampling import build_square_grid
from pick_net.training.box_overlap import compute_axis_distances, compute_box_iou
from pick_net.training.loss_targets import GroundTruthBatch

_TOP_K = 6  # the maximum number of positives per box
# FPN level assignment: a level accepts boxes of this size range, in strides. The outermost ranges are open-ended.
_MIN_SIZE_IN_STRIDES = 3
_MAX_SIZE_IN_STRIDES = 8
_MAX_LENGTH_TO_SIZE_RATIO = 2.5  # raises the size of an elongated box above √(w·h)
_SIGMAS_PER_BOX_EDGE = 3  # of the center prior
_SIGMAS_PER_STRIDE = 2  # bounds the prior's sigma from below, for boxes smaller than a cell
_MIN_CENTER_PRIOR = 0.2
_IOU_OFFSET = 0.1  # keeps the alignment metric positive while the predicted boxes miss the ground truth
_TARGET_SCORE_OFFSET = 0.1
_EPSILON = 1e-9


class Assignment(NamedTuple):
    """The positive anchor points. Each field is (A,)."""

    gt_indices: Tensor
    anchor_indices: Tensor
    target_scores: Tensor  # highest at each box's best anchor point; 0 for padding entries


@torch.no_grad()
def assign_anchors(
    ground_truth: GroundTruthBatch, dense_output: DenseOutput, predicted_boxes: Tensor, level_strides: Sequence[float]
) -> Assignment:
    """Assign to each ground truth box the anchor points with the highest alignment metric, center prior × IoU².

    An anchor point that several boxes select goes to the box with the highest metric.

    Args:
        ground_truth: The M boxes to assign.
        dense_output: The output of the dense head.
        predicted_boxes: (B, 5, N), the decoded box of every anchor point.
        level_strides: The stride of each level, in pixels.
    """
    candidate_indices, is_allowed = _find_candidate_anchors(ground_truth.boxes, dense_output.levels, level_strides)
    center_priors = _compute_center_priors(ground_truth.boxes, dense_output, candidate_indices)
    is_candidate = is_allowed & (center_priors > _MIN_CENTER_PRIOR) & ground_truth.is_valid[:, None]
    offset_ious = _compute_offset_ious(ground_truth, predicted_boxes, candidate_indices, is_candidate)

    top_k = min(_TOP_K, candidate_indices.shape[1])
    alignment_metrics, top_columns = (center_priors * offset_ious.square()).topk(top_k, 1)
    anchor_indices = candidate_indices.gather(1, top_columns)
    max_target_scores = (offset_ious.amax(1, keepdim=True) + _TARGET_SCORE_OFFSET).clamp(max=1)
    target_scores = alignment_metrics / alignment_metrics[:, :1].clamp(min=_EPSILON) * max_target_scores

    batch_size, _, anchor_count = predicted_boxes.shape
    flat_indices = ground_truth.image_indices[:, None] * anchor_count + anchor_indices
    max_metrics = alignment_metrics.new_zeros(batch_size * anchor_count)
    max_metrics.scatter_reduce_(0, flat_indices.flatten(), alignment_metrics.flatten(), "amax")
    positive_mask = (alignment_metrics > 0) & (alignment_metrics >= max_metrics[flat_indices])
    gt_indices, columns, is_positive = ground_truth.find_mask_entries(positive_mask)
    return Assignment(gt_indices, anchor_indices[gt_indices, columns], target_scores[gt_indices, columns] * is_positive)


def _find_candidate_anchors(
    gt_boxes: Tensor, levels: Sequence[Tensor], level_strides: Sequence[float]
) -> tuple[Tensor, Tensor]:
    """Return the indices (M, 9L) of the 3×3 anchor points around each box's center on every level, and a mask.

    The mask is true for those that lie inside their feature map, on a level that accepts the box's size.
    """
    neighbor_offsets = build_square_grid(3, 1.0, gt_boxes.device)
    sizes = (gt_boxes[:, 2] * gt_boxes[:, 3]).sqrt()
    sizes = torch.maximum(sizes, gt_boxes[:, 2:4].amax(1) / _MAX_LENGTH_TO_SIZE_RATIO)
    level_indices = []
    level_masks = []
    start = 0
    for level, stride in zip(levels, level_strides, strict=True):
        height, width = level.shape[-2:]
        x, y = ((gt_boxes[:, None, :2] / stride).floor() + neighbor_offsets).long().unbind(-1)
        is_large_enough = (sizes >= _MIN_SIZE_IN_STRIDES * stride) | (stride == min(level_strides))
        is_small_enough = (sizes < _MAX_SIZE_IN_STRIDES * stride) | (stride == max(level_strides))
        is_inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        level_masks.append(is_inside & (is_large_enough & is_small_enough)[:, None])
        level_indices.append(start + y.clamp(0, height - 1) * width + x.clamp(0, width - 1))
        start += height * width
    return torch.cat(level_indices, 1), torch.cat(level_masks, 1)


def _compute_center_priors(gt_boxes: Tensor, dense_output: DenseOutput, candidate_indices: Tensor) -> Tensor:
    """Return the Gaussian weight (M, 9L) of each candidate, which is 1 at the center of its box."""
    min_sigmas = dense_output.strides[candidate_indices][..., None] / _SIGMAS_PER_STRIDE
    sigmas = torch.maximum(gt_boxes[:, None, 2:4] / _SIGMAS_PER_BOX_EDGE, min_sigmas)
    distances = compute_axis_distances(gt_boxes, dense_output.anchor_points[candidate_indices])
    return (-(distances / sigmas).square().sum(-1) / 2).exp()


def _compute_offset_ious(
    ground_truth: GroundTruthBatch, predicted_boxes: Tensor, candidate_indices: Tensor, is_candidate: Tensor
) -> Tensor:
    """Return the IoU (M, 9L) of each candidate's predicted box plus `_IOU_OFFSET`, and 0 outside `is_candidate`."""
    gt_indices, columns, is_valid = ground_truth.find_mask_entries(is_candidate)
    boxes = predicted_boxes[ground_truth.image_indices[gt_indices], :, candidate_indices[gt_indices, columns]]
    offset_ious = predicted_boxes.new_zeros(is_candidate.shape)
    offset_ious[gt_indices, columns] = (compute_box_iou(boxes, ground_truth.boxes[gt_indices]) + _IOU_OFFSET) * is_valid
    return offset_ious
