"""Post-processing must keep every real object, and count each once."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pick_net.io.image_source import ArraySource
from pick_net.runtime.detector import build_detector
from pick_net.runtime.inference_model import InferenceModel
from pick_net.structures.input_config import InputConfig

TRACK = (500, 500, 300, 160, 0, 0.9, 0)
FIELD = (500, 500, 240, 130, 0, 0.85, 1)  # IoU 0.65 with the track


def detect_candidates(candidates, **options):
    """Post-process rows of x, y, width, height, angle, score and class index."""
    rows = np.array(candidates, float)
    scores = np.eye(2)[rows[:, 6].astype(int)] * rows[:, 5:6]
    output = np.column_stack([rows[:, :4], scores, rows[:, 4]]).T[None]
    model = InferenceModel(lambda _: output, ["outer", "inner"], InputConfig())
    return build_detector(model, **options).detect_objects(ArraySource("", np.zeros((2048, 2048, 3), np.uint8)))


def place_in_line(offsets, scores, angle):
    """Return 300 × 40 px candidates along one axis."""
    return [
        (1000 + offset * np.cos(angle), 1000 + offset * np.sin(angle), 300, 40, angle, score, 0)
        for offset, score in zip(offsets, scores, strict=True)
    ]


@given(st.floats(0, np.pi), st.floats(0.32, 0.45), st.floats(0.8, 1), st.floats(290, 310))
def test_two_objects_in_line_with_weak_candidate_across_both_stay_two(angle, link_score, score, distance):
    offsets = [0, 4, distance / 2, distance - 3, distance]
    detections = detect_candidates(place_in_line(offsets, [0.9, 0.6, link_score, 0.5, score], angle))
    assert len(detections) == 2
    assert detections.boxes[:, 2] == pytest.approx([300, 300], abs=5)


def test_long_object_with_somewhat_weaker_middle_stays_one():
    detections = detect_candidates(place_in_line([-300, -150, 0, 150, 300], [0.9, 0.6, 0.6, 0.6, 0.9], 0.4))
    assert len(detections) == 1
    assert detections.boxes[0, 2] > 850


def test_nested_objects_of_two_classes_both_survive():
    assert detect_candidates([TRACK, FIELD]).classes.tolist() == [0, 1]


def test_nested_boxes_with_class_agnostic_nms_are_one_object():
    assert detect_candidates([TRACK, FIELD], class_agnostic=True).classes.tolist() == [0]


@pytest.mark.parametrize(
    "candidates",
    [
        [(50, 50, 50, 24, 0, 0.9, 0), (50, 50, 40, 20, 0, 0.8, 1)],  # nested only by localization error
        [TRACK, (505, 500, 290, 155, 0, 0.85, 1)],  # nearly the same box
        [TRACK, (545, 510, 270, 145, 0, 0.85, 1)],  # shifted, not contained
    ],
)
def test_one_object_predicted_as_two_classes_is_counted_once(candidates):
    assert detect_candidates(candidates).classes.tolist() == [0]


def test_class_filter_applies_before_nms():
    duplicate = (*TRACK[:5], 0.5, 1)
    assert detect_candidates([TRACK, duplicate], class_ids=[1]).scores.tolist() == [0.5]
