from copy import deepcopy

import pytest
from training_helpers import write_box_scenes
from ultralytics.utils import DEFAULT_CFG_DICT

from pick_net.training.config import resolve_training_config
from pick_net.training.defaults import apply_default_args

HORIZONTAL_BOX = [60, 50, 20, 9, 0]
VERTICAL_BOX = [60, 50, 9, 20, 0]
NEARLY_VERTICAL_BOX = [60, 50, 20, 9, 1.5]
ROTATED_BOX = [60, 50, 20, 9, 0.5]


def resolve_config(directory, box, **overrides):
    """Resolve `overrides` for 20 images of 120 x 100 px that each contain `box`."""
    samples, data_config = write_box_scenes(directory, [box], size=(120, 100))
    args = DEFAULT_CFG_DICT | apply_default_args(overrides)
    original_args = deepcopy(args)
    config = resolve_training_config(samples * 20, data_config, args, set(overrides), "cpu")
    assert args == original_args
    return config


@pytest.mark.parametrize(
    ("box", "overrides", "expected"),
    [
        (ROTATED_BOX, {}, (180, False, 0.5)),
        (HORIZONTAL_BOX, {}, (0, True, 0.5)),
        (VERTICAL_BOX, {}, (0, False, 0)),
        (NEARLY_VERTICAL_BOX, {}, (15, False, 0)),
        (NEARLY_VERTICAL_BOX, {"flipud": 0.2}, (15, False, 0.2)),
        (NEARLY_VERTICAL_BOX, {"degrees": 180}, (180, False, 0.5)),
    ],
)
def test_resolve_config_restricts_rotation_for_oblique_or_axis_aligned_data(tmp_path, box, overrides, expected):
    augmentation = resolve_config(tmp_path, box, **overrides).augmentation
    assert (augmentation.degrees, augmentation.quarter_turns, augmentation.flipud) == expected


def test_resolve_config_without_overrides_infers_crop_size_and_run_length(tmp_path):
    config = resolve_config(tmp_path, ROTATED_BOX)
    assert config.resolved_args == {
        "data": str(tmp_path / "data.yaml"),
        "imgsz": 128,
        "epochs": 100,
        "augmentations": [{"wide": 0.25, "zoom": 1.0, "crops": 256}],
    }
    assert (config.mining_fraction, config.cooldown_fraction) == (0.25, 0.5)


def test_resolve_config_rounds_crops_per_epoch_up_to_full_batches(tmp_path):
    assert resolve_config(tmp_path, ROTATED_BOX, batch=8, augmentations=[{"crops": 20}]).crops_per_epoch == 24


def test_resolve_config_of_resumed_run_infers_no_default(tmp_path):
    config = resolve_config(tmp_path, VERTICAL_BOX, resume="last.pt", batch=8, augmentations=[{"crops": 20}])
    assert (config.crops_per_epoch, config.crop_config.crop_size) == (20, 640)
    assert (config.augmentation.degrees, config.augmentation.wide) == (180, 0)
    assert "epochs" not in config.resolved_args


def test_resolve_config_with_fit_zoom_uses_one_crop_per_image_and_no_mining(tmp_path):
    config = resolve_config(tmp_path, ROTATED_BOX, batch=4, augmentations=[{"zoom": "fit"}])
    assert (config.crops_per_epoch, config.mining_fraction, config.augmentation.wide) == (20, 0, 0)
