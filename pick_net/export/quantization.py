"""Static post-training INT8 quantization, to a QDQ ONNX graph that both ONNX Runtime and OpenVINO run."""

import math
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper
from onnxruntime import quantization

from pick_net.runtime.loading import pixels_to_input
from pick_net.runtime.node_patterns import FLOAT_NODE_PATTERNS, validate_node_patterns

_WEIGHTED_OPS = ("Conv", "Gemm", "MatMul")
_PASS_THROUGH_INPUT_COUNTS = {"Relu": 1, "Add": 2, "Resize": 1}  # how many leading inputs of each op are data
_MIN_WEIGHT_COUNT = 2000  # smaller layers are gates: quantizing them saves no time and costs accuracy
_MAX_QUANTIZED_WEIGHT = 64  # the magnitude limit with reduce_range


class _TileReader(quantization.CalibrationDataReader):
    def __init__(self, input_name: str, batch_size: int, tiles: Iterable[np.ndarray]) -> None:
        self._feeds = ({input_name: pixels_to_input(np.stack([pixels] * batch_size))} for pixels in tiles)

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self._feeds, None)


def quantize_onnx(
    source_path: Path, target_path: Path, tiles: Iterable[np.ndarray], batch_size: int, required_patterns: Iterable[str]
) -> None:
    """Write an INT8 copy of a float ONNX model. Layers that compute coordinates, offsets or scores stay in float.

    Args:
        source_path: The float32 model.
        target_path: The file to write.
        tiles: The calibration images, uint8 (H, W, C).
        batch_size: The batch size of the model's input.
        required_patterns: The float layers that this model has, from `list_required_patterns`.

    Raises:
        RuntimeError: If one of `required_patterns` matches no layer with weights.
    """
    float_graph = onnx.load(source_path).graph
    validate_node_patterns([node.name for node in float_graph.node if node.op_type in _WEIGHTED_OPS], required_patterns)
    input_name = float_graph.input[0].name
    input_range = {"rmin": np.array(0, np.float32), "rmax": np.array(1, np.float32)}  # also if all tiles are dark
    quantization.quantize_static(
        source_path,
        target_path,
        _TileReader(input_name, batch_size, tiles),
        nodes_to_quantize=_select_quantized_nodes(float_graph),
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
        reduce_range=True,  # on x86 without VNNI, sums of full 8-bit products saturate
        extra_options={
            "CalibMovingAverage": True,  # average the tiles' extremes, so that one outlier does not set a range
            "TensorQuantOverrides": {input_name: [input_range]},
        },
    )
    quantized_model = onnx.load(target_path)
    _requantize_stem(quantized_model.graph, float_graph)
    _connect_samplers_to_float_input(quantized_model.graph)
    onnx.save(quantized_model, target_path)


def _select_quantized_nodes(graph: onnx.GraphProto) -> list[str]:
    """Return the names of the large feature layers, and of the pass-through nodes between them."""
    weight_counts = {tensor.name: math.prod(tensor.dims) for tensor in graph.initializer}
    node_names: list[str] = []
    quantized_tensors: set[str] = set()
    for node in graph.node:
        if node.op_type in _WEIGHTED_OPS:
            is_large = weight_counts.get(node.input[1], 0) >= _MIN_WEIGHT_COUNT
            is_selected = is_large and not any(pattern in node.name for pattern in FLOAT_NODE_PATTERNS)
        elif node.op_type in _PASS_THROUGH_INPUT_COUNTS:
            is_selected = quantized_tensors.issuperset(node.input[: _PASS_THROUGH_INPUT_COUNTS[node.op_type]])
        else:
            is_selected = False
        if is_selected:
            node_names.append(node.name)
            quantized_tensors.update(node.output)
    return node_names


def _requantize_stem(graph: onnx.GraphProto, float_graph: onnx.GraphProto) -> None:
    """Round the weights of the convolutions that read the image with error diffusion.

    Adjacent pixels are nearly equal, so rounding errors that do not cancel cost more here than in all other layers.
    """
    input_name = float_graph.input[0].name
    stem_weight_names = {node.name: node.input[1] for node in float_graph.node if node.input[:1] == [input_name]}
    float_tensors = {tensor.name: tensor for tensor in float_graph.initializer}
    quantized_tensors = {tensor.name: tensor for tensor in graph.initializer}
    producers = {node.output[0]: node for node in graph.node}
    for node in graph.node:
        if node.op_type != "Conv" or node.name not in stem_weight_names or node.input[1] not in producers:
            continue
        weight_name, scale_name = producers[node.input[1]].input[:2]  # the inputs of DequantizeLinear
        weights = _quantize_with_error_diffusion(
            numpy_helper.to_array(float_tensors[stem_weight_names[node.name]]),
            numpy_helper.to_array(quantized_tensors[scale_name]),
        )
        quantized_tensors[weight_name].CopyFrom(numpy_helper.from_array(weights, weight_name))


def _quantize_with_error_diffusion(weights: np.ndarray, scales: np.ndarray) -> np.ndarray:
    """Quantize `weights` (O, I, H, W) by `scales` (O,), preserving each filter's sum, which is its DC response."""
    channels_last = weights.transpose(0, 2, 3, 1)
    rounded_sums = (channels_last.reshape(len(weights), -1) / scales[:, None]).cumsum(axis=1).round()
    quantized = np.diff(rounded_sums, prepend=0).clip(-_MAX_QUANTIZED_WEIGHT, _MAX_QUANTIZED_WEIGHT)
    return quantized.reshape(channels_last.shape).transpose(0, 3, 1, 2).astype(np.int8)


def _connect_samplers_to_float_input(graph: onnx.GraphProto) -> None:
    """Let the patch encoder sample the float input. Reading the INT8 copy would dequantize the entire image."""
    input_name = graph.input[0].name
    image_tensors = {input_name}
    for node in graph.node:
        if node.op_type in ("QuantizeLinear", "DequantizeLinear") and node.input[0] in image_tensors:
            image_tensors.add(node.output[0])
        elif node.op_type == "GridSample" and node.input[0] in image_tensors:
            node.input[0] = input_name
