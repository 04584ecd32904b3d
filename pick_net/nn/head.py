"""The two-stage detection head: an anchor-free dense head, and an RoI head that refines its best predictions."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from pick_net.nn.box_coder import BOX_ENCODING_SIZE, apply_deltas, decode_boxes
from pick_net.nn.dense_output import DenseOutput
from pick_net.nn.grid_sampling import build_cell_centers
from pick_net.nn.head_config import HeadConfig
from pick_net.nn.layers import ConvNorm
from pick_net.nn.local_perception import LocalPerception
from pick_net.nn.patch_encoder import PatchEncoder
from pick_net.nn.proposals import Proposals, compute_peak_mask, compute_peak_weights, gather_boxes, select_proposals
from pick_net.nn.roi_head import RoIHead
from pick_net.nn.score_calibration import calibrate_scores, fuse_stage_logits, suppress_non_peaks
from pick_net.ops.boxes import normalize_boxes
from pick_net.structures.scores import NON_PEAK_SCORE_FACTOR

_CELLS_PER_BUDGET = 128 * 128  # of the finest level
_BASE_PROPOSAL_COUNT = 16  # added to the budget, so that small images have proposals too
_PROPOSAL_COUNT_STEP = 8  # a variable count is a multiple of this, so that runtimes can reuse their kernels
_PREDICTOR_WEIGHT_STD = 0.01
_OBJECT_PRIOR_PROBABILITY = 0.01  # initial, summed over all classes


class TwoStageHead(nn.Module):
    """Detects rotated boxes in a feature pyramid.

    Args:
        channels: The channels of each input.
        strides: The stride of each input, in pixels. A last input with stride 1 is the image, not a pyramid level.
        class_count: The number of classes.
        config: The options of the YAML row.

    Attributes:
        instance: The RoI head, if enabled.
        is_axis_aligned: Whether all boxes are predicted at angle 0.
        logit_bias: The bias of `calibrate_scores`, which is fitted after training.
    """

    def __init__(self, channels: Sequence[int], strides: Sequence[float], class_count: int, config: HeadConfig) -> None:
        # Not super(): a subclass may also inherit from an Ultralytics head, whose layers must not be built.
        nn.Module.__init__(self)
        self.has_image_input = strides[-1] == 1
        if config.glimpse and not self.has_image_input:
            raise ValueError(
                f"glimpse={config.glimpse} needs the image (stride 1) as the head's last input, got strides {strides}"
            )
        patch_encoder = None
        if config.glimpse:
            patch_encoder = PatchEncoder(channels[-1], config.hidden, config.glimpse, config.glimpse_widths)
        level_channels = channels[:-1] if self.has_image_input else channels
        self.level_strides = list(strides[:-1] if self.has_image_input else strides)
        self.class_count = class_count
        self.config = config
        self.is_axis_aligned = False
        self.logit_bias = 0.0

        width = min(level_channels)
        needs_projection = len(set(level_channels)) > 1
        self.adapters = nn.ModuleList(
            nn.Sequential(ConvNorm(in_channels, width), nn.ReLU()) if needs_projection else nn.Identity()
            for in_channels in level_channels
        )
        self.local = LocalPerception(width, len(level_channels)) if config.local else None
        self.predictors = nn.ModuleList(_build_predictor(width, class_count) for _ in level_channels)
        self.instance = None
        if config.instance:
            self.instance = RoIHead(width, self.level_strides, class_count, config, patch_encoder)

    def forward(self, pyramid: Sequence[Tensor]) -> Any:
        """Return the result of `predict_dense` in training mode, and that of `detect_objects` otherwise."""
        dense_output = self.predict_dense(pyramid)
        return dense_output if self.training else self.detect_objects(dense_output)

    def predict_dense(self, pyramid: Sequence[Tensor]) -> DenseOutput:
        """Run the dense head on the head's inputs, each (B, C, H, W)."""
        pixels = pyramid[-1] if self.has_image_input else None
        input_levels = pyramid[:-1] if self.has_image_input else pyramid
        levels = [adapter(level) for adapter, level in zip(self.adapters, input_levels, strict=True)]
        if self.local is not None:
            levels = self.local(levels)
        outputs = [predictor(level).flatten(2) for predictor, level in zip(self.predictors, levels, strict=True)]
        box_encodings, logits = torch.cat(outputs, 2).float().split([BOX_ENCODING_SIZE, self.class_count], 1)
        anchor_points, strides = _build_anchor_points(levels, self.level_strides)
        return DenseOutput(levels, box_encodings, logits, anchor_points, strides, pixels)

    def detect_objects(self, dense_output: DenseOutput) -> Tensor:
        """Return one prediction per anchor point, in which the proposals are refined by the RoI head.

        Returns:
            (B, 4 + classes + 1, N): x, y, width and height in pixels, the class scores, and the angle in radians.
        """
        boxes = self.decode_boxes(dense_output)
        scores = calibrate_scores(dense_output.logits, self.logit_bias)
        if self.instance is None:
            return _pack_predictions(boxes, scores)

        max_scores = scores.amax(1, keepdim=True)
        is_peak = self.find_peaks(dense_output, max_scores)
        proposals = self._select_by_priority(dense_output, max_scores, is_peak)
        non_peak_factor = self.config.runner_up if self.config.min_score else NON_PEAK_SCORE_FACTOR
        predictions = _pack_predictions(boxes, suppress_non_peaks(scores, is_peak, non_peak_factor))

        refined_predictions = self._refine_proposals(dense_output, boxes, proposals.anchor_indices)
        indices = proposals.anchor_indices.expand(-1, self.class_count + 5, -1)
        if proposals.valid_mask is not None:
            refined_predictions = torch.where(proposals.valid_mask, refined_predictions, predictions.gather(2, indices))
        return predictions.scatter(2, indices, refined_predictions)

    def decode_boxes(self, dense_output: DenseOutput) -> Tensor:
        """Return the dense box (B, 5, N) of every anchor point, in pixels and radians."""
        anchor_points = dense_output.anchor_points.T[None]
        strides = dense_output.strides[None, None]
        return decode_boxes(dense_output.box_encodings, anchor_points, strides, self.is_axis_aligned, dim=1)

    def find_peaks(self, dense_output: DenseOutput, max_scores: Tensor) -> Tensor:
        """Return the peak mask (B, 1, N) for the highest class scores `max_scores` (B, 1, N)."""
        keep_adjacent_objects = self.config.min_score > 0
        return compute_peak_mask(dense_output, max_scores, self.class_count, keep_adjacent_objects)

    def select_inference_proposals(self, dense_output: DenseOutput) -> Proposals:
        """Return the proposals that `detect_objects` refines, in the order of the RoI head's inputs and outputs."""
        max_scores = calibrate_scores(dense_output.logits, self.logit_bias).amax(1, keepdim=True)
        return self._select_by_priority(dense_output, max_scores, self.find_peaks(dense_output, max_scores))

    def normalize_rois(self, boxes: Tensor) -> Tensor:
        """Return `boxes` (B, R, 5) as the RoI head expects them: long edge first, unless they are axis-aligned."""
        return boxes if self.is_axis_aligned else normalize_boxes(boxes, torch)

    def supports_variable_count(self, device: torch.device) -> bool:
        """Return whether the proposal count may depend on the scores. Reading it would synchronize an accelerator."""
        return device.type == "cpu" and not torch.compiler.is_compiling()

    def _select_by_priority(self, dense_output: DenseOutput, max_scores: Tensor, is_peak: Tensor) -> Proposals:
        height, width = dense_output.levels[0].shape[-2:]
        count: Any = height * width * self.config.budget // _CELLS_PER_BUDGET + _BASE_PROPOSAL_COUNT
        peak_weights = compute_peak_weights(is_peak, self.config.runner_up)
        cell_areas = dense_output.strides * dense_output.strides
        is_eligible = None
        if self.config.min_score:
            probabilities = dense_output.logits.amax(1, keepdim=True).sigmoid()
            is_eligible = (probabilities * peak_weights > self.config.min_score).to(max_scores)
            if self.supports_variable_count(max_scores.device):
                step_count = (is_eligible.sum(2).max() / _PROPOSAL_COUNT_STEP).floor() + 1
                count = (step_count * _PROPOSAL_COUNT_STEP).long().clamp(max=count)
        return select_proposals(max_scores, peak_weights, count, level_weights=cell_areas, is_eligible=is_eligible)

    def _refine_proposals(self, dense_output: DenseOutput, boxes: Tensor, anchor_indices: Tensor) -> Tensor:
        """Return the RoI head's predictions (B, 4 + classes + 1, R) for `anchor_indices` (B, 1, R)."""
        assert self.instance is not None
        rois = self.normalize_rois(gather_boxes(boxes, anchor_indices))
        roi_output = self.instance(dense_output.levels, rois, dense_output.pixels)
        refined_boxes = apply_deltas(rois, roi_output.deltas, self.is_axis_aligned).transpose(1, 2)
        dense_logits = dense_output.logits.gather(2, anchor_indices.expand(-1, self.class_count, -1))
        logits = fuse_stage_logits(dense_logits, roi_output.logits.transpose(1, 2), self.config.trust)
        return _pack_predictions(refined_boxes, calibrate_scores(logits, self.logit_bias))


