"""Construction of PICK-Net blocks from the rows of an Ultralytics model YAML.

Ultralytics does not pass the input channel count to a module that it does not know. It therefore builds the model with
placeholders for the PICK-Net rows, and a forward pass on a zero image gives each block's input shape.
"""

from collections.abc import Callable
from typing import Any, Self

import torch
from torch import Tensor, nn
from ultralytics.utils import LOGGER
from ultralytics.utils.torch_utils import initialize_weights

from pick_net.errors import InputError
from pick_net.nn.cigam import CIGAM
from pick_net.nn.gcam import GCAM
from pick_net.nn.head_config import HeadConfig
from pick_net.nn.layers import InvertedResidual, ResConv, Sum
from pick_net.nn.pic import PIC
from pick_net.yolo.head import PickOBB
from pick_net.yolo.model_config import BLOCK_NAMES, HEAD_NAME, split_row_arguments
from pick_net.yolo.serialization import BlockRecord, LayerInfo, SerializableModule

_BLOCK_CLASSES: dict[str, Callable[..., nn.Module]] = {
    "PIC": PIC,
    "GCAM": GCAM,
    "CIGAM": CIGAM,
    "ResConv": ResConv,
    "InvertedResidual": InvertedResidual,
    "Sum": Sum,
}
_MULTI_INPUT_BLOCKS = ("Sum", HEAD_NAME)
_PROBE_IMAGE_SIZE = 128  # pixels
_PREVIOUS_LAYER = -1  # in a row's `from` column


class Block(SerializableModule):
    """The layer for one YAML row. It serializes itself, so an upstream model that contains it stores no class name."""

    def __init__(self, name: str, channels: int | list[int], arguments: list[Any], repeat_count: int) -> None:
        super().__init__()
        self._block_name = name
        self._channels = channels
        self._arguments = arguments
        positional_arguments, options = split_row_arguments(arguments)
        block_class = _BLOCK_CLASSES[name]
        self.body = nn.Sequential(
            *(block_class(channels, *positional_arguments, **options) for _ in range(repeat_count))
        )

    def forward(self, x: Tensor | list[Tensor]) -> Tensor:
        return self.body(x)

    def to_record(self) -> BlockRecord:
        """Return the description from which `from_record` rebuilds the block."""
        layer_info = LayerInfo.from_layer(self)
        return BlockRecord(self._block_name, self._channels, self._arguments, len(self.body), layer_info)

    @classmethod
    def from_record(cls, record: BlockRecord) -> Self:
        """Build an untrained block."""
        block = cls(record.name, record.channels, record.arguments, record.repeat_count)
        record.layer_info.attach_to(block)
        initialize_weights(block)  # sets the batch norm epsilon and momentum, as in any Ultralytics model
        return block


def build_layers(
    parse_upstream_model: Callable[..., Any], config: dict[str, Any], ch: int, verbose: bool = True
) -> tuple[nn.Sequential, list[int]]:
    """Build the layers of a config with PICK-Net rows, as `ultralytics.nn.tasks.parse_model` does for its own.

    Args:
        parse_upstream_model: The original `parse_model`.
        config: The model config.
        ch: The number of image channels.
        verbose: Whether to log a table of the layers.

    Returns:
        The layers, and the indices of those whose outputs are inputs of later layers.
    """
    rows = [*config["backbone"], *config["head"]]
    placeholder_config = {**config, "backbone": [_build_placeholder_row(row) for row in rows], "head": []}
    layers, saved_indices = parse_upstream_model(placeholder_config, ch, verbose=False)
    _replace_placeholders(layers, rows, ch, config["nc"])
    if verbose:
        _log_layers(layers, rows)
    return layers.train(), saved_indices


def _build_placeholder_row(row: list[Any]) -> list[Any]:
    """Return an upstream row with the same inputs, for which Ultralytics infers the input's channel count."""
    input_indices, repeat_count, name, _ = row
    if name not in BLOCK_NAMES:
        return row
    if isinstance(input_indices, int):
        return [input_indices, repeat_count, "nn.Identity", []]
    return [input_indices, 1, "CBFuse", [[]]]  # has no parameters, and keeps the channel count of its last input


def _replace_placeholders(layers: nn.Sequential, rows: list[list[Any]], channel_count: int, class_count: int) -> None:
    """Run a zero image through `layers`, and replace each placeholder when its input is known."""
    last_block_index = max(index for index, (_, _, name, _) in enumerate(rows) if name in BLOCK_NAMES)
    outputs: list[Tensor] = []
    inputs: Tensor | list[Tensor] = torch.zeros(1, channel_count, _PROBE_IMAGE_SIZE, _PROBE_IMAGE_SIZE)
    for index, (input_indices, _, name, arguments) in enumerate(rows[: last_block_index + 1]):
        if not isinstance(input_indices, int):
            inputs = [outputs[input_index] for input_index in input_indices]
        elif input_indices != _PREVIOUS_LAYER:
            inputs = outputs[input_indices]
        if name in BLOCK_NAMES:
            placeholder = layers[index]
            repeat_count = len(placeholder) if isinstance(placeholder, nn.Sequential) else 1  # after depth scaling
            try:
                layer = _build_layer(name, inputs, arguments, repeat_count, class_count)
            except (TypeError, ValueError) as error:
                raise InputError(f"row {index} of the model YAML, {name} {arguments}: {error}") from error
            parameter_count = sum(parameter.numel() for parameter in layer.parameters())
            LayerInfo(index, input_indices, name, parameter_count).attach_to(layer)
            layers[index] = layer
        if index < last_block_index:
            with torch.no_grad():
                outputs.append(layers[index].eval()(inputs))
            inputs = outputs[-1]


def _build_layer(
    name: str, inputs: Tensor | list[Tensor], arguments: list[Any], repeat_count: int, class_count: int
) -> nn.Module:
    if not isinstance(inputs, list):
        if name in _MULTI_INPUT_BLOCKS:
            raise ValueError("expected a list of inputs, got one input")
        return Block(name, inputs.shape[1], arguments, repeat_count)
    if name not in _MULTI_INPUT_BLOCKS:
        raise ValueError(f"expected one input, got a list of {len(inputs)}")
    if name == HEAD_NAME:
        return _build_head(inputs, arguments, class_count)
    return Block(name, [feature_map.shape[1] for feature_map in inputs], arguments, repeat_count)


def _build_head(feature_maps: list[Tensor], arguments: list[Any], class_count: int) -> PickOBB:
    positional_arguments, options = split_row_arguments(arguments)
    if positional_arguments not in ([], ["nc"], [class_count]):
        raise ValueError(f"expected nc and then a mapping of options, got positional arguments {positional_arguments}")
    channels = [feature_map.shape[1] for feature_map in feature_maps]
    strides = [_PROBE_IMAGE_SIZE / feature_map.shape[2] for feature_map in feature_maps]
    return PickOBB(channels, strides, class_count, HeadConfig.from_options(options))


def _log_layers(layers: nn.Sequential, rows: list[list[Any]]) -> None:
    LOGGER.info(f"\n{'':>3}{'from':>16}{'params':>10}  module")
    for layer, (_, _, name, arguments) in zip(layers, rows, strict=True):
        info = LayerInfo.from_layer(layer)
        LOGGER.info(f"{info.index:>3}{info.input_indices!s:>16}{info.parameter_count:>10}  {name} {arguments or ''}")
