"""Log messages about the decisions that the trainer derives from the labels."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from pick_net.ops.boxes import fit_min_area_rects
from pick_net.structures.ground_truth import GroundTruth
from pick_net.training.config import TrainingConfig
from pick_net.training.crop_sampler import split_long_quads
from pick_net.training.defaults import OBLIQUE_MAX_DEGREES
from pick_net.training.warp import MIN_VISIBLE_FRACTION


def format_view_decision(config: TrainingConfig, names: Sequence[str]) -> str:
    """Return whether the imagery was inferred to be oblique or nadir, and the arguments that select the other."""
    augmentation = config.augmentation
    is_axis_aligned = config.crop_config.input_config.axis_aligned
    settings = f"degrees={augmentation.degrees:g}, flipud={augmentation.flipud:g}"
    if augmentation.quarter_turns:
        settings += ", quarter turns"
    if config.vertical_class_id is None:
        return (
            f"No frequent class is vertical in enough images, so the imagery is treated as nadir: {settings}. "
            f"For oblique imagery, pass degrees={0 if is_axis_aligned else OBLIQUE_MAX_DEGREES:g} flipud=0."
        )
    nadir_arguments = "degrees=0 augmentations=\"[{'quarter_turns': True}]\"" if is_axis_aligned else "degrees=180"
    return (
        f"Nearly every {names[config.vertical_class_id]} is vertical, so the imagery is treated as oblique: "
        f"{settings}. For nadir imagery, pass {nadir_arguments}."
    )


def format_oversized_warning(config: TrainingConfig, names: Sequence[str]) -> str | None:
    """Return a warning with the number of objects that are too large to be positives, or None if there are none."""
    class_ids = _find_oversized_classes(config)
    if not len(class_ids):
        return None
    counts = ", ".join(f"{names[class_id]}: {count}" for class_id, count in Counter(class_ids.tolist()).most_common())
    return (
        f"{len(class_ids)} training objects ({counts}) are too long for a crop of {config.crop_config.crop_size} px: "
        f"less than {MIN_VISIBLE_FRACTION:.0%} of each fits, so they are rarely or never positives. "
        f"Raise imgsz, or set `zoom:` below {config.crop_config.input_config.zoom}."
    )


def _find_oversized_classes(config: TrainingConfig) -> np.ndarray:
    """Return the class of each object that a crop truncates even at the coarse scale or as a segment."""
    crop_config = config.crop_config
    input_config = crop_config.input_config
    ground_truth = GroundTruth.concatenate([scene.ground_truth for scene in config.scenes])
    quads = ground_truth.quads * (input_config.coarse_scale or 1)
    exceeds_crop = ~ground_truth.difficult & (np.hypot(*np.ptp(quads, axis=1).T) > crop_config.crop_size)
    if crop_config.is_fit_zoom or not exceeds_crop.any():
        return np.empty(0, np.int64)
    quads, object_indices = quads[exceeds_crop], np.arange(exceeds_crop.sum())
    if input_config.segments:
        quads, object_indices = split_long_quads(quads, crop_config.max_object_length)
    visible_fractions = np.minimum(crop_config.crop_size / fit_min_area_rects(quads)[:, 2:4], 1).prod(axis=1)
    return ground_truth.classes[exceeds_crop][np.unique(object_indices[visible_fractions < MIN_VISIBLE_FRACTION])]
