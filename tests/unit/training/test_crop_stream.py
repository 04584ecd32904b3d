from dataclasses import replace

import cv2
import numpy as np
import pytest
from training_helpers import PLAIN_AUGMENTATION, build_crop_stream, write_box_scenes

from pick_net.ops.boxes import boxes_to_quads
from pick_net.training.crop_stream import CropStream

CROP_SIZE = 256


def is_inside_crop(boxes, margin=0):
    return np.abs(boxes_to_quads(boxes) - CROP_SIZE / 2).max() < CROP_SIZE / 2 - margin


def find_white_points(crop):
    rows, columns = np.nonzero(crop.pixels[..., -1] > 128)
    return np.column_stack([columns, rows]) + 0.5


@pytest.mark.parametrize(
    "keys", [{"zoom": 1}, {"zoom": 0.6}, {"zoom": "fit"}, {"gsd": 0.8, "zoom": 1, "high_bit_depth": True}]
)
def test_crop_and_flipped_view_have_boxes_that_match_their_pixels(tmp_path, keys):
    stream = build_crop_stream(*write_box_scenes(tmp_path, [[300, 240, 90, 40, 0.4]], **keys), CROP_SIZE)
    crops = [stream.build_crop(index) for index in range(30)]
    crops += [stream.create_flipped_view(crop, index) for index, crop in enumerate(crops)]
    untruncated_crops = [crop for crop in crops if len(crop.boxes) and is_inside_crop(crop.boxes, margin=2)]
    assert len(untruncated_crops) > 30
    for crop in untruncated_crops:
        [(x, y, length, width, angle)] = crop.boxes
        points = find_white_points(crop)
        principal_axis = np.linalg.eigh(np.cov(points.T))[1][:, 1]
        assert crop.pixels.shape == (CROP_SIZE, CROP_SIZE, 5 if "high_bit_depth" in keys else 3)
        assert points.mean(axis=0) == pytest.approx([x, y], abs=0.3)
        assert len(points) == pytest.approx(length * width, rel=0.05)
        assert abs(principal_axis @ [np.cos(angle), np.sin(angle)]) > 0.999


def test_crop_with_truncated_object_ignores_it_instead_of_dropping_it(tmp_path):
    boxes = [[x, y, 70, 30, 0.3] for x in (150, 450) for y in (120, 380)]
    augmentation = replace(PLAIN_AUGMENTATION, mosaic=0.5)
    stream = build_crop_stream(*write_box_scenes(tmp_path, boxes, zoom=1), CROP_SIZE, augmentation)
    ignored_count = 0
    for crop in map(stream.build_crop, range(60)):
        label_mask = np.zeros((CROP_SIZE, CROP_SIZE), np.uint8)
        for quad in boxes_to_quads(crop.boxes + np.array([0, 0, 3, 3, 0])):
            cv2.fillConvexPoly(label_mask, quad.round().astype(np.int32), 1)
        assert not (crop.pixels[..., 0] > 200)[label_mask == 0].any()
        assert np.abs(crop.boxes[~crop.ignored, :2] - 128).max(initial=0) < 128
        ignored_count += crop.ignored.sum()
    assert ignored_count > 3


@pytest.mark.parametrize("degrees", [0, 15])
def test_crop_of_axis_aligned_data_encloses_rotated_boxes_at_angle_zero(tmp_path, degrees):
    augmentation = replace(PLAIN_AUGMENTATION, degrees=degrees, quarter_turns=True, scale=(1, 1))
    stream = build_crop_stream(*write_box_scenes(tmp_path, [[300, 240, 80, 20, 0]], zoom=1), None, augmentation)
    boxes = np.concatenate([stream.build_crop(index).boxes for index in range(40)])
    assert not boxes[:, 4].any()
    assert 0 < (boxes[:, 2] > boxes[:, 3]).mean() < 1
    assert (boxes[:, 2:4].min(axis=1).max() > 30) == bool(degrees)


def test_crop_of_very_long_object_has_segments_up_to_its_ends(tmp_path):
    samples, data_config = write_box_scenes(tmp_path, [[600, 300, 1000, 30, 0.2]], size=(1200, 600), zoom=1)
    stream = build_crop_stream(samples, data_config, CROP_SIZE)
    positive_crop_count = end_segment_count = 0
    for crop in map(stream.build_crop, range(80)):
        positive_crop_count += (~crop.ignored).any()
        for x, y, length, _, angle in crop.boxes[~crop.ignored]:
            points = np.array([x, y]) + np.outer([-120, 120, -109, 0, 109], [np.cos(angle), np.sin(angle)])
            intensities = [
                crop.pixels[int(row), int(column), 0] if 0 <= min(column, row) <= max(column, row) < CROP_SIZE else 255
                for column, row in points
            ]
            assert length == pytest.approx(224)
            assert min(intensities[2:]) > 200
            end_segment_count += min(intensities[:2]) < 50
    assert positive_crop_count > 50
    assert end_segment_count > 3


def test_crop_of_long_object_contains_all_of_it_at_coarse_scale(tmp_path):
    boxes = [[600, 300, 600, 100, 0.2], [600, 480, 10, 6, 0]]
    samples, data_config = write_box_scenes(tmp_path, boxes, size=(1200, 600), zoom=1)
    stream = build_crop_stream(samples, data_config, CROP_SIZE, replace(PLAIN_AUGMENTATION, scale=(1, 1)))
    untruncated_count = 0
    for crop in map(stream.build_crop, range(80)):
        if not (crop.boxes[~crop.ignored, 2] > 50).any():
            continue
        [(x, y, length, width, _)] = crop.boxes  # the small object is 3 px long at this scale, and is background
        assert (length, width) == pytest.approx((180, 30), abs=0.01)
        if is_inside_crop(crop.boxes):
            assert find_white_points(crop).mean(axis=0) == pytest.approx((x, y), abs=0.5)
            untruncated_count += 1
    assert untruncated_count > 20


@pytest.fixture
def sharded_stream_arguments(tmp_path):
    """Twelve scenes, and a cache that fits three."""
    samples, data_config = write_box_scenes(tmp_path, [[150, 120, 45, 20, 0.4]], count=12, size=(300, 250), zoom=1)
    return samples, data_config, 64, PLAIN_AUGMENTATION, 3 * 300 * 250 * 3


def test_stream_with_small_cache_visits_every_scene_within_the_limit(sharded_stream_arguments):
    stream = build_crop_stream(*sharded_stream_arguments)
    visited_indices = set()
    for index in range(stream.crops_per_pass):
        stream.build_crop(index)
        assert len(stream.cache.cached_indices) <= 3
        visited_indices |= stream.cache.cached_indices
    assert len(visited_indices) == 12


def test_crop_does_not_depend_on_earlier_crops(sharded_stream_arguments):
    used_stream = build_crop_stream(*sharded_stream_arguments)
    for index in range(0, 700, 50):
        used_stream.build_crop(index)
    expected = build_crop_stream(*sharded_stream_arguments).build_crop(700)
    np.testing.assert_array_equal(used_stream.build_crop(700).pixels, expected.pixels)


def test_stream_with_short_cycle_visits_every_shard_within_it(sharded_stream_arguments):
    full_stream = build_crop_stream(*sharded_stream_arguments)
    crop_count = full_stream.crops_per_pass // 2
    cache = full_stream.cache
    stream = CropStream(cache.scenes, full_stream.crop_config, full_stream.augmentation, 0, cache.max_bytes, crop_count)
    visited_indices = set()
    for index in range(crop_count):
        stream.build_crop(index)
        visited_indices |= stream.cache.cached_indices
    assert len(visited_indices) == 12
