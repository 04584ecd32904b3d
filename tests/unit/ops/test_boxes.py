import numpy as np
import pytest
import shapely
import torch
from helpers import box_strategy, compute_reference_iou
from hypothesis import given
from hypothesis import strategies as st

from pick_net.ops.boxes import (
    align_box_angles,
    boxes_to_quads,
    clip_rotated_box,
    fit_min_area_rects,
    normalize_boxes,
    rotate_vectors,
)


def assert_normalized_equivalent(box, original_box):
    assert box[2] >= box[3]
    assert -np.pi / 4 - 1e-9 <= box[4] <= 3 * np.pi / 4 + 1e-9
    assert compute_reference_iou(boxes_to_quads(box), boxes_to_quads(original_box)) > 0.9999


def test_boxes_to_quads_with_positive_angle_rotates_clockwise_on_screen():
    quad = boxes_to_quads(np.array([10, 10, 8, 2, np.pi / 2]))
    assert quad == pytest.approx(np.array([[11, 6], [11, 14], [9, 14], [9, 6]]))


@pytest.mark.parametrize("xp", [np, torch], ids=["numpy", "torch"])
def test_rotate_vectors_with_positive_angle_rotates_clockwise_on_screen(xp):
    rotated = rotate_vectors(xp.asarray([[2.0, 1.0], [2.0, 1.0]]), xp.asarray([np.pi / 2, np.pi]), xp)
    np.testing.assert_allclose(rotated.tolist(), [[-1, 2], [-2, -1]], atol=1e-6)


@given(box_strategy)
def test_normalize_boxes_of_any_box_preserves_rectangle(box):
    assert_normalized_equivalent(normalize_boxes(box), box)


@given(box_strategy)
def test_fit_min_area_rects_of_rectangle_returns_normalized_rectangle(box):
    assert_normalized_equivalent(fit_min_area_rects(boxes_to_quads(box)[None])[0], box)


@given(box_strategy, st.floats(-7, 7))
def test_align_box_angles_to_any_angle_preserves_rectangle(box, angle):
    aligned_box = align_box_angles(box, angle)
    assert abs(aligned_box[4] - angle) <= np.pi / 4 + 1e-9
    assert compute_reference_iou(boxes_to_quads(aligned_box), boxes_to_quads(box)) > 0.9999


@given(box_strategy)
def test_clip_rotated_box_across_border_returns_large_rectangle_inside_box_and_image(box):
    clipped_box = clip_rotated_box(box, 41, 41)
    polygon = shapely.Polygon(boxes_to_quads(box))
    clipped_polygon = shapely.Polygon(boxes_to_quads(clipped_box))
    assert clipped_box[4] == box[4]
    assert polygon.buffer(1e-6).contains(clipped_polygon)
    assert np.abs(boxes_to_quads(clipped_box) - 20.5).max() < 20.5 + 1e-6
    assert clipped_polygon.area > 0.45 * shapely.clip_by_rect(polygon, 0, 0, 41, 41).area
