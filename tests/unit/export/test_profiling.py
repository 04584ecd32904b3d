import pytest
from helpers import STORED, write_file

from pick_net.errors import InputError
from pick_net.export import profiling
from pick_net.export.profiling import (
    ExportFailedError,
    ModelProfiler,
    UnsupportedExportError,
    list_export_options,
    measure_model,
)


def test_measure_model_without_samples_reports_sizes_and_no_map():
    path = STORED / "export-2.onnx"
    profile = measure_model(path, tile_size=96, samples=[], class_names=[])
    assert (profile.tile_size, profile.file_bytes) == ((96, 96), path.stat().st_size)
    assert (profile.map50, profile.map50_95) == (None, None)


def test_list_export_options_with_data_adds_int8_for_installed_runtimes(monkeypatch):
    monkeypatch.setattr(profiling, "find_spec", lambda name: name in ("onnxruntime", "pnnx"))
    assert list_export_options("data.yaml") == {
        "onnx": {"format": "onnx"},
        "ncnn": {"format": "ncnn"},
        "onnx int8": {"format": "onnx", "quantize": 8, "data": "data.yaml"},
    }


@pytest.mark.parametrize(
    ("export_error", "expected_error"), [(InputError, UnsupportedExportError), (RuntimeError, ExportFailedError)]
)
def test_profile_export_with_failing_export_classifies_error_and_leaves_no_files(
    tmp_path, export_error, expected_error
):
    checkpoint_path = write_file(tmp_path / "best.pt", "checkpoint")

    def export_checkpoint(path, **options):
        path.with_suffix(".onnx").touch()
        raise export_error(str(options))

    with pytest.raises(expected_error, match="'imgsz': 96, 'format': 'onnx'"):
        ModelProfiler(tile_size=96).profile_export(checkpoint_path, export_checkpoint, {"format": "onnx"})
    assert list(tmp_path.iterdir()) == [checkpoint_path]