def _build_predictor(channels: int, class_count: int) -> nn.Conv2d:
    """Return the 1×1 convolution that predicts one level's box encodings and class logits."""
    predictor = nn.Conv2d(channels, BOX_ENCODING_SIZE + class_count, 1)
    assert predictor.bias is not None
    nn.init.normal_(predictor.weight, std=_PREDICTOR_WEIGHT_STD)
    nn.init.zeros_(predictor.bias[:BOX_ENCODING_SIZE])
    nn.init.constant_(predictor.bias[BOX_ENCODING_SIZE:], math.log(_OBJECT_PRIOR_PROBABILITY / class_count))
    return predictor


def _build_anchor_points(levels: Sequence[Tensor], level_strides: Sequence[float]) -> tuple[Tensor, Tensor]:
    """Return the anchor points (N, 2) of all `levels` and their strides (N,), in pixels."""
    level_centers = [build_cell_centers(level).reshape(-1, 2) for level in levels]
    centers_and_strides = list(zip(level_centers, level_strides, strict=True))
    anchor_points = torch.cat([centers * stride for centers, stride in centers_and_strides])
    strides = torch.cat([torch.full_like(centers[:, 0], stride) for centers, stride in centers_and_strides])
    return anchor_points, strides


def _pack_predictions(boxes: Tensor, scores: Tensor) -> Tensor:
    """Concatenate `boxes` (B, 5, N) and `scores` (B, classes, N) in Ultralytics' OBB layout, with the angle last."""
    return torch.cat([boxes[:, :4], scores, boxes[:, 4:]], 1)
