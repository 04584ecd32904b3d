import numpy as np

from pick_net.runtime.inference_model import InferenceModel
from pick_net.runtime.tta import apply_flip_tta
from pick_net.structures.input_config import InputConfig


def locate_brightest_pixel(pixels):
    row, column = np.unravel_index(pixels[0, ..., 0].argmax(), pixels.shape[1:3])
    return np.array([column + 0.5, row + 0.5, 8, 4, 0.9, 0.25]).reshape(1, 6, 1)


def test_flip_tta_maps_flipped_boxes_back():
    pixels = np.zeros((1, 32, 64, 3), np.uint8)
    pixels[0, 5, 10] = 255
    model = apply_flip_tta(InferenceModel(locate_brightest_pixel, ["ship"], InputConfig()))
    assert model.run(pixels)[0].T.tolist() == [[10.5, 5.5, 8, 4, 0.9, angle] for angle in (0.25, -0.25, -0.25)]
