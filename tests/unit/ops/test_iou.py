import numpy as np
import pytest
import shapely
import torch
from helpers import box_strategy, compute_reference_iou, seed_strategy
from hypothesis import given
from hypothesis import strategies as st

from pick_net.ops.boxes import boxes_to_quads, reorder_vertices, xyxy_to_quads
from pick_net.ops.iou import compute_clipped_iou, compute_iou
from pick_net.training.box_overlap import compute_box_iou


@given(box_strategy, box_strategy, st.sampled_from([0, 1e6]))
def test_compute_iou_of_rectangles_equals_shapely(box1, box2, offset):
    quad1 = boxes_to_quads(box1)
    quad2 = boxes_to_quads(box2)
    [iou] = compute_iou(quad1[None] + offset, quad2[None, ::-1] + offset)
    assert iou == pytest.approx(compute_reference_iou(quad1, quad2), abs=1e-7)


@given(seed_strategy)
def test_compute_iou_of_concave_quads_equals_shapely(seed):
    rng = np.random.default_rng(seed)
    quads1 = reorder_vertices(rng.uniform(0, 20, (20, 4, 2)))
    quads2 = reorder_vertices(rng.uniform(0, 20, (20, 4, 2)))
    assert shapely.is_valid(shapely.polygons(quads1)).all()
    expected = [compute_reference_iou(*pair) for pair in zip(quads1, quads2, strict=True)]
    assert compute_iou(quads1, quads2) == pytest.approx(expected)


@given(box_strategy, box_strategy)
def test_compute_box_iou_in_float32_equals_shapely(box1, box2):
    iou = compute_box_iou(torch.tensor(box1[None]).float(), torch.tensor(box2[None]).float()).item()
    assert iou == pytest.approx(compute_reference_iou(boxes_to_quads(box1), boxes_to_quads(box2)), abs=1e-3)


def test_compute_box_iou_of_axis_aligned_boxes_has_gradient_towards_target():
    box = torch.tensor([[12.0, 10, 20, 10, 0]], requires_grad=True)
    compute_box_iou(box, torch.tensor([[10.0, 11, 20, 10, 0]])).backward()
    assert box.grad[0, 0] < 0 < box.grad[0, 1]


def test_compute_clipped_iou_ignores_area_outside_clip_region():
    quads1 = xyxy_to_quads(np.array([[0.0, 0, 60, 10]] * 2))
    quads2 = xyxy_to_quads(np.array([[40.0, 0, 100, 10]] * 2))
    clip_xyxy = np.array([[40, 0, 60, 10], [30, 0, 70, 10]])
    assert compute_clipped_iou(quads1, quads2, clip_xyxy) == pytest.approx([1, 0.5])
