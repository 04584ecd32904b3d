"""Overlap measures for rotated boxes as torch tensors, shared by the assigner, the RoI matcher and the loss."""

import torch
from torch import Tensor

from pick_net.ops.boxes import boxes_to_quads, rotate_vectors
from pick_net.ops.iou import compute_iou


def compute_box_iou(boxes1: Tensor, boxes2: Tensor) -> Tensor:
    """Return the differentiable polygon IoU (N,) of pairs of boxes (N, 5).

    Each pair is transformed so that the second box lies at the origin and at 45°. There fp32 is precise enough, and no
    edge of a nearly matching box is vertical, which would have no gradient.
    """
    rotations = torch.pi / 4 - boxes2[:, 4:]
    centers1 = rotate_vectors(boxes1[:, :2] - boxes2[:, :2], rotations[:, 0], torch)
    local_boxes1 = torch.cat([centers1, boxes1[:, 2:4], boxes1[:, 4:] + rotations], 1)
    local_boxes2 = torch.cat([torch.zeros_like(centers1), boxes2[:, 2:4], boxes2[:, 4:] + rotations], 1)
    return compute_iou(boxes_to_quads(local_boxes2, torch), boxes_to_quads(local_boxes1, torch), torch).clamp(0, 1)


def compute_axis_distances(boxes: Tensor, points: Tensor) -> Tensor:
    """Return the distances (M, U, 2) of `points` (M, U, 2) from the centers of `boxes` (M, 5), along the box axes."""
    return rotate_vectors(points - boxes[:, None, :2], -boxes[:, 4:], torch).abs()
