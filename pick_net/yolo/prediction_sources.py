"""Ultralytics' prediction sources as `ImageSource` objects.

Ultralytics' own loaders drop extra bands and the low byte of 16-bit images, and reject some raster formats.
"""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageOps
from ultralytics.data import loaders
from ultralytics.data.build import check_source
from ultralytics.data.loaders import LoadImagesAndVideos, LoadPilAndNumpy, SourceTypes
from ultralytics.data.utils import IMG_FORMATS
from ultralytics.utils.patches import imread

from pick_net.errors import InputError
from pick_net.io.image_files import IMAGE_SUFFIXES, convert_pil_to_rgb, open_image_source
from pick_net.io.image_source import ImageSource, source_from_array
from pick_net.structures.input_config import InputConfig
from pick_net.utils.filesystem import escape_undecodable_bytes
from pick_net.yolo.file_failures import FileFailures
from pick_net.yolo.upstream import override_attributes

_HIGH_BIT_DEPTH_MODE_PREFIXES = ("I", "F")  # of PIL's image modes
_IMAGE_FORMATS = IMG_FORMATS | {suffix.removeprefix(".") for suffix in IMAGE_SUFFIXES}
_image_formats_lock = threading.Lock()  # `loaders.IMG_FORMATS` is process-wide


class ImageListLoader(LoadPilAndNumpy):
    """Yields local image files, arrays and PIL images as one batch of `ImageSource` objects."""

    def __init__(self, images: Sequence[Any], input_config: InputConfig) -> None:
        # The upstream constructor sets these attributes too, but converts each image to 8 bits.
        self.im0 = [convert_to_source(image, f"image{index}.jpg", input_config) for index, image in enumerate(images)]
        self.paths = [source.name for source in self.im0]
        self.mode = "image"
        self.bs = len(images)
        self.count = 0
        self.source_type = SourceTypes(from_img=True)


class FileLoader(LoadImagesAndVideos):
    """Yields the image files of a path, directory, glob or list file as `ImageSource` objects, and then video frames.

    Attributes:
        failures: The files that were skipped. If there is only one file, its error is raised instead.
    """

    count: int  # the index of the next file

    def __init__(self, source: str, input_config: InputConfig, batch_size: int, frame_stride: int) -> None:
        self._is_listed = False
        with _image_formats_lock, override_attributes(loaders, IMG_FORMATS=_IMAGE_FORMATS):
            super().__init__(source, batch_size, frame_stride, input_config.channels)
        self._is_listed = True
        self.input_config = input_config
        self.source_type = SourceTypes()
        self.failures = FileFailures(self.files if self.nf > 1 else ())

    def __next__(self) -> tuple[list[str], list[Any], list[str]]:
        paths: list[str] = []
        sources: list[ImageSource] = []
        log_prefixes: list[str] = []
        while len(paths) < self.bs and self.count < self.ni:
            path = self.files[self.count]
            self.mode = "image"
            self.count += 1
            if Path(path).is_dir():  # named like an image
                continue
            with self.failures.catch_error(path):
                sources.append(self._open_image(path))
                paths.append(path)
                log_prefixes.append(f"image {self.count}/{self.nf} {escape_undecodable_bytes(path)}: ")
        return (paths, sources, log_prefixes) if paths else super().__next__()

    def _open_image(self, path: str) -> ImageSource:
        if Path(path).suffix.lower() in IMAGE_SUFFIXES:
            return open_image_source(Path(path), self.input_config)
        pixels = imread(path, self.cv2_flag)
        if pixels is None:
            raise InputError(f"{path}: cannot be read as an image")
        return convert_to_source(pixels, path, self.input_config)

    def _new_video(self, path: str) -> None:
        """Open a video. If that fails, `cap` yields no frame, so the base class continues with the next file."""
        self.cap = cv2.VideoCapture()
        if not self._is_listed:  # the base constructor opens the first video, before `failures` exists
            return
        with self.failures.catch_error(path):
            if escape_undecodable_bytes(path) != path:
                raise InputError(f"{path}: OpenCV cannot open a video whose name is not valid UTF-8. Rename it.")
            super()._new_video(path)


def build_loader(source: Any, input_config: InputConfig, batch_size: int, frame_stride: int) -> Any:
    """Return a loader for files, arrays and PIL images. Any other `source` is returned for Ultralytics to load."""
    if isinstance(source, str | Path):
        source, is_stream, is_screenshot, is_decoded, _, _ = check_source(source)  # downloads a URL
        if not (is_stream or is_screenshot or is_decoded):
            return FileLoader(source, input_config, batch_size, frame_stride)
    items = list(source) if isinstance(source, list | tuple) else [source]
    return ImageListLoader(items, input_config) if items and all(map(_is_local_image, items)) else source


def _is_local_image(item: object) -> bool:
    if isinstance(item, str | Path):
        return Path(item).suffix.lower() in IMAGE_SUFFIXES and "://" not in str(item)
    return isinstance(item, np.ndarray | Image.Image)


def convert_to_source(
    image: ImageSource | str | Path | Image.Image | np.ndarray, default_name: str, input_config: InputConfig
) -> ImageSource:
    """Return `image` as an open `ImageSource`.

    An array follows OpenCV's convention: BGR or BGRA for a three-channel model, and otherwise bands in file order.
    """
    if isinstance(image, ImageSource):
        return image
    if isinstance(image, str | Path):
        return open_image_source(Path(image), input_config)
    if isinstance(image, Image.Image):
        name = getattr(image, "filename", "") or default_name
        return source_from_array(name, _convert_pil_image(image, input_config.channels), input_config)
    has_color_channels = image.ndim == 3 and image.shape[2] in (3, 4)
    is_rgb_model = input_config.channels == 3 and not input_config.bands
    return source_from_array(default_name, image, input_config, bgr=has_color_channels and is_rgb_model)


def _convert_pil_image(image: Image.Image, channel_count: int) -> np.ndarray:
    """Apply the EXIF orientation, and convert to RGB unless that would lose bits or bands that the model uses."""
    image = ImageOps.exif_transpose(image)
    is_high_bit_depth = image.mode.startswith(_HIGH_BIT_DEPTH_MODE_PREFIXES)
    has_model_bands = channel_count != 3 and len(image.getbands()) == channel_count
    return np.asarray(image) if is_high_bit_depth or has_model_bands else convert_pil_to_rgb(image)
