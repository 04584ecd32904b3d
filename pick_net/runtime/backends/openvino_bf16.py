"""Mixed precision for OpenVINO: feature maps in bfloat16, everything else in float32.

By default OpenVINO computes the entire graph in bfloat16 where the CPU supports it, and bfloat16 cannot represent a
pixel coordinate. This module gives the graph explicit types, so a runtime that ignores them is slower but correct.
"""

from openvino import Input, Model, Node, Output, Type, opset13

from pick_net.runtime.node_patterns import DENSE_OUTPUT_PATTERN, validate_node_patterns

_CONVOLUTION_OPS = ("Convolution", "GroupConvolution")
_PASS_THROUGH_OPS = ("Add", "Relu", "Swish", "Concat", "MaxPool", "Interpolate", "VariadicSplit")
_LAYOUT_CHANGING_OPS = ("Reshape", "GridSample")  # the reorder that they need is much faster in bfloat16
_SINGLE_DATA_INPUT_OPS = ("Interpolate", "VariadicSplit", *_LAYOUT_CHANGING_OPS)  # the others: sizes or coordinates


def convert_features_to_bf16(model: Model, is_upstream: bool) -> None:
    """Insert the conversions into `model` in place. Compile it with the precision hint `dynamic`.

    Raises:
        RuntimeError: If the dense head's output convolutions are not found in a model that is not upstream.
    """
    bf16_nodes = _select_bf16_nodes(model, is_upstream)
    converted_outputs: dict[Output, Output] = {}
    for node in model.get_ordered_ops():
        if node.get_type_name() == "ShapeOf":
            continue
        bf16_input_count = len(_get_data_inputs(node)) if node.get_name() in bf16_nodes else 0
        for node_input in node.inputs():
            source = node_input.get_source_output()
            needs_bf16 = node_input.get_index() < bf16_input_count
            receives_bf16 = source.get_node().get_name() in bf16_nodes
            if node_input.get_element_type() != Type.f32 or needs_bf16 == receives_bf16:
                continue
            if source not in converted_outputs:
                converted_outputs[source] = opset13.convert(source, Type.bf16 if needs_bf16 else Type.f32).output(0)
            node_input.replace_source_output(converted_outputs[source])
    model.validate_nodes_and_infer_types()


def _select_bf16_nodes(model: Model, is_upstream: bool) -> set[str]:
    nodes = model.get_ordered_ops()
    if any(node.get_type_name() == "FakeQuantize" for node in nodes):  # INT8 convolutions are faster than bfloat16
        return {node.get_name() for node in nodes if _is_pyramid_sampler(node)}
    if not is_upstream:
        convolution_names = [node.get_friendly_name() for node in nodes if node.get_type_name() in _CONVOLUTION_OPS]
        validate_node_patterns(convolution_names, [DENSE_OUTPUT_PATTERN])
    return _select_feature_nodes(nodes)


def _select_feature_nodes(ordered_nodes: list[Node]) -> set[str]:
    """Return the names of all convolutions but the dense outputs, and of the nodes that read only feature maps."""
    feature_nodes: set[str] = set()
    layout_nodes: set[str] = set()
    for node in ordered_nodes:
        op_type = node.get_type_name()
        sources = (node_input.get_source_output().get_node() for node_input in _get_data_inputs(node))
        variable_sources = {source.get_name() for source in sources if not _is_constant(source)}
        if op_type in _CONVOLUTION_OPS:
            if DENSE_OUTPUT_PATTERN not in node.get_friendly_name():
                feature_nodes.add(node.get_name())
        elif op_type in _PASS_THROUGH_OPS and variable_sources and variable_sources <= feature_nodes:
            feature_nodes.add(node.get_name())
        elif op_type in _LAYOUT_CHANGING_OPS and variable_sources and variable_sources <= feature_nodes | layout_nodes:
            layout_nodes.add(node.get_name())
    return feature_nodes | layout_nodes


def _is_constant(node: Node) -> bool:
    op_type = node.get_type_name()
    return op_type == "Constant" or (op_type in ("Convert", "Reshape") and _is_constant(node.input_value(0).get_node()))


def _is_pyramid_sampler(node: Node) -> bool:
    """Return whether `node` samples a pyramid level. The image and PIC's reshaped maps need no reorder."""
    if node.get_type_name() != "GridSample":
        return False
    return node.input_value(0).get_node().get_type_name() not in ("Parameter", "Reshape")


def _get_data_inputs(node: Node) -> list[Input]:
    return node.inputs()[:1] if node.get_type_name() in _SINGLE_DATA_INPUT_OPS else node.inputs()
