"""Selecting the backend of an export. A backend's module, and with it its runtime, is imported only when needed."""

from importlib import import_module
from pathlib import Path

from pick_net.errors import InputError
from pick_net.runtime.backends.base import Backend
from pick_net.utils.cpu import get_thread_count

# Each of these modules has `create_backend(path, thread_count) -> Backend`.
_MODULES_BY_SUFFIX = {".onnx": "onnxruntime", ".xml": "openvino", ".param": "ncnn", ".tflite": "litert"}
_DIRECTORY_EXPORT_SUFFIXES = (".xml", ".param")


def can_run_without_torch(path: Path, device: str | None) -> bool:
    """Return whether `path` is an export with a backend in this package, and `device` is the CPU or unspecified."""
    return _find_backend_module(path) is not None and device in (None, "cpu")


def load_backend(path: Path, thread_count: int | None = None) -> Backend:
    """Load an export in its runtime, by default with all available threads.

    Raises:
        InputError: If the export is missing, unsupported or corrupt, or if its runtime is not installed.
    """
    if not path.exists():
        raise InputError(f"{path}: no such export. Create one with `yolo export`.")
    module_name = _find_backend_module(path)
    if module_name is None:
        raise InputError(f"{path} is not an ONNX, OpenVINO, NCNN or LiteRT export. Create one with `yolo export`.")
    try:
        module = import_module(f"pick_net.runtime.backends.{module_name}")
        return module.create_backend(path, thread_count or get_thread_count())
    except ImportError as error:
        raise InputError(f"{path} needs its runtime: pip install {error.name}") from error
    except Exception as error:  # the runtimes' exceptions have no common base class
        raise InputError(f"{path} cannot be loaded ({' '.join(str(error).split())})") from error


def _find_backend_module(path: Path) -> str | None:
    """Identify a file by its suffix, and an OpenVINO or NCNN directory by the suffixes of its files."""
    if path.is_dir():
        for file in path.iterdir():
            if file.suffix in _DIRECTORY_EXPORT_SUFFIXES:
                return _MODULES_BY_SUFFIX[file.suffix]
    return _MODULES_BY_SUFFIX.get(path.suffix.lower())
