import os

import cv2
import numpy as np
import pytest
from helpers import write_file, write_image, write_raster
from PIL import ExifTags, Image

from pick_net.errors import InputError
from pick_net.io.image_files import open_image_source, read_image_header, verify_image_file
from pick_net.structures.input_config import FILL_VALUE, InputConfig

PIXELS = np.random.default_rng(0).integers(0, 256, (100, 200, 3), np.uint8)


def read_image(path):
    with open_image_source(path, InputConfig()) as source:
        return source.read_all()


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "LA", "I;16"])
def test_png_exif_orientation_is_applied(tmp_path, mode):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    gray = np.uint8([[0, 0, 255], [0, 0, 0]])
    Image.fromarray(gray).convert(mode).save(tmp_path / "a.png", exif=exif)
    assert read_image_header(tmp_path / "a.png").size == (2, 3)
    assert np.array_equal(read_image(tmp_path / "a.png")[..., 0], np.rot90(gray, -1))


@pytest.mark.parametrize(("name", "mode"), [("a.webp", "RGBA"), ("a.png", "RGBA"), ("a.png", "P")])
def test_transparent_pixels_are_filled(tmp_path, name, mode):
    image = Image.fromarray(np.uint8([[[0, 0, 0, 0], [0, 0, 0, 255]]]))
    if mode == "P":
        image = Image.fromarray(np.uint8([[0, 1]])).convert("P")
        image.putpalette([9, 9, 9, 0, 0, 0])
        image.info["transparency"] = 0
    image.save(tmp_path / name, lossless=True)
    assert read_image(tmp_path / name)[0].tolist() == [[FILL_VALUE] * 3, [0] * 3]


@pytest.mark.parametrize("check_image", [read_image, verify_image_file])
@pytest.mark.parametrize("zero_range", [slice(5000, None), slice(4096, 8192)], ids=["tail", "middle"])
def test_zero_filled_jpeg_raises(tmp_path, check_image, zero_range):
    content = np.fromfile(write_image(tmp_path / "a.jpg"), np.uint8)
    content[zero_range] = 0
    with pytest.raises(InputError, match=r"a\.jpg: cannot be read"):
        check_image(write_file(tmp_path / "a.jpg", content.tobytes()))


def test_jpeg_with_zeros_after_end_marker_is_read(tmp_path):
    path = write_image(tmp_path / "a.jpg")
    assert np.array_equal(read_image(write_file(tmp_path / "b.jpg", path.read_bytes() + bytes(999))), read_image(path))


def test_constant_jpeg_with_zero_run_is_read(tmp_path):
    cv2.imwrite(tmp_path / "a.jpg", np.full((512, 512), 77, np.uint8), [cv2.IMWRITE_JPEG_OPTIMIZE, 1])
    assert bytes(512) in (tmp_path / "a.jpg").read_bytes()
    assert (read_image(tmp_path / "a.jpg") == 77).all()


@pytest.mark.parametrize("options", [{}, {"interleave": "band"}, {"tiled": True, "compress": "deflate"}])
def test_verify_image_file_with_truncated_tiff_raises(tmp_path, options):
    path = write_raster(tmp_path / "a.tif", PIXELS, **options)
    verify_image_file(path)
    os.truncate(path, path.stat().st_size - 1000)
    with pytest.raises(InputError, match=r"a\.tif: cannot be read"):
        verify_image_file(path)


@pytest.mark.parametrize("name", ["a.jpg", "a.tif", os.fsdecode(b"\xff.tif")], ids=["jpeg", "tiff", "undecodable"])
def test_empty_file_raises(tmp_path, name):
    with pytest.raises(InputError):
        read_image(write_file(tmp_path / name, b""))
