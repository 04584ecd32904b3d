"""The OpenVINO backend, on the CPU."""

import os
from functools import cache
from pathlib import Path

import numpy as np
import openvino

from pick_net.runtime.backends.base import Backend, find_model_file, read_sidecar_metadata, uses_all_cores
from pick_net.runtime.backends.openvino_bf16 import convert_features_to_bf16
from pick_net.runtime.metadata import METADATA_KEY


@cache
def get_core() -> openvino.Core:
    """Return the process's only `Core`.

    Each `Core` installs an alternate signal stack. If two are freed out of order, the next signal crashes the process.
    """
    return openvino.Core()


def should_use_bf16(quantize: int | None) -> bool:
    """Return whether feature maps run in bfloat16: if it is the CPU's default, unless the export has `quantize=32`.

    Windows is excluded, as in Ultralytics, because OpenVINO's bfloat16 kernels fail there.
    """
    default_precision = get_core().get_property("CPU", "INFERENCE_PRECISION_HINT").get_type_name()
    return default_precision == "bf16" and quantize != 32 and os.name != "nt"


def create_backend(path: Path, thread_count: int) -> Backend:
    """Load an OpenVINO export from its directory or its `.xml` file. Coordinates are computed in float32."""
    model_file = find_model_file(path, ".xml")
    model = get_core().read_model(model_file)
    metadata = read_sidecar_metadata(model_file)
    uses_bf16 = should_use_bf16(metadata.get("args", {}).get("quantize"))
    if uses_bf16:
        convert_features_to_bf16(model, is_upstream=METADATA_KEY not in metadata)
    config: dict[str, object] = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_PRECISION_HINT": "dynamic" if uses_bf16 else "f32",
    }
    if not uses_all_cores(thread_count):
        # With pinning, every stream would be bound to the same first cores.
        config |= {"INFERENCE_NUM_THREADS": thread_count, "ENABLE_CPU_PINNING": False}
    request = get_core().compile_model(model, "CPU", config).create_infer_request()

    def infer(inputs: np.ndarray) -> np.ndarray:
        return request.infer([inputs], share_inputs=True)[0]

    return Backend(infer, metadata, uses_bf16)
