"""The ONNX Runtime backend."""

import ast
from pathlib import Path

import numpy as np
import onnxruntime

from pick_net.runtime.backends.base import Backend, uses_all_cores

_LITERAL_KEYS = ("names", "imgsz", "args", "batch", "channels", "end2end")  # ONNX stores their values as strings


def create_backend(path: Path, thread_count: int) -> Backend:
    """Load an ONNX file, on CUDA if that provider is installed and otherwise on the CPU."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 0 if uses_all_cores(thread_count) else thread_count
    # Idle workers that spin would take the cores from the thread that reads the next tile.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    providers = [name for name in onnxruntime.get_available_providers() if name.startswith(("CUDA", "CPU"))]
    session = onnxruntime.InferenceSession(path, options, providers=providers)
    [input_info] = session.get_inputs()
    input_dtype = np.float16 if "float16" in input_info.type else np.float32

    def infer(inputs: np.ndarray) -> np.ndarray:
        return session.run(None, {input_info.name: inputs.astype(input_dtype, copy=False)})[0]

    strings = session.get_modelmeta().custom_metadata_map
    literals = {key: ast.literal_eval(strings[key]) for key in _LITERAL_KEYS if key in strings}
    return Backend(infer, strings | literals)
