"""Forward hooks that record a model's activations on the most recent tile."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from pick_net.nn.head import TwoStageHead
from pick_net.nn.pic import PIC
from pick_net.nn.roi_head import RoIHead, RoIOutput

NO_ROI = -1


class RoIRecord(NamedTuple):
    """The RoI head's activations for R RoIs, as in `RoIActivations`. Points are in the pixels of the tile."""

    level_weights: np.ndarray
    gates: np.ndarray
    template: np.ndarray
    points: np.ndarray


class PICRecord(NamedTuple):
    """One PIC module's gates (G,) and offsets (G, S, H, W, 2), in cells of its feature map."""

    gates: np.ndarray
    offsets: np.ndarray


class ActivationRecorder:
    """Registers the hooks on a model that runs on the CPU with a batch size of 1. Each run replaces the attributes.

    Attributes:
        roi_indices: For each column of the model's output, its row in `roi_record`, or `NO_ROI` if it was not refined.
        roi_record: The RoI head's activations.
        pic_records: The activations of each PIC module that has offsets, by module name.
    """

    roi_indices: np.ndarray
    roi_record: RoIRecord

    def __init__(self, model: nn.Module, head: TwoStageHead, roi_head: RoIHead) -> None:
        self.pic_records: dict[str, PICRecord] = {}
        head.register_forward_hook(self._record_proposals)
        roi_head.register_forward_hook(self._record_rois)
        for name, module in model.named_modules():
            if isinstance(module, PIC) and module.offsets is not None:
                module.offsets.register_forward_hook(partial(self._record_pic, name, module))

    def _record_proposals(self, head: TwoStageHead, inputs: tuple[Sequence[Tensor]], _output: object) -> None:
        # The head does not return its proposals, so the deterministic selection is repeated.
        dense_output = head.predict_dense(inputs[0])
        proposals = head.select_inference_proposals(dense_output)
        anchor_indices = proposals.anchor_indices.flatten().numpy()
        roi_indices = np.arange(len(anchor_indices))
        if proposals.valid_mask is not None:
            roi_indices = roi_indices[proposals.valid_mask.flatten().numpy()]
        self.roi_indices = np.full(dense_output.logits.shape[-1], NO_ROI)
        self.roi_indices[anchor_indices[roi_indices]] = roi_indices

    def _record_rois(self, roi_head: RoIHead, inputs: tuple[object, Tensor, object], output: RoIOutput) -> None:
        _, rois, _ = inputs
        extractor = roi_head.extractor
        perception = output.perception
        template = points = torch.empty(0, 2)
        if extractor.dop is not None and perception.points is not None:
            template = extractor.dop.template
            points = perception.points
        gates = perception.level_weights[..., :0] if perception.gates is None else perception.gates
        tensors = (
            perception.level_weights,
            gates,
            extractor.map_to_image(template, rois),
            extractor.map_to_image(points, rois),
        )
        self.roi_record = RoIRecord(*(tensor[0].double().numpy() for tensor in tensors))

    def _record_pic(self, name: str, pic: PIC, _module: nn.Module, inputs: tuple[Tensor], offsets: Tensor) -> None:
        [features] = inputs
        offset_maps = offsets.reshape(pic.groups, pic.points, 2, *features.shape[-2:]).permute(0, 1, 3, 4, 2)
        self.pic_records[name] = PICRecord(pic.compute_gates(features)[0].numpy(), offset_maps.numpy())
