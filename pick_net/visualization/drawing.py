"""Drawing of boxes on images. Images are uint8 arrays (H, W, C), and drawn images are RGB."""

import colorsys
import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

from pick_net.io.image_source import ImageSource
from pick_net.structures.input_config import FILL_VALUE
from pick_net.utils.filesystem import atomic_write
from pick_net.visualization.fonts import select_font

_IGNORED_COLOR = (200, 200, 200)
_FIRST_HUE = 0.15
_HUE_STEP = 0.381966  # the golden angle as a fraction of a turn, which keeps consecutive hues far apart
_SATURATION = 0.9
_SUBPIXEL_BITS = 4  # fractional bits of OpenCV's fixed-point coordinates
_MAX_COORDINATE = 1e6  # keeps the fixed-point coordinates within int32

# Layout, in pixels.
_CONTACT_SHEET_GAP = 4
_LEGEND_LEFT_MARGIN = 8.0
_LEGEND_TOP_MARGIN = 4
_LEGEND_BOTTOM_MARGIN = 2
_LEGEND_LINE_HEIGHT = 22
_LEGEND_LABEL_GAP = 20


def get_class_color(class_id: int) -> tuple[int, ...]:
    """Return the RGB color of a class, with components from 0 to 255."""
    hue = (_FIRST_HUE + class_id * _HUE_STEP) % 1
    return tuple(round(255 * component) for component in colorsys.hsv_to_rgb(hue, _SATURATION, 1))


def convert_to_rgb(pixels: np.ndarray) -> np.ndarray:
    """Return a copy (H, W, 3) of the first three channels, or of the first as grayscale if there are fewer."""
    return pixels[..., :3].copy() if pixels.shape[2] >= 3 else pixels[..., :1].repeat(3, axis=2)


def draw_polygons(
    pixels: np.ndarray, quads: np.ndarray, classes: np.ndarray, ignore_mask: np.ndarray | None = None
) -> np.ndarray:
    """Return an RGB copy with `quads` (N, 4, 2) outlined in their class colors, or in gray where `ignore_mask`."""
    image = convert_to_rgb(pixels)
    color_ids = classes if ignore_mask is None else np.where(ignore_mask, -1, classes)
    vertices = (quads - 0.5).clip(-_MAX_COORDINATE, _MAX_COORDINATE)  # OpenCV's origin is the first pixel's center
    fixed_point_vertices = (vertices * (1 << _SUBPIXEL_BITS)).round().astype(np.int32)
    for color_id in np.unique(color_ids):
        color = _IGNORED_COLOR if color_id < 0 else get_class_color(color_id)
        polygons = list(fixed_point_vertices[color_ids == color_id])
        cv2.polylines(image, polygons, isClosed=True, color=color, lineType=cv2.LINE_AA, shift=_SUBPIXEL_BITS)
    return image


def compute_thumbnail_size(source: ImageSource, max_size: int) -> tuple[int, int]:
    """Return the (width, height) of `source`, reduced if necessary so that neither exceeds `max_size`."""
    scale = min(max_size / max(source.width, source.height), 1)
    return max(round(source.width * scale), 1), max(round(source.height * scale), 1)


def read_thumbnail(source: ImageSource, max_size: int) -> np.ndarray:
    """Return the full image (H, W, C) at the thumbnail size. An image without data is uniformly gray."""
    width, height = compute_thumbnail_size(source, max_size)
    pixels = source.resample((width, height)).read_all()
    return np.full((height, width, 3), FILL_VALUE, np.uint8) if pixels is None else pixels


def draw_thumbnail(
    source: ImageSource, max_size: int, quads: np.ndarray, classes: np.ndarray, ignore_mask: np.ndarray | None = None
) -> np.ndarray:
    """Return an RGB thumbnail with `quads` (N, 4, 2), which are in source pixels, drawn by `draw_polygons`."""
    scale = np.divide(compute_thumbnail_size(source, max_size), (source.width, source.height))
    return draw_polygons(read_thumbnail(source, max_size), quads * scale, classes, ignore_mask)


def build_contact_sheet(images: Sequence[np.ndarray]) -> np.ndarray:
    """Return RGB `images` arranged in a near-square grid on a white background."""
    column_count = math.ceil(math.sqrt(len(images)))
    row_count = math.ceil(len(images) / column_count)
    cell_height, cell_width = np.max([image.shape[:2] for image in images], axis=0) + _CONTACT_SHEET_GAP
    sheet = np.full((row_count * cell_height, column_count * cell_width, 3), 255, np.uint8)
    for index, image in enumerate(images):
        row, column = divmod(index, column_count)
        top = row * cell_height
        left = column * cell_width
        sheet[top : top + image.shape[0], left : left + image.shape[1]] = image
    return sheet


def add_legend(image: np.ndarray, labels: Mapping[int, str]) -> np.ndarray:
    """Return the RGB `image` with a legend below it. `labels` maps a class index to the text in its color."""
    entries = [select_font(text) for text in labels.values()]
    width = image.shape[1]
    positions = []
    x = _LEGEND_LEFT_MARGIN
    y = _LEGEND_TOP_MARGIN
    for font, text in entries:
        if x > _LEGEND_LEFT_MARGIN and x + font.getlength(text) > width:
            x = _LEGEND_LEFT_MARGIN
            y += _LEGEND_LINE_HEIGHT
        positions.append((x, y))
        x += font.getlength(text) + _LEGEND_LABEL_GAP
    legend = Image.new("RGB", (width, y + _LEGEND_LINE_HEIGHT + _LEGEND_BOTTOM_MARGIN))
    for class_id, (font, text), position in zip(labels, entries, positions, strict=True):
        ImageDraw.Draw(legend).text(position, text, get_class_color(class_id), font)
    return np.concatenate([image, np.asarray(legend)])


def encode_image(image: np.ndarray, suffix: str) -> bytes:
    """Return the file content of an RGB image, in the format that `suffix` names."""
    is_encoded, content = cv2.imencode(suffix, cv2.cvtColor(image, cv2.COLOR_RGB2BGR))
    if not is_encoded:
        raise OSError(f"an image of {image.shape[1]} × {image.shape[0]} pixels cannot be encoded as {suffix}")
    return content.tobytes()


def save_image(path: Path, image: np.ndarray) -> None:
    """Write an RGB image atomically, in the format that the suffix of `path` names."""
    with atomic_write(path) as temporary_path:
        temporary_path.write_bytes(encode_image(image, path.suffix))
