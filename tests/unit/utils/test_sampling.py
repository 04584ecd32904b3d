import pytest

from pick_net.utils.sampling import sample_evenly


@pytest.mark.parametrize(("items", "expected"), [("", ""), ("ab", "ab"), ("abcdefg", "adg")])
def test_sample_evenly_returns_distinct_items_from_first_to_last(items, expected):
    assert sample_evenly(items, 3) == list(expected)
