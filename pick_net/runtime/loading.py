"""Loading a checkpoint or an export, of PICK-Net or of an upstream YOLO-OBB model, as an `InferenceModel`."""

import math
from collections import deque
from functools import partial
from pathlib import Path

import numpy as np

from pick_net.errors import InputError
from pick_net.runtime.backends.registry import can_run_without_torch, load_backend
from pick_net.runtime.inference_model import ForwardFunction, InferenceModel
from pick_net.runtime.metadata import build_inference_model, has_dynamic_shape
from pick_net.utils.cpu import get_thread_count
from pick_net.utils.resources import build_missing_model_error


def load_model(path: Path, device: str | None = None, stream_count: int = 1) -> InferenceModel:
    """Load any supported model. Torch is imported only if no light backend runs the model on `device`.

    `stream_count` applies to the light backends, as in `load_exported_model`.
    """
    if not path.exists():
        raise build_missing_model_error(path)
    if can_run_without_torch(path, device):
        return load_exported_model(path, stream_count)
    from pick_net.yolo.backend import load_torch_model

    return load_torch_model(path, device)


def load_exported_model(path: Path, stream_count: int = 1) -> InferenceModel:
    """Load an ONNX, OpenVINO, NCNN or LiteRT export, with the CPU threads divided among `stream_count` streams."""
    stream_count = min(stream_count, get_thread_count())
    pool = _BackendPool(path, get_thread_count() // stream_count)
    metadata = pool.metadata
    has_embedded_nms = metadata.get("end2end") or metadata.get("args", {}).get("nms")
    validate_raw_obb(path, metadata.get("task"), bool(has_embedded_nms))
    run = pool.run if has_dynamic_shape(metadata) else partial(_run_fixed_batches, pool.run, metadata["batch"])
    return build_inference_model(run, metadata, stream_count, pool.uses_bf16)


def validate_raw_obb(name: object, task: str | None, end_to_end: bool) -> None:
    """Raise `InputError` unless the model `name` outputs oriented boxes before NMS."""
    if task != "obb":
        raise InputError(f"{name} is not a PICK-Net or YOLO-OBB model (its task is {task or 'not stated'})")
    if end_to_end:
        raise InputError(f"{name} was exported with a cap on its detections. Export it again without the nms argument.")


def pixels_to_input(pixels: np.ndarray) -> np.ndarray:
    """Convert uint8 `pixels` (B, H, W, C) to float32 (B, C, H, W) in [0, 1]."""
    inputs = pixels.transpose(0, 3, 1, 2).astype(np.float32, order="C")
    inputs *= np.float32(1 / 255)
    return inputs


class _BackendPool:
    """Gives each concurrent caller its own backend. Another one is loaded whenever all are busy."""

    def __init__(self, path: Path, thread_count: int) -> None:
        self._load_backend = partial(load_backend, path, thread_count)
        backend = self._load_backend()
        self.metadata = backend.metadata
        self.uses_bf16 = backend.uses_bf16
        self._idle_backends = deque([backend])  # its pop and append are atomic

    def run(self, pixels: np.ndarray) -> np.ndarray:
        try:
            backend = self._idle_backends.pop()
        except IndexError:
            backend = self._load_backend()
        output = backend.infer(pixels_to_input(pixels))
        self._idle_backends.append(backend)
        return output


def _run_fixed_batches(run: ForwardFunction, batch_size: int, pixels: np.ndarray) -> np.ndarray:
    """Run any number of tiles in batches of exactly `batch_size`, padding the last one with repeated tiles."""
    if len(pixels) == batch_size:
        return run(pixels)
    batch_count = math.ceil(len(pixels) / batch_size)
    batches = np.resize(pixels, (batch_count, batch_size, *pixels.shape[1:]))
    return np.concatenate([run(batch) for batch in batches])[: len(pixels)]
