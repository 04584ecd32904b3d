import pytest

from pick_net.errors import InputError
from pick_net.training.defaults import apply_default_args, compute_default_epoch_count


def test_apply_default_args_keeps_overrides_and_disables_accumulation():
    args = apply_default_args({"lr0": 0.002, "batch": 4})
    assert (args["lr0"], args["nbs"], args["flipud"], args["weight_decay"]) == (0.002, 4, 0.5, 0.05)


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [({"optimizer": "AdamW"}, 0.05), ({"optimizer": "SGD"}, 0.0005), ({"optimizer": "SGD", "weight_decay": 0.1}, 0.1)],
)
def test_apply_default_args_with_coupled_decay_optimizer_lowers_default_weight_decay(overrides, expected):
    assert apply_default_args(overrides)["weight_decay"] == expected


@pytest.mark.parametrize("overrides", [{"copy_paste": 0.5}, {"augmentations": [{"sharpen": 1}]}])
def test_apply_default_args_with_unsupported_option_raises(overrides):
    with pytest.raises(InputError, match=next(iter(overrides))):
        apply_default_args(overrides)


@pytest.mark.parametrize(
    ("crops_per_pass", "device_type", "expected"), [(1000, "cpu", 15), (1000, "cuda", 149), (40960, "cpu", 120)]
)
def test_default_epoch_count_fills_pixel_budget_or_twelve_dataset_passes(crops_per_pass, device_type, expected):
    assert compute_default_epoch_count(4096, crops_per_pass, 256, device_type) == expected
