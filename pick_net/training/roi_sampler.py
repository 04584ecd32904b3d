"""The RoI sampler: the RoI head trains on jittered ground truth boxes and on the dense head's proposals."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from pick_net.nn.box_coder import apply_deltas
from pick_net.nn.dense_output import DenseOutput
from pick_net.nn.head import TwoStageHead
from pick_net.nn.proposals import compute_peak_weights, gather_boxes, select_proposals
from pick_net.training.device_constants import get_device_constant
from pick_net.training.loss_targets import GroundTruthBatch

_PIXELS_PER_PROPOSAL = 2048
_PIXELS_PER_PEAK_PROPOSAL = 5120  # for a head with min_score, whose proposals have few duplicates
_MIN_PROPOSAL_COUNT = 4
_PROPOSALS_PER_JITTERED_BOX = 4
_MIN_JITTERED_COUNT = 12
_MAX_COPIES_PER_BOX = 3
_JITTER_STD = (0.4, 0.6, 0.7, 0.7, 0.5)  # of the five box deltas


class RoISample(NamedTuple):
    """The R RoIs of each image: first `jittered_count` jittered ground truth boxes, then the proposals."""

    rois: Tensor  # (B, R, 5), in pixels and radians
    valid_mask: Tensor  # (B, R), false where an image has too few boxes to fill `jittered_count`
    jittered_count: int


def sample_rois(
    head: TwoStageHead, dense_output: DenseOutput, predicted_boxes: Tensor, ground_truth: GroundTruthBatch
) -> RoISample:
    """Return the training RoIs, given the decoded `predicted_boxes` (B, 5, N). R depends only on the image size."""
    proposals = _select_training_proposals(head, dense_output, predicted_boxes)
    batch_size, proposal_count, _ = proposals.shape
    jittered_count = max(proposal_count // _PROPOSALS_PER_JITTERED_BOX, _MIN_JITTERED_COUNT)
    gt_boxes, valid_mask = _repeat_gt_boxes(ground_truth, batch_size, jittered_count)
    jitter = torch.randn_like(gt_boxes) * get_device_constant(_JITTER_STD, gt_boxes.device)
    jittered_boxes = apply_deltas(gt_boxes, jitter, head.is_axis_aligned)
    rois = head.normalize_rois(torch.cat([jittered_boxes, proposals], 1))
    return RoISample(rois, functional.pad(valid_mask, (0, proposal_count), value=True), jittered_count)


@torch.no_grad()
def _select_training_proposals(head: TwoStageHead, dense_output: DenseOutput, predicted_boxes: Tensor) -> Tensor:
    """Return the proposal boxes (B, count, 5). `nn/proposals.py` explains why the arguments differ from inference."""
    max_scores = dense_output.logits.amax(1, keepdim=True).sigmoid()
    height, width = dense_output.levels[0].shape[-2:]
    pixel_count = height * width * head.level_strides[0] ** 2
    pixels_per_proposal = _PIXELS_PER_PEAK_PROPOSAL if head.config.min_score else _PIXELS_PER_PROPOSAL
    count = min(max(int(pixel_count // pixels_per_proposal), _MIN_PROPOSAL_COUNT), max_scores.shape[2])
    peak_weights = compute_peak_weights(head.find_peaks(dense_output, max_scores), head.config.runner_up)
    proposals = select_proposals(max_scores, peak_weights, count)
    return gather_boxes(predicted_boxes, proposals.anchor_indices)


def _repeat_gt_boxes(ground_truth: GroundTruthBatch, batch_size: int, count: int) -> tuple[Tensor, Tensor]:
    """Cycle through each image's boxes. Return (B, count, 5) boxes, and the mask (B, count) of the non-padding ones."""
    box_counts = ground_truth.image_indices.new_zeros(batch_size)
    box_counts = box_counts.index_add_(0, ground_truth.image_indices, ground_truth.is_valid.long())[:, None]
    first_gt_indices = box_counts.cumsum(0) - box_counts
    roi_indices = torch.arange(count, device=box_counts.device)
    valid_mask = roi_indices < _MAX_COPIES_PER_BOX * box_counts
    padding_index = len(ground_truth.boxes)
    gt_indices = torch.where(valid_mask, first_gt_indices + roi_indices % box_counts.clamp(min=1), padding_index)
    padded_boxes = torch.cat([ground_truth.boxes, ground_truth.boxes.new_ones(1, 5)])
    return padded_boxes[gt_indices], valid_mask
