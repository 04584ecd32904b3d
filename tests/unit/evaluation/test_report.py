import numpy as np
import pytest
from helpers import generate_random_boxes, seed_strategy
from hypothesis import given
from hypothesis import strategies as st
from reference.dota_scoring import compute_reference_ap

from pick_net.evaluation.report import compute_report
from pick_net.ops.boxes import boxes_to_quads
from pick_net.structures.detections import Detections
from pick_net.structures.ground_truth import GroundTruth


def create_ground_truth(boxes, difficult=False):
    quads = boxes_to_quads(np.array(boxes, float))
    return GroundTruth(quads, np.zeros(len(boxes), int), np.resize(difficult, len(boxes)))


def create_detections(boxes, classes=0):
    return Detections(np.array(boxes, float), np.linspace(0.9, 0.8, len(boxes)), np.resize(classes, len(boxes)))


def generate_image(rng, gt_count):
    """Return ground truth, and detections with noise, duplicates, wrong classes and two false positives."""
    gt_boxes = generate_random_boxes(rng, gt_count, 40)
    gt_classes = rng.integers(0, 2, gt_count)
    gt_quads = boxes_to_quads(gt_boxes) + rng.uniform(-0.5, 0.5, (gt_count, 4, 2))
    ground_truth = GroundTruth(gt_quads, gt_classes, rng.random(gt_count) < 0.2)
    gt_indices = rng.integers(0, max(gt_count, 1), 2 * gt_count)
    noisy_boxes = gt_boxes[gt_indices] * rng.normal(1, 0.04, (len(gt_indices), 5))
    boxes = np.concatenate([noisy_boxes, generate_random_boxes(rng, 2, 40)])
    classes = np.append(gt_classes[gt_indices] ^ (rng.random(len(gt_indices)) < 0.1), [0, 1])
    return Detections(boxes, rng.random(len(boxes)), classes), ground_truth


@pytest.fixture
def report():
    """Three cars: a small one 4° off, a square one 92° off, and a large one that is predicted as a van."""
    gt_boxes = [[20, 20, 20, 8, 0], [100, 100, 50, 50, 0.2], [400, 400, 200, 100, 0]]
    boxes = [[20, 20, 20, 8, np.pi - np.radians(4)], [100, 100, 50, 49, 0.2 + np.radians(92)], gt_boxes[2]]
    return compute_report([create_detections(boxes, [0, 0, 1])], [create_ground_truth(gt_boxes)], ["car", "van"], 0.25)


@pytest.mark.slow
@given(seed_strategy, st.sampled_from(["area", "dota"]))
def test_compute_report_on_random_images_equals_reference_ap(seed, protocol):
    rng = np.random.default_rng(seed)
    images = [generate_image(rng, gt_count) for gt_count in [10, *rng.integers(0, 8, 2)]]
    detections, ground_truths = zip(*images, strict=True)
    ap = compute_report(detections, ground_truths, ["a", "b"], 0.25, protocol).ap
    for column, threshold in ((0, 0.5), (3, 0.65), (7, 0.85)):
        expected = [compute_reference_ap(detections, ground_truths, index, threshold, protocol) for index in (0, 1)]
        assert ap[:, column] == pytest.approx(expected, abs=1e-6, nan_ok=True)


@pytest.mark.parametrize(("offset", "expected_map50"), [(26, 0), (20, 0), (19.9, 1)])
def test_compute_report_matches_only_iou_strictly_above_threshold(offset, expected_map50):
    detections = create_detections([[100 + offset, 50, 60, 20, 0]])
    ground_truth = create_ground_truth([[100, 50, 60, 20, 0]])
    assert compute_report([detections], [ground_truth], ["a"], 0.25).map50 == expected_map50


@pytest.mark.parametrize("detected_indices", [[0], [1, 1, 0]])
def test_compute_report_with_difficult_object_ignores_it(detected_indices):
    boxes = np.array([[20, 20, 10, 10, 0], [60, 60, 10, 10, 0]])
    ground_truth = create_ground_truth(boxes, difficult=[False, True])
    result = compute_report([create_detections(boxes[detected_indices])], [ground_truth], ["a"], 0.25)
    assert (result.map50, result.counting_error) == (1, 0)


def test_report_with_misclassified_large_object_has_zero_large_map(report):
    assert [report.subset_map50[name] for name in ("small", "medium", "large")] == [1, 1, 0]


def test_report_angle_error_of_square_object_is_modulo_90_degrees(report):
    assert report.angle_errors == pytest.approx([4, 2], abs=1e-3)


def test_report_with_misclassified_object_lists_confused_pair(report):
    assert report.confusion_matrix == pytest.approx(np.array([[2 / 3, 1 / 3], [0, 0]]))
    assert report.find_confused_pairs() == [
        {"truth": "car", "predicted": "van", "share": pytest.approx(1 / 3), "count": 1}
    ]


def test_report_with_misclassified_object_counts_error_in_both_classes(report):
    assert report.counting_error == pytest.approx(2 / 3)


def test_report_to_dict_for_class_without_objects_has_no_map(report):
    assert report.to_dict()["per_class"]["van"]["map50"] is None


def test_report_format_summary_has_one_row_per_class(report):
    assert report.format_summary().splitlines()[:4] == [
        "class  objects  detections  precision  recall  mAP50  mAP50-95",
        "all          3           3      1.000   0.667  0.667     0.617",
        "car          3           2      1.000   0.667  0.667     0.617",
        "van          0           1      0.000   0.000      -         -",
    ]
