import pytest
from network_helpers import STRIDES, build_ground_truth, build_head, generate_pyramid

from pick_net.training.assigner import assign_anchors


def assign_to_untrained_head(*rows):
    head = build_head()
    dense_output = head.predict_dense(generate_pyramid())
    return assign_anchors(build_ground_truth(*rows), dense_output, head.decode_boxes(dense_output), STRIDES)


@pytest.mark.parametrize("size", [(2, 2), (12, 5), (40, 40), (90, 4), (600, 300)], ids=str)
def test_assign_anchors_at_any_box_size_gives_every_box_an_anchor(size):
    rows = [(image_index, 0, x, 31.9, *size, 0.7) for image_index in (0, 1) for x in (16.1, 63.1)]
    assert set(assign_to_untrained_head(*rows).gt_indices.tolist()) == {0, 1, 2, 3}


def test_assign_anchors_with_overlapping_boxes_assigns_each_anchor_once():
    assignment = assign_to_untrained_head((0, 0, 44, 28, 30, 24, 0), (0, 1, 51, 28, 30, 24, 0))
    anchor_indices = assignment.anchor_indices.tolist()
    assert set(assignment.gt_indices.tolist()) == {0, 1}
    assert len(anchor_indices) == len(set(anchor_indices))
