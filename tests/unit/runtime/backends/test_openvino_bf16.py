import pytest
from helpers import STORED
from ultralytics import YOLO

from pick_net.runtime.backends.openvino import get_core
from pick_net.runtime.backends.openvino_bf16 import convert_features_to_bf16

STORED_MODEL = STORED / "export-1_openvino_model/format-4.xml"
COORDINATE_OPS = {"Multiply", "Subtract", "Exp", "Sin", "TopK", "Result"}


def list_nodes(model, op_type):
    return [node for node in model.get_ops() if node.get_type_name() == op_type]


def is_bf16(node):
    return node.get_output_element_type(0).get_type_name() == "bf16"


def list_bf16_op_types(model):
    return {node.get_type_name() for node in model.get_ops() if is_bf16(node)}


def test_bf16_conversion_leaves_only_dense_outputs_and_coordinates_in_float():
    model = get_core().read_model(STORED_MODEL)
    convert_features_to_bf16(model, is_upstream=False)
    float_names = [node.get_friendly_name() for node in list_nodes(model, "Convolution") if not is_bf16(node)]
    assert ["predictors" in name for name in float_names] == [True] * 3
    assert not COORDINATE_OPS & list_bf16_op_types(model)
    assert {node.input(1).get_element_type().get_type_name() for node in list_nodes(model, "GridSample")} == {"f32"}


def test_bf16_conversion_with_renamed_dense_outputs_raises():
    model = get_core().read_model(STORED_MODEL)
    for node in model.get_ops():
        node.set_friendly_name(node.get_friendly_name().replace("predictors", "outputs"))
    with pytest.raises(RuntimeError, match=r"no node name contains .*predictors"):
        convert_features_to_bf16(model, is_upstream=False)


@pytest.mark.slow
def test_bf16_conversion_of_upstream_model_leaves_coordinates_in_float(tmp_path):
    YOLO("yolo26n-obb.yaml").save(tmp_path / "model.pt")
    YOLO(tmp_path / "model.pt").export(format="openvino", imgsz=64, quantize=32)
    model = get_core().read_model(tmp_path / "model_openvino_model/model.xml")
    convert_features_to_bf16(model, is_upstream=True)
    assert all(map(is_bf16, list_nodes(model, "Convolution")))
    assert not COORDINATE_OPS & list_bf16_op_types(model)
