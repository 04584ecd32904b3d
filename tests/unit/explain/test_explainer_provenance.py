import numpy as np
import pytest

from pick_net.data.synthetic import generate_scene
from pick_net.explain import Explainer
from pick_net.scenes import scan
from pick_net.visualization.drawing import save_image


@pytest.mark.slow
def test_explainer_with_several_tiles_pairs_each_detection_with_its_own_roi(checkpoint_path, tmp_path):
    image_path = tmp_path / "strip.png"
    pixels = np.full((96, 4096, 3), 114, np.uint8)
    pixels[:, :320] = pixels[:, -320:] = generate_scene(np.random.default_rng(2), 320, 96)[0]
    save_image(image_path, pixels)
    explanation = Explainer(checkpoint_path)(image_path)
    centers = explanation.regions.detections.boxes[:, :2]
    assert len({tuple(sampling.window) for sampling in explanation.sampling}) > 1
    assert centers == pytest.approx(scan(checkpoint_path, image_path).scenes["strip.png"].quads.mean(axis=1), abs=1e-2)
    assert centers[:, 0].min() < 320 < 3776 < centers[:, 0].max()
    assert np.abs(explanation.regions.template.mean(axis=1) - centers).max() < 8
