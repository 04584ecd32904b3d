"""Exports of trained checkpoints, run in their own runtimes."""

import shutil
from pathlib import Path

import numpy as np
import onnx
import pytest
from helpers import generate_wide_scene
from ultralytics import YOLO

from pick_net.cli.main import main
from pick_net.data.synthetic import generate_scene
from pick_net.runtime import Model

pytestmark = pytest.mark.slow


@pytest.fixture
def checkpoint(checkpoint_path, tmp_path):
    return YOLO(shutil.copy(checkpoint_path, tmp_path))


@pytest.fixture(scope="module")
def checkpoint_metrics(checkpoint_path, synthetic_dataset):
    return compute_metrics(checkpoint_path, synthetic_dataset)


def compute_metrics(model_path, data_path):
    return YOLO(model_path).val(data=data_path, plots=False).box


def predict_with_ultralytics(model, pixels, **options):
    """Return rows (N, 7) of box, score and class."""
    return model.predict(pixels[..., ::-1], **options)[0].obb.data.numpy()


def predict_with_light_runtime(export_path, pixels):
    detections = Model(export_path)(pixels)
    return np.column_stack([detections.boxes, detections.scores, detections.classes])


def select_nearest_rows(rows, expected):
    return rows[np.linalg.norm(expected[:, None, :2] - rows[:, :2], axis=2).argmin(axis=1)]


@pytest.mark.parametrize(
    "options",
    [{"format": "onnx"}, {"format": "onnx", "imgsz": 320, "batch": 2}, {"format": "openvino", "quantize": 32}],
    ids=["onnx_dynamic", "onnx_static", "openvino_dynamic"],
)
def test_float_export_reproduces_checkpoint(request, checkpoint, checkpoint_metrics, synthetic_dataset, options):
    path = request.getfixturevalue("onnx_path") if options == {"format": "onnx"} else checkpoint.export(**options)
    export = YOLO(path)
    is_static = "imgsz" in options
    pixels = generate_scene(np.random.default_rng(2), *((320, 320) if is_static else (1300, 420)))[0]
    expected = predict_with_ultralytics(checkpoint, pixels, **({"imgsz": 320} if is_static else {}))
    for rows in (predict_with_ultralytics(export, pixels), predict_with_light_runtime(path, pixels)):
        assert len(rows) == len(expected) > 5
        np.testing.assert_allclose(select_nearest_rows(rows, expected), expected, atol=0.02, rtol=0)
    assert len(predict_with_ultralytics(export, np.full((50, 70, 3), 114, np.uint8))) == 0
    assert compute_metrics(path, synthetic_dataset).map == pytest.approx(checkpoint_metrics.map, abs=1e-3)


def test_openvino_export_with_default_precision_keeps_large_coordinates_exact(checkpoint):
    """On a CPU with bfloat16, OpenVINO's own default would round x to multiples of 16 px."""
    pixels = generate_wide_scene()
    expected = predict_with_ultralytics(checkpoint, pixels, imgsz=[96, 4096], conf=0.35)
    rows = predict_with_light_runtime(checkpoint.export(format="openvino", imgsz=[96, 4096], quantize=16), pixels)
    assert len(expected) > 1
    assert expected[:, 0].min() > 3776
    np.testing.assert_allclose(select_nearest_rows(rows, expected)[:, :4], expected[:, :4], atol=0.5, rtol=0)


def test_onnx_export_has_standard_operators_one_output_and_no_local_path(onnx_path):
    model = onnx.load(onnx_path)
    assert {node.domain for node in model.graph.node} == {""}
    assert len(model.graph.output) == 1
    assert str(onnx_path.parents[1]) not in str(model.metadata_props)


@pytest.mark.parametrize(
    ("checkpoint_fixture", "export_format", "required_module"),
    [
        ("checkpoint_path", "torchscript", "torch"),
        ("checkpoint_path", "litert", "litert_torch"),
        ("npu_checkpoint_path", "ncnn", "pnnx"),
        ("npu_checkpoint_path", "litert", "litert_torch"),
    ],
)
def test_static_export_scores_as_checkpoint(
    request, synthetic_dataset, tmp_path, checkpoint_fixture, export_format, required_module
):
    pytest.importorskip(required_module)
    path = shutil.copy(request.getfixturevalue(checkpoint_fixture), tmp_path)
    metrics = compute_metrics(YOLO(path).export(format=export_format, imgsz=320, quantize=32), synthetic_dataset)
    assert metrics.map == pytest.approx(compute_metrics(path, synthetic_dataset).map, abs=1e-3)
    assert metrics.map50 > 0.8


def test_int8_export_is_small_and_keeps_accuracy(checkpoint, checkpoint_metrics, synthetic_dataset):
    """The OpenVINO export is converted from the INT8 ONNX export, so this runs both exporters."""
    path = Path(checkpoint.export(format="openvino", quantize=8, data=synthetic_dataset, imgsz=320))
    assert next(path.glob("*.bin")).stat().st_size < 2.2e6  # 1.58 million parameters
    assert compute_metrics(path, synthetic_dataset).map50 > checkpoint_metrics.map50 - 0.02


def test_benchmark_command_with_export_prints_its_map50(onnx_path, synthetic_dataset, capsys):
    assert main(["benchmark", str(onnx_path), "--data", str(synthetic_dataset), "--imgsz", "320"]) == 0
    assert float(capsys.readouterr().out.split()[-2]) > 0.9
