"""The NCNN backend."""

from pathlib import Path

import ncnn
import numpy as np

from pick_net.runtime.backends.base import Backend, find_model_file, read_sidecar_metadata


def create_backend(path: Path, thread_count: int) -> Backend:
    """Load an NCNN export from its directory or its `.param` file."""
    model_file = find_model_file(path, ".param")
    net = ncnn.Net()
    # Half precision, NCNN's default on Arm, cannot represent a pixel coordinate.
    net.opt.use_fp16_storage = False
    net.opt.use_fp16_packed = False
    net.opt.use_fp16_arithmetic = False
    net.opt.num_threads = min(net.opt.num_threads, thread_count)
    if net.load_param(str(model_file)) or net.load_model(str(model_file.with_suffix(".bin"))):
        raise ValueError(f"NCNN failed to read {model_file.name} or its weights")

    def infer_image(image: np.ndarray) -> np.ndarray:
        with net.create_extractor() as extractor:
            extractor.input(net.input_names()[0], ncnn.Mat(image))
            return np.array(extractor.extract(net.output_names()[0])[1])

    def infer(inputs: np.ndarray) -> np.ndarray:
        return np.stack([infer_image(image) for image in inputs])

    return Backend(infer, read_sidecar_metadata(model_file))
