"""The RoI matcher: each RoI is matched to the ground truth box with which it has the highest IoU."""

from typing import NamedTuple

import torch
from torch import Tensor

from pick_net.training.box_overlap import compute_axis_distances, compute_box_iou
from pick_net.training.loss_targets import GroundTruthBatch

_MIN_FOREGROUND_IOU = 0.25
_MAX_CENTER_DISTANCE = 0.6  # from the ground truth's center, as a fraction of its width and height


class RoIMatches(NamedTuple):
    """The foreground RoIs. Each field is (F,)."""

    image_indices: Tensor
    roi_indices: Tensor
    gt_indices: Tensor
    ious: Tensor  # 0 for padding entries


@torch.no_grad()
def match_rois(rois: Tensor, valid_mask: Tensor, ground_truth: GroundTruthBatch) -> RoIMatches:
    """Match the `rois` (B, R, 5) for which `valid_mask` (B, R) is true. Ties go to the later ground truth box."""
    roi_count = rois.shape[1]
    distances = compute_axis_distances(ground_truth.boxes, rois[ground_truth.image_indices, :, :2])
    is_near = (distances < ground_truth.boxes[:, None, 2:4] * _MAX_CENTER_DISTANCE).all(-1)
    pair_mask = is_near & valid_mask[ground_truth.image_indices] & ground_truth.is_valid[:, None]

    pair_gt_indices, pair_roi_indices, is_pair = ground_truth.find_mask_entries(pair_mask)
    pair_image_indices = ground_truth.image_indices[pair_gt_indices]
    pair_rois = rois[pair_image_indices, pair_roi_indices]
    pair_ious = compute_box_iou(pair_rois, ground_truth.boxes[pair_gt_indices]) * is_pair

    pair_flat_indices = pair_image_indices * roi_count + pair_roi_indices
    max_ious = pair_ious.new_zeros(valid_mask.numel()).scatter_reduce_(0, pair_flat_indices, pair_ious, "amax")
    is_best_pair = pair_ious >= max_ious[pair_flat_indices]
    best_gt_indices = pair_gt_indices.new_zeros(valid_mask.numel())
    best_gt_indices.scatter_reduce_(0, pair_flat_indices, pair_gt_indices * is_best_pair, "amax")

    foreground_mask = max_ious.reshape(valid_mask.shape) >= _MIN_FOREGROUND_IOU
    image_indices, roi_indices, is_foreground = ground_truth.find_mask_entries(foreground_mask)
    flat_indices = image_indices * roi_count + roi_indices
    return RoIMatches(image_indices, roi_indices, best_gt_indices[flat_indices], max_ious[flat_indices] * is_foreground)
