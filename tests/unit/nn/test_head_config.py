import re

import pytest

from pick_net.nn.head_config import HeadConfig


def test_head_config_defaults_are_those_that_stored_configs_omit():
    expected = {"trust": 0.5, "glimpse": 0, "side": 5, "reach": 0.6, "hidden": 128, "budget": 400, "runner_up": 0.25}
    assert {name: getattr(HeadConfig(), name) for name in expected} == expected


@pytest.mark.parametrize(
    ("name", "value"), [("budget", 4097), ("trust", 1), ("min_score", -0.1), ("glimpse", 3), ("glimpse_widths", [])]
)
def test_from_options_with_invalid_value_names_key_and_value(name, value):
    with pytest.raises(ValueError, match=f"{name} must .* got {re.escape(repr(value))}"):
        HeadConfig.from_options({name: value})


def test_from_options_with_unknown_key_names_it():
    with pytest.raises(ValueError, match="'dps'"):
        HeadConfig.from_options({"dps": False})


def test_from_options_without_roi_head_ignores_unknown_key():
    assert HeadConfig.from_options({"instance": False, "dps": False}) == HeadConfig(instance=False)
