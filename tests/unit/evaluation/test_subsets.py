import numpy as np

from pick_net.evaluation.subsets import find_crowded_objects
from pick_net.ops.boxes import boxes_to_quads


def test_find_crowded_objects_ranks_by_overlap_then_by_distance():
    positions = [0, 30, 1000, 1011, 1023, 2000, 2100, 2200, 2300, 2400]
    boxes = np.array([[x, 0, 50 if x < 100 else 10, 10, 0] for x in positions], float)
    assert np.flatnonzero(find_crowded_objects(boxes_to_quads(boxes))).tolist() == [0, 1, 2]
