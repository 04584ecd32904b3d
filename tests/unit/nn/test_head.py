import math

import pytest
import torch
from network_helpers import build_head, generate_pyramid


def create_zero_pyramid(image_size):
    return [torch.zeros_like(level) for level in generate_pyramid(1, image_shape=(image_size, image_size))]


@torch.no_grad()
def test_head_with_zero_budget_does_not_limit_detections():
    head = build_head(class_count=1, budget=0).eval()
    head.predictors[0].bias[-1] = 5
    assert (head(create_zero_pyramid(512))[0, 4] > 0.9).sum() > 4000


# The stages' probabilities 0.9 and 0.1 have the weighted geometric means 0.3 and 0.15518, before calibration.
@pytest.mark.parametrize(("options", "expected"), [({}, 0.084112), ({"trust": 0.8}, 0.016591)], ids=str)
@torch.no_grad()
def test_head_refined_score_is_the_calibrated_geometric_mean_of_both_stages(options, expected):
    head = build_head(class_count=1, **options).eval()
    head.predictors[2].bias[-1] = math.log(9)
    head.instance.classify.weight.zero_()
    head.instance.classify.bias.fill_(-math.log(9))
    assert head(create_zero_pyramid(64))[0, 4, -4:].tolist() == pytest.approx([expected] * 4, rel=1e-4)


@torch.no_grad()
def test_head_with_min_score_refines_few_proposals_and_matches_fixed_count(monkeypatch):
    head = build_head(min_score=0.1, runner_up=0).eval()
    proposal_counts = []
    head.instance.register_forward_pre_hook(lambda _, inputs: proposal_counts.append(inputs[1].shape[1]))
    dense_output = head.predict_dense(generate_pyramid(image_shape=(512, 512)))
    dense_output.logits[0, 1, 1000:2000:100] = torch.linspace(0, 2, 10)
    variable_count_output = head.detect_objects(dense_output)
    monkeypatch.setattr(head, "supports_variable_count", lambda device: False)
    torch.testing.assert_close(head.detect_objects(dense_output), variable_count_output, atol=1e-4, rtol=1e-4)
    assert proposal_counts == [16, 116]


@torch.no_grad()
def test_select_inference_proposals_returns_the_rois_of_detect_objects():
    head = build_head().eval()
    roi_centers = []
    head.instance.register_forward_pre_hook(lambda _, inputs: roi_centers.append(inputs[1][0, :, :2]))
    dense_output = head.predict_dense(generate_pyramid(1))
    head.detect_objects(dense_output)
    anchor_indices = head.select_inference_proposals(dense_output).anchor_indices.flatten()
    assert torch.equal(head.decode_boxes(dense_output)[0, :2, anchor_indices].T, roi_centers[0])


def test_head_with_glimpse_and_no_image_input_raises():
    with pytest.raises(ValueError, match="glimpse=12 needs the image"):
        build_head(glimpse=12)
