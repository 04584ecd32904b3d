"""Graphs for hardware that the tests cannot run on use only operators that its compiler supports."""

import json

import numpy as np
import onnx
import pytest
from ultralytics import YOLO

from pick_net.runtime.node_patterns import list_required_patterns, validate_node_patterns
from pick_net.yolo.head import PickOBB

pytestmark = pytest.mark.slow

# The relevant subset of each vendor's operators. Sources: RKNNToolKit2_OP_Support-2.3.0.md in airockchip/rknn-toolkit2,
# and docs/operators.md in onnx/onnx-tensorrt.
RKNN_OPERATORS = """
Add AveragePool Cast Clip Concat Constant Conv Cos Div Equal Exp Expand Flatten Floor Gemm
GlobalAveragePool Greater GreaterOrEqual LayerNormalization Log MatMul Max MaxPool Min Mul Pad Pow ReduceMax ReduceMean
ReduceSum Relu Reshape Resize Sigmoid Sin Slice Softmax Split Sqrt Squeeze Sub Tanh Transpose Unsqueeze Where
"""
TENSORRT_OPERATORS = RKNN_OPERATORS + "Abs Gather GatherElements GridSample ScatterElements TopK"

# Hailo's own list requires a login. Its Dataflow Compiler 3.33.1 parses or folds these, according to
# hailo8-exact-qat/tools/ops/ONNX_COVERAGE.md in Kostovite/hailo8-toolkit.
HAILO_OPERATORS = """
Add AveragePool Clip Concat Conv Div Exp Flatten Gemm GlobalAveragePool MatMul MaxPool Mul ReduceMean ReduceSum Relu
Reshape Resize Sigmoid Slice Softmax Sqrt Squeeze Sub Tanh Transpose Unsqueeze
"""


def export_static_onnx(config_name, output_directory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(output_directory)
        patch.setattr(PickOBB, "supports_variable_count", lambda *_: False)  # as for format=engine
        return onnx.load(YOLO(config_name).export(format="onnx", imgsz=128))


def find_unsupported_operators(model, supported_operators):
    return {node.op_type for node in model.graph.node} - set(supported_operators.split())


@pytest.fixture(scope="module")
def npu_model(tmp_path_factory):
    return export_static_onnx("picknet-npu-n.yaml", tmp_path_factory.mktemp("npu"))


def test_default_graph_uses_only_tensorrt_operators(tmp_path):
    assert find_unsupported_operators(export_static_onnx("picknet-n.yaml", tmp_path), TENSORRT_OPERATORS) == set()


def test_npu_graph_uses_only_rknn_operators(npu_model):
    assert find_unsupported_operators(npu_model, RKNN_OPERATORS) == set()


def test_npu_graph_up_to_dense_outputs_uses_only_hailo_operators(npu_model):
    outputs = [
        node.output[0] for node in npu_model.graph.node if node.op_type == "Conv" and "/predictors." in node.name
    ]
    assert len(outputs) == 3
    subgraph = onnx.utils.Extractor(onnx.shape_inference.infer_shapes(npu_model)).extract_model(["images"], outputs)
    assert find_unsupported_operators(subgraph, HAILO_OPERATORS) == set()


def test_npu_graph_matches_float_node_patterns(npu_model):
    patterns = list_required_patterns(has_offsets=True, has_roi_head=False, has_local_routing=True)
    validate_node_patterns([node.name for node in npu_model.graph.node if node.op_type == "Conv"], patterns)


def test_coreml_export_has_raw_output_sampling_and_metadata(tmp_path, monkeypatch):
    coremltools = pytest.importorskip("coremltools")
    from coremltools.converters.mil.frontend.torch import ops

    original_cast = ops._cast

    # coremltools 9 calls int() on arrays of one element, which NumPy 2.4 rejects. The coreml extra pins an older NumPy.
    def cast_scalar(context, node, dtype, dtype_name):
        value = context[node.inputs[0]].val
        if value is None:
            return original_cast(context, node, dtype, dtype_name)
        return context.add(ops.mb.const(val=dtype(np.asarray(value).item()), name=node.name), node.name)

    monkeypatch.setattr(ops, "_cast", cast_scalar)
    monkeypatch.chdir(tmp_path)
    model = YOLO("picknet-n.yaml")
    spec = coremltools.utils.load_spec(str(model.export(format="coreml", imgsz=128)))
    [output] = spec.description.output
    [block] = spec.mlProgram.functions["main"].block_specializations.values()
    assert list(output.type.multiArrayType.shape) == [1, 5 + len(model.names), 16**2 + 8**2 + 4**2]
    assert {"conv", "resample", "topk"} <= {operation.type for operation in block.operations}
    assert json.loads(spec.description.metadata.userDefined["picknet"])["format"] == 2
