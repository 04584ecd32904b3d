"""The detector on stub models with fixed raw outputs."""

import numpy as np
import pytest

from pick_net.io.image_source import ArraySource
from pick_net.runtime.detector import build_detector
from pick_net.runtime.inference_model import InferenceModel
from pick_net.structures.input_config import InputConfig


def build_stub_model(candidates, names, axis_aligned=False, is_upstream=False):
    """Each of `candidates` is (x, y, width, height, one score per class, angle)."""
    output = np.array([candidates]).transpose(0, 2, 1)
    return InferenceModel(lambda _: output, names, InputConfig(axis_aligned=axis_aligned), is_upstream=is_upstream)


def detect_objects(model, confidence=0.25, size=(96, 96)):
    width, height = size
    return build_detector(model, confidence).detect_objects(ArraySource("", np.ones((height, width, 3), np.uint8)))


@pytest.mark.parametrize(("tile_size", "expected"), [(64, [8, 2]), (128, [8, 2]), (256, [2] * 5), (512, [1] * 10)])
def test_batch_tiles_with_larger_tiles_yields_smaller_batches(tile_size, expected):
    detector = build_detector(InferenceModel(lambda pixels: pixels, [], InputConfig(tile_size=128)), batch_size=8)
    tile_pixels = [(None, np.zeros((tile_size, tile_size, 3), np.uint8))] * 10
    assert [len(batch) for batch in detector.batch_tiles(tile_pixels)] == expected


def test_cross_class_nms_removes_duplicate_and_keeps_nested_object():
    car = [50, 50, 20, 10, 0.9, 0, 0, 0]
    van = [51, 50, 20, 10, 0, 0.8, 0, 0]
    harbor = [50, 50, 90, 60, 0, 0, 0.95, 0]
    assert detect_objects(build_stub_model([car, van, harbor], ["car", "van", "harbor"])).classes.tolist() == [2, 0]


@pytest.mark.parametrize("axis_aligned", [False, True])
@pytest.mark.parametrize("confidence", [0.01, 0.25, 0.55])
def test_box_voting_is_independent_of_confidence(confidence, axis_aligned):
    candidates = [[x, 50, 40, 20, score, 0] for x, score in ((50, 0.6), (54, 0.24), (46, 0.2), (62, 0.5))]
    detections = detect_objects(build_stub_model(candidates, ["car"], axis_aligned), confidence)
    assert detections.scores.tolist() == [0.6]
    assert detections.boxes[0] == pytest.approx([(50 * 0.6 + 54 * 0.24) / 0.84, 50, 40, 20, 0])


@pytest.mark.parametrize("is_upstream", [False, True])
def test_segment_merge_is_independent_of_confidence(is_upstream):
    segments = [[x, 100, 300, 40, score, 0] for x, score in ((200, 0.5), (380, 0.2), (560, 0.45))]
    model = build_stub_model([*segments, [9, 9, 8, 4, 0.2, 0]], ["pier"], is_upstream=is_upstream)
    low, default, high = (detect_objects(model, confidence, (800, 256)) for confidence in (0.01, 0.25, 0.6))
    assert (low.scores.tolist(), default.scores.tolist(), len(high)) == ([0.5, 0.2], [0.5], 0)
    assert default.boxes[0] == pytest.approx(low.boxes[0])
    assert default.boxes[0] == pytest.approx([380, 100, 660, 40, 0], abs=15)
