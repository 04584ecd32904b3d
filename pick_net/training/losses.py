"""The training objective of the two-stage head (DyPerceiver-Det, eq. 16 and 17).

With a padded `GroundTruthBatch`, it neither synchronizes with the host nor copies from it, so that a training step can
be captured as a CUDA graph.
"""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from pick_net.nn.box_coder import apply_deltas
from pick_net.nn.dense_output import DenseOutput
from pick_net.nn.head import TwoStageHead
from pick_net.training.assigner import Assignment, assign_anchors
from pick_net.training.box_overlap import compute_box_iou
from pick_net.training.loss_functions import (
    compute_dense_box_loss,
    compute_iou_target_scores,
    compute_quality_focal_loss,
    compute_roi_box_loss,
)
from pick_net.training.loss_targets import GroundTruthBatch, LossTargets
from pick_net.training.regularizers import compute_consistency_loss, compute_sparsity_loss
from pick_net.training.roi_matcher import match_rois
from pick_net.training.roi_sampler import sample_rois

# The RoI head's loss weights, relative to the dense head's.
_ROI_BOX_WEIGHT = 4 / 3
_ROI_CLASSIFICATION_WEIGHT = 1 / 4


@dataclass(frozen=True)
class LossWeights:
    """The weights of the loss terms. `box` and `cls` apply to both stages."""

    box: float = 3.0
    cls: float = 2.0
    sparsity: float = 0.0
    consistency: float = 0.0


class TwoStageLoss:
    """The loss of a `TwoStageHead`. `class_weights` (classes,) scale the classification terms of both stages."""

    def __init__(self, head: TwoStageHead, weights: LossWeights, class_weights: Tensor | None = None) -> None:
        self.head = head
        self.weights = weights
        self.class_weights = torch.ones(head.class_count) if class_weights is None else class_weights

    def __call__(self, dense_output: DenseOutput, targets: LossTargets) -> dict[str, Tensor]:
        """Run the RoI head, if there is one, and return the weighted scalar loss terms by their log column names."""
        self.class_weights = self.class_weights.to(dense_output.logits.device)
        with torch.no_grad():
            predicted_boxes = self.head.decode_boxes(dense_output)
        terms = self._compute_dense_losses(dense_output, predicted_boxes, targets)
        if self.head.instance is not None:
            terms |= self._compute_roi_losses(dense_output, predicted_boxes, targets)
        return terms

    def _compute_dense_losses(
        self, dense_output: DenseOutput, predicted_boxes: Tensor, targets: LossTargets
    ) -> dict[str, Tensor]:
        ground_truth = targets.ground_truth
        batch_size = len(predicted_boxes)
        assignment = assign_anchors(ground_truth, dense_output, predicted_boxes, self.head.level_strides)
        normalizer = assignment.target_scores.sum().clamp(min=batch_size)

        target_scores = _build_dense_target_scores(assignment, ground_truth, dense_output.logits.shape)
        anchor_points = dense_output.anchor_points.expand(batch_size, -1, -1)
        valid_mask = targets.compute_labeled_mask(anchor_points, self.head.class_count) | (target_scores > 0)
        element_weights = valid_mask * self.class_weights[:, None]
        classification_loss = compute_quality_focal_loss(dense_output.logits, target_scores, element_weights).sum()

        image_indices = ground_truth.image_indices[assignment.gt_indices]
        box_losses = compute_dense_box_loss(
            dense_output.box_encodings[image_indices, :, assignment.anchor_indices],
            ground_truth.boxes[assignment.gt_indices],
            dense_output.anchor_points[assignment.anchor_indices],
            dense_output.strides[assignment.anchor_indices],
            self.head.is_axis_aligned,
        )
        box_loss = (box_losses * assignment.target_scores).sum()
        return {
            "box_loss": self.weights.box * box_loss / normalizer,
            "cls_loss": self.weights.cls * classification_loss / normalizer,
        }

    def _compute_roi_losses(
        self, dense_output: DenseOutput, predicted_boxes: Tensor, targets: LossTargets
    ) -> dict[str, Tensor]:
        assert self.head.instance is not None
        ground_truth = targets.ground_truth
        roi_sample = sample_rois(self.head, dense_output, predicted_boxes, ground_truth)
        roi_output = self.head.instance(dense_output.levels, roi_sample.rois, dense_output.pixels)
        matches = match_rois(roi_sample.rois, roi_sample.valid_mask, ground_truth)
        normalizer = matches.ious.sum().clamp(min=len(predicted_boxes))

        gt_boxes = ground_truth.boxes[matches.gt_indices]
        rois = roi_sample.rois[matches.image_indices, matches.roi_indices]
        deltas = roi_output.deltas[matches.image_indices, matches.roi_indices]
        refined_ious = compute_box_iou(apply_deltas(rois, deltas, self.head.is_axis_aligned), gt_boxes)
        box_loss = (compute_roi_box_loss(deltas, rois, gt_boxes, refined_ious) * matches.ious).sum()

        gt_classes = ground_truth.classes[matches.gt_indices]
        foreground_scores = compute_iou_target_scores(refined_ious) * (matches.ious > 0)
        target_scores = torch.zeros_like(roi_output.logits)
        target_scores[matches.image_indices, matches.roi_indices, gt_classes] = foreground_scores
        is_labeled = targets.compute_labeled_mask(roi_sample.rois[..., :2], self.head.class_count).transpose(1, 2)
        valid_mask = (is_labeled | (target_scores > 0)) & roi_sample.valid_mask[..., None]
        classification_loss = functional.binary_cross_entropy_with_logits(
            roi_output.logits, target_scores, valid_mask * self.class_weights, reduction="sum"
        )

        perception = roi_output.perception
        consistency_loss = compute_consistency_loss(
            perception, roi_sample, targets.has_paired_view, self.weights.consistency
        )
        sparsity_loss = compute_sparsity_loss(perception, roi_sample, self.weights.sparsity)
        return {
            "ibox_loss": self.weights.box * _ROI_BOX_WEIGHT * box_loss / normalizer,
            "icls_loss": self.weights.cls * _ROI_CLASSIFICATION_WEIGHT * classification_loss / normalizer,
            "spars_loss": sparsity_loss,
            "cons_loss": consistency_loss,
        }


def _build_dense_target_scores(assignment: Assignment, ground_truth: GroundTruthBatch, shape: torch.Size) -> Tensor:
    """Return the classification targets of `shape` (B, classes, N), which are 0 outside the `assignment`."""
    _, class_count, anchor_count = shape
    image_indices = ground_truth.image_indices[assignment.gt_indices]
    gt_classes = ground_truth.classes[assignment.gt_indices]
    flat_indices = (image_indices * class_count + gt_classes) * anchor_count + assignment.anchor_indices
    target_scores = assignment.target_scores.new_zeros(shape.numel())
    return target_scores.scatter_reduce_(0, flat_indices, assignment.target_scores, "amax").reshape(shape)
