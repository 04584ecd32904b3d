"""One scene gives the same detections in every encoding and georeference."""

import cv2
import numpy as np
import pytest
from encoding_helpers import ENCODERS
from helpers import ROOT, compute_reference_iou, write_raster

from pick_net.data.synthetic import generate_scene
from pick_net.io.image_files import open_image_source
from pick_net.runtime.detector import build_detector
from pick_net.runtime.loading import load_model

pytestmark = pytest.mark.slow

# The margin between the scores keeps an object at the threshold from counting as lost.
EXPECTED_SCORE = 0.4
MIN_SCORE = 0.25


def detect_objects(detector, path):
    with open_image_source(path, detector.model.input_config) as source:
        return detector.detect_objects(source)


@pytest.fixture(scope="module", params=["generated", "real"])
def reference(request, checkpoint_path, tmp_path_factory):
    """A detector, a scene's pixels, and the quads and classes that it finds in the 8-bit copy."""
    if request.param == "generated":
        model_path, pixels = checkpoint_path, generate_scene(np.random.default_rng(2), 384, 256)[0]
    else:
        image_path = request.getfixturevalue("real_data_directory") / "dota/val/images/P0777.jpg"
        model_path = ROOT / "pick_net/weights/picknet-n-dota.pt"
        pixels = cv2.imread(image_path, cv2.IMREAD_COLOR_RGB)[400:720, 400:720]
    detector = build_detector(load_model(model_path), MIN_SCORE)
    detections = detect_objects(detector, write_raster(tmp_path_factory.mktemp("reference") / "scene.tif", pixels))
    is_expected = detections.scores > EXPECTED_SCORE
    assert is_expected.sum() >= 4
    return detector, pixels, detections.quads[is_expected], detections.classes[is_expected]


@pytest.mark.parametrize("encoding", ENCODERS)
def test_encoding_finds_objects_of_8_bit_copy(tmp_path, reference, encoding):
    detector, pixels, expected_quads, expected_classes = reference
    ENCODERS[encoding](tmp_path / "scene.tif", pixels)
    detections = detect_objects(detector, tmp_path / "scene.tif")
    quads = detections.quads / (2 if encoding == "oblong_pixels" else 1, 1)
    is_found = [
        any(compute_reference_iou(quad, expected_quad) > 0.5 for quad in quads[detections.classes == class_id])
        for expected_quad, class_id in zip(expected_quads, expected_classes, strict=True)
    ]
    assert np.mean(is_found) >= 0.95
