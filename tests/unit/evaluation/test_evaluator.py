import numpy as np
import pytest
from helpers import write_image

from pick_net.evaluation.evaluator import evaluate_detector
from pick_net.io.image_files import read_image_header
from pick_net.ops.boxes import boxes_to_quads
from pick_net.runtime.detector import build_detector
from pick_net.runtime.inference_model import InferenceModel
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.input_config import InputConfig
from pick_net.structures.sample import Sample

# One row per candidate: x, y, w, h, the scores of "plane" and "ship", angle.
CANDIDATES = np.array([[30, 30, 20, 10, 0.9, 0, 0], [90, 30, 20, 10, 0, 0.8, 0], [150, 30, 20, 10, 0, 0.7, 0]])


@pytest.mark.parametrize(
    ("max_detections", "expected_scores", "expected_map50"), [(None, [0.8, 0.7], 1), (1, [0.8], 0.5)]
)
def test_evaluate_detector_maps_classes_before_limiting_detections(
    tmp_path, max_detections, expected_scores, expected_map50
):
    image_path = write_image(tmp_path / "image.png")
    ground_truth = GroundTruth(boxes_to_quads(CANDIDATES[1:, [0, 1, 2, 3, 6]]), np.zeros(2, int), np.zeros(2, bool))
    samples = iter([Sample(image_path, read_image_header(image_path), ground_truth)])
    detector = build_detector(InferenceModel(lambda pixels: CANDIDATES.T[None], ["plane", "ship"], InputConfig()))
    result = evaluate_detector(detector, samples, ["ship"], np.array([-1, 0]), max_detections=max_detections)
    assert result.detections[0].scores.tolist() == expected_scores
    assert result.report.map50 == expected_map50
