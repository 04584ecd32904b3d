import numpy as np
import pytest
from helpers import write_image
from training_helpers import load_training_split, write_dota_labels

from pick_net.ops.boxes import boxes_to_quads
from pick_net.training.class_weights import compute_class_weights


def test_class_weights_favor_rare_classes_and_are_one_for_absent_classes(tmp_path):
    write_image(tmp_path / "images/a.png")
    quads = boxes_to_quads(np.array([[20 + 30 * index, 50, 20, 9, 0.3] for index in range(5)]))
    write_dota_labels(tmp_path / "labelTxt/a.txt", quads, ["plane"] * 4 + ["ship"])
    samples, _ = load_training_split(tmp_path, names=["plane", "ship", "car"])
    assert compute_class_weights(samples, 3, exponent=0.5) == pytest.approx([2 / 3, 4 / 3, 1])
