"""Scans with real models, and on a Dask cluster."""

import numpy as np
import pytest
from helpers import STORED, UTM_TRANSFORM, compute_recall, write_file, write_raster
from scan_helpers import get_only_scene

from pick_net.data.synthetic import generate_scene
from pick_net.errors import InputError
from pick_net.scenes import scan

pytestmark = pytest.mark.slow

PIXELS, GT_BOXES, _ = generate_scene(np.random.default_rng(3), 640, 480)


@pytest.fixture
def raster_path(tmp_path):
    return write_raster(tmp_path / "input/a.tif", PIXELS)


def test_scan_with_checkpoint_matches_yolo_predict(checkpoint_path, raster_path):
    from ultralytics import YOLO

    expected_centers = YOLO(checkpoint_path).predict(raster_path, imgsz=320)[0].obb.xywhr[:, :2].numpy()
    quads = get_only_scene(scan(checkpoint_path, raster_path, tile=320)).quads
    assert quads.mean(axis=1) == pytest.approx(expected_centers, abs=1e-2)
    assert compute_recall(quads, GT_BOXES) > 0.93


@pytest.mark.parametrize("options", [{"flips": True}, {"scales": [0.8, 1, 1.2]}], ids=str)
def test_scan_with_test_time_augmentation_keeps_best_box_per_object(checkpoint_path, raster_path, options):
    scene = get_only_scene(scan(checkpoint_path, raster_path, **options))
    assert abs(len(scene) - len(GT_BOXES)) <= 1
    assert compute_recall(scene.quads, GT_BOXES) > 0.93
    assert scene.scores.mean() > get_only_scene(scan(checkpoint_path, raster_path)).scores.mean()


def test_scan_with_upstream_obb_checkpoint_or_export_returns_its_predictions(tmp_path):
    import torch
    from ultralytics import YOLO

    # Zero weights make each anchor point predict its biases: at stride 32, a 32 px square of class 3 with score 0.5.
    model = YOLO("yolo11n-obb.yaml")
    head = model.model.model[-1]
    with torch.no_grad():
        for parameter in head.parameters():
            if parameter.requires_grad:
                parameter.zero_()
        for box_branch, class_branch in zip(head.cv2, head.cv3, strict=True):
            box_branch[-1].bias.view(4, -1)[:, :2] = 20
            class_branch[-1].bias.fill_(-20)
        head.cv3[-1][-1].bias[3] = 0
    model.save(tmp_path / "upstream.pt")
    export_path = YOLO(tmp_path / "upstream.pt").export(format="onnx", imgsz=64, simplify=False)
    raster_path = write_raster(tmp_path / "a.tif", PIXELS[:64, :64])
    for model_path in (tmp_path / "upstream.pt", export_path):
        scene = get_only_scene(scan(model_path, raster_path, tile=64))
        assert sorted(scene.quads.mean(axis=1).round(1).tolist()) == [[16, 16], [16, 48], [48, 16], [48, 48]]
        assert scene.classes.tolist() == [3] * 4
        assert scene.scores == pytest.approx(0.5)


def test_scan_with_upstream_detect_model_raises(raster_path, tmp_path):
    from ultralytics import YOLO

    YOLO("yolo26n.yaml").save(tmp_path / "detect.pt")
    with pytest.raises(InputError, match="task is detect"):
        scan(tmp_path / "detect.pt", raster_path)


def test_scan_on_two_worker_cluster_equals_local_scan(tmp_path, monkeypatch):
    from distributed import LocalCluster

    # Workers read the coarse image from the raster, whose resampling differs from that of the assembled image.
    monkeypatch.setattr("pick_net.scenes.multi_scale.MAX_COARSE_IMAGE_BYTES", 0)
    raster_path = write_raster(tmp_path / "a.tif", PIXELS[:160, :240])
    write_raster(tmp_path / "b.tif", PIXELS[:160, 240:320], transform=UTM_TRANSFORM @ UTM_TRANSFORM.translation(240, 0))
    write_file(tmp_path / "truncated.tif", raster_path.read_bytes()[:50_000])
    options = {"tile": 96, "confidence": 0.01}
    local_scenes = scan(STORED / "export-2.onnx", tmp_path, **options).scenes
    with LocalCluster(n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        result = scan(STORED / "export-2.onnx", tmp_path, scheduler=cluster.scheduler_address, **options)
    for name in ("a.tif", "b.tif"):
        assert len(local_scenes[name]) > 0
        assert np.array_equal(result.scenes[name].quads, local_scenes[name].quads)
    assert list(result.failures) == ["truncated.tif"]
    assert "cannot be read" in result.failures["truncated.tif"]
