from types import SimpleNamespace

import pytest

from pick_net.errors import InputError
from pick_net.runtime.detector import build_detector
from pick_net.runtime.metadata import METADATA_KEY, serialize_metadata
from pick_net.structures.input_config import InputConfig
from pick_net.yolo.backend import wrap_backend


def wrap_dynamic_export(export_format):
    backend = SimpleNamespace(
        backend=None,
        format=export_format,
        device="cpu",
        fp16=False,
        imgsz=[640, 640],
        dynamic=True,
        batch=1,
        channels=3,
        names={0: "ship"},
        metadata={METADATA_KEY: serialize_metadata(InputConfig())},
    )
    return wrap_backend(backend)


@pytest.mark.parametrize(("export_format", "expected"), [("engine", 1280), ("coreml", 1280), ("onnx", 2560)])
def test_dynamic_export_default_tile_size_respects_format_limit(export_format, expected):
    assert build_detector(wrap_dynamic_export(export_format)).tile_size == (expected, expected)


def test_dynamic_export_with_tile_size_above_limit_raises():
    with pytest.raises(InputError, match="1280"):
        wrap_dynamic_export("engine").resolve_tile_size(2048)
