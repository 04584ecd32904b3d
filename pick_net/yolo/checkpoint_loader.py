"""Reconstruction of pickled models and blocks."""

from typing import Any

import torch
from torch import nn

from pick_net.yolo.model import PickNetModel
from pick_net.yolo.model_builder import Block
from pick_net.yolo.serialization import BlockRecord, ModuleState
from pick_net.yolo.upstream import restrict_config_parsing


def restore_module(stored: dict[str, Any]) -> nn.Module:
    """Rebuild a module from `ModuleState.to_dict()`, without changing the state of torch's random generator."""
    state = ModuleState.from_dict(stored)
    record = state.record
    # torch.load(weights_only=True) trusts this function, so a stored config must never reach Ultralytics' eval().
    with restrict_config_parsing(), torch.random.fork_rng(devices=[]):
        module = Block.from_record(record) if isinstance(record, BlockRecord) else PickNetModel.from_record(record)
    module.load_state_dict(state.tensors)
    return module.train(state.is_training)
