"""Value parsers and box conversions shared by the label formats.

A quad here is flat: `[x1, y1, ..., x4, y4]` in pixels.
"""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from pick_net.errors import InputError
from pick_net.ops.boxes import boxes_to_quads, fit_min_area_rects

_MAX_MAGNITUDE = 1e7
_MAX_ANGLE_RADIANS = 2 * math.pi + 0.01  # allows for rounding
_FALSE_VALUES = ("", "0", "0.0", "false", "no", "none", "nan", "unspecified")


def parse_floats(tokens: Iterable[object]) -> list[float]:
    """Convert each token to a float. Raises `InputError` for other text, NaN and magnitudes of 1e7 or more."""
    values = []
    for token in tokens:
        try:
            value = float(token)  # type: ignore[arg-type]
        except (TypeError, ValueError):
            raise InputError(f"expected a number, got {str(token)[:40]!r}") from None
        if not abs(value) < _MAX_MAGNITUDE:
            raise InputError(f"expected a finite number of magnitude below {_MAX_MAGNITUDE:,.0f}, got {token}")
        values.append(value)
    return values


def parse_flag(value: object) -> bool:
    """Interpret a flag such as `difficult`: every value is true except the known spellings of false."""
    return str(value).strip().lower() not in _FALSE_VALUES


def validate_no_rotation(rotation: object) -> None:
    """Reject CVAT's encoding of a rotated box: an axis-aligned box with a nonzero `rotation` attribute."""
    if parse_flag(rotation):
        raise InputError(
            f"the axis-aligned box has the unsupported attribute rotation={rotation}. "
            "Export the labels as YOLO-OBB or as polygons."
        )


def xyxy_to_quad(left: float, top: float, right: float, bottom: float) -> list[float]:
    """Return the quad of an axis-aligned box."""
    return [left, top, right, top, right, bottom, left, bottom]


def rotated_box_to_quad(box: Sequence[float]) -> list[float]:
    """Return the quad of `(center_x, center_y, width, height, angle)`, with the angle in radians, clockwise."""
    angle = box[4]
    if abs(angle) > _MAX_ANGLE_RADIANS:
        raise InputError(f"the angle must be in radians, from -2π to 2π, got {angle:g}")
    return boxes_to_quads(np.array(box)).ravel().tolist()


def polygon_to_quad(coordinates: Sequence[float]) -> list[float]:
    """Return a quadrilateral (open or closed) unchanged, and the minimum-area rectangle of any other polygon."""
    coordinate_count = len(coordinates)
    if coordinate_count % 2 or coordinate_count < 6:
        raise InputError(f"a polygon needs x and y for three or more points, got {coordinate_count} numbers")
    is_closed_quad = coordinate_count == 10 and coordinates[:2] == coordinates[8:]
    if coordinate_count == 8 or is_closed_quad:
        return list(coordinates[:8])
    return boxes_to_quads(fit_min_area_rects(np.reshape(coordinates, (1, -1, 2)))).ravel().tolist()
