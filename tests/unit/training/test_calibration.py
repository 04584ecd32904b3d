import math
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from pick_net.io.image_source import ArraySource
from pick_net.ops.boxes import boxes_to_quads
from pick_net.structures.detections import Detections
from pick_net.structures.ground_truth import GroundTruth
from pick_net.training.calibration import calibrate_model, limit_regions
from pick_net.training.scene_regions import SceneRegion

BOXES = np.array([[30 * index, 50, 20, 9, 0.3] for index in range(100)])
REGION = SceneRegion(
    0,
    (0, 0),
    ArraySource("region", np.zeros((100, 100, 3), np.uint8)),
    GroundTruth(boxes_to_quads(BOXES), np.zeros(100, int), np.zeros(100, bool)),
)


class StubModel:
    """A model and its detector. It detects the first objects of `REGION`; the count depends on the gates' state."""

    def __init__(self, score, dynamic_count=100, frozen_count=100):
        self.head = SimpleNamespace(logit_bias=5.0)
        self.gate_pools = [torch.nn.Identity()]
        self.frozen_means = None
        self.score = score
        self.dynamic_count = dynamic_count
        self.frozen_count = frozen_count
        self.call_count = 0

    def freeze_gate_statistics(self, means):
        self.frozen_means = [mean.tolist() for mean in means]

    def unfreeze_gate_statistics(self):
        self.frozen_means = None

    def detect_objects(self, image):
        self.call_count += 1
        self.gate_pools[0](torch.tensor([[float(self.call_count)]]))
        count = self.frozen_count if self.frozen_means else self.dynamic_count
        return Detections(BOXES[:count], np.full(count, self.score), np.zeros(count, int))


@pytest.mark.parametrize(
    ("frozen_count", "freeze_gates", "expected_means"), [(99, True, [[[1.5]]]), (97, True, None), (100, False, None)]
)
def test_calibrate_model_freezes_mean_statistics_unless_disabled_or_f1_drops(
    frozen_count, freeze_gates, expected_means
):
    model = StubModel(score=0.3, frozen_count=frozen_count)
    calibrate_model(model, model, lambda: [REGION, REGION], freeze_gates)
    assert model.frozen_means == expected_means


@pytest.mark.parametrize(
    ("score", "detected_count", "expected_bias"),
    [
        pytest.param(0.1, 100, math.log(3), id="low-scores"),
        pytest.param(0.9, 100, -math.log(3), id="clipped-to-0.5"),
        pytest.param(0.1, 2, 0, id="f1-too-low"),
    ],
)
def test_calibrate_model_maps_best_confidence_to_default(score, detected_count, expected_bias):
    model = StubModel(score, detected_count, detected_count)
    calibrate_model(model, model, lambda: [REGION])
    assert model.head.logit_bias == pytest.approx(expected_bias)


@pytest.mark.parametrize(("pixel_budget", "expected_count"), [(1, 2), (35_000, 4)])
def test_limit_regions_stops_at_pixel_budget_and_200_objects(pixel_budget, expected_count):
    assert len(list(limit_regions([REGION] * 10, pixel_budget))) == expected_count
