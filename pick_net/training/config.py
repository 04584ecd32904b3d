"""Resolution of the training arguments against the data: every default that depends on the dataset."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from pick_net.data.config import DataConfig
from pick_net.structures.sample import Sample
from pick_net.training.auto_config import CropConfig, infer_crop_config
from pick_net.training.defaults import (
    DEFAULT_COOLDOWN_FRACTION,
    DEFAULT_MINING_FRACTION,
    OBLIQUE_MAX_DEGREES,
    compute_default_crops_per_epoch,
    compute_default_epoch_count,
    compute_default_wide_fraction,
)
from pick_net.training.extra_options import parse_extra_options
from pick_net.training.oblique_view import find_vertical_class
from pick_net.training.scene_cache import TrainingScene, build_training_scenes, compute_crops_per_pass
from pick_net.training.transforms import Augmentation

_MIN_SCALE_FACTOR = 0.1
_AUGMENTATION_ARGS = ("degrees", "shear", "translate", "fliplr", "flipud", "mosaic", "mixup", "bgr")


@dataclass(frozen=True)
class TrainingConfig:
    """The resolved settings of one training run.

    Attributes:
        scenes: The main and the included training samples, in input pixels.
        mining_fraction: Pixels scanned for hard examples, as a fraction of the pixels trained on.
        cooldown_fraction: The fraction of the run during which the learning rate decays.
        vertical_class_id: The class from which oblique imagery was inferred, if any.
        resolved_args: Ultralytics arguments from which a resumed run or a distributed worker derives the same settings.
    """

    crop_config: CropConfig
    scenes: list[TrainingScene]
    augmentation: Augmentation
    crops_per_epoch: int
    mining_fraction: float
    cooldown_fraction: float
    vertical_class_id: int | None
    resolved_args: dict[str, Any]

    @property
    def pixels_per_epoch(self) -> int:
        return self.crops_per_epoch * self.crop_config.crop_size**2


def resolve_training_config(
    samples: Sequence[Sample],
    data_config: DataConfig,
    args: Mapping[str, Any],
    explicit_names: Collection[str],
    device_type: str,
    included_samples: Sequence[Sample] = (),
) -> TrainingConfig:
    """Resolve Ultralytics' training arguments. No input is modified.

    Args:
        samples: The training split of the main dataset, from which the defaults are inferred.
        data_config: The main dataset's configuration.
        args: All training arguments. If `resume` is set, they are already resolved, and no default is inferred.
        explicit_names: The arguments that the user passed, which override inferred defaults.
        device_type: The type of the torch device, which selects the default training budget.
        included_samples: The samples of the `include:` entries.
    """
    is_resumed = bool(args.get("resume"))
    inferred_names = set() if is_resumed else {"imgsz", "epochs", "degrees", "flipud"} - set(explicit_names)
    options = parse_extra_options(args.get("augmentations"))
    crop_config = infer_crop_config(
        samples,
        replace(data_config, zoom=options.get("zoom", data_config.zoom)),
        None if "imgsz" in inferred_names else int(np.max(args["imgsz"])),
    )
    resolved_args: dict[str, Any] = {"data": str(data_config.file), "imgsz": crop_config.crop_size}

    vertical_class_id = None
    if "degrees" in inferred_names:
        vertical_class_id = find_vertical_class(samples)
        if vertical_class_id is not None:
            resolved_args["degrees"] = OBLIQUE_MAX_DEGREES
            resolved_args["flipud"] = 0.0 if "flipud" in inferred_names else args["flipud"]
        if crop_config.input_config.axis_aligned:
            resolved_args["degrees"] = 0.0
            options.setdefault("quarter_turns", vertical_class_id is None)

    scenes = build_training_scenes([*samples, *included_samples], crop_config)
    crops_per_pass = compute_crops_per_pass(scenes, crop_config)
    crops_per_epoch = options.get("crops") or compute_default_crops_per_epoch(crops_per_pass, crop_config.is_fit_zoom)
    if not is_resumed:
        batch_size = max(int(args["batch"]), 1)
        crops_per_epoch = math.ceil(crops_per_epoch / batch_size) * batch_size
        options.setdefault("wide", compute_default_wide_fraction(crop_config.crop_size, crop_config.is_fit_zoom))
    if "epochs" in inferred_names:
        resolved_args["epochs"] = compute_default_epoch_count(
            crops_per_epoch, crops_per_pass, crop_config.crop_size, device_type
        )
    resolved_args["augmentations"] = [options | {"zoom": crop_config.input_config.zoom, "crops": crops_per_epoch}]

    return TrainingConfig(
        crop_config=crop_config,
        scenes=scenes,
        augmentation=_build_augmentation({**args, **resolved_args}, options),
        crops_per_epoch=crops_per_epoch,
        mining_fraction=0 if crop_config.is_fit_zoom else options.get("mining", DEFAULT_MINING_FRACTION),
        cooldown_fraction=options.get("cooldown", 1.0 if args["cos_lr"] else DEFAULT_COOLDOWN_FRACTION),
        vertical_class_id=vertical_class_id,
        resolved_args=resolved_args,
    )


def _build_augmentation(args: Mapping[str, Any], options: Mapping[str, Any]) -> Augmentation:
    scale = args["scale"]
    if not isinstance(scale, list | tuple):
        scale = (max(1 - scale, _MIN_SCALE_FACTOR), 1 + scale)
    return Augmentation(
        scale=(scale[0], scale[1]),
        hue=args["hsv_h"],
        saturation=args["hsv_s"],
        brightness=args["hsv_v"],
        **{name: args[name] for name in _AUGMENTATION_ARGS},
        **{field.name: options[field.name] for field in fields(Augmentation) if field.name in options},
    )
