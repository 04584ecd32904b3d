import numpy as np
import onnx
import onnxruntime
import openvino
import pytest
import torch

from pick_net.data.synthetic import generate_scene
from pick_net.export.quantization import quantize_onnx
from pick_net.nn.cigam import CIGAM
from pick_net.runtime.backends.openvino import get_core
from pick_net.runtime.loading import pixels_to_input

pytestmark = pytest.mark.slow

DARK_TILE = np.random.default_rng(0).integers(0, 40, (32, 32, 3), np.uint8)


def export_int8(module, pixels, output_directory, required_patterns=()):
    float_path = output_directory / "float.onnx"
    int8_path = output_directory / "int8.onnx"
    inputs = torch.from_numpy(pixels_to_input(pixels[None]))
    torch.onnx.export(module, (inputs,), float_path, input_names=["images"], dynamo=False)
    quantize_onnx(float_path, int8_path, [pixels], 1, required_patterns)
    return int8_path


@pytest.fixture(scope="module")
def stem_tensors(tmp_path_factory):
    """The initializers of a quantized convolution with zero-sum filters, calibrated on a dark tile."""
    torch.manual_seed(0)
    stem = torch.nn.Conv2d(3, 32, 5, 4, bias=False)
    stem.weight.data -= stem.weight.data.mean((1, 2, 3), keepdim=True)
    graph = onnx.load(export_int8(stem, DARK_TILE, tmp_path_factory.mktemp("stem"))).graph
    return {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}


def test_quantize_onnx_after_dark_calibration_keeps_full_input_range(stem_tensors):
    assert stem_tensors["images_scale"] == pytest.approx(1 / 255)


def test_quantize_onnx_preserves_stem_filter_sums(stem_tensors):
    assert np.abs(stem_tensors["weight_quantized"].sum((1, 2, 3))).max() <= 1  # round-to-nearest gives up to 6


def test_quantize_onnx_with_unmatched_pattern_raises(tmp_path):
    with pytest.raises(RuntimeError, match=r"no node name contains \['/offsets/'\]"):
        export_int8(torch.nn.Conv2d(3, 32, 5), DARK_TILE, tmp_path, ["/offsets/"])
    assert not (tmp_path / "int8.onnx").exists()


def test_quantized_cigam_in_openvino_matches_onnx_runtime(tmp_path):
    torch.manual_seed(0)
    block = CIGAM(96)
    torch.nn.init.ones_(block.modulation.merge.norm.weight)
    model = torch.nn.Sequential(torch.nn.Conv2d(3, 96, 8, 8), torch.nn.ReLU(), block).eval()
    pixels = generate_scene(np.random.default_rng(2), 128, 128)[0]
    path = export_int8(model, pixels, tmp_path, ["/offsets/"])
    inputs = pixels_to_input(pixels[None])
    expected = onnxruntime.InferenceSession(path).run(None, {"images": inputs})[0]
    compiled = get_core().compile_model(openvino.convert_model(path), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    assert np.abs(compiled([inputs])[0] - expected).mean() < 0.005 * np.abs(expected).mean()
