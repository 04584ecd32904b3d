from itertools import islice

import numpy as np
import pytest
from training_helpers import build_crop_stream, write_box_scenes

from pick_net.ops.boxes import boxes_to_quads
from pick_net.runtime.inference_model import InferenceModel
from pick_net.structures.detections import Detections
from pick_net.structures.ground_truth import GroundTruth
from pick_net.training.mining import HardExampleMiner, find_hard_examples
from pick_net.training.scene_regions import read_regions


@pytest.fixture
def stream(tmp_path):
    return build_crop_stream(*write_box_scenes(tmp_path, [[60, 50, 40, 20, 0.3]], count=4, size=(100, 100), zoom=1))


def predict_no_objects(pixels):
    return np.zeros((len(pixels), 7, 1), np.float32)


def test_find_hard_examples_returns_only_false_positives_and_false_negatives():
    detected, undetected, difficult, background = ([x, 50, 40, 20, 0.3] for x in (100, 200, 300, 400))
    quads = boxes_to_quads(np.array([detected, undetected, difficult]))
    ground_truth = GroundTruth(quads, np.array([0, 1, 0]), np.array([False, False, True]))
    detections = Detections(np.array([detected, difficult, background]), np.array([0.9, 0.9, 0.8]), np.zeros(3, int))
    examples = find_hard_examples(detections, ground_truth, class_counts=np.array([4, 4]))
    np.testing.assert_allclose(examples, [[400, 50, 40, 0.8 / 2], [200, 50, 40, 0.5 / 2]])


def test_find_hard_examples_without_objects_or_detections_is_empty():
    assert find_hard_examples(Detections(), GroundTruth(), np.array([1])).shape == (0, 4)


@pytest.mark.parametrize(("pixel_budget", "expected_scene_count"), [(10_000, 1), (15_000, 2), (1e9, 4)])
def test_miner_updates_next_scenes_until_budget_is_exhausted(stream, pixel_budget, expected_scene_count):
    miner = HardExampleMiner(stream)
    model = InferenceModel(predict_no_objects, ["plane", "car"], stream.crop_config.input_config)
    miner.mine_examples(model, pixel_budget, "cpu")
    expected = np.zeros((4, 16, 4))
    for region in islice(read_regions(stream.cache, stream.seed), expected_scene_count):
        expected[region.scene_index, 0] = 60, 50, 40, 0.5 / 2
    assert miner.position == expected_scene_count
    np.testing.assert_allclose(stream.sampler.hard_examples, expected, rtol=1e-5)


@pytest.mark.parametrize(("scene_count", "expected"), [(4, (7, True)), (5, (0, False))])
def test_miner_restores_examples_only_for_same_scene_count(stream, scene_count, expected):
    miner = HardExampleMiner(stream)
    miner.restore_examples(7, np.ones((scene_count, 16, 4), np.float32))
    assert (miner.position, stream.sampler.hard_examples.all()) == expected
