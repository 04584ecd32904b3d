"""Test-time augmentation (TTA) with flips."""

from dataclasses import replace

import numpy as np

from pick_net.runtime.inference_model import InferenceModel

_FLIPS = ((2, 0), (1, 1))  # (axis of the (B, H, W, C) pixels, output row of that coordinate): horizontal, vertical


def apply_flip_tta(model: InferenceModel) -> InferenceModel:
    """Return `model` with the candidates of the horizontally and the vertically flipped tile appended to its own.

    The output has three times as many columns, all in the coordinates of the unflipped tile.
    """

    def run_with_flips(pixels: np.ndarray) -> np.ndarray:
        outputs = [model.run(pixels)]
        for axis, coordinate_row in _FLIPS:
            output = model.run(np.ascontiguousarray(np.flip(pixels, axis))).copy()
            output[:, coordinate_row] = pixels.shape[axis] - output[:, coordinate_row]
            output[:, -1] = -output[:, -1]  # a reflection negates the angle
            outputs.append(output)
        return np.concatenate(outputs, axis=2)

    return replace(model, run=run_with_flips)
