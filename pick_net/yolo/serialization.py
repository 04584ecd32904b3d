"""The checkpoint format: models and blocks are pickled as plain data and tensors, without any class reference.

The string keys in this file are the stored format. They are literals, so that renaming a Python name cannot change it.
"""

import copy
import importlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from torch import Tensor, nn

from pick_net.errors import InputError
from pick_net.structures.input_config import InputConfig
from pick_net.yolo import CHECKPOINT_ENTRY_MODULE
from pick_net.yolo.model_config import split_row_arguments

FORMAT_VERSION = 5


@dataclass(frozen=True)
class ModelRecord:
    """Everything but the tensors that is needed to rebuild a `PickNetModel`."""

    config: dict[str, Any]
    class_names: dict[int, str]
    input_config: InputConfig
    is_fused: bool
    logit_bias: float

    def to_dict(self) -> dict[str, Any]:
        """Return the stored representation."""
        return {
            "config": self.config,
            "names": self.class_names,
            "imaging": self.input_config.to_dict(),
            "fused": self.is_fused,
            "shift": self.logit_bias,
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        """Parse the stored representation of the current format version."""
        return cls(
            config=stored["config"],
            class_names=stored["names"],
            input_config=InputConfig.from_dict(stored["imaging"]),
            is_fused=stored["fused"],
            logit_bias=stored["shift"],
        )


@dataclass(frozen=True)
class LayerInfo:
    """The attributes that Ultralytics sets on each layer of a model."""

    index: int
    input_indices: int | list[int]
    type_name: str
    parameter_count: int

    @classmethod
    def from_layer(cls, layer: Any) -> Self:
        """Read the attributes of `layer`."""
        return cls(layer.i, layer.f, layer.type, layer.np)

    def attach_to(self, layer: nn.Module) -> None:
        """Set the attributes on `layer`."""
        vars(layer).update(i=self.index, f=self.input_indices, type=self.type_name, np=self.parameter_count)


@dataclass(frozen=True)
class BlockRecord:
    """Everything but the tensors that is needed to rebuild a `Block` of an upstream model."""

    name: str
    channels: int | list[int]
    arguments: list[Any]
    repeat_count: int
    layer_info: LayerInfo

    def to_dict(self) -> dict[str, Any]:
        """Return the stored representation."""
        return {
            "block": self.name,
            "channels": self.channels,
            "arguments": self.arguments,
            "repeats": self.repeat_count,
            "row": {
                "i": self.layer_info.index,
                "f": self.layer_info.input_indices,
                "type": self.layer_info.type_name,
                "np": self.layer_info.parameter_count,
            },
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        """Parse the stored representation of the current format version."""
        row = stored["row"]
        return cls(
            name=stored["block"],
            channels=stored["channels"],
            arguments=stored["arguments"],
            repeat_count=stored["repeats"],
            layer_info=LayerInfo(row["i"], row["f"], row["type"], row["np"]),
        )


def _migrate_to_format_2(stored: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had no score calibration."""
    return {**stored, "shift": 0.0}


def _migrate_to_format_3(stored: dict[str, Any]) -> dict[str, Any]:
    """Before format 3, the head option `runner_up` was a constant."""
    *rows, (*head_columns, arguments) = stored["config"]["head"]
    positional_arguments, options = split_row_arguments(arguments)
    head_row = [*head_columns, [*positional_arguments, {**options, "runner_up": 0.7}]]
    return {**stored, "config": {**stored["config"], "head": [*rows, head_row]}}


_MODEL_MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {
    2: _migrate_to_format_2,
    3: _migrate_to_format_3,
}
"""By target version, in ascending order. Formats 4 and 5 only added optional entries. Blocks have never changed."""


@dataclass(frozen=True)
class ModuleState:
    """The complete pickled state of a model or block."""

    record: ModelRecord | BlockRecord
    tensors: dict[str, Tensor]
    is_training: bool

    def to_dict(self) -> dict[str, Any]:
        """Return the stored representation."""
        return {
            "format": FORMAT_VERSION,
            **self.record.to_dict(),
            "tensors": self.tensors,
            "training": self.is_training,
        }

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        """Parse the stored representation of any format version up to `FORMAT_VERSION`."""
        version = stored["format"]
        if version > FORMAT_VERSION:
            raise InputError(
                f"this checkpoint has format {version}, and this version of PICK-Net reads formats up to "
                f"{FORMAT_VERSION}. Upgrade the package."
            )
        if "block" in stored:
            return cls(BlockRecord.from_dict(stored), stored["tensors"], stored["training"])
        for target_version, migrate in _MODEL_MIGRATIONS.items():
            if version < target_version:
                stored = migrate(stored)
        return cls(ModelRecord.from_dict(stored), stored["tensors"], stored["training"])


class SerializableModule(nn.Module):
    """A module that is pickled as a call of `ultralytics.picknet.restore` on its `ModuleState`."""

    def to_record(self) -> ModelRecord | BlockRecord:
        """Return the description from which the module can be rebuilt."""
        raise NotImplementedError

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        tensors = {name: tensor.cpu().contiguous() for name, tensor in self.state_dict().items()}
        state = ModuleState(self.to_record(), tensors, self.training)
        # pickle stores a function by the name of its module, so it must be the one that the import hook serves.
        restore = importlib.import_module(CHECKPOINT_ENTRY_MODULE).restore
        return restore, (state.to_dict(),)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Copy attribute by attribute. By default, `copy` would use `__reduce_ex__` and lose unstored state."""
        duplicate = object.__new__(type(self))
        memo[id(self)] = duplicate
        duplicate.__dict__.update(copy.deepcopy(self.__dict__, memo))
        return duplicate
