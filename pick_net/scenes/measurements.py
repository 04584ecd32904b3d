"""The length, width and orientation of detections."""

from typing import NamedTuple

import numpy as np

from pick_net.io.crs import GEOD
from pick_net.io.georeference import Georeference

_LENGTH_DECIMALS = 3
_ANGLE_DECIMALS = 2


class Measurements(NamedTuple):
    """The lengths (N,), widths (N,) and long-axis angles (N,) of quads. Angles are in degrees, in [0, 180)."""

    lengths: np.ndarray
    widths: np.ndarray
    angles: np.ndarray


def measure_geodesic(quads: np.ndarray, georeference: Georeference) -> Measurements:
    """Measure `quads` (N, 4, 2), given in raster pixels, in meters on the ellipsoid, with bearings from true north."""
    starts, ends = georeference.pixels_to_lonlat(_compute_axes(quads))
    bearings, _, axis_lengths = GEOD.inv(starts[..., 0], starts[..., 1], ends[..., 0], ends[..., 1])
    return _summarize_axes(axis_lengths, bearings)


def measure_in_pixels(quads: np.ndarray) -> Measurements:
    """Measure `quads` (N, 4, 2) in pixels, with angles clockwise from the image's up direction."""
    starts, ends = _compute_axes(quads)
    dx, dy = np.moveaxis(ends - starts, -1, 0)
    return _summarize_axes(np.hypot(dx, dy), np.degrees(np.arctan2(dx, -dy)))


def _compute_axes(quads: np.ndarray) -> np.ndarray:
    """Return the two segments that join the midpoints of opposite edges, as (start or end, axis, N, xy)."""
    midpoints = ((quads + np.roll(quads, -1, axis=1)) / 2).transpose(1, 0, 2)
    return np.stack([midpoints[:2], midpoints[2:]])


def _summarize_axes(axis_lengths: np.ndarray, axis_angles: np.ndarray) -> Measurements:
    """Reduce the lengths (2, N) and angles (2, N) of both axes."""
    long_axis_angles = np.where(axis_lengths[0] >= axis_lengths[1], axis_angles[0], axis_angles[1])
    return Measurements(
        lengths=axis_lengths.max(axis=0).round(_LENGTH_DECIMALS),
        widths=axis_lengths.min(axis=0).round(_LENGTH_DECIMALS),
        angles=long_axis_angles.round(_ANGLE_DECIMALS) % 180,
    )
