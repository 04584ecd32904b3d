from dataclasses import fields

import pytest

from pick_net.structures.input_config import InputConfig, StretchRange

FORMAT_4_STORED = {
    "zoom": 2.0,
    "tile": 640,
    "overlap": 96,
    "gsd": 0.5,
    "channels": 2,
    "bands": [3, 1],
    "levels": {"low": [1.0, 2.0], "high": [900.0, 800.0], "dtype": "uint16"},
    "upright": True,
}
STORED = FORMAT_4_STORED | {"segments": False, "coarse_scale": 0.25, "coarse_min_length": 300.0, "gsd_range": [0.1, 1]}
CONFIG = InputConfig(
    zoom=2.0,
    tile_size=640,
    tile_overlap=96,
    gsd=0.5,
    channels=2,
    bands=[3, 1],
    stretch_range=StretchRange([1.0, 2.0], [900.0, 800.0], "uint16"),
    axis_aligned=True,
    segments=False,
    coarse_scale=0.25,
    coarse_min_length=300.0,
    gsd_range=[0.1, 1],
)


def test_to_dict_writes_every_field_under_its_stored_key():
    assert CONFIG.to_dict() == STORED
    assert len(STORED) == len(fields(InputConfig))


def test_from_dict_of_stored_keys_restores_every_field():
    assert InputConfig.from_dict(STORED) == CONFIG


def test_from_dict_of_earlier_format_uses_defaults():
    config = InputConfig.from_dict(FORMAT_4_STORED)
    assert (config.segments, config.coarse_scale, config.coarse_min_length, config.gsd_range) == (True, None, 0, None)


@pytest.mark.parametrize(
    ("band_count", "bands", "expected"),
    [(2, None, [1]), (4, None, None), (5, [5, 4], [5]), (5, [5, 4, 3, 2], [5, 4, 3])],
)
def test_create_for_display_selects_one_or_three_bands(band_count, bands, expected):
    assert InputConfig.create_for_display(band_count, bands).bands == expected
