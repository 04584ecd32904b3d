"""PICK-Net as an Ultralytics model."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, Self

import torch
from torch import Tensor, nn
from ultralytics.nn.tasks import OBBModel
from ultralytics.utils import LOGGER

from pick_net.errors import InputError
from pick_net.nn.layers import ConvNorm, FreezableGlobalAvgPool
from pick_net.structures.input_config import InputConfig
from pick_net.training.loss_targets import GroundTruthBatch, LossTargets
from pick_net.training.losses import LossWeights, TwoStageLoss
from pick_net.utils.torch_cpu import autocast_training_step
from pick_net.yolo.head import PickOBB
from pick_net.yolo.serialization import ModelRecord, SerializableModule
from pick_net.yolo.weight_transfer import transfer_layer_weights, transfer_output_weights


class PickNetModel(SerializableModule, OBBModel):
    """A model whose last layer is a `PickOBB` head. The constructor has the parameters of `OBBModel`.

    Attributes:
        class_weights: Per-class weights `(class_count,)` of the classification loss.
        training_step: If set, it is called in place of `loss` for the trainer's batches.
    """

    # Defined by OBBModel, which has no type information.
    model: Any
    yaml: dict[str, Any]
    names: dict[int, str]
    is_fused: Callable[[], bool]

    task = "obb"
    class_weights: Tensor | None = None
    criterion: TwoStageLoss | None = None
    training_step: Callable[[dict[str, Any]], Any] | None = None

    def __init__(
        self,
        cfg: str | Path | dict[str, Any] = "picknet.yaml",
        ch: int = 3,
        nc: int | None = None,
        verbose: bool = True,
    ) -> None:
        super().__init__(deepcopy(cfg), ch, nc, verbose)
        self.input_config = InputConfig(channels=ch)
        for module in self.modules():
            if isinstance(module, nn.ReLU):
                module.inplace = True

    @property
    def head(self) -> PickOBB:
        """The last layer."""
        return self.model[-1]

    @property
    def input_config(self) -> InputConfig:
        """The preprocessing that the model was trained with. Setting it also sets the head's box type."""
        return self._input_config

    @input_config.setter
    def input_config(self, input_config: InputConfig) -> None:
        self._input_config = input_config
        self.head.is_axis_aligned = input_config.axis_aligned

    @property
    def gate_pools(self) -> list[FreezableGlobalAvgPool]:
        """The global average pools that feed the gates."""
        return [module for module in self.modules() if isinstance(module, FreezableGlobalAvgPool)]

    def freeze_gate_statistics(self, means: Sequence[Tensor | None]) -> None:
        """Fix the inference output of each of `gate_pools` to its entry of `means`, unless that is None."""
        for pool, mean in zip(self.gate_pools, means, strict=True):
            pool.settled = mean

    def unfreeze_gate_statistics(self) -> None:
        """Make every gate depend on its input again."""
        for pool in self.gate_pools:
            pool.settled = None

    def to_record(self) -> ModelRecord:
        """Return the description from which `from_record` rebuilds the model. It contains no local path."""
        return ModelRecord(
            config={**self.yaml, "yaml_file": Path(self.yaml.get("yaml_file", "")).name},
            class_names=dict(self.names),
            input_config=self.input_config,
            is_fused=self.is_fused(),
            logit_bias=self.head.logit_bias,
        )

    @classmethod
    def from_record(cls, record: ModelRecord) -> Self:
        """Build an untrained model."""
        model = cls(record.config, record.input_config.channels, verbose=False)
        model.names = record.class_names
        model.input_config = record.input_config
        model.head.logit_bias = record.logit_bias
        return model.fuse(verbose=False) if record.is_fused else model

    def fuse(self, *args: Any, **kwargs: Any) -> Self:
        """Fuse each batch norm into its convolution, in place."""
        for module in list(self.modules()):
            if isinstance(module, ConvNorm):
                module.fuse_batch_norm()
        return super().fuse(*args, **kwargs)

    def forward(self, x: Tensor | dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        """Return the loss for a training batch, or the head's output for images `(B, C, H, W)`."""
        if self.training_step and isinstance(x, dict):
            return self.training_step(x)
        return super().forward(x, *args, **kwargs)

    def predict(self, *args: Any, **kwargs: Any) -> Any:
        """Run the layers. This needs its own autocast: with `compile=True`, the trainer calls it outside `loss`."""
        with autocast_training_step(self):
            return super().predict(*args, **kwargs)

    def init_criterion(self) -> TwoStageLoss:
        """Build the loss from the training arguments and the head's options."""
        args = getattr(self, "args", None)  # a namespace in training; otherwise a dictionary of upstream defaults
        weights = LossWeights(
            box=getattr(args, "box", LossWeights.box),
            cls=getattr(args, "cls", LossWeights.cls),
            sparsity=self.head.config.sparsity,
            consistency=self.head.config.consistency,
        )
        return TwoStageLoss(self.head, weights, self.class_weights)

    def loss(self, batch: dict[str, Any], preds: Any = None) -> tuple[Tensor, dict[str, Tensor]]:
        """Compute the loss terms for `batch`, from the head's output `preds` if that is passed.

        Returns:
            The stacked terms, multiplied by the batch size as Ultralytics expects, and the detached terms by name.
        """
        self.criterion = self.criterion or self.init_criterion()
        targets = _build_loss_targets(batch)
        outputs = self.predict(batch["img"]) if preds is None else preds
        raw_outputs = outputs[1] if isinstance(outputs, tuple) else outputs
        with autocast_training_step(self):
            terms = self.criterion(raw_outputs["dense"], targets)
        logged_terms = {name: term.detach() for name, term in terms.items()}
        return torch.stack(list(terms.values())) * len(batch["img"]), logged_terms

    def load(self, weights: Any, verbose: bool = True) -> None:
        """Copy every matching tensor from `weights`, which is a model or a checkpoint dictionary."""
        source = (weights.get("ema") or weights["model"]) if isinstance(weights, dict) else weights
        if source.is_fused() and not self.is_fused():
            raise InputError("the pretrained weights are fused for inference. Use the checkpoint that training saved.")
        self.unfreeze_gate_statistics()
        transferred_count = transfer_layer_weights(source.model, self.model)
        tensor_count = len(self.state_dict())
        if isinstance(source, PickNetModel):
            has_default_names = all(str(index) == name for index, name in self.names.items())
            if transferred_count == tensor_count and has_default_names:
                self._copy_inference_settings(source)
            transfer_output_weights(source.head, self.head, source.names, self.names)
        self.pt_path = getattr(source, "pt_path", None)
        if verbose:
            LOGGER.info(f"Transferred {transferred_count}/{tensor_count} items from pretrained weights")

    def _copy_inference_settings(self, source: "PickNetModel") -> None:
        self.names = dict(source.names)
        self.input_config = source.input_config
        self.head.logit_bias = source.head.logit_bias
        for pool, source_pool in zip(self.gate_pools, source.gate_pools, strict=False):
            pool.settled = deepcopy(source_pool.settled)


def _build_loss_targets(batch: dict[str, Any]) -> LossTargets:
    labels = GroundTruthBatch(batch["boxes"], batch["cls"], batch["batch_idx"], batch.get("valid_mask"))
    return LossTargets(
        ground_truth=labels.select_rows(~batch["ignored"]),
        ignored=labels.select_rows(batch["ignored"]),
        has_paired_view=batch["has_paired_view"],
        class_mask=batch.get("class_mask"),
    )
