import numpy as np
from helpers import compute_reference_iou
from hypothesis import given
from hypothesis import strategies as st

from pick_net.ops.boxes import boxes_to_quads, fit_min_area_rects
from pick_net.postprocess.segment_merge import split_into_segments


@given(st.floats(150, 3000), st.floats(10, 200), st.floats(-0.7, 2.3), st.sampled_from([100, 252, 560]))
def test_split_into_segments_of_long_box_covers_it_exactly(length, width, angle, max_length):
    box = np.array([0, 0, max(length, width), width, angle])
    segments, _ = split_into_segments(box[None], max_length)
    [enclosing_box] = fit_min_area_rects(boxes_to_quads(segments).reshape(1, -1, 2))
    assert compute_reference_iou(boxes_to_quads(enclosing_box), boxes_to_quads(box)) > 0.999
    assert (len(segments) == 1) == (box[2] <= max(max_length, 224, 2.2 * width))


def test_split_into_segments_of_mixed_boxes_splits_only_long_box():
    segments, box_indices = split_into_segments(np.array([[0.0, 0, 380, 40, 0], [0, 900, 50, 20, 0]]), 300)
    assert segments.tolist() == [[-40, 0, 300, 40, 0], [0, 0, 300, 40, 0], [40, 0, 300, 40, 0], [0, 900, 50, 20, 0]]
    assert box_indices.tolist() == [0, 0, 0, 1]
