import sys

import pytest
from helpers import STORED, write_file

from pick_net.errors import InputError
from pick_net.runtime.backends.registry import can_run_without_torch, load_backend


@pytest.mark.parametrize(
    ("name", "device", "expected"),
    [
        ("export-2.onnx", None, True),
        ("export-1_openvino_model", "cpu", True),
        ("export-2.onnx", "0", False),
        ("format-5.pt", None, False),
    ],
)
def test_can_run_without_torch_requires_light_backend_and_cpu(name, device, expected):
    assert can_run_without_torch(STORED / name, device) == expected


@pytest.mark.parametrize(("name", "message"), [("model.onnx", "cannot be loaded"), ("model.txt", "is not an ONNX")])
def test_load_backend_with_invalid_file_raises(tmp_path, name, message):
    with pytest.raises(InputError, match=message):
        load_backend(write_file(tmp_path / name, "text"))


def test_load_backend_without_runtime_names_package(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ncnn", None)
    monkeypatch.delitem(sys.modules, "pick_net.runtime.backends.ncnn", raising=False)
    with pytest.raises(InputError, match=r"pip install ncnn$"):
        load_backend(write_file(tmp_path / "model.param", "text"))
