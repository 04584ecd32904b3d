"""YOLO text: a class index, then a normalized box (`x y width height`), quad or polygon."""

from functools import partial

from pick_net.annotations.builder import AnnotationBuilder
from pick_net.annotations.formats.base import PerImageFormat
from pick_net.annotations.formats.text import TEXT_SUFFIXES, read_lines
from pick_net.annotations.parsing import parse_floats, polygon_to_quad, xyxy_to_quad
from pick_net.errors import InputError

_MAX_NORMALIZED_COORDINATE = 4  # vertices may lie outside the image, but not by several image widths


def _parse_line(builder: AnnotationBuilder, line_number: int, line: str) -> None:
    image_size = builder.get_image().size
    class_number, *values = parse_floats(line.split())
    if not class_number.is_integer():
        raise InputError(f"the class index must be an integer, got {class_number:g}")
    if len(values) != 4 and (len(values) < 6 or len(values) % 2):
        raise InputError(f"expected a class index and 4, 8 or another even count of numbers, got {len(values)}")
    max_magnitude = max(map(abs, values))
    if max_magnitude > _MAX_NORMALIZED_COORDINATE:
        raise InputError(f"YOLO coordinates must be fractions of the image size, not pixels, got {max_magnitude:g}")
    coordinates = [value * image_size[index % 2] for index, value in enumerate(values)]
    quad = _xywh_to_quad(*coordinates) if len(coordinates) == 4 else polygon_to_quad(coordinates)
    builder.add_object(line_number, quad, builder.class_map.resolve_number(int(class_number)))


def _xywh_to_quad(center_x: float, center_y: float, width: float, height: float) -> list[float]:
    if min(width, height) < 0:
        raise InputError(f"the box width and height must not be negative, got {width:g}×{height:g} pixels")
    return xyxy_to_quad(center_x - width / 2, center_y - height / 2, center_x + width / 2, center_y + height / 2)


YOLO = PerImageFormat(
    name="yolo",
    suffixes=TEXT_SUFFIXES,
    directory_names=("labels",),
    read=partial(read_lines, parse_line=_parse_line),
)
