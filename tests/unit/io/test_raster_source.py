import cv2
import numpy as np
import pytest
import rasterio
from helpers import write_file, write_raster
from rasterio.enums import ColorInterp

from pick_net.errors import InputError
from pick_net.io.image_files import open_image_source
from pick_net.ops.tiling import Window
from pick_net.structures.input_config import InputConfig, StretchRange

RAMP = np.tile(np.arange(256, dtype=np.uint8), (64, 1))[..., None].repeat(3, 2)
UINT16_CONFIG = InputConfig(stretch_range=StretchRange([0] * 3, [1020] * 3, "uint16"))


def read_image(path, input_config=None):
    with open_image_source(path, input_config or InputConfig()) as source:
        return source.read_all()


def write_numbered_bands(path, band_count, **options):
    """Write a raster whose values are their 1-based band index."""
    return write_raster(path, np.tile(np.arange(1, band_count + 1, dtype=np.uint8), (8, 8, 1)), **options)


@pytest.mark.parametrize(("dtype", "gain", "offset"), [("uint16", 8, 0), ("int16", 10, -900), ("float64", 1 / 255, 0)])
def test_raster_with_high_bit_depth_uses_one_stretch_for_all_windows(tmp_path, dtype, gain, offset):
    path = write_raster(tmp_path / "a.tif", RAMP.astype(dtype) * gain + offset)
    with open_image_source(path, InputConfig()) as source:
        assert np.array_equal(source.read_window(Window(200, 0, 232, 32)), RAMP[:32, 200:232])
        assert np.array_equal(source.read_all(), RAMP)


def test_png_with_16_bits_keeps_low_bits(tmp_path):
    cv2.imwrite(tmp_path / "a.png", RAMP.astype(np.uint16) * 8)
    assert np.array_equal(read_image(tmp_path / "a.png"), RAMP)


def test_raster_with_training_stretch_range_is_not_stretched_to_its_own(tmp_path):
    path = write_raster(tmp_path / "a.tif", RAMP.astype(np.uint16) // 4 * 4)
    assert np.array_equal(read_image(path, UINT16_CONFIG), RAMP // 4)


def test_raster_in_other_units_than_training_data_raises(tmp_path):
    with pytest.raises(InputError, match="same units"):
        read_image(write_raster(tmp_path / "a.tif", RAMP.astype(np.float32) / 255), UINT16_CONFIG)


@pytest.mark.parametrize(
    ("band_count", "input_config", "expected"),
    [
        (1, InputConfig(), [1, 1, 1]),
        (5, InputConfig(), [1, 2, 3]),
        (5, InputConfig(bands=[5, 3, 2]), [5, 3, 2]),
        (5, InputConfig(channels=5), [1, 2, 3, 4, 5]),
    ],
)
def test_raster_bands_follow_input_config(tmp_path, band_count, input_config, expected):
    assert read_image(write_numbered_bands(tmp_path / "a.tif", band_count), input_config)[0, 0].tolist() == expected


@pytest.mark.parametrize(
    ("band_count", "input_config", "message"),
    [(2, InputConfig(), "provides 2 bands"), (3, InputConfig(bands=[4, 2, 1]), "has no band 4")],
)
def test_raster_without_required_bands_raises(tmp_path, band_count, input_config, message):
    with pytest.raises(InputError, match=message):
        open_image_source(write_numbered_bands(tmp_path / "a.tif", band_count), input_config)


def test_raster_tagged_bgr_is_read_as_rgb(tmp_path):
    path = write_numbered_bands(tmp_path / "a.tif", 3, photometric="minisblack")
    with rasterio.open(path, "r+") as dataset:
        dataset.colorinterp = [ColorInterp.blue, ColorInterp.green, ColorInterp.red]
    assert read_image(path)[0, 0].tolist() == [3, 2, 1]


def test_raster_with_palette_is_read_as_rgb(tmp_path):
    path = write_numbered_bands(tmp_path / "a.tif", 1)
    with rasterio.open(path, "r+") as dataset:
        dataset.write_colormap(1, {0: (0, 0, 0), 1: (9, 8, 7)})
    assert read_image(path)[0, 0].tolist() == [9, 8, 7]


@pytest.mark.parametrize("mask_type", ["nodata", "nan", "alpha"])
def test_raster_nodata_is_filled_and_excluded_from_stretch(tmp_path, mask_type):
    invalid_value = {"nodata": np.int16(-9999), "nan": np.float32("nan"), "alpha": np.uint8(7)}[mask_type]
    values = np.concatenate([RAMP.astype(invalid_value.dtype), np.full_like(RAMP, invalid_value, invalid_value.dtype)])
    if mask_type == "alpha":
        values = np.dstack([values, np.repeat(np.uint8([255, 0]), 64)[:, None].repeat(256, 1)])
    path = write_raster(tmp_path / "a.tif", values, nodata=-9999 if mask_type == "nodata" else None)
    with open_image_source(path, InputConfig()) as source:
        assert np.array_equal(source.read_all(), np.concatenate([RAMP, np.full_like(RAMP, 114)]))
        assert source.read_window(Window(0, 64, 256, 128)) is None


def test_raster_view_windows_are_continuous(tmp_path):
    with open_image_source(write_raster(tmp_path / "a.tif", RAMP), InputConfig()) as source:
        view = source.resample((180, 45))
        pixels = np.hstack([view.read_window(Window(0, 0, 77, 45)), view.read_window(Window(77, 0, 180, 45))])
    assert pixels[20, 1:-1, 0] == pytest.approx((np.arange(1, 179) + 0.5) * 256 / 180 - 0.5, abs=0.7)


def test_raster_resample_leaves_source_unchanged(tmp_path):
    with open_image_source(write_raster(tmp_path / "a.tif", RAMP), InputConfig()) as source:
        assert source.resample((128, 32)).read_all().shape == (32, 128, 3)
        assert np.array_equal(source.read_all(), RAMP)


def test_raster_view_after_source_is_closed_raises(tmp_path):
    with open_image_source(write_raster(tmp_path / "a.tif", RAMP), InputConfig()) as source:
        view = source.resample((128, 32))
    with pytest.raises(InputError, match="closed"):
        view.read_all()


def test_raster_truncated_raises(tmp_path):
    path = write_raster(tmp_path / "a.tif", RAMP)
    write_file(path, path.read_bytes()[:20_000])
    with pytest.raises(InputError, match=r"a\.tif: cannot be read"):
        read_image(path)
