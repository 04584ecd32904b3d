"""The element-wise loss functions of the dense head and the RoI head."""

import torch
from torch import Tensor
from torch.nn import functional

from pick_net.nn.box_coder import decode_boxes, encode_boxes, encode_deltas
from pick_net.training.box_overlap import compute_box_iou
from pick_net.training.device_constants import get_device_constant

_ENCODING_SMOOTH_L1_BETA = 0.1
_ENCODING_WEIGHTS = (0.15, 0.15, 0.5, 0.4, 0.4, 0.15, 0.15)  # center (2), size, elongation (2), edge direction (2)
_DELTA_SMOOTH_L1_BETA = 0.2
_DELTA_LOSS_WEIGHT = 0.05  # relative to the IoU loss
_ZERO_SCORE_IOU = 0.25
_SCORE_RAMP_IOU_RANGE = 0.55  # the target score reaches 1 at an IoU of 0.8


def compute_quality_focal_loss(logits: Tensor, target_scores: Tensor, weights: Tensor) -> Tensor:
    """Return the weighted Quality Focal Loss (Li et al., 2020) with β = 2, for `target_scores` in [0, 1]."""
    focal_weights = (logits.sigmoid() - target_scores).square() * weights
    return functional.binary_cross_entropy_with_logits(logits, target_scores, reduction="none") * focal_weights


def compute_dense_box_loss(
    encodings: Tensor, gt_boxes: Tensor, anchor_points: Tensor, strides: Tensor, is_axis_aligned: bool
) -> Tensor:
    """Return the IoU loss plus the smooth L1 loss on the box encoding, as (A,), for A positive anchor points.

    Args:
        encodings: (A, 7), the predicted box encodings.
        gt_boxes: (A, 5), in pixels and radians.
        anchor_points: (A, 2), in pixels.
        strides: (A,), in pixels.
        is_axis_aligned: Decode the predictions with angle 0.
    """
    target_encodings = encode_boxes(gt_boxes, anchor_points, strides)
    errors = functional.smooth_l1_loss(encodings, target_encodings, reduction="none", beta=_ENCODING_SMOOTH_L1_BETA)
    # The decoded angle has an unbounded gradient where the direction vectors are near zero, as they are early in
    # training. So the IoU loss trains only the center and the size.
    partly_detached_encodings = torch.cat([encodings[:, :3], encodings[:, 3:].detach()], 1)
    boxes = decode_boxes(partly_detached_encodings, anchor_points, strides[:, None], is_axis_aligned)
    iou_losses = 1 - compute_box_iou(boxes, gt_boxes)
    return iou_losses + errors @ get_device_constant(_ENCODING_WEIGHTS, errors.device)


def compute_roi_box_loss(deltas: Tensor, rois: Tensor, gt_boxes: Tensor, refined_ious: Tensor) -> Tensor:
    """Return the IoU loss plus the smooth L1 loss on the box deltas, as (F,), for F foreground RoIs.

    Args:
        deltas: (F, 5), the predicted box deltas.
        rois: (F, 5), in pixels and radians.
        gt_boxes: (F, 5), the matched ground truth.
        refined_ious: (F,), the differentiable IoU of each refined RoI with its ground truth.
    """
    target_deltas = encode_deltas(rois, gt_boxes)
    errors = functional.smooth_l1_loss(deltas, target_deltas, reduction="none", beta=_DELTA_SMOOTH_L1_BETA)
    return 1 - refined_ious + _DELTA_LOSS_WEIGHT * errors.sum(1)


def compute_iou_target_scores(refined_ious: Tensor) -> Tensor:
    """Return the RoI head's IoU-aware classification targets: a linear ramp from 0 to 1 over `refined_ious`."""
    return ((refined_ious.detach() - _ZERO_SCORE_IOU) / _SCORE_RAMP_IOU_RANGE).clamp(0, 1)
