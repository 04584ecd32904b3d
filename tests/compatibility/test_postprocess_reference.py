"""Post-processing of fixed candidates, so that the result does not depend on a network's rounding."""

import numpy as np
import pytest
from helpers import STORED

from pick_net.io.image_source import ArraySource
from pick_net.runtime.detector import build_detector
from pick_net.runtime.inference_model import InferenceModel
from pick_net.structures.input_config import InputConfig

MODES = {"segments": {}, "boxes": {"segments": False}, "upright": {"axis_aligned": True}}
IMAGE_SIZE, TILE_SIZE = 1536, 640


def generate_objects(rng):
    """Return boxes (N, 5) and class indices of small, medium and very long objects."""
    sizes = [*rng.uniform([20, 8], [60, 20], (150, 2)), *rng.uniform([150, 60], [300, 140], (12, 2)), *[(900, 40)] * 4]
    centers, angles = rng.uniform(100, IMAGE_SIZE - 100, (len(sizes), 2)), rng.uniform(0, np.pi, len(sizes))
    return np.column_stack([centers, sizes, angles]), rng.integers(0, 2, len(sizes))


def detect_with_stub_model(mode):
    """Each pixel holds its own position, from which the stub knows the tile. It reports noisy views of each object."""
    rng = np.random.default_rng(0)
    boxes, class_ids = generate_objects(rng)
    rows, columns = np.mgrid[:IMAGE_SIZE, :IMAGE_SIZE] // 32
    pixels = np.dstack([columns, rows, rows]).astype(np.uint8)

    def run(batch):
        views, view_class_ids = boxes.repeat(12, axis=0), class_ids.repeat(12)
        lengths = np.minimum(views[:, 2], 320)
        axial_offsets = rng.uniform(-0.5, 0.5, len(views)) * (views[:, 2] - lengths)
        views[:, :2] += axial_offsets[:, None] * np.column_stack([np.cos(views[:, 4]), np.sin(views[:, 4])])
        views[:, :2] -= batch[0, 0, 0, :2] * 32.0
        views[:, 2] = lengths
        views += rng.normal(0, [1, 1, 1, 0.5, 0.01], views.shape)
        is_visible = ((views[:, :2] >= 0) & (views[:, :2] < batch.shape[2:0:-1])).all(axis=1)
        scores = np.eye(2)[view_class_ids] * (rng.uniform(0.05, 0.9, len(views)) * is_visible)[:, None]
        return np.column_stack([views[:, :4], scores, views[:, 4] * (mode != "upright")]).T[None]

    model = InferenceModel(run, ["ship", "harbor"], InputConfig(**MODES[mode]))
    detections = build_detector(model, tile_size=TILE_SIZE).detect_objects(ArraySource("", pixels))
    return np.column_stack([detections.boxes, detections.scores, detections.classes])


@pytest.mark.parametrize("mode", MODES)
def test_postprocess_of_fixed_candidates_reproduces_reference(mode):
    with np.load(STORED / "postprocess.npz") as reference:
        np.testing.assert_allclose(detect_with_stub_model(mode), reference[mode], atol=1e-3)
