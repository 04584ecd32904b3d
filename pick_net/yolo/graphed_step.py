"""The forward and backward passes of a training step, captured as one CUDA graph."""

from typing import Any

import torch
from torch import Tensor

from pick_net.nn.cuda_graph import CudaGraphRunner
from pick_net.yolo.model import PickNetModel

_MIN_PADDED_LABEL_COUNT = 512
_MAX_LABEL_ANCHOR_PAIR_COUNT = 1 << 25  # limits the memory of the loss's masks
_LABEL_KEYS = ("boxes", "cls", "batch_idx", "ignored")


def pad_labels(batch: dict[str, Any], row_count: int) -> dict[str, Any]:
    """Return `batch` with its labels padded to `row_count` rows, and a `valid_mask` that excludes the padding."""
    label_count = len(batch["cls"])
    row_indices = torch.arange(row_count, device=batch["cls"].device)
    padding = {key: batch[key].new_zeros(row_count, *batch[key].shape[1:]) for key in _LABEL_KEYS}
    padding["boxes"] += 1
    # Atomic additions of gradients to one location are serialized, so the padding is assigned round-robin.
    padding["batch_idx"] += row_indices % len(batch["img"])
    labels = {key: torch.cat([batch[key], padding[key][label_count:]]) for key in _LABEL_KEYS}
    return batch | labels | {"valid_mask": row_indices < label_count}


class GraphedTrainingStep:
    """A model's `training_step`. It accumulates the gradients itself, so the loss that it returns is detached."""

    def __init__(self, model: PickNetModel, scaler: torch.amp.GradScaler) -> None:
        self._model = model
        self._scaler = scaler
        self._parameter_signature: list[tuple[int, bool]] = []
        self._loss_names: list[str] = []
        self.invalidate_stale_graphs()

    def __deepcopy__(self, memo: dict[int, Any]) -> None:
        """Return None, so that a deep copy of the model has `training_step=None`."""

    def invalidate_stale_graphs(self) -> None:
        """Discard the captured graphs if a parameter has been replaced, frozen or unfrozen."""
        signature = [(parameter.data_ptr(), parameter.requires_grad) for parameter in self._model.parameters()]
        if signature == self._parameter_signature:
            return
        self._parameter_signature = signature
        self._graph_runner = CudaGraphRunner(self._run_flattened_step)
        self._parameters = [parameter for parameter in self._model.parameters() if parameter.requires_grad]
        self._gradients = [torch.zeros_like(parameter) for parameter in self._parameters]

    def __call__(self, batch: dict[str, Any]) -> tuple[Tensor, dict[str, Tensor]]:
        self._attach_gradients()
        # Rounding up to a power of two limits the number of graph captures.
        row_count = max(1 << len(batch["cls"]).bit_length(), _MIN_PADDED_LABEL_COUNT)
        anchor_count = batch["img"][0, 0].numel() / self._model.head.level_strides[0] ** 2
        if row_count * anchor_count > _MAX_LABEL_ANCHOR_PAIR_COUNT:
            loss, logged_losses = self._run_step(batch)
        else:
            tensors = {key: value for key, value in pad_labels(batch, row_count).items() if torch.is_tensor(value)}
            loss, logged_losses = self._graph_runner(
                *tensors.values(), keys=tuple(tensors), has_paired_view=batch["has_paired_view"]
            )
        return loss.clone().requires_grad_(), dict(zip(self._loss_names, logged_losses.clone(), strict=True))

    def _attach_gradients(self) -> None:
        """Zero the static gradient buffers and reattach them, if the optimizer has set `grad` to None."""
        if self._parameters[0].grad is self._gradients[0]:
            return
        torch._foreach_zero_(self._gradients)
        for parameter, gradient in zip(self._parameters, self._gradients, strict=True):
            parameter.grad = gradient

    def _run_flattened_step(
        self, *tensors: Tensor, keys: tuple[str, ...], has_paired_view: bool
    ) -> tuple[Tensor, Tensor]:
        return self._run_step(dict(zip(keys, tensors, strict=True), has_paired_view=has_paired_view))

    def _run_step(self, batch: dict[str, Any]) -> tuple[Tensor, Tensor]:
        loss, logged_losses = self._model.loss(batch)
        with torch.autocast(loss.device.type, enabled=False):
            self._scaler.scale(loss.sum()).backward()
        self._loss_names = list(logged_losses)
        return loss.detach(), torch.stack(list(logged_losses.values()))
