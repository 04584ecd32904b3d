"""The 8-bit pixels that a raster's values become."""

import logging

import cv2
import numpy as np
import pytest
from encoding_helpers import add_cloud, add_collar, convert_to_11_bits, write_tagged_raster
from helpers import write_file, write_raster

from pick_net.errors import InputError
from pick_net.io.image_files import open_image_source, read_image_header
from pick_net.io.image_source import source_from_array
from pick_net.structures.input_config import FILL_VALUE, InputConfig, StretchRange

_texture = cv2.GaussianBlur(np.random.default_rng(0).normal(size=(128, 128, 3)), (0, 0), 2)
LAND = cv2.normalize(_texture**3 + _texture / 20, None, 0, 255, cv2.NORM_MINMAX).astype(np.uint8)
LAND[20:120:16, 20:120:16] = 255


def read_image(path, input_config=None):
    with open_image_source(path, input_config or InputConfig()) as source:
        return source.read_all()


def generate_sea(size, ship_length):
    pixels = np.random.default_rng(0).normal((25, 40, 45), 2, (size, size, 3)).astype(np.uint8)
    pixels[51:53, 51 : 51 + ship_length] = 250
    return pixels


def build_config(low, high, dtype):
    return InputConfig(stretch_range=StretchRange([low] * 3, [high] * 3, dtype))


def compute_mean_error(pixels, expected):
    return np.abs(pixels[: expected.shape[0], : expected.shape[1]].astype(int) - expected).mean()


@pytest.mark.parametrize("transform", [np.asarray, add_cloud, lambda values: add_collar(values, 0)])
@pytest.mark.parametrize("pixels", [LAND, generate_sea(256, 12)], ids=["land", "sea"])
def test_stretch_reproduces_8_bit_copy(tmp_path, pixels, transform):
    path = write_raster(tmp_path / "a.tif", transform(convert_to_11_bits(pixels)))
    assert compute_mean_error(read_image(path), pixels) < 12


def test_stretch_includes_ship_between_sampled_pixels():
    pixels = generate_sea(800, 0)
    pixels[51, 51:60] = 250  # only even rows are sampled
    assert compute_mean_error(source_from_array("a", convert_to_11_bits(pixels), InputConfig()).read_all(), pixels) < 2


