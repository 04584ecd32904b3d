import numpy as np
import pytest

from pick_net.structures.detections import Detections


def create_detections(classes, candidate_indices=None):
    boxes = np.tile([10.0, 20, 8, 4, 0], (len(classes), 1))
    indices = None if candidate_indices is None else np.array(candidate_indices)
    return Detections(boxes, np.ones(len(classes)), np.array(classes), indices)


def test_remap_classes_with_negative_index_drops_detection():
    detections = create_detections([0, 1, 2], [7, 8, 9]).remap_classes(np.array([5, -1, 3]))
    assert detections.classes.tolist() == [5, 3]
    assert detections.candidate_indices.tolist() == [7, 9]


@pytest.mark.parametrize(
    ("scales", "expected_box"), [((2, 2), [20, 40, 16, 8, 0]), ((1, 4), [10, 80, 16, 8, np.pi / 2])]
)
def test_rescale_scales_box_and_keeps_provenance(scales, expected_box):
    detections = create_detections([0], [7]).rescale(*scales)
    assert detections.boxes[0] == pytest.approx(expected_box, abs=1e-5)
    assert detections.candidate_indices.tolist() == [7]


def test_concatenate_with_complete_provenance_keeps_it():
    detections = Detections.concatenate([create_detections([0], [7]), Detections(), create_detections([1], [3])])
    assert detections.candidate_indices.tolist() == [7, 3]


def test_concatenate_with_partial_provenance_discards_it():
    assert Detections.concatenate([create_detections([0], [7]), create_detections([1])]).candidate_indices is None
