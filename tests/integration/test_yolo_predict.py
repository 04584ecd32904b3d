"""`predict` and `track` with a checkpoint that is trained on the synthetic data set."""

import cv2
import numpy as np
import pytest
import rasterio.shutil
import torch
from helpers import compute_recall, run_program, write_file, write_raster
from PIL import Image
from ultralytics import YOLO
from ultralytics.engine.results import Results

from pick_net.data.synthetic import generate_scene
from pick_net.errors import InputError
from pick_net.runtime import Model
from pick_net.scenes import scan
from pick_net.structures.input_config import InputConfig
from pick_net.visualization.drawing import save_image


@pytest.fixture(scope="module")
def yolo(checkpoint_path):
    return YOLO(checkpoint_path)


def generate_bgr_scene(width, height):
    pixels, gt_boxes, _ = generate_scene(np.random.default_rng(1), width, height)
    return np.ascontiguousarray(pixels[..., ::-1]), gt_boxes


def get_quads(result):
    return result.obb.xyxyxyxy.numpy()


@pytest.mark.slow
def test_predict_on_large_scene_tiles_without_detection_limit(yolo):
    pixels, gt_boxes = generate_bgr_scene(4000, 1100)
    [result] = yolo.predict(pixels)
    assert isinstance(result, Results)
    assert len(gt_boxes) > 350
    assert len(result.obb) == pytest.approx(len(gt_boxes), rel=0.03)
    assert compute_recall(get_quads(result), gt_boxes[::9]) > 0.93
    assert (result.obb.xywhr[:, 2] >= result.obb.xywhr[:, 3]).all()


def test_predict_with_max_det_limits_count(checkpoint_path):
    pixels, _ = generate_bgr_scene(320, 320)
    assert len(YOLO(checkpoint_path).predict(pixels, max_det=5)[0].obb) == 5


def test_predict_with_classes_returns_only_those(checkpoint_path):
    pixels, _ = generate_bgr_scene(480, 480)
    yolo = YOLO(checkpoint_path)
    assert {1} < set(yolo.predict(pixels)[0].obb.cls.tolist())
    assert set(yolo.predict(pixels, classes=[1])[0].obb.cls.tolist()) == {1}


@pytest.mark.parametrize(("tile_size", "padding"), [(192, 0), (320, 0), (1024, 0), (1024, 500)])
def test_predict_is_stable_across_tile_size_and_padding(yolo, tile_size, padding):
    pixels, gt_boxes = generate_bgr_scene(480, 480)
    padded_pixels = np.pad(pixels, [(0, padding), (0, padding), (0, 0)], constant_values=114)
    [result] = yolo.predict(padded_pixels, imgsz=tile_size)
    assert abs(len(result.obb) - len(gt_boxes)) <= 1
    assert compute_recall(get_quads(result), gt_boxes) > 0.93


@pytest.mark.slow
def test_predict_scan_and_runtime_give_equal_scores(checkpoint_path, onnx_path, tmp_path):
    def match_scores(scores):
        return pytest.approx(1 - scores, rel=0.01, abs=1e-5)  # the scores are near 1, so compare their complements

    pixels, _ = generate_bgr_scene(2900, 300)
    path = tmp_path / "a.png"
    save_image(path, pixels[..., ::-1].copy())
    expected = scan(checkpoint_path, path).scenes["a.png"].scores
    for model_path in (checkpoint_path, onnx_path):
        assert 1 - YOLO(model_path).predict(path)[0].obb.conf.numpy() == match_scores(expected)
    assert 1 - Model(onnx_path)(path).scores == match_scores(expected)
    small_tile_scores = YOLO(checkpoint_path).predict(path, imgsz=256)[0].obb.conf.numpy()
    assert 1 - Model(onnx_path, tile=256)(path).scores == match_scores(small_tile_scores)
    assert 1 - small_tile_scores != match_scores(expected)