def test_stretch_does_not_saturate_bright_ground_with_objects(tmp_path):
    pixels = np.hstack([LAND // 4, np.full_like(LAND, 200)])
    pixels[20:110:20, 150:240:20] = 250
    assert compute_mean_error(read_image(write_raster(tmp_path / "a.tif", convert_to_11_bits(pixels))), pixels) < 5


@pytest.mark.parametrize("fill_value", [-9999, np.finfo(np.float32).min, 0, 65535])
def test_untagged_collar_is_read_like_tagged_collar(tmp_path, fill_value):
    values = add_collar(LAND * np.float32(12) + 7000, fill_value)
    expected = read_image(write_raster(tmp_path / "tagged.tif", values, nodata=fill_value))
    assert np.array_equal(read_image(write_raster(tmp_path / "untagged.tif", values)), expected)
    assert (expected[-1] == FILL_VALUE).all()


def test_untagged_fill_inside_scene_does_not_set_stretch(tmp_path):
    values = LAND / np.float32(255)
    values[100:120, 50:70] = -9999
    assert compute_mean_error(read_image(write_raster(tmp_path / "a.tif", values)), LAND[:100]) < 12


@pytest.mark.parametrize("bit_count", [1, 4])
def test_low_bit_depth_is_expanded(tmp_path, bit_count):
    max_value = 2**bit_count - 1
    path = write_raster(tmp_path / "a.tif", np.uint8([[0, max_value]]), nbits=bit_count)
    assert read_image(path)[0, :, 0].tolist() == [0, 255]


@pytest.mark.parametrize(("dtype", "channel_count"), [("uint8", 3), ("uint8", 1), ("uint16", 3)])
def test_min_is_white_is_inverted(tmp_path, dtype, channel_count):
    path = write_raster(tmp_path / "a.tif", np.array([[0, np.iinfo(dtype).max]], dtype), photometric="miniswhite")
    assert read_image(path, InputConfig(channels=channel_count)).tolist() == [
        [[255] * channel_count, [0] * channel_count]
    ]


@pytest.mark.parametrize(
    ("dtype", "gain", "input_config"),
    [
        ("uint16", 40, build_config(-1, 1, "float32")),
        ("uint8", 1, build_config(-1, 1, "float32")),
        ("uint16", 40, build_config(0, 255 * 40, "uint16")),
    ],
)
def test_scale_and_offset_convert_to_training_units(tmp_path, dtype, gain, input_config):
    path = write_tagged_raster(
        tmp_path / "a.tif", LAND.astype(dtype) * gain, scales=[2 / 255 / gain] * 3, offsets=[-1] * 3
    )
    assert np.array_equal(read_image(path, input_config), LAND)


@pytest.mark.parametrize(
    ("values", "low", "high"),
    [
        (10 * np.log10(LAND / 255 + 0.001), 0, 1),
        (LAND / 255, -25, 3),
        (LAND / 255, 0, 2000),
        (LAND * 40.0, 0, 1),
        (LAND / 10 + 273, 0, 25),
    ],
    ids=["decibels", "linear", "reflectance", "digital_numbers", "kelvin"],
)
def test_other_units_in_training_dtype_raise(values, low, high):
    with pytest.raises(InputError, match=f"trained on float64 values from {low} to {high}"):
        source_from_array("a", values, build_config(low, high, "float64"))


@pytest.mark.parametrize("level", [40, 9000], ids=["water", "cloud"])
def test_uniform_tile_outside_training_range_is_accepted(level):
    values = np.random.default_rng(0).normal(level, 5, (32, 32, 3)).astype(np.uint16)
    assert source_from_array("a", values, build_config(100, 2000, "uint16")).size == (32, 32)


@pytest.mark.parametrize("nodata", [0, 255])
def test_nodata_value_fills_collar_but_not_clipped_pixels(tmp_path, nodata):
    pixels = np.full((96, 96, 3), 100, np.uint8)
    pixels[:50, :50] = np.clip(np.arange(50) * 8 - 300, 0, 100)[:, None]  # a shadow at the border
    pixels[60:70, 60:80] = 0  # a black vehicle
    pixels = pixels ^ np.uint8(nodata)
    path = write_raster(tmp_path / "a.tif", add_collar(pixels, nodata), nodata=nodata)
    assert np.array_equal(read_image(path), add_collar(pixels, FILL_VALUE))


def test_infrared_tagged_as_alpha_is_data(tmp_path):
    values = np.dstack([LAND, LAND[..., 0] // 64 * 60])
    path = write_raster(tmp_path / "a.tif", values, photometric="rgb", alpha="yes")
    assert np.array_equal(read_image(path), LAND)
    assert np.array_equal(read_image(path, InputConfig(channels=4)), values)


@pytest.mark.parametrize(
    ("descriptions", "expected"),
    [
        (("blue", "green", "red", "nir"), [3, 2, 1]),
        (("Coastal Blue", "Blue", "Green", "Red Edge", "Band 5 (Red)"), [5, 3, 2]),
        (("B02", "B03", "B04", "B08"), [3, 2, 1]),
        (("B1", "B2", "B3", "B4"), [1, 2, 3]),
    ],
)
def test_band_descriptions_select_rgb_and_are_logged(tmp_path, caplog, descriptions, expected):
    values = np.tile(np.arange(1, len(descriptions) + 1, dtype=np.uint8), (8, 8, 1))
    path = write_tagged_raster(tmp_path / "a.tif", values, descriptions=descriptions)
    with caplog.at_level(logging.INFO, "pick_net.io.raster_bands"):
        assert read_image(path)[0, 0].tolist() == expected
    assert f"bands {', '.join(map(str, expected))} of {len(descriptions)}" in caplog.text


def test_tiff_pages_are_bands(tmp_path):
    values = np.dstack([LAND, LAND[::-1]])
    cv2.imwritemulti(str(tmp_path / "a & b.tif"), cv2.split(values))
    assert read_image_header(tmp_path / "a & b.tif").band_count == 6
    assert np.array_equal(read_image(tmp_path / "a & b.tif", InputConfig(channels=6)), values)


def test_tiff_with_pages_of_different_sizes_is_its_first_page(tmp_path):
    cv2.imwritemulti(str(tmp_path / "a.tif"), [LAND[..., 0].copy(), LAND[:8, :8, 1].copy()])
    assert np.array_equal(read_image(tmp_path / "a.tif"), LAND[..., [0, 0, 0]])


def test_vrt_with_mixed_band_types_is_read(tmp_path):
    write_raster(tmp_path / "a.tif", LAND)
    bands = "".join(
        f'<VRTRasterBand dataType="{data_type}"><SimpleSource><SourceFilename relativeToVRT="1">a.tif</SourceFilename>'
        f"<SourceBand>{band}</SourceBand></SimpleSource></VRTRasterBand>"
        for band, data_type in enumerate(["Byte", "UInt16", "Float32"], 1)
    )
    path = write_file(tmp_path / "a.vrt", f'<VRTDataset rasterXSize="128" rasterYSize="128">{bands}</VRTDataset>')
    assert np.array_equal(read_image(path, build_config(0, 255, "float32")), LAND)
