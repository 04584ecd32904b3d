import math

import pytest

from pick_net.errors import InputError
from pick_net.training.extra_options import parse_extra_options

INVALID_OPTIONS = {
    "zoom": 0,
    "crops": 0.5,
    "blur": 20,
    "gamma": -1,
    "noise": "0.1",
    "wide": math.nan,
    "quarter_turns": "no",
}


def test_parse_extra_options_merges_entries():
    assert parse_extra_options([{"noise": 0.1}, {"crops": 8}]) == {"noise": 0.1, "crops": 8}


@pytest.mark.parametrize(("name", "value"), INVALID_OPTIONS.items())
def test_parse_extra_options_with_invalid_value_names_key_and_value(name, value):
    with pytest.raises(InputError, match=f"{name}.* must be .*got {value!r}"):
        parse_extra_options([{name: value}])


@pytest.mark.parametrize("augmentations", [[{"sharpen": 1}], {"noise": 0.1}, ["noise"]])
def test_parse_extra_options_with_unknown_key_or_wrong_type_lists_keys(augmentations):
    with pytest.raises(InputError, match=r"augmentations must be a list .* zoom, crops"):
        parse_extra_options(augmentations)
