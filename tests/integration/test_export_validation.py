"""The checks that `yolo export` runs before and after the conversion."""

import errno
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from helpers import write_file
from ultralytics import YOLO
from ultralytics.engine.exporter import Exporter as UpstreamExporter

from pick_net.errors import InputError, OutputError
from pick_net.nn.score_calibration import calibrate_scores
from pick_net.yolo.head import PickOBB


@pytest.fixture
def checkpoint(checkpoint_path, tmp_path):
    return YOLO(shutil.copy(checkpoint_path, tmp_path / "model.pt"))


def inject_export_fault(monkeypatch, corrupt_output):
    """Apply `corrupt_output` to the head's output in the exported graph only."""
    original_forward = PickOBB.forward

    def forward(head, inputs):
        output = original_forward(head, inputs)
        return corrupt_output(output) if head.export else output

    monkeypatch.setattr(PickOBB, "forward", forward)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"format": "onnx", "nms": True}, "nms=True"),
        ({"format": "onnx", "quantize": 8}, "data="),
        ({"format": "onnx", "opset": 12}, "opset=16"),
        ({"format": "ncnn"}, "picknet-npu.yaml"),
        ({"format": "rknn"}, "picknet-npu.yaml"),
    ],
)
def test_export_with_unsupported_options_raises_before_conversion(checkpoint, options, message):
    with pytest.raises(InputError, match=message):
        checkpoint.export(**options)


@pytest.mark.slow
def test_export_with_wrong_output_raises_and_keeps_previous_export(checkpoint, tmp_path, monkeypatch):
    (tmp_path / "model.torchscript").write_text("previous")
    inject_export_fault(monkeypatch, lambda output: output + 0.5)
    with pytest.raises(RuntimeError, match="does not match its checkpoint"):
        checkpoint.export(format="torchscript", imgsz=160)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["model.pt", "model.torchscript"]
    assert (tmp_path / "model.torchscript").read_text() == "previous"


def test_export_on_full_disk_keeps_previous_directory(checkpoint, tmp_path, monkeypatch):
    def write_partial_export(exporter):
        write_file(exporter.file.with_name("model_openvino_model") / "model.xml", "partial")
        raise OSError(errno.ENOSPC, "No space left on device")

    previous_path = write_file(tmp_path / "model_openvino_model/model.xml", "previous")
    monkeypatch.setattr(UpstreamExporter, "export_openvino", write_partial_export)
    with pytest.raises(OutputError, match=r"openvino export of .*model\.pt cannot be written: No space"):
        checkpoint.export(format="openvino", imgsz=64)
    assert previous_path.read_text() == "previous"


@pytest.mark.slow
def test_float_export_with_one_wrong_tile_raises(checkpoint, synthetic_dataset, monkeypatch):
    def shift_boxes_of_blank_tile(output):
        is_blank = output[:, 4:-1].max() < 0.2
        return torch.cat([output[:, :2] + 20 * is_blank, output[:, 2:]], 1)

    inject_export_fault(monkeypatch, shift_boxes_of_blank_tile)
    with pytest.raises(RuntimeError, match="does not match its checkpoint"):
        checkpoint.export(format="torchscript", imgsz=160, data=synthetic_dataset)


@pytest.mark.slow
def test_export_with_low_nearly_tied_scores_passes_parity_check(tmp_path):
    torch.manual_seed(0)
    model = YOLO("picknet-n.yaml")
    head = model.model.head
    initial_score = calibrate_scores(head.predictors[0].bias[-1], head.logit_bias).item()
    head.logit_bias = float(np.log(1e-6 / initial_score))
    model.save(tmp_path / "model.pt")
    assert Path(YOLO(tmp_path / "model.pt").export(format="onnx", imgsz=256, simplify=False)).exists()
