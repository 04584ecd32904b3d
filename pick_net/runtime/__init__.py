"""Inference with an exported model, without torch or Ultralytics.

>>> model = Model("best.onnx")
>>> detections = model("harbor.jpg")  # or an RGB array
>>> detections.boxes, detections.quads, detections.scores, [model.names[class_id] for class_id in detections.classes]
"""

from pathlib import Path

import numpy as np

from pick_net.io.image_files import open_image_source
from pick_net.io.image_source import source_from_array
from pick_net.runtime.detector import build_detector
from pick_net.runtime.loading import load_exported_model
from pick_net.structures.detections import Detections
from pick_net.structures.scores import DEFAULT_CONFIDENCE


class Model:
    """An ONNX, OpenVINO, NCNN or LiteRT export, with tiling and post-processing.

    Args:
        path: The export's file or directory.
        confidence: The score that a detection must exceed.
        iou: The NMS threshold within a class. The default depends on the model's box type.
        tile: The tile edge length in pixels, for a dynamic-shape export. A smaller one needs less memory.
    """

    def __init__(
        self,
        path: str | Path,
        confidence: float = DEFAULT_CONFIDENCE,
        iou: float | None = None,
        tile: int | None = None,
    ) -> None:
        model = load_exported_model(Path(path))
        self.names = model.names
        self.detector = build_detector(model, confidence, iou_threshold=iou, tile_size=tile)

    def __call__(self, image: str | Path | np.ndarray, bgr: bool = False) -> Detections:
        """Detect objects in an image file or an array (H, W, C). Pass `bgr=True` for frames from OpenCV."""
        input_config = self.detector.model.input_config
        if isinstance(image, np.ndarray):
            return self.detector.detect_objects(source_from_array("the array", image, input_config, bgr))
        with open_image_source(Path(image), input_config) as source:
            return self.detector.detect_objects(source)
