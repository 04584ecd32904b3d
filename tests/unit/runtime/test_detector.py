import logging

import cv2
import numpy as np
import pytest
from helpers import write_raster

from pick_net.errors import InputError
from pick_net.io.image_files import open_image_source
from pick_net.io.image_source import ArraySource
from pick_net.runtime.detector import build_detector
from pick_net.runtime.inference_model import InferenceModel
from pick_net.structures.input_config import InputConfig

COARSE_OPTIONS = {"coarse_scale": 0.25, "coarse_min_length": 200, "segments": False}
SHORT_BOX = [120, 60, 40, 16, 0]
LONG_BOX = [400, 200, 400, 48, 0]


def build_stub_model(**input_options):
    """Return a model that detects white rectangles up to 128 px wide, with a score of 0.9."""

    def run(batch):
        statistics = cv2.connectedComponentsWithStats((batch[0, ..., 0] > 127).astype(np.uint8))[2][1:]
        rows = [[x + w / 2, y + h / 2, w, h, 0.9, 0] for x, y, w, h, _ in statistics if w <= 128]
        return np.reshape(rows, (-1, 6)).T[None]

    return InferenceModel(run, ["ship"], InputConfig(**input_options))


def draw_boxes(*boxes):
    pixels = np.zeros((320, 800, 3), np.uint8)
    for x, y, width, height, _ in boxes:
        pixels[y - height // 2 : y + height // 2, x - width // 2 : x + width // 2] = 255
    return pixels


def list_boxes(detections):
    return sorted(detections.boxes.round(3).tolist())


def test_detect_objects_with_zoom_returns_source_pixels_and_leaves_source_unchanged():
    source = ArraySource("image", draw_boxes(SHORT_BOX))
    assert list_boxes(build_detector(build_stub_model(zoom=0.5)).detect_objects(source)) == [SHORT_BOX]
    assert source.size == (800, 320)


def test_detect_objects_without_coarse_pass_misses_long_object():
    detector = build_detector(build_stub_model(segments=False))
    assert list_boxes(detector.detect_objects(ArraySource("image", draw_boxes(SHORT_BOX, LONG_BOX)))) == [SHORT_BOX]


def test_coarse_pass_adds_long_object():
    detector = build_detector(build_stub_model(**COARSE_OPTIONS))
    detections = detector.detect_objects(ArraySource("image", draw_boxes(SHORT_BOX, LONG_BOX)))
    assert list_boxes(detections) == [SHORT_BOX, LONG_BOX]


def test_coarse_pass_ignores_object_below_min_length():
    detector = build_detector(build_stub_model(**COARSE_OPTIONS))
    assert len(detector.detect_objects(ArraySource("image", draw_boxes([400, 200, 160, 48, 0])))) == 0


def test_coarse_pass_suppresses_duplicate_of_fine_pass():
    detector = build_detector(build_stub_model(**COARSE_OPTIONS | {"coarse_min_length": 100}))
    box = [400, 200, 120, 48, 0]
    assert list_boxes(detector.detect_objects(ArraySource("image", draw_boxes(box)))) == [box]


def test_coarse_pass_with_coarse_view_reads_that_view():
    detector = build_detector(build_stub_model(**COARSE_OPTIONS))
    view = ArraySource("blank", draw_boxes())
    coarse_view = ArraySource("coarse", draw_boxes(LONG_BOX)[::4, ::4])
    detections = detector.add_coarse_pass(detector.merge_candidates([]), view, coarse_view=coarse_view)
    assert list_boxes(detections) == [LONG_BOX]


@pytest.mark.parametrize(("size", "expected"), [((160, 120), None), ((160, 124), (40, 31))])
def test_coarse_size_requires_diagonal_above_min_length(size, expected):
    view = ArraySource("image", np.zeros((*size[::-1], 3), np.uint8))
    assert build_detector(build_stub_model(**COARSE_OPTIONS)).compute_coarse_size(view) == expected


def test_tile_predictor_runs_both_passes_and_callback_only_fine_pass():
    detector = build_detector(build_stub_model(**COARSE_OPTIONS))
    view_sizes = []
    windows = []

    def predict_tiles(view, tiles, on_tile_read):
        view_sizes.append(view.size)
        return detector.predict_tiles(view, tiles, on_tile_read)

    detector.detect_objects(ArraySource("image", draw_boxes()), predict_tiles, lambda window, _: windows.append(window))
    assert view_sizes == [(800, 320), (200, 80)]
    assert windows == [(0, 0, 800, 320)]


def test_on_tile_read_receives_unpadded_pixels_and_none_for_nodata(tmp_path):
    values = np.zeros((50, 128, 3), np.uint8)
    values[:, :64] = 9
    detector = build_detector(build_stub_model(), tile_size=64, tile_overlap=0)
    shapes = []
    with open_image_source(write_raster(tmp_path / "a.tif", values, nodata=0), InputConfig()) as source:
        detector.detect_objects(source, on_tile_read=lambda _, pixels: shapes.append(getattr(pixels, "shape", None)))
    assert shapes == [(50, 64, 3), None]


@pytest.mark.parametrize(("gsd_range", "is_resampled"), [([1, 2], True), ([0.3, 0.8], False)])
def test_gsd_range_resampling_is_logged_and_keeps_source_coordinates(tmp_path, caplog, gsd_range, is_resampled):
    path = write_raster(tmp_path / "a.tif", draw_boxes(SHORT_BOX))
    detector = build_detector(build_stub_model(gsd_range=gsd_range))
    with caplog.at_level(logging.INFO, "pick_net.runtime.detector"), open_image_source(path, InputConfig()) as source:
        assert list_boxes(detector.detect_objects(source)) == [SHORT_BOX]
    message = f"{path} has a GSD of 0.5 m, outside the model's gsd_range: resampling it by a factor of 0.5"
    assert caplog.messages == ([message] if is_resampled else [])


def test_decode_keeps_finite_boxes_above_confidence_with_their_columns():
    output = np.array([[1, 2, 3, 4, 0.2, 0.1, 0], [np.nan, 2, 3, 4, 0.9, 0.1, 0], [5, 6, 7, 8, 0.3, 0.6, 0.5]]).T
    detections = build_detector(build_stub_model()).decode(output, origin=(100, 200))
    assert detections.boxes.tolist() == [[105, 206, 7, 8, 0.5]]
    assert detections.scores.tolist() == [0.6]
    assert detections.classes.tolist() == [1]
    assert detections.candidate_indices.tolist() == [2]


@pytest.mark.parametrize(
    ("tile_size", "expected_size", "expected_overlap"),
    [(None, (2560, 2560), 320), (512, (512, 512), 128), ((4096, 2048), (4096, 2048), 256)],
)
def test_build_detector_scales_overlap_with_tile_size(tile_size, expected_size, expected_overlap):
    detector = build_detector(build_stub_model(), tile_size=tile_size)
    assert detector.tile_size == expected_size
    assert detector.tile_overlap == expected_overlap


@pytest.mark.parametrize(
    ("options", "message"),
    [({"tile_size": 1}, "tile size must be from .* got 1"), ({"tile_size": 128, "tile_overlap": 65}, "overlap=65")],
)
def test_build_detector_with_invalid_tiling_raises(options, message):
    with pytest.raises(InputError, match=message):
        build_detector(build_stub_model(), **options)
