"""Process-wide effects of the light runtime, each checked in a new interpreter."""

import numpy as np
import pytest
from helpers import STORED, run_program

from pick_net.data.synthetic import generate_scene
from pick_net.visualization.drawing import save_image

pytestmark = pytest.mark.slow


def test_runtime_and_scan_of_export_import_neither_torch_nor_ultralytics(onnx_path, tmp_path):
    save_image(tmp_path / "a.jpg", generate_scene(np.random.default_rng(2), 320, 320)[0])
    script = f"""
import sys
from pick_net.runtime import Model
detections = Model({str(onnx_path)!r})({str(tmp_path / "a.jpg")!r})
assert "rasterio" not in sys.modules
from pick_net.scenes import scan
assert scan({str(onnx_path)!r}, {str(tmp_path)!r}).counts.total() == len(detections) > 5
print("imported:", {{"torch", "ultralytics"}} & sys.modules.keys())
"""
    assert "imported: set()" in run_program("python", "-c", script)


def test_signal_handler_after_freeing_openvino_models_in_creation_order_runs():
    script = f"""
import gc, signal, numpy
from pick_net.runtime import Model
models = [Model({str(STORED / "export-1_openvino_model")!r}) for _ in range(3)]
for model in models:
    model(numpy.zeros((64, 64, 3), "uint8"))
del model
while models:
    del models[0]
    gc.collect()
signal.signal(signal.SIGTERM, lambda *_: print("handled"))
signal.raise_signal(signal.SIGTERM)
"""
    assert "handled" in run_program("python", "-c", script)
