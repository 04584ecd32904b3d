import numpy as np
import pytest
from helpers import generate_random_boxes, seed_strategy
from hypothesis import given
from hypothesis import strategies as st
from reference.greedy_nms import apply_reference_nms

from pick_net.ops.boxes import boxes_to_quads
from pick_net.ops.nms import apply_nms


@pytest.mark.slow
@given(seed_strategy, st.integers(0, 400), st.sampled_from([30, 300]), st.floats(0.01, 0.9), st.floats(0.01, 1))
def test_apply_nms_on_random_boxes_equals_reference(seed, count, extent, iou_threshold, cross_class_iou_threshold):
    rng = np.random.default_rng(seed)
    quads = boxes_to_quads(generate_random_boxes(rng, count, extent))
    tied_scores = rng.random(count).round(2)
    arguments = (quads, tied_scores, rng.integers(0, 3, count), iou_threshold, cross_class_iou_threshold)
    assert apply_nms(*arguments).tolist() == apply_reference_nms(*arguments)


@pytest.mark.parametrize("count", [300, pytest.param(5000, marks=pytest.mark.slow)])
def test_apply_nms_on_dense_cluster_equals_reference(count):
    rng = np.random.default_rng(0)
    quads = boxes_to_quads(generate_random_boxes(rng, count, 25))
    arguments = (quads, rng.random(count), np.zeros(count, int), 0.2)
    assert apply_nms(*arguments).tolist() == apply_reference_nms(*arguments, 1)


def test_apply_nms_on_adjacent_diagonal_boxes_keeps_all():
    offsets = np.arange(1200) * 7.5
    boxes = np.column_stack([-offsets, offsets, np.tile([60, 10, np.pi / 4], (1200, 1))])
    assert len(apply_nms(boxes_to_quads(boxes), np.linspace(1, 0.5, 1200), np.zeros(1200, int), 0.3, 0.6)) == 1200
