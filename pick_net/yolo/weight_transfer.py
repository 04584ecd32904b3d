"""Transfer of pretrained weights between models that differ in their layers or classes."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import nn

from pick_net.nn.box_coder import BOX_ENCODING_SIZE
from pick_net.nn.head import TwoStageHead
from pick_net.structures.class_map import ClassMap


def transfer_layer_weights(source_layers: nn.Sequential, target_layers: nn.Sequential) -> int:
    """Copy every tensor whose name and shape match, and return the number of tensors copied.

    Layers of the same type are paired in order, so a block of another type that only one model has is skipped.
    """
    tensor_count = 0
    for layer_type in {layer.type for layer in target_layers}:
        sources = [layer for layer in source_layers if layer.type == layer_type]
        targets = [layer for layer in target_layers if layer.type == layer_type]
        for source_layer, target_layer in zip(sources, targets, strict=False):
            tensor_count += _copy_matching_tensors(source_layer, target_layer)
    return tensor_count


def _copy_matching_tensors(source_layer: nn.Module, target_layer: nn.Module) -> int:
    target_shapes = {name: tensor.shape for name, tensor in target_layer.state_dict().items()}
    tensors = {
        name: tensor for name, tensor in source_layer.state_dict().items() if target_shapes.get(name) == tensor.shape
    }
    target_layer.load_state_dict(tensors, strict=False)
    return len(tensors)


def transfer_output_weights(
    source_head: TwoStageHead,
    target_head: TwoStageHead,
    source_names: Mapping[int, str],
    target_names: Mapping[int, str],
) -> None:
    """Copy the box outputs, and the class outputs for the class names that both heads have."""
    class_pairs = _match_classes(source_names, target_names)
    box_pairs = [(index, index) for index in range(BOX_ENCODING_SIZE)]
    logit_pairs = [(source + BOX_ENCODING_SIZE, target + BOX_ENCODING_SIZE) for source, target in class_pairs]
    for source_layer, target_layer in zip(source_head.predictors, target_head.predictors, strict=False):
        _copy_output_channels(source_layer, target_layer, box_pairs + logit_pairs)
    if source_head.instance and target_head.instance:
        _copy_output_channels(source_head.instance.classify, target_head.instance.classify, class_pairs)


def _match_classes(source_names: Mapping[int, str], target_names: Mapping[int, str]) -> list[tuple[int, int]]:
    """Return (source index, target index) for each target class that the source has."""
    source_classes = ClassMap(source_names.values())
    pairs = [(source_classes.find_index(name), target_index) for target_index, name in target_names.items()]
    return [(source_index, target_index) for source_index, target_index in pairs if source_index is not None]


@torch.no_grad()
def _copy_output_channels(source_layer: Any, target_layer: Any, index_pairs: Sequence[tuple[int, int]]) -> None:
    """Copy the (source index, target index) channels of a convolution or linear layer, if the input sizes match."""
    if source_layer.weight.shape[1:] != target_layer.weight.shape[1:]:
        return
    for source_index, target_index in index_pairs:
        target_layer.weight[target_index] = source_layer.weight[source_index]
        target_layer.bias[target_index] = source_layer.bias[source_index]
