import numpy as np
import pytest

from pick_net.ops.boxes import boxes_to_quads
from pick_net.structures.ground_truth import GroundTruth


@pytest.mark.parametrize(
    ("count", "rotated_count", "expected"),
    [(0, 0, False), (1, 0, True), (9, 1, False), (10, 1, True), (100, 2, False), (1000, 10, True), (1000, 11, False)],
)
def test_is_axis_aligned_tolerates_only_stray_rotated_boxes(count, rotated_count, expected):
    boxes = np.tile([50.0, 50, 40, 20, 0], (count, 1))
    boxes[:rotated_count, 4] = 0.01
    ground_truth = GroundTruth(boxes_to_quads(boxes), np.zeros(count, int), np.zeros(count, bool))
    assert ground_truth.is_axis_aligned == expected
