"""A stub model that detects white rectangles exactly, and scenes for it."""

import cv2
import numpy as np
import rasterio

from pick_net.runtime.inference_model import InferenceModel
from pick_net.structures.input_config import InputConfig

WGS84_TRANSFORM = rasterio.Affine(9e-6, 0, 10, 0, -4.5e-6, 60)
SCENE_BOXES = np.array(
    [[60, 50, 40, 20, 0], [120, 400, 16, 36, 0], [320, 240, 44, 12, 0], [560, 100, 24, 32, 0]], dtype=float
)
_ANCHOR_COUNT = 16


def draw_scene(boxes=SCENE_BOXES, size=(640, 480)):
    """Return dark RGB pixels with a white rectangle for each axis-aligned box."""
    pixels = np.full((size[1], size[0], 3), 30, np.uint8)
    for x, y, width, height, _ in boxes.astype(int):
        pixels[y - height // 2 : y + height // 2, x - width // 2 : x + width // 2] = 255
    return pixels


def build_stub_model(names=("ship", "car"), **input_options):
    """Return a model that reports each white connected component as class 0 with a score of 0.9."""

    def run_model(batch):
        outputs = np.zeros((len(batch), 4 + len(names) + 1, _ANCHOR_COUNT), np.float32)
        for pixels, output in zip(batch, outputs, strict=True):
            _, _, components, _ = cv2.connectedComponentsWithStats((pixels[..., 0] > 140).astype(np.uint8))
            for column, (left, top, width, height, _) in enumerate(components[1:]):
                output[:5, column] = left + width / 2, top + height / 2, width, height, 0.9
        return outputs

    return InferenceModel(run_model, list(names), InputConfig(**input_options))


def install_stub_model(monkeypatch, directory, model=None):
    """Make scans load `model`, by default the stub, and return a model path to pass to them."""
    monkeypatch.setattr("pick_net.scenes.config.load_model", lambda *_: model or build_stub_model())
    path = directory / "stub.onnx"
    path.touch()
    return path


def get_only_scene(result):
    [scene] = result.scenes.values()
    return scene


def get_sorted_centers(scene):
    return np.array(sorted(scene.quads.mean(axis=1).tolist()))
