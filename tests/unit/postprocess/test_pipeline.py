from dataclasses import replace

import numpy as np
import pytest
import shapely
from helpers import compute_reference_iou, seed_strategy
from hypothesis import given, settings
from hypothesis import strategies as st

from pick_net.ops.boxes import boxes_to_quads
from pick_net.ops.tiling import compute_tile_grid
from pick_net.postprocess.config import PostprocessConfig
from pick_net.postprocess.pipeline import merge_tile_detections, suppress_duplicates
from pick_net.postprocess.segment_merge import split_into_segments
from pick_net.structures.detections import Detections

CONFIG = PostprocessConfig(confidence=0, iou_threshold=0.3, cross_class_iou_threshold=1)
IMAGE_SIZE = 4096
angle_strategy = st.floats(-4, 4)


def create_detections(boxes, scores=0.8, classes=0):
    boxes = np.array(boxes, float).reshape(-1, 5)
    return Detections(boxes, np.resize(scores, len(boxes)), np.resize(classes, len(boxes)))


def create_parallel_boxes(angle, offsets, scores=0.8, classes=0, length=300):
    """Return boxes of width 40 at (axial, lateral) `offsets` in a frame that is rotated by `angle`."""
    centers = np.array(offsets, float) @ [[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]
    boxes = np.column_stack([centers, np.tile([length, 40, angle], (len(offsets), 1))])
    return create_detections(boxes, scores, classes)


def predict_visible_boxes(tile, gt_boxes):
    """Return a perfect detector's candidates: the visible length of each object, at its true angle and width."""
    boxes = []
    for x, y, length, width, angle in gt_boxes:
        half_axis = np.array([np.cos(angle), np.sin(angle)]) * length / 2
        center = np.array([x, y])
        visible_axis = shapely.clip_by_rect(shapely.LineString([center - half_axis, center + half_axis]), *tile.window)
        if visible_axis.length > 3:
            boxes.append([*visible_axis.centroid.coords[0], visible_axis.length, width, angle])
    return create_detections(boxes, 0.9)


def merge_at_image_center(candidates, tile_size=IMAGE_SIZE):
    """Merge `candidates`, whose origin is the image center, as if every tile of a grid reported all of them."""
    offset = (IMAGE_SIZE / 2, IMAGE_SIZE / 2, 0, 0, 0)
    candidates = replace(candidates, boxes=candidates.boxes + offset)
    tiles = compute_tile_grid(IMAGE_SIZE, IMAGE_SIZE, (tile_size, tile_size), 0)
    detections = merge_tile_detections([(tile, candidates) for tile in tiles], CONFIG)
    return replace(detections, boxes=detections.boxes - offset)


def measure_truncated_neighbor_ious(x, y, length, angle, merge_segments):
    """Return the IoU of each of three adjacent objects with its one detection, on a grid of small tiles."""
    gt_boxes = np.array(
        [[x - offset * np.sin(angle), y + offset * np.cos(angle), length, 12, angle] for offset in (-15, 0, 15)]
    )
    tiles = compute_tile_grid(1200, 1200, (320, 320), 96)
    candidates = [(tile, predict_visible_boxes(tile, gt_boxes)) for tile in tiles]
    quads = merge_tile_detections(candidates, replace(CONFIG, merge_segments=merge_segments)).quads
    assert len(quads) == 3
    return [max(compute_reference_iou(gt_quad, quad) for quad in quads) for gt_quad in boxes_to_quads(gt_boxes)]


def compute_expected_merged_length(segment_length, spacing, scores):
    """Return the merged length of equally spaced segments with `scores`, in order along the axis.

    Each end is a weighted mean over the segments, so it lies inside the outermost one. This compensates a network's
    overshoot, and shortens an object whose segments are exact.
    """
    distances = spacing * np.arange(len(scores))
    decay = np.exp(-distances / (0.25 * segment_length))
    insets = [np.average(distances, weights=decay * np.square(ordered)) for ordered in (scores, scores[::-1])]
    return segment_length + distances[-1] - sum(insets)


def test_merge_tile_detections_without_tiles_returns_empty():
    assert merge_tile_detections([], CONFIG).boxes.shape == (0, 5)


@pytest.mark.slow
@pytest.mark.parametrize(("merge_segments", "min_iou"), [(False, 0.999), (True, 0.85)])
@given(x=st.floats(400, 800), y=st.floats(400, 800), length=st.floats(20, 700), angle=st.floats(0, np.pi))
def test_merge_tile_detections_of_truncated_neighbors_returns_each_once(merge_segments, min_iou, x, y, length, angle):
    assert min(measure_truncated_neighbor_ious(x, y, length, angle, merge_segments)) > min_iou


@pytest.mark.parametrize(
    ("length", "angle", "expected_ious"),
    [
        (400, 0, [1.0, 1.0, 1.0]),
        (500, 0.8, [1.0, 1.0, 1.0]),
        (700, 0.3, [0.9652, 0.9653, 0.9653]),
        (700, 0.8, [0.9883, 0.9873, 0.989]),
    ],
)
def test_merge_tile_detections_of_truncated_segments_has_pinned_ious(length, angle, expected_ious):
    ious = measure_truncated_neighbor_ious(600, 600, length, angle, merge_segments=True)
    assert ious == pytest.approx(expected_ious, abs=1e-4)


def test_merge_tile_detections_with_complete_box_ignores_other_tiles_estimate():
    left_tile, right_tile = compute_tile_grid(1800, 900, (1024, 1024), 192)
    boundary = left_tile.valid_region.right
    complete = create_detections([boundary - 4, 400, 170, 150, 0], 0.6)
    estimate = create_detections([boundary + 2, 400, 200, 170, 0.5], 0.5)
    detections = merge_tile_detections(
        [(left_tile, complete), (right_tile, estimate)], replace(CONFIG, merge_segments=False)
    )
    np.testing.assert_allclose(detections.boxes, complete.boxes, atol=1e-3)


@given(angle_strategy, st.floats(150, 205), st.permutations(range(4)), st.sampled_from([4096, 2048, 700]))
def test_merge_tile_detections_of_collinear_segments_returns_one_box(angle, spacing, order, tile_size):
    segments = create_parallel_boxes(angle, [(spacing * index, 0) for index in order], [0.8, 0.6])
    detections = merge_at_image_center(segments, tile_size)
    [gt_quad] = create_parallel_boxes(angle, [(1.5 * spacing, 0)], length=300 + 3 * spacing).quads
    expected_length = compute_expected_merged_length(300, spacing, segments.scores[np.argsort(order)])
    assert detections.scores.tolist() == [0.8]
    assert compute_reference_iou(detections.quads[0], gt_quad) == pytest.approx(expected_length / (300 + 3 * spacing))


@given(st.floats(150, 3000), st.floats(10, 200), st.floats(-0.7, 2.3), st.sampled_from([100, 252, 560]))
def test_merge_tile_detections_of_training_segments_returns_shortened_box(length, width, angle, max_length):
    gt_box = np.array([0, 0, max(length, width), width, angle])
    segments, _ = split_into_segments(gt_box[None], max_length)
    spacing = (gt_box[2] - segments[0, 2]) / max(len(segments) - 1, 1)
    expected_length = compute_expected_merged_length(segments[0, 2], spacing, np.ones(len(segments)))
    [quad] = merge_at_image_center(create_detections(segments)).quads
    assert compute_reference_iou(quad, boxes_to_quads(gt_box)) == pytest.approx(expected_length / gt_box[2])


@pytest.mark.parametrize(
    ("length", "max_length", "expected_iou"),
    [(300, 252, 0.8797), (400, 252, 0.8203), (900, 252, 0.8981), (900, 560, 0.7896), (3000, 252, 0.9699)],
)
def test_merge_tile_detections_of_exact_segments_has_pinned_iou(length, max_length, expected_iou):
    gt_box = np.array([0, 0, length, 40, 0.5])
    segments, _ = split_into_segments(gt_box[None], max_length)
    [quad] = merge_at_image_center(create_detections(segments)).quads
    assert compute_reference_iou(quad, boxes_to_quads(gt_box)) == pytest.approx(expected_iou, abs=1e-4)


@given(seed_strategy, angle_strategy)
def test_merge_tile_detections_of_noisy_segments_averages_their_errors(seed, angle):
    segments = create_parallel_boxes(angle, [(32 * index, 0) for index in range(15)])
    noise = np.random.default_rng(seed).uniform(-1, 1, (15, 5)) * (4, 4, 20, 4, 0.05)
    [box] = merge_at_image_center(replace(segments, boxes=segments.boxes + noise)).boxes
    [gt_quad] = create_parallel_boxes(angle, [(224, 0)], length=748).quads
    assert box[3] == pytest.approx(40, abs=2.5)
    assert compute_reference_iou(boxes_to_quads(box), gt_quad) > 0.7


@pytest.mark.parametrize(
    "options",
    [
        pytest.param({"offsets": [(0, 0), (290, 0)]}, id="end_to_end"),
        pytest.param({"offsets": [(0, 0), (150, 36)]}, id="side_by_side"),
        pytest.param({"offsets": [(0, 0), (200, 0)], "classes": [0, 1]}, id="different_classes"),
        pytest.param({"offsets": [(0, 0), (100, 0)], "length": 150}, id="short_boxes"),
        pytest.param({"offsets": [(0, 0), (200, 0), (400, 0)], "scores": [0.8, 0.25, 0.8]}, id="low_score_between"),
    ],
)
@settings(max_examples=20)
@given(angle=angle_strategy)
def test_merge_tile_detections_of_neighboring_objects_keeps_them_separate(options, angle):
    assert len(merge_at_image_center(create_parallel_boxes(angle, **options))) == len(options["offsets"])


@given(seed_strategy, angle_strategy, st.sampled_from([2048, 1376, 700]))
def test_merge_tile_detections_on_any_grid_returns_same_box(seed, angle, tile_size):
    scores = np.random.default_rng(seed).uniform(0.5, 0.9, 40)
    segments = create_parallel_boxes(angle, [(24 * index, 0) for index in range(-20, 20)], scores)
    expected = merge_at_image_center(segments)
    np.testing.assert_allclose(merge_at_image_center(segments, tile_size).boxes, expected.boxes, atol=1e-6)


def create_two_tile_candidates():
    """Return candidates of a short object (rows 0, 1), a long one (2, 3) and one that both windows truncate (4, 5)."""
    left_tile, right_tile = compute_tile_grid(1800, 900, (1024, 1024), 192)
    left_boxes = [
        [100, 100, 40, 20, 0],
        [101, 100, 40, 20, 0],
        [300, 200, 300, 40, 0],
        [400, 200, 300, 40, 0],
        [left_tile.window.right - 150, 600, 300, 250, 0],
    ]
    right_box = [right_tile.window.left + 150, 600, 300, 250, 0]
    return [
        (left_tile, create_detections(left_boxes, [0.5, 0.9, 0.6, 0.8, 0.6])),
        (right_tile, create_detections(right_box, 0.7)),
    ]


def test_merge_tile_detections_provenance_is_highest_scoring_candidate():
    detections = merge_tile_detections(create_two_tile_candidates(), CONFIG)
    assert detections.candidate_indices.tolist() == [1, 3, 5]
    assert detections.scores.tolist() == [0.9, 0.8, 0.7]


def test_merge_tile_detections_with_read_only_candidates_succeeds():
    candidates = create_two_tile_candidates()
    for _, detections in candidates:
        for array in (detections.boxes, detections.scores, detections.classes):
            array.flags.writeable = False
    assert len(merge_tile_detections(candidates, CONFIG)) == 3


@pytest.mark.parametrize(("cross_class_iou_threshold", "expected_scores"), [(0.6, [0.9]), (0.7, [0.9, 0.5])])
def test_suppress_duplicates_across_classes_uses_cross_class_threshold(cross_class_iou_threshold, expected_scores):
    detections = create_detections([[0, 0, 50, 20, 0], [10, 0, 50, 20, 0]], [0.5, 0.9], [0, 1])  # IoU 2/3
    config = replace(CONFIG, cross_class_iou_threshold=cross_class_iou_threshold)
    assert suppress_duplicates(detections, config).scores.tolist() == expected_scores
