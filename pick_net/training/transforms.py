"""Random geometric and photometric transforms for training crops."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

_LUMA_WEIGHTS = np.array([0.299, 0.587, 0.114])  # ITU-R BT.601
_BLUR_SIGMA_RANGE = (0.5, 1.5)  # pixels
_NOISE_SIGMA = 2.55  # 1% of the 8-bit range
_MEAN_SAMPLING_STRIDE = 8  # pixels between the samples that estimate the mean intensity
_QUARTER_TURN_MATRIX = np.array([[0, -1], [1, 0]])
_GRAY_AXIS_CROSS_MATRIX = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]])  # the cross product with (1, 1, 1)


@dataclass(frozen=True)
class Augmentation:
    """Augmentation parameters. A scalar range `r` means a uniform draw from [-r, r].

    Attributes:
        degrees: Rotation range.
        quarter_turns: Whether half of the crops are also rotated by 90°.
        scale: Minimum and maximum scale factor.
        shear: Shear range, in degrees.
        translate: Maximum offset of the sampled object from the center, as a fraction of the crop size.
        fliplr: Probability of a horizontal flip.
        flipud: Probability of a vertical flip.
        mosaic: Probability of a mosaic.
        mixup: Probability of MixUp.
        wide: Fraction of batches that have a quarter as many crops of twice the size.
        blank: Probability of a constant crop, which simulates padding and nodata.
        hue: Hue range, as a fraction of 360°.
        saturation: Range of the relative change in saturation.
        brightness: Range of the relative change in brightness.
        contrast: Range of the relative change in contrast.
        gamma: Range of the natural logarithm of the gamma exponent.
        blur: Probability of Gaussian blur.
        bgr: Probability of reversing the channel order.
        noise: Probability of Gaussian noise.
    """

    degrees: float = 180.0
    quarter_turns: bool = False
    scale: tuple[float, float] = (0.75, 1.25)
    shear: float = 0.0
    translate: float = 0.5
    fliplr: float = 0.5
    flipud: float = 0.5
    mosaic: float = 0.8
    mixup: float = 0.0
    wide: float = 0.0
    blank: float = 0.01
    hue: float = 0.015
    saturation: float = 0.4
    brightness: float = 0.3
    contrast: float = 0.25
    gamma: float = 0.0
    blur: float = 0.0
    bgr: float = 0.0
    noise: float = 0.0


def draw_linear_map(augmentation: Augmentation, rng: np.random.Generator) -> np.ndarray:
    """Return a random matrix (2, 2) that rotates, shears, flips and scales."""
    angle = math.radians(rng.uniform(-augmentation.degrees, augmentation.degrees))
    rotation = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    if augmentation.quarter_turns and rng.random() < 0.5:
        rotation = rotation @ _QUARTER_TURN_MATRIX
    shear_angles = np.radians(rng.uniform(-augmentation.shear, augmentation.shear, 2))
    shear = np.eye(2) + np.tan(shear_angles) * (1 - np.eye(2))
    flip_signs = np.where(rng.random(2) < (augmentation.fliplr, augmentation.flipud), -1, 1)
    return flip_signs[:, None] * (shear @ rotation) * rng.uniform(*augmentation.scale)


def apply_photometric_transforms(
    pixels: np.ndarray, augmentation: Augmentation, rng: np.random.Generator
) -> np.ndarray:
    """Return uint8 `pixels` (H, W, C) after random gamma correction, blur, color jitter and noise."""
    if augmentation.gamma:
        exponent = math.exp(rng.uniform(-augmentation.gamma, augmentation.gamma))
        lookup_table = _round_to_uint8(np.linspace(0, 1, 256) ** exponent * 255)
        pixels = cv2.LUT(pixels, lookup_table).reshape(pixels.shape)
    if augmentation.blur and rng.random() < augmentation.blur:
        pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(*_BLUR_SIGMA_RANGE)).reshape(pixels.shape)
    pixels = _apply_color_jitter(pixels, augmentation, rng)
    if rng.random() < augmentation.noise:
        pixels = _round_to_uint8(pixels + rng.normal(0, _NOISE_SIGMA, pixels.shape))
    return pixels


def _apply_color_jitter(pixels: np.ndarray, augmentation: Augmentation, rng: np.random.Generator) -> np.ndarray:
    """Jitter brightness and contrast, and with three channels also saturation and hue, in one affine transform."""
    ranges = np.array([augmentation.brightness, augmentation.contrast, augmentation.saturation, augmentation.hue])
    brightness, contrast, saturation, hue = 1 + rng.uniform(-1, 1, 4) * ranges
    mean_intensity = float(pixels[::_MEAN_SAMPLING_STRIDE, ::_MEAN_SAMPLING_STRIDE].mean())
    gain = brightness * contrast
    bias = brightness * (1 - contrast) * mean_intensity
    if pixels.shape[2] != 3:
        return _round_to_uint8(np.arange(256) * gain + bias)[pixels]
    color_matrix = _build_color_matrix(saturation, 2 * math.pi * hue)
    if rng.random() < augmentation.bgr:
        color_matrix = color_matrix[::-1]
    return cv2.transform(pixels, np.column_stack([gain * color_matrix, np.full(3, bias)]))


def _build_color_matrix(saturation: float, hue_angle: float) -> np.ndarray:
    """Return the RGB matrix (3, 3) that rotates about the gray axis (Rodrigues' formula) and scales the chroma."""
    cosine = math.cos(hue_angle)
    sine = math.sin(hue_angle)
    hue_rotation = cosine * np.eye(3) + (1 - cosine) / 3 + sine / math.sqrt(3) * _GRAY_AXIS_CROSS_MATRIX
    return (saturation * np.eye(3) + (1 - saturation) * _LUMA_WEIGHTS) @ hue_rotation


def _round_to_uint8(values: np.ndarray) -> np.ndarray:
    return values.round().clip(0, 255).astype(np.uint8)
