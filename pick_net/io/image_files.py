"""Opening image files, for training, validation, prediction and scanning.

`raster_source` is imported lazily: GDAL is slow to load, and the light runtime does not install it.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np
from PIL import BmpImagePlugin, ExifTags, Image, ImageFile, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from pick_net.errors import InputError
from pick_net.io.image_source import ImageSource, source_from_array
from pick_net.io.jpeg import JPEG_END_MARKER, JPEG_SIGNATURE, is_zero_filled_jpeg
from pick_net.io.nodata import is_opacity
from pick_net.io.sidecars import has_georeference_sidecar
from pick_net.structures.image_header import ImageHeader
from pick_net.structures.input_config import FILL_VALUE, InputConfig

_JPEG_SUFFIXES = {".jpg", ".jpeg", ".mpo"}
OPENCV_SUFFIXES = _JPEG_SUFFIXES | {".png", ".bmp", ".webp"}
IMAGE_SUFFIXES = OPENCV_SUFFIXES | {".tif", ".tiff", ".vrt", ".jp2", ".j2k", ".img", ".ntf", ".nitf"}

# These replace Image.open, which Ultralytics patches to run pip when it fails on a corrupt file.
_PARSERS_BY_SIGNATURE: dict[bytes, type[ImageFile.ImageFile]] = {
    JPEG_SIGNATURE: JpegImagePlugin.JpegImageFile,
    b"\x89PNG": PngImagePlugin.PngImageFile,
    b"BM": BmpImagePlugin.BmpImageFile,
    b"RIFF": WebPImagePlugin.WebPImageFile,
}
_END_MARKERS = (JPEG_END_MARKER, b"IEND\xaeB`\x82")  # JPEG and PNG
_NON_IDENTITY_ORIENTATIONS = range(2, 9)
_TRANSPOSING_ORIENTATIONS = (5, 6, 7, 8)  # the EXIF values that swap width and height
_MAX_OPENCV_PIXEL_COUNT = 200_000_000


def is_image_file(path: Path) -> bool:
    """Return whether `path` has an image suffix and is not hidden, as the `._` files of macOS are."""
    return path.suffix.lower() in IMAGE_SUFFIXES and not path.name.startswith(".")


def read_image_header(path: Path) -> ImageHeader:
    """Read an image's size and pixel format, and select its decoder.

    Raises:
        InputError: If the file is missing or is not a readable image.
    """
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    with _parse_image(path) as image:
        if image is not None:
            is_transposed = _read_exif_orientation(image) in _TRANSPOSING_ORIENTATIONS
            width, height = image.size[::-1] if is_transposed else image.size
            dtype = "uint16" if _has_16_bits(image) else "uint8"
            if not _has_end_marker(path):
                image.load()  # raises if the file is truncated
            return ImageHeader(width, height, band_count=3, dtype=dtype, is_raster=False)
    from pick_net.io.raster_source import read_raster_header

    return read_raster_header(path)


def verify_image_file(path: Path) -> None:
    """Check that an image file is complete, without decoding all of an intact one.

    Raises:
        InputError: If the file is missing, truncated or partly zero-filled.
    """
    if read_image_header(path).is_raster:
        from pick_net.io.raster_source import verify_raster

        verify_raster(path)
    if path.suffix.lower() in _JPEG_SUFFIXES:
        _read_content(path)


def open_image_source(path: Path, input_config: InputConfig, crs: str | None = None) -> ImageSource:
    """Open an image with the bands and the stretch of `input_config`. The caller closes it.

    Args:
        path: The image file.
        input_config: The model's preprocessing.
        crs: The CRS of a raster that has none of its own.
    """
    if read_image_header(path).is_raster:
        from pick_net.io.raster_source import RasterSource

        if path.suffix.lower() in _JPEG_SUFFIXES:
            _read_content(path)  # GDAL does not detect zero-filled data either
        return RasterSource(path, input_config, crs)
    return source_from_array(str(path), _decode_image(path), input_config)


def _decode_image(path: Path) -> np.ndarray:
    """Return the RGB values (H, W, 3) of an image with its EXIF orientation applied, and transparent pixels filled."""
    with _parse_image(path) as image:
        if image is not None and _has_transparency(image) and not _has_16_bits(image):
            return convert_pil_to_rgb(ImageOps.exif_transpose(image))
    values = cv2.imdecode(np.frombuffer(_read_content(path), np.uint8), cv2.IMREAD_COLOR_RGB | cv2.IMREAD_ANYDEPTH)
    if values is None:
        raise InputError(f"{path}: cannot be read as an image (its pixel data is corrupt)")
    return values


def convert_pil_to_rgb(image: Image.Image) -> np.ndarray:
    """Return an 8-bit `image` as RGB (H, W, 3), with transparent pixels set to `FILL_VALUE`."""
    if not _has_transparency(image):
        return np.asarray(image.convert("RGB"))
    pixels = np.asarray(image.convert("RGBA"))
    if not is_opacity(pixels[..., 3]):
        return pixels[..., :3]
    return np.where(pixels[..., 3:] > 0, pixels[..., :3], np.uint8(FILL_VALUE))


@contextmanager
def _parse_image(path: Path) -> Iterator[ImageFile.ImageFile | None]:
    """Yield the parsed header of an image that is decoded in memory, or None if the file is left to GDAL."""
    if path.suffix.lower() not in OPENCV_SUFFIXES:
        yield None
        return
    try:
        with path.open("rb") as file:
            parser = _find_parser(file)
            file.seek(0)
            image = parser(file) if parser else None
            yield None if image is None or _needs_gdal(path, image) else image
    except (OSError, SyntaxError) as error:
        raise InputError(f"{path}: cannot be read as an image ({error})") from error


def _read_content(path: Path) -> bytes:
    """Return the bytes of an image file, or raise `InputError` if it is a zero-filled JPEG."""
    content = path.read_bytes()
    if is_zero_filled_jpeg(content):
        raise InputError(f"{path}: cannot be read as an image (part of its pixel data is zero-filled)")
    return content


def _find_parser(file: BinaryIO) -> type[ImageFile.ImageFile] | None:
    prefix = file.read(max(map(len, _PARSERS_BY_SIGNATURE)))
    return next((parser for signature, parser in _PARSERS_BY_SIGNATURE.items() if prefix.startswith(signature)), None)


def _has_end_marker(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - max(map(len, _END_MARKERS)), 0))
        return file.read().endswith(_END_MARKERS)


def _needs_gdal(path: Path, image: ImageFile.ImageFile) -> bool:
    """Return whether `image` is too large to decode at once, is georeferenced, or is a PNG with 16 bits or alpha."""
    if math.prod(image.size) > _MAX_OPENCV_PIXEL_COUNT or (has_georeference_sidecar(path) and find_spec("rasterio")):
        return True
    if image.format != "PNG" or _read_exif_orientation(image) in _NON_IDENTITY_ORIENTATIONS:  # GDAL ignores EXIF
        return False
    return _has_16_bits(image) or "A" in image.mode


def _has_16_bits(image: ImageFile.ImageFile) -> bool:
    return image.format == "PNG" and ";16" in str(image.tile)


def _has_transparency(image: Image.Image) -> bool:
    return "A" in image.getbands() or "transparency" in image.info


def _read_exif_orientation(image: ImageFile.ImageFile) -> int | None:
    if image.format == "PNG" and "exif" not in image.info:
        return None  # getexif would decode every pixel to search the trailing chunks
    return image.getexif().get(ExifTags.Base.Orientation)
