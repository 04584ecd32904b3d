"""Post-training calibration: freezing the gate statistics, and fitting the logit bias to the default confidence."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple, Protocol

import numpy as np
import torch
from torch import Tensor, nn

from pick_net.evaluation.error_analysis import find_best_f1_confidence
from pick_net.evaluation.matching import match_detections
from pick_net.nn.head import TwoStageHead
from pick_net.runtime.detector import Detector
from pick_net.structures.scores import DEFAULT_CONFIDENCE
from pick_net.training.scene_regions import SceneRegion

CALIBRATION_PIXEL_FRACTION = 0.003  # of the pixels trained on
MIN_CALIBRATION_CONFIDENCE = 0.02
_MAX_CALIBRATION_CONFIDENCE = 0.5  # scores are higher on training images than on unseen ones
_MIN_OBJECT_COUNT = 200
_MAX_PIXEL_COUNT = 1e9
_MIN_F1 = 0.1  # a worse model keeps a logit bias of 0
_MAX_FREEZING_F1_DROP = 0.01


class GatedModel(Protocol):
    """The part of a model that calibration modifies."""

    @property
    def head(self) -> TwoStageHead: ...

    @property
    def gate_pools(self) -> Sequence[nn.Module]: ...

    def freeze_gate_statistics(self, means: Sequence[Tensor]) -> None: ...

    def unfreeze_gate_statistics(self) -> None: ...


class CalibrationResult(NamedTuple):
    """The best F1 with input-dependent gates, and with frozen gates if they were evaluated."""

    dynamic_f1: float
    frozen_f1: float | None = None

    @property
    def is_freezing_rejected(self) -> bool:
        return self.frozen_f1 is not None and self.frozen_f1 < self.dynamic_f1 - _MAX_FREEZING_F1_DROP


def limit_regions(regions: Iterable[SceneRegion], pixel_budget: float) -> Iterator[SceneRegion]:
    """Yield `regions` until they exhaust `pixel_budget` and contain enough objects to estimate F1."""
    pixel_count = object_count = 0
    for region in regions:
        yield region
        pixel_count += region.pixel_count
        object_count += int(np.count_nonzero(~region.ground_truth.difficult))
        if pixel_count >= _MAX_PIXEL_COUNT or (pixel_count >= pixel_budget and object_count >= _MIN_OBJECT_COUNT):
            return


def calibrate_model(
    model: GatedModel, detector: Detector, read_regions: Callable[[], Iterable[SceneRegion]], freeze_gates: bool = True
) -> CalibrationResult:
    """Freeze the gate statistics, then set the logit bias so that F1 peaks at `DEFAULT_CONFIDENCE`.

    The score scale depends on the dataset: fine-grained classes divide the score that one class would have had.

    Args:
        model: Modified in place.
        detector: Runs `model`, at `MIN_CALIBRATION_CONFIDENCE`.
        read_regions: Returns the same regions on each call.
        freeze_gates: Whether to freeze the gate statistics at their means, unless that lowers F1.
    """
    model.head.logit_bias = 0.0
    model.unfreeze_gate_statistics()
    with _record_outputs(model.gate_pools) as pool_outputs:
        confidence, f1 = _evaluate_regions(detector, read_regions())
    result = CalibrationResult(f1)
    if pool_outputs and freeze_gates:
        model.freeze_gate_statistics([torch.cat(outputs).mean(0, keepdim=True) for outputs in pool_outputs])
        frozen_confidence, frozen_f1 = _evaluate_regions(detector, read_regions())
        result = CalibrationResult(f1, frozen_f1)
        if result.is_freezing_rejected:
            model.unfreeze_gate_statistics()
        else:
            confidence = frozen_confidence
            f1 = frozen_f1
    if f1 >= _MIN_F1:
        confidence = min(max(confidence, MIN_CALIBRATION_CONFIDENCE), _MAX_CALIBRATION_CONFIDENCE)
        model.head.logit_bias = _compute_logit(DEFAULT_CONFIDENCE) - _compute_logit(confidence)
    return result


@contextmanager
def _record_outputs(modules: Sequence[nn.Module]) -> Iterator[list[list[Tensor]]]:
    """Yield one list per module, to which forward hooks append the module's outputs."""
    outputs: dict[nn.Module, list[Tensor]] = {module: [] for module in modules}
    with ExitStack() as hooks:
        for module in modules:
            hooks.enter_context(module.register_forward_hook(lambda module, _, output: outputs[module].append(output)))
        yield list(outputs.values())


def _evaluate_regions(detector: Detector, regions: Iterable[SceneRegion]) -> tuple[float, float]:
    """Return the confidence that maximizes F1 on `regions`, and that F1."""
    detections = []
    ground_truths = []
    for region in regions:
        detections.append(detector.detect_objects(region.image))
        ground_truths.append(region.ground_truth)
    return find_best_f1_confidence(match_detections(detections, ground_truths))


def _compute_logit(probability: float) -> float:
    return math.log(probability / (1 - probability))
