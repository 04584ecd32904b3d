"""Adapters from torch models and Ultralytics backends to `InferenceModel`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from ultralytics.nn.autobackend import AutoBackend
from ultralytics.nn.backends.base import BaseBackend
from ultralytics.nn.tasks import load_checkpoint
from ultralytics.utils import DEFAULT_CFG
from ultralytics.utils.torch_utils import select_device

from pick_net.errors import InputError
from pick_net.nn.cuda_graph import CudaGraphRunner
from pick_net.runtime.backends.registry import can_run_without_torch
from pick_net.runtime.inference_model import InferenceModel
from pick_net.runtime.loading import load_exported_model, validate_raw_obb
from pick_net.runtime.metadata import build_inference_model
from pick_net.structures.input_config import InputConfig
from pick_net.utils.cpu import get_thread_count
from pick_net.utils.resources import resolve_model_path
from pick_net.utils.torch_cpu import override_torch_threads
from pick_net.yolo.model import PickNetModel

_GPU_BATCH_SIZE = 8
_CUDA_GRAPH_WARMUP_RUN_COUNT = 4  # video frames and tiles repeat their size, but the images of a directory may not
_SIZE_LIMITED_FORMATS = ("engine", "coreml")
_MAX_DYNAMIC_SIZE_FACTOR = 2  # times imgsz: the largest input of a dynamic export in _SIZE_LIMITED_FORMATS


class _RuntimeBackendAdapter(BaseBackend):
    """Runs an export with `pick_net.runtime`.

    Ultralytics lets OpenVINO and NCNN compute every layer in 16 bits, which is too coarse for pixel coordinates.
    """

    def load_model(self, weight: str) -> None:
        self.inference_model = load_exported_model(Path(weight))
        self.apply_metadata(self.read_metadata(weight))

    def forward(self, im: torch.Tensor) -> np.ndarray:
        return self.inference_model.run(tensor_to_pixels(im))


class _PickNetAutoBackend(AutoBackend):
    _BACKEND_MAP = AutoBackend._BACKEND_MAP | {"openvino": _RuntimeBackendAdapter, "ncnn": _RuntimeBackendAdapter}


def tensor_to_pixels(images: torch.Tensor) -> np.ndarray:
    """Convert floats `(B, C, H, W)` in [0, 1] to uint8 `(B, H, W, C)`."""
    return (images * 255).round().clamp(0, 255).byte().permute(0, 2, 3, 1).contiguous().cpu().numpy()


def load_backend(
    model: torch.nn.Module | str | Path, device: torch.device | str, args: Any = DEFAULT_CFG, verbose: bool = True
) -> AutoBackend:
    """Load a copy of a module, a checkpoint or an export into Ultralytics' `AutoBackend`.

    A `device` that is a string, such as `intel:gpu`, is left to Ultralytics' own backends.
    """
    backend_class = _PickNetAutoBackend if isinstance(device, torch.device) else AutoBackend
    options = {"dnn": args.dnn, "fp16": args.quantize == 16, "channels_last": args.channels_last, "end2end": False}
    if isinstance(model, torch.nn.Module):
        return backend_class(deepcopy(model), device, verbose=verbose, **options).eval()
    with _translate_load_error(model):
        return backend_class(str(model), device, verbose=verbose, **options).eval()


def load_torch_model(path: Path, device: str | None) -> InferenceModel:
    """Load any PICK-Net or YOLO-OBB model that Ultralytics supports. On a CPU, an export runs without torch."""
    if can_run_without_torch(path, device):
        return load_exported_model(path)
    try:
        torch_device = select_device(device or "", verbose=False)
    except ValueError as error:
        raise InputError(f"device {device} is not available. Omit it, or pass a device such as cpu or 0.") from error
    backend = load_backend(path, torch_device, verbose=False)
    validate_raw_obb(path, backend.task or getattr(backend.model, "task", None), backend.end2end)
    return wrap_backend(backend)


def load_picknet_checkpoint(path: Path) -> PickNetModel:
    """Load the model of a PICK-Net checkpoint. Raise `InputError` for any other file."""
    if path.suffix.lower() != ".pt" or not resolve_model_path(path).is_file():
        raise InputError(f"{path} is not a checkpoint (.pt) file")
    with _translate_load_error(path):
        model, _ = load_checkpoint(str(path))
    if not isinstance(model, PickNetModel):
        raise InputError(f"{path} is not a PICK-Net checkpoint")
    return model


@contextmanager
def _translate_load_error(path: str | Path) -> Iterator[None]:
    """Convert the `TypeError` that Ultralytics raises for an invalid model file to an `InputError`."""
    try:
        yield
    except TypeError as error:
        raise InputError(
            f"{path} is corrupt or is not a model. Pass a .pt checkpoint or the output of `yolo export`."
        ) from error


def wrap_torch_model(model: PickNetModel) -> InferenceModel:
    """Wrap `model` without copying or fusing it, so that it can be evaluated during training."""
    parameter = next(model.parameters())
    run = _build_run_function(model, parameter.device, use_fp16=parameter.dtype == torch.float16, runs_in_torch=True)
    return InferenceModel(run, list(model.names.values()), model.input_config)


def wrap_backend(backend: AutoBackend) -> InferenceModel:
    """Wrap a result of `load_backend`, which may be compiled. An upstream model runs at full resolution."""
    if isinstance(backend.backend, _RuntimeBackendAdapter):
        return backend.inference_model
    if backend.format == "pt":
        return _wrap_checkpoint_backend(backend)
    return _wrap_export_backend(backend)


def _wrap_checkpoint_backend(backend: AutoBackend) -> InferenceModel:
    model = backend.model
    is_upstream = not isinstance(model, PickNetModel)
    is_compiled = not isinstance(backend, AutoBackend)
    use_cuda_graphs = not is_upstream and not is_compiled
    run = _build_run_function(
        backend, backend.device, use_fp16=backend.fp16, runs_in_torch=True, use_cuda_graphs=use_cuda_graphs
    )
    if is_upstream:
        input_config = InputConfig(tile_size=int(np.max(model.args["imgsz"])), channels=backend.channels)
    else:
        input_config = model.input_config
    batch_size = backend.batch if backend.device.type == "cpu" else _GPU_BATCH_SIZE
    names = list(backend.names.values())
    return InferenceModel(run, names, input_config, batch_size=batch_size, is_upstream=is_upstream)


def _wrap_export_backend(backend: AutoBackend) -> InferenceModel:
    runs_in_torch = backend.format == "torchscript"
    run = _build_run_function(backend, backend.device, use_fp16=backend.fp16, runs_in_torch=runs_in_torch)
    # The backend's attributes take precedence: Ultralytics completes and corrects them from the loaded graph.
    metadata = {
        **backend.metadata,
        "names": backend.names,
        "imgsz": backend.imgsz,
        "batch": backend.batch,
        "channels": backend.channels,
        "args": {"dynamic": backend.dynamic},
    }
    model = build_inference_model(run, metadata)
    if backend.format in _SIZE_LIMITED_FORMATS:
        return replace(model, max_tile_size=_MAX_DYNAMIC_SIZE_FACTOR * min(backend.imgsz))
    return model


def _build_run_function(
    model: torch.nn.Module, device: torch.device, use_fp16: bool, runs_in_torch: bool, use_cuda_graphs: bool = False
) -> Callable[[np.ndarray], np.ndarray]:
    """Return an `InferenceModel.run` for `model`, which takes floats `(B, C, H, W)` in [0, 1]."""
    dtype = torch.float16 if use_fp16 else torch.float32
    # With another runtime, torch only converts the pixels, and its idle threads would spin against the runtime's.
    thread_count = get_thread_count() if runs_in_torch else 1

    def forward(pixels: torch.Tensor) -> list[torch.Tensor]:
        images = pixels.permute(0, 3, 1, 2)  # channels-last, which only torch accepts
        if not runs_in_torch:
            images = images.contiguous()
        output = model(images.to(dtype).div_(255))
        predictions = output[0] if isinstance(output, list | tuple) else output
        return [predictions.float()]

    run_forward = CudaGraphRunner(forward, _CUDA_GRAPH_WARMUP_RUN_COUNT) if use_cuda_graphs else forward

    @torch.inference_mode()
    def run(pixels: np.ndarray) -> np.ndarray:
        with override_torch_threads(thread_count):
            writable_pixels = np.require(pixels, requirements="W")
            [predictions] = run_forward(torch.from_numpy(writable_pixels).to(device))
            return predictions.cpu().numpy()

    return run
