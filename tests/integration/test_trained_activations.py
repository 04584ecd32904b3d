"""The activations of the stored, trained picknet-n, as `Explainer` and `picknet explain` report them."""

import numpy as np
import pytest
from PIL import Image
from ultralytics import YOLO

from pick_net.cli.main import main
from pick_net.explain import Explainer


@pytest.fixture(scope="module")
def image_path(synthetic_dataset):
    return synthetic_dataset.parent / "val/images/000.png"


@pytest.fixture(scope="module")
def explanation(checkpoint_path, image_path):
    return Explainer(checkpoint_path)(image_path)


def test_trained_dop_has_few_saturated_offsets(checkpoint_path, image_path):
    model = YOLO(checkpoint_path)
    outputs = []
    model.model.head.instance.extractor.dop.shift.register_forward_hook(lambda _, __, output: outputs.append(output))
    model.predict(image_path)
    assert (outputs[-1].tanh().abs() > 0.98).float().mean() < 0.2


def test_trained_dsp_uses_every_level(explanation):
    assert explanation.regions.level_weights.mean(0).min() > 0.01


def test_trained_dcp_keeps_most_channels_open(explanation):
    assert (explanation.regions.gates.mean(0) > 0.1).mean() > 0.75


def test_explainer_detections_equal_those_of_predict(explanation, checkpoint_path, image_path):
    expected_boxes = YOLO(checkpoint_path).predict(image_path)[0].obb.xywhr.numpy()
    assert explanation.regions.detections.boxes == pytest.approx(expected_boxes, abs=1e-2)


def test_explainer_activations_belong_to_their_detections(explanation):
    detections, level_weights, gates, template, points = explanation.regions
    assert level_weights.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert gates.shape == (len(detections), 64)
    assert np.abs(template.mean(axis=1) - detections.boxes[:, :2]).max() < 8
    assert np.abs(points - template).max() > 0.01


def test_explainer_returns_the_offsets_of_each_pic_block(explanation):
    assert [sampling.offsets.shape for sampling in explanation.sampling] == [(4, 4, 20, 20, 2), (4, 4, 10, 10, 2)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "expected_names"),
    [("val/images/000.png", ["000-detections-1.png", "000-pic.png"]), ("shapes.yaml", ["shapes-summary.png"])],
)
def test_explain_command_writes_colored_plots(checkpoint_path, synthetic_dataset, tmp_path, source, expected_names):
    assert main(["explain", str(checkpoint_path), str(synthetic_dataset.parent / source), "--out", str(tmp_path)]) == 0
    for name in expected_names:
        with Image.open(tmp_path / name) as plot:
            saturation = np.asarray(plot.convert("RGB").convert("HSV"))[..., 1]
        assert (saturation > 64).mean() > 0.02  # empty axes and their labels are gray