@pytest.mark.slow
def test_predict_is_independent_of_other_images_in_batch(checkpoint_path):
    yolo = YOLO(checkpoint_path)
    pixels, _ = generate_bgr_scene(320, 320)
    [expected] = yolo.predict(pixels)
    results = yolo.predict([255 - pixels, pixels, pixels[:100]], batch=3)
    torch.testing.assert_close(results[1].obb.data, expected.obb.data, atol=1e-2, rtol=0)


@pytest.mark.parametrize("source_type", ["path", "list", "directory", "pil", "tensor", "geotiff", "vrt"])
def test_predict_on_any_source_type_equals_array_result(yolo, tmp_path, source_type):
    pixels, _ = generate_bgr_scene(320, 256)
    rgb_pixels = pixels[..., ::-1].copy()
    path = tmp_path / "a.png"
    save_image(path, rgb_pixels)
    raster_path = write_raster(tmp_path / "b.tif", rgb_pixels)
    rasterio.shutil.copy(raster_path, tmp_path / "c.vrt", driver="VRT")
    [expected] = yolo.predict(pixels)
    with Image.open(path) as pil_image:
        sources = {
            "path": path,
            "list": [path],
            "directory": tmp_path,
            "pil": pil_image,
            "tensor": torch.from_numpy(rgb_pixels).permute(2, 0, 1)[None] / 255,
            "geotiff": raster_path,
            "vrt": tmp_path / "c.vrt",
        }
        result = yolo.predict(sources[source_type])[0]
    torch.testing.assert_close(result.obb.data, expected.obb.data)
    assert np.array_equal(result.orig_img, pixels)


def test_predict_on_11_bit_image_uses_all_bits(yolo, tmp_path):
    pixels, gt_boxes = generate_bgr_scene(320, 320)
    pixels[:3] = 0  # these rows fix the stretch range
    pixels[-3:] = 255
    values = pixels.astype(np.uint16) * 8
    path = write_raster(tmp_path / "a.tif", values[..., ::-1])
    for source in (path, [path], values):
        assert compute_recall(get_quads(yolo.predict(source)[0]), gt_boxes) > 0.85


def test_predict_applies_stored_zoom(checkpoint_path):
    yolo = YOLO(checkpoint_path)
    yolo.model.input_config = InputConfig(zoom=0.25)
    pixels, gt_boxes = generate_bgr_scene(320, 320)
    [result] = yolo.predict(cv2.resize(pixels, None, fx=4, fy=4))
    assert compute_recall(get_quads(result) / 4, gt_boxes) > 0.85


def test_predict_on_blank_and_single_pixel_images_detects_nothing(yolo):
    images = [np.full((size, size, 3), 90, np.uint8) for size in (1, 300)]
    assert [len(result.obb) for result in yolo.predict(images)] == [0, 0]


def test_predict_on_corrupt_image_raises(yolo, tmp_path):
    with pytest.raises(InputError, match=r"a\.jpg: cannot be read"):
        yolo.predict(write_file(tmp_path / "a.jpg", "not an image"))


@pytest.mark.slow
def test_track_on_video_keeps_object_ids(checkpoint_path, tmp_path):
    pixels, gt_boxes = generate_bgr_scene(320, 320)
    writer = cv2.VideoWriter(tmp_path / "a.avi", cv2.VideoWriter_fourcc(*"MJPG"), 10, (320, 320))
    for frame_index in range(6):
        writer.write(np.roll(pixels, frame_index, axis=1))
    writer.release()
    *_, previous_result, last_result = YOLO(checkpoint_path).track(tmp_path / "a.avi")
    assert set(previous_result.obb.id.tolist()) == set(last_result.obb.id.tolist())
    assert len(last_result.obb.id) > 0.7 * len(gt_boxes)


@pytest.mark.slow
def test_predict_command_writes_images_and_labels(checkpoint_path, synthetic_dataset, tmp_path):
    source = synthetic_dataset.parent / "val/images"
    arguments = [f"model={checkpoint_path}", f"source={source}", f"project={tmp_path}", "save_txt"]
    run_program("yolo", "predict", *arguments, ULTRALYTICS_SAFE_LOAD="1")
    assert len(list(tmp_path.glob("predict/*.jpg"))) == len(list(tmp_path.glob("predict/labels/*.txt"))) == 12
