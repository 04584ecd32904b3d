"""Default hyperparameters, under the names of Ultralytics' training arguments."""

import math
from collections.abc import Mapping
from typing import Any

from pick_net.errors import InputError
from pick_net.training.extra_options import parse_extra_options
from pick_net.training.losses import LossWeights
from pick_net.training.transforms import Augmentation

DEFAULT_ARGS: dict[str, Any] = {
    "batch": 16,
    "lr0": 0.006,
    "lrf": 0.02,
    "momentum": 0.9,
    "weight_decay": 0.05,
    "warmup_epochs": 0.5,
    "box": LossWeights.box,
    "cls": LossWeights.cls,
    "degrees": Augmentation.degrees,
    "scale": Augmentation.scale[1] - 1,
    "translate": Augmentation.translate,
    "flipud": Augmentation.flipud,
    "mosaic": Augmentation.mosaic,
    "close_mosaic": 0,
    "hsv_h": Augmentation.hue,
    "hsv_s": Augmentation.saturation,
    "hsv_v": Augmentation.brightness,
}
DEFAULT_MINING_FRACTION = 0.25  # pixels scanned for hard examples, as a fraction of the pixels trained on
DEFAULT_COOLDOWN_FRACTION = 0.5  # of the run, during which the learning rate decays; 1 with `cos_lr`
OBLIQUE_MAX_DEGREES = 15.0  # the default `degrees` for oblique imagery, which is not rotation-invariant
CROPS_PER_EPOCH_RANGE = (256, 8192)
PIXEL_BUDGETS = {"cpu": 4e9, "accelerator": 40e9}  # pixels trained on in a run of default length

_MAX_EPOCH_COUNTS = {"cpu": 100, "accelerator": 300}
_MIN_DATASET_PASS_COUNT = 12
_MAX_SMALL_CROP_SIZE = 384
_SMALL_CROP_WIDE_FRACTION = 0.25
_DECOUPLED_DECAY_OPTIMIZERS = ("auto", "adamw")
_COUPLED_WEIGHT_DECAY = 0.0005  # for the other optimizers, which add the decay to the gradient
_UNSUPPORTED_ARGS = ("perspective", "cutmix", "copy_paste", "multi_scale", "distill_model")


def apply_default_args(overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Return `DEFAULT_ARGS` updated with `overrides`. `nbs` defaults to `batch`: no gradient accumulation.

    Raises:
        InputError: If an override is unsupported, or `augmentations` is invalid.
    """
    for name in _UNSUPPORTED_ARGS:
        if overrides.get(name):
            raise InputError(f"{name}={overrides[name]} is not supported for PICK-Net models. Remove the argument.")
    parse_extra_options(overrides.get("augmentations"))
    args = {**DEFAULT_ARGS, **overrides}
    if str(args.get("optimizer", "auto")).lower() not in _DECOUPLED_DECAY_OPTIMIZERS:
        args["weight_decay"] = overrides.get("weight_decay", _COUPLED_WEIGHT_DECAY)
    args.setdefault("nbs", int(args["batch"]) if args["batch"] >= 1 else DEFAULT_ARGS["batch"])
    return args


def compute_default_wide_fraction(crop_size: int, is_fit_zoom: bool) -> float:
    """Return the default of `wide`.

    In a small crop, every receptive field includes zero padding, which is rare in inference. Large-crop batches
    reduce that mismatch.
    """
    return _SMALL_CROP_WIDE_FRACTION if crop_size <= _MAX_SMALL_CROP_SIZE and not is_fit_zoom else 0.0


def compute_default_crops_per_epoch(crops_per_pass: int, is_fit_zoom: bool) -> int:
    """Return one dataset pass, clipped to `CROPS_PER_EPOCH_RANGE` unless each crop is a full image."""
    if is_fit_zoom:
        return crops_per_pass
    minimum, maximum = CROPS_PER_EPOCH_RANGE
    return min(max(crops_per_pass, minimum), maximum)


def compute_default_epoch_count(crops_per_epoch: int, crops_per_pass: int, crop_size: int, device_type: str) -> int:
    """Return the epoch count that fills the device's pixel budget, raised to a minimum number of dataset passes."""
    device_class = "cpu" if device_type == "cpu" else "accelerator"
    budget_epoch_count = round(PIXEL_BUDGETS[device_class] / (crops_per_epoch * crop_size**2))
    min_epoch_count = math.ceil(_MIN_DATASET_PASS_COUNT * crops_per_pass / crops_per_epoch)
    return max(min(budget_epoch_count, _MAX_EPOCH_COUNTS[device_class]), min_epoch_count)
