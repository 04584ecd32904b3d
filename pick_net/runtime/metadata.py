"""The metadata of an export: Ultralytics' keys, and one JSON document of PICK-Net's."""

import json
from collections.abc import Mapping
from typing import Any

from pick_net.errors import InputError
from pick_net.runtime.inference_model import ForwardFunction, InferenceModel
from pick_net.structures.input_config import InputConfig

METADATA_KEY = "picknet"
EXPORT_FORMAT = 2


def serialize_metadata(input_config: InputConfig) -> str:
    """Return the JSON document that is stored under `METADATA_KEY`."""
    return json.dumps(
        {
            "format": EXPORT_FORMAT,
            "imaging": input_config.to_dict(),
            "input": "batch × channels × height × width; RGB; 8-bit values divided by 255",
            "output": "batch × (x, y, w, h, one score per class, angle) × cells; before NMS",
            "units": "input pixels; in LiteRT, x and w are divided by the input's width, y and h by its height",
            "angle": "radians, clockwise on screen, from the x axis to the side w; w need not be the longer side",
        }
    )


def parse_input_config(metadata: Mapping[str, Any]) -> InputConfig | None:
    """Return the stored input configuration, or None for an export of an upstream YOLO-OBB model.

    Raises:
        InputError: If the export has a newer format than `EXPORT_FORMAT`.
    """
    if METADATA_KEY not in metadata:
        return None
    document = json.loads(metadata[METADATA_KEY])
    if document["format"] > EXPORT_FORMAT:
        raise InputError(
            f"this export has format {document['format']}, and this version of PICK-Net reads formats up to "
            f"{EXPORT_FORMAT}. Upgrade the package."
        )
    return InputConfig.from_dict(document["imaging"])


def has_dynamic_shape(metadata: Mapping[str, Any]) -> bool:
    """Return whether the export accepts any tile size and batch size."""
    return bool(metadata.get("args", {}).get("dynamic"))


def build_inference_model(
    run: ForwardFunction, metadata: Mapping[str, Any], stream_count: int = 1, uses_bf16: bool = False
) -> InferenceModel:
    """Combine an export's forward function with its `metadata`. An upstream model runs at full resolution."""
    height, width = metadata["imgsz"]
    input_config = parse_input_config(metadata)
    return InferenceModel(
        run,
        names=list(metadata["names"].values()),
        input_config=input_config or InputConfig(tile_size=max(height, width), channels=metadata.get("channels", 3)),
        fixed_tile_size=None if has_dynamic_shape(metadata) else (width, height),
        batch_size=metadata["batch"],
        is_upstream=input_config is None,
        stream_count=stream_count,
        uses_bf16=uses_bf16,
    )
