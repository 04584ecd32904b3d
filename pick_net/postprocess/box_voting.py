"""Box voting (Gidaris and Komodakis, 2015): averaging the candidates of one object partly cancels their errors."""

from dataclasses import replace

import numpy as np
import shapely

from pick_net.ops.boxes import align_box_angles, boxes_to_quads
from pick_net.ops.iou import compute_indexed_iou
from pick_net.ops.spatial_index import build_index_geometries
from pick_net.postprocess.config import VotingConfig
from pick_net.structures.detections import Detections


def apply_box_voting(detections: Detections, candidates: Detections, config: VotingConfig) -> Detections:
    """Replace each detection's box with the score-weighted mean of the overlapping candidates of its class.

    `candidates` are the boxes before NMS, and must include `detections`.
    """
    search_regions = boxes_to_quads(detections.boxes * (1, 1, config.search_scale, config.search_scale, 1))
    center_tree = shapely.STRtree(shapely.points(candidates.boxes[:, :2]))
    detection_indices, voter_indices = center_tree.query(build_index_geometries(search_regions))
    is_eligible = detections.classes[detection_indices] == candidates.classes[voter_indices]
    is_eligible &= candidates.scores[voter_indices] >= config.min_score_ratio * detections.scores[detection_indices]
    detection_indices = detection_indices[is_eligible]
    voter_indices = voter_indices[is_eligible]

    ious = compute_indexed_iou(detections.quads, candidates.quads, detection_indices, voter_indices)
    weights = candidates.scores[voter_indices] * (ious > config.min_iou)
    weights = weights / np.bincount(detection_indices, weights).clip(min=1e-12)[detection_indices]
    reference_boxes = detections.boxes[detection_indices]
    deltas = align_box_angles(candidates.boxes[voter_indices], reference_boxes[:, 4]) - reference_boxes
    boxes = detections.boxes.astype(float)
    np.add.at(boxes, detection_indices, deltas * weights[:, None])
    return replace(detections, boxes=boxes)
