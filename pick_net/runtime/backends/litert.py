"""The LiteRT (TensorFlow Lite) backend."""

import json
import zipfile
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter

from pick_net.runtime.backends.base import Backend


def create_backend(path: Path, thread_count: int) -> Backend:
    """Load a `.tflite` file, whose metadata is in an appended ZIP archive."""
    interpreter = Interpreter(str(path), num_threads=thread_count)
    interpreter.allocate_tensors()
    [input_info] = interpreter.get_input_details()
    [output_info] = interpreter.get_output_details()

    def infer(inputs: np.ndarray) -> np.ndarray:
        interpreter.set_tensor(input_info["index"], inputs)
        interpreter.invoke()
        output = interpreter.get_tensor(output_info["index"])
        height, width = inputs.shape[2:]
        output[:, :4] *= np.array([width, height, width, height])[:, None]  # Ultralytics normalizes the boxes
        return output

    with zipfile.ZipFile(path) as archive:
        return Backend(infer, json.loads(archive.read("metadata.json")))
