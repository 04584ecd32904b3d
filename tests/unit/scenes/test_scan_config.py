from pathlib import Path

import numpy as np
import pytest
from scan_helpers import build_stub_model, install_stub_model

from pick_net.errors import InputError
from pick_net.io.image_source import ArraySource
from pick_net.scenes import ScanConfig


@pytest.mark.parametrize(
    ("name", "value"),
    [("confidence", 1.5), ("iou", -0.1), ("overlap", -1), ("gsd", 0), ("scales", []), ("scales", [1, 9])],
)
def test_scan_config_with_value_out_of_range_names_parameter_and_value(name, value):
    with pytest.raises(InputError) as raised:
        ScanConfig(Path("best.onnx"), **{name: value})
    assert str(raised.value).startswith(f"`{name}` must be")
    assert str(raised.value).endswith(f"got {value}")


def test_scan_config_with_lists_and_relative_paths_is_normalized():
    config = ScanConfig(Path("best.onnx"), bands=[3, 2, 1], scales=[1, 2], aoi=Path("aoi.gpkg"))
    expected = ScanConfig(Path.cwd() / "best.onnx", bands=(3, 2, 1), scales=(1, 2), aoi=Path.cwd() / "aoi.gpkg")
    assert {config} == {expected}


@pytest.mark.parametrize(
    ("options", "max_tile_width", "expected_overlap"),
    [({}, 2560, 480), ({"tile": 1024}, 1024, 192), ({"tile": 2048}, 2048, 384), ({"overlap": 64}, 2560, 64)],
)
def test_build_detector_enlarges_tile_and_overlap_unless_overridden(
    monkeypatch, tmp_path, options, max_tile_width, expected_overlap
):
    model_path = install_stub_model(monkeypatch, tmp_path, build_stub_model(tile_size=1024, tile_overlap=192))
    detector = ScanConfig(model_path, **options).build_detector()
    tiles = detector.compute_tiles(ArraySource("strip", np.zeros((64, 20_000, 3), np.uint8)))
    assert 0.85 * max_tile_width < tiles[0].window.width <= max_tile_width
    assert tiles[0].window.right - tiles[1].window.left == expected_overlap
