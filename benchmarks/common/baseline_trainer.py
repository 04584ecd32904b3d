"""Training of an Ultralytics model with PICK-Net's recipe."""

from functools import partial
from typing import Any

import torch
from torch.utils._pytree import tree_map_only
from ultralytics.nn.tasks import OBBModel
from ultralytics.utils.torch_utils import unwrap_model

from benchmarks.common.models import build_baseline_model
from pick_net.utils.torch_cpu import autocast_training_step
from pick_net.yolo.trainer import Trainer


class BaselineTrainer(Trainer):
    """Trains an Ultralytics network and loss with PICK-Net's crops, optimizer, schedule, precision and evaluator.

    Ultralytics' loss has no ignore regions, so it treats difficult and truncated objects as background.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.add_callback("on_train_start", _enable_autocast)

    def get_model(self, cfg: Any = None, weights: Any = None, verbose: bool = True) -> Any:
        model = build_baseline_model(cfg, self.data["channels"], self.data["nc"], verbose)
        if weights is not None:
            model.load(weights)
        model.input_config = self.config.crop_config.input_config
        return model

    def calibrate_model(self, model: Any) -> None:
        """Skip calibration, which does not change AP."""

    def needs_paired_views(self) -> bool:
        return False

    def preprocess_batch(self, batch: dict[str, Any]) -> dict[str, Any]:
        """Add the labels in the normalized form that Ultralytics' loss reads."""
        batch = super().preprocess_batch(batch)
        keep_mask = ~batch["ignored"]
        crop_size = batch["img"].shape[-1]
        return batch | {
            "bboxes": batch["boxes"][keep_mask] / torch.tensor([crop_size] * 4 + [1], device=self.device),
            "cls": batch["cls"][keep_mask, None].float(),
            "batch_idx": batch["batch_idx"][keep_mask].float(),
        }


def _enable_autocast(trainer: BaselineTrainer) -> None:
    """Override `predict` on the training instance only. Checkpoints pickle the EMA, which is a copy made earlier."""
    model = unwrap_model(trainer.model)
    model.predict = partial(_predict_with_autocast, model)


def _predict_with_autocast(model: OBBModel, *args: Any, **kwargs: Any) -> Any:
    """Run the network in bf16 where a PICK-Net model would, and return fp32 outputs for the loss."""
    with autocast_training_step(model):
        outputs = OBBModel.predict(model, *args, **kwargs)
    return tree_map_only(torch.Tensor, torch.Tensor.float, outputs)
