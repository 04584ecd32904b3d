import numpy as np
import pytest
from helpers import read_split, write_data_yaml, write_file, write_image, write_raster
from training_helpers import load_training_split, write_box_scenes, write_dota_labels

from pick_net.data.config import load_data_config
from pick_net.errors import InputError
from pick_net.ops.boxes import boxes_to_quads
from pick_net.training.auto_config import infer_crop_config


@pytest.mark.parametrize(
    ("box_size", "expected_zoom"), [((20, 10), 1), ((136, 34), 0.25), ((5, 5), 2), ((8, 400), 0.3)]
)
def test_infer_crop_config_zooms_objects_to_target_size(tmp_path, box_size, expected_zoom):
    config = infer_crop_config(*write_box_scenes(tmp_path, [[500, 250, *box_size, 0.3]], size=(1000, 500)))
    assert (config.input_config.zoom, config.crop_size, config.input_config.tile_size) == (expected_zoom, 256, 1024)


@pytest.mark.parametrize(("box_size", "expected_zoom"), [((120, 60), 0.25), ((28, 14), 1), ((16, 8), 1)])
def test_infer_crop_config_with_axis_aligned_boxes_raises_only_upper_size_bound(tmp_path, box_size, expected_zoom):
    config = infer_crop_config(*write_box_scenes(tmp_path, [[300, 240, *box_size, 0]]))
    assert config.input_config.zoom == expected_zoom


@pytest.mark.parametrize(("crop_size", "expected"), [(None, (1, 416)), (200, (0.5, 224))])
def test_infer_crop_config_with_long_class_enlarges_crop_or_lowers_zoom(tmp_path, crop_size, expected):
    boxes = [[50 * index + 20, 30, 20, 12, 0.1] for index in range(6)] + [[300, 300, 400, 30, 0.1]] * 3
    config = infer_crop_config(*write_box_scenes(tmp_path, boxes), crop_size)
    assert (config.input_config.zoom, config.crop_size) == expected


@pytest.mark.parametrize(
    ("box_size", "coarse_scale", "segments"),
    [((200, 40), None, False), ((600, 100), 0.3, False), ((600, 12), None, True), ((1000, 100), None, True)],
)
def test_infer_crop_config_adds_coarse_pass_or_segments_only_for_long_objects(
    tmp_path, box_size, coarse_scale, segments
):
    samples, data_config = write_box_scenes(tmp_path, [[600, 300, *box_size, 0.2]], size=(1200, 600), zoom=1)
    input_config = infer_crop_config(samples, data_config, 256).input_config
    assert (input_config.coarse_scale, input_config.segments) == (coarse_scale, segments)


@pytest.mark.parametrize(("class_count", "expected_zoom"), [(4, 0.24), (5, 0.6)])
def test_infer_crop_config_keeps_fine_grained_objects_larger(tmp_path, class_count, expected_zoom):
    names = [f"type{index}" for index in range(class_count)]
    write_image(tmp_path / "images/a.png", (200, 200))
    quads = boxes_to_quads(np.tile([100, 100, 70, 70, 0.3], (class_count, 1)))
    write_dota_labels(tmp_path / "labelTxt/a.txt", quads, names)
    assert infer_crop_config(*load_training_split(tmp_path, names=names)).input_config.zoom == expected_zoom


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, None),
        ({"high_bit_depth": True}, [0.4, 0.625]),
        ({"gsd_range": [0.1, 2]}, [0.1, 2]),
        ({"high_bit_depth": True, "gsd": 1}, None),
    ],
)
def test_infer_crop_config_records_gsd_range_of_georeferenced_rasters(tmp_path, keys, expected):
    config = infer_crop_config(*write_box_scenes(tmp_path, [[100, 60, 90, 40, 0.4]], size=(200, 120), **keys))
    assert config.input_config.gsd_range == (expected and pytest.approx(expected, rel=1e-3))


def infer_stretch_range(root, rasters):
    for index, values in enumerate(rasters):
        write_raster(root / f"images/{index}.tif", values)
        write_file(root / f"labels/{index}.txt", "0 0.5 0.5 0.3 0.2\n")
    return infer_crop_config(read_split(root), load_data_config(write_data_yaml(root))).input_config.stretch_range


@pytest.mark.parametrize("fill_value", [-9999, 65535])
def test_infer_crop_config_excludes_untagged_collar_from_stretch(tmp_path, fill_value):
    rasters = np.random.default_rng(0).random((3, 64, 64, 3), np.float32)
    rasters[0, :, :8] = fill_value
    stretch_range = infer_stretch_range(tmp_path, rasters)
    assert stretch_range.low + stretch_range.high == pytest.approx([0, 0, 0, 1, 1, 1], abs=0.01)


def test_infer_crop_config_with_mixed_units_raises(tmp_path):
    reflectance = np.random.default_rng(0).random((64, 64, 3), np.float32)
    with pytest.raises(InputError, match=r"0\.tif has float32 values .* same units"):
        infer_stretch_range(tmp_path, [reflectance, reflectance * 10_000])
