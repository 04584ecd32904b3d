import pytest
from network_helpers import build_ground_truth, build_head, generate_pyramid

from pick_net.training.roi_sampler import sample_rois


@pytest.mark.parametrize(("min_score", "proposal_count"), [(0, 32), (0.1, 12)])
def test_sample_rois_returns_three_copies_per_box_and_a_fixed_proposal_count(min_score, proposal_count):
    head = build_head(min_score=min_score)
    dense_output = head.predict_dense(generate_pyramid(image_shape=(256, 256)))
    ground_truth = build_ground_truth((1, 0, 40, 30, 30, 12, 0.4), (1, 1, 140, 30, 30, 12, 0.4))
    roi_sample = sample_rois(head, dense_output, head.decode_boxes(dense_output), ground_truth)
    assert roi_sample.rois.shape == (2, 12 + proposal_count, 5)
    assert roi_sample.valid_mask.sum(1).tolist() == [proposal_count, 6 + proposal_count]
