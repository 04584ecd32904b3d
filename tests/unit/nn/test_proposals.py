import pytest
import torch
from network_helpers import build_head, generate_pyramid

from pick_net.nn.proposals import compute_peak_mask, compute_peak_weights, select_proposals

SCORES = torch.tensor([[[0.9, 0.8, 0.3, 0.1]]])
PEAK_WEIGHTS = compute_peak_weights(torch.tensor([[[True, False, True, True]]]), 0.25)


def test_select_proposals_ranks_a_non_peak_by_its_weighted_score():
    proposals = select_proposals(SCORES, PEAK_WEIGHTS, 3)
    assert proposals.anchor_indices.flatten().tolist() == [0, 2, 1]
    assert proposals.valid_mask is None


def test_select_proposals_with_level_weights_prefers_the_weighted_level():
    proposals = select_proposals(SCORES, PEAK_WEIGHTS, 2, level_weights=torch.tensor([1, 1, 1, 16]))
    assert proposals.anchor_indices.flatten().tolist() == [3, 0]


def test_select_proposals_with_too_few_eligible_points_masks_the_padding():
    proposals = select_proposals(SCORES, PEAK_WEIGHTS, 3, is_eligible=torch.tensor([[[0.0, 1, 1, 0]]]))
    assert proposals.anchor_indices.flatten().tolist()[:2] == [2, 1]
    assert proposals.valid_mask.flatten().tolist() == [True, True, False]


@pytest.mark.parametrize(
    ("keep_adjacent_objects", "expected"),
    [(True, [True, True, False, True, True]), (False, [True, False, False, True, False])],
)
@torch.no_grad()
def test_peak_mask_keeps_adjacent_and_concentric_objects_only_on_request(keep_adjacent_objects, expected):
    car, adjacent_car, duplicate, track, field = anchor_indices = [13, 14, 25, 121, 122]
    dense_output = build_head().predict_dense(generate_pyramid(1))
    dense_output.logits[:] = -5
    dense_output.logits[0, 0, [car, adjacent_car, duplicate, track]] = torch.tensor([3.0, 2, 2, 3])
    dense_output.logits[0, 1, field] = 2
    dense_output.box_encodings[:, :2] = 1
    dense_output.box_encodings[0, :2, adjacent_car] = 0.2
    max_logits = dense_output.logits.amax(1, keepdim=True)
    is_peak = compute_peak_mask(dense_output, max_logits, 2, keep_adjacent_objects)
    assert is_peak[0, 0, anchor_indices].tolist() == expected
