"""Translation between Ultralytics' prediction arguments and the detector's settings."""

from typing import Any

import numpy as np

from pick_net.postprocess.config import get_default_iou_threshold
from pick_net.runtime.detector import Detector, build_detector
from pick_net.runtime.inference_model import InferenceModel
from pick_net.structures.input_config import InputConfig

_UNLIMITED_DETECTIONS = 2**31 - 1


def get_prediction_defaults(input_config: InputConfig) -> dict[str, Any]:
    """Return the arguments whose defaults differ from Ultralytics'. `imgsz=None` selects the model's tile size."""
    return {"imgsz": None, "iou": get_default_iou_threshold(input_config), "max_det": _UNLIMITED_DETECTIONS}


def build_detector_from_args(model: InferenceModel, args: Any, batch_size: int) -> Detector:
    """Build the detector for `args.conf`, `iou`, `agnostic_nms`, `classes`, `imgsz` and `augment`."""
    return build_detector(
        model,
        args.conf,
        iou_threshold=args.iou,
        class_agnostic=args.agnostic_nms,
        class_ids=None if args.classes is None else np.atleast_1d(args.classes).tolist(),
        tile_size=None if args.imgsz is None else convert_imgsz(args.imgsz),
        batch_size=batch_size,
        flip_tta=args.augment,
    )


def convert_imgsz(imgsz: int | list[int]) -> tuple[int, int]:
    """Convert Ultralytics' `imgsz`, which is an edge length or (height, width), to (width, height)."""
    lengths = np.atleast_1d(imgsz).tolist()
    return lengths[-1], lengths[0]
