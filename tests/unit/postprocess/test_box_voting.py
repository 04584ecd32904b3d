import numpy as np
import pytest
from helpers import box_strategy, compute_reference_iou, seed_strategy
from hypothesis import given
from hypothesis import strategies as st

from pick_net.ops.boxes import align_box_angles, boxes_to_quads
from pick_net.postprocess.box_voting import apply_box_voting
from pick_net.postprocess.config import VotingConfig
from pick_net.structures.detections import Detections


@given(seed_strategy, box_strategy)
def test_apply_box_voting_with_any_angle_representation_equals_weighted_mean(seed, box):
    rng = np.random.default_rng(seed)
    center_noise = 0.15 * box[2:4].min()
    boxes = box + rng.uniform(-1, 1, (40, 5)) * (center_noise, center_noise, *0.2 * box[2:4], 0.1)
    scores = np.sort(rng.random(40))[::-1]
    classes = rng.integers(0, 2, 40)
    ious = np.array([compute_reference_iou(boxes_to_quads(boxes[0]), quad) for quad in boxes_to_quads(boxes)])
    is_voter = (ious > 0.7) & (classes == classes[0]) & (scores >= 0.35 * scores[0])
    expected_box = np.average(boxes, axis=0, weights=scores * is_voter)

    candidates = Detections(align_box_angles(boxes, rng.uniform(-7, 7, 40)), scores, classes)
    [quad] = apply_box_voting(candidates[:1], candidates, VotingConfig()).quads
    assert compute_reference_iou(quad, boxes_to_quads(expected_box)) > 0.9999


@given(box_strategy, st.floats(1, 1.42))
def test_apply_box_voting_with_candidate_extended_at_one_end_counts_its_vote(box, length_ratio):
    x, y, length, width, angle = box
    offset = length * (length_ratio - 1) / 2
    longer_box = np.array([x + offset * np.cos(angle), y + offset * np.sin(angle), length * length_ratio, width, angle])
    candidates = Detections(np.array([box, longer_box]), np.ones(2), np.zeros(2, int))
    [voted_box] = apply_box_voting(candidates[:1], candidates, VotingConfig()).boxes
    assert voted_box == pytest.approx((box + longer_box) / 2, abs=1e-6)
