"""Box coders: the dense head's box encoding, and the RoI head's box deltas.

A rectangle is invariant under a 180° rotation, and a square under 90°, so the angle is a discontinuous regression
target. The dense encoding is continuous. With the log aspect ratio a = log(w/h), its seven values are::

    dx, dy            the offset of the center from the anchor point, in strides
    s                 log √(w·h), in units of four strides
    a·e^(2iθ)         the elongation vector, which vanishes as the box becomes square
    e^(-a²)·e^(4iθ)   the edge direction vector, which determines the angle of a nearly square box

Box deltas are those of R-CNN, in the box's own frame: (dx/w, dy/h, log w'/w, log h'/h, θ' - θ).
"""

import torch
from torch import Tensor

from pick_net.nn.layers import heaviside
from pick_net.ops.boxes import align_box_angles, rotate_vectors

BOX_ENCODING_SIZE = 7
_SIZE_UNIT = 4.0  # in strides
_LOG_SIZE_RANGE = (-4, 5)
_MIN_VECTOR_NORM = 1e-6
_DELTA_SCALE = 0.2  # the network predicts deltas divided by this
_MAX_DELTA = 2


def encode_boxes(boxes: Tensor, anchor_points: Tensor, strides: Tensor) -> Tensor:
    """Return the encodings (..., 7) of `boxes` (..., 5) for `anchor_points` (..., 2) and `strides` (...), in pixels."""
    x, y, width, height, angle = boxes.unbind(-1)
    log_aspect_ratio = (width / height).log()
    squareness = (-log_aspect_ratio * log_aspect_ratio).exp()
    center_offset = [(x - anchor_points[..., 0]) / strides, (y - anchor_points[..., 1]) / strides]
    log_size = ((width * height).sqrt() / (_SIZE_UNIT * strides)).log()
    elongation = [log_aspect_ratio * (2 * angle).cos(), log_aspect_ratio * (2 * angle).sin()]
    edge_direction = [squareness * (4 * angle).cos(), squareness * (4 * angle).sin()]
    return torch.stack([*center_offset, log_size, *elongation, *edge_direction], -1)


def decode_boxes(
    encodings: Tensor, anchor_points: Tensor, strides: Tensor, is_axis_aligned: bool, dim: int = -1
) -> Tensor:
    """Invert `encode_boxes`, using only arithmetic, roots and exponentials, which every runtime supports.

    Args:
        encodings: Length 7 along `dim`.
        anchor_points: Length 2 along `dim`, in pixels.
        strides: Length 1 along `dim`, in pixels.
        is_axis_aligned: Decode with angle 0.
        dim: The axis of the coordinates.

    Returns:
        Boxes, with length 5 along `dim` and angles within ±45°.
    """
    center_offset, log_size, elongation_x, elongation_y, edge_x, edge_y = encodings.split([2, 1, 1, 1, 1, 1], dim)
    if is_axis_aligned:
        angle = elongation_x * 0
        log_aspect_ratio = elongation_x
    else:
        # The edge direction plus the complex square of the elongation points along 4θ at every aspect ratio.
        direction_x = edge_x + elongation_x * elongation_x - elongation_y * elongation_y
        direction_y = edge_y + 2 * elongation_x * elongation_y
        cos_2_angle, sin_2_angle = _halve_direction(direction_x, direction_y)
        angle = _approximate_arctan(sin_2_angle / (1 + cos_2_angle))
        log_aspect_ratio = elongation_x * cos_2_angle + elongation_y * sin_2_angle
    log_sizes = torch.cat([log_size + log_aspect_ratio * 0.5, log_size - log_aspect_ratio * 0.5], dim)
    sizes = log_sizes.clamp(*_LOG_SIZE_RANGE).exp() * _SIZE_UNIT * strides
    return torch.cat([anchor_points + center_offset * strides, sizes, angle], dim)


def encode_deltas(boxes: Tensor, target_boxes: Tensor) -> Tensor:
    """Return the deltas (..., 5) from `boxes` to `target_boxes` (..., 5).

    The rotation is the smallest possible, which may swap the target's width and height.
    """
    _, _, width, height, angle = boxes.unbind(-1)
    aligned_targets = align_box_angles(target_boxes, angle, torch)
    _, _, target_width, target_height, target_angle = aligned_targets.unbind(-1)
    dx, dy = rotate_vectors(aligned_targets[..., :2] - boxes[..., :2], -angle, torch).unbind(-1)
    log_scales = [(target_width / width).log(), (target_height / height).log()]
    return torch.stack([dx / width, dy / height, *log_scales, target_angle - angle], -1) / _DELTA_SCALE


def apply_deltas(boxes: Tensor, deltas: Tensor, is_axis_aligned: bool) -> Tensor:
    """Translate, scale and, unless `is_axis_aligned`, rotate `boxes` (..., 5) by `deltas` (..., 5)."""
    x, y, width, height, angle = boxes.unbind(-1)
    dx, dy, log_width_scale, log_height_scale, rotation = (
        (deltas * _DELTA_SCALE).clamp(-_MAX_DELTA, _MAX_DELTA).unbind(-1)
    )
    # Not `rotate_vectors`, which would add stacking and slicing operators to the exported graph.
    cos = angle.cos()
    sin = angle.sin()
    dx = dx * width
    dy = dy * height
    center = [x + dx * cos - dy * sin, y + dx * sin + dy * cos]
    size = [width * log_width_scale.exp(), height * log_height_scale.exp()]
    return torch.stack([*center, *size, angle if is_axis_aligned else angle + rotation], -1)


def _halve_direction(x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    """Return the cosine and sine of half the angle of the vector (x, y), by the half-angle formulas."""
    cos = x / (x * x + y * y).sqrt().clamp(min=_MIN_VECTOR_NORM)
    half_cos, half_sin_magnitude = (
        (0.5 + term).clamp(_MIN_VECTOR_NORM**2, 1).sqrt() for term in (cos * 0.5, cos * -0.5)
    )
    return half_cos, half_sin_magnitude * (2 * heaviside(y) - 1)


def _approximate_arctan(x: Tensor) -> Tensor:
    """Return arctan(x) within 0.005° for x in [-1, 1], by the Taylor series at half the angle."""
    half_tangent = x / (1 + (1 + x * x).sqrt())
    square = half_tangent * half_tangent
    return half_tangent * (2 + square * (-2 / 3 + square * (2 / 5 + square * (-2 / 7))))
