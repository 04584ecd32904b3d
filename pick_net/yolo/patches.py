"""Wrappers around the five Ultralytics functions in `upstream.WRAPPED_NAMES`.

Each wrapper passes upstream models through unchanged. The PICK-Net modules that need torch are imported only when a
PICK-Net model is requested.
"""

import functools
import importlib
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from pick_net.errors import NO_SPACE_ERRNOS, InputError, OutputError
from pick_net.utils.log_output import log_to_stderr
from pick_net.utils.resources import build_missing_model_error, resolve_model_path
from pick_net.yolo import CHECKPOINT_ENTRY_MODULE
from pick_net.yolo.command_line import record_command_arguments
from pick_net.yolo.model_config import HEAD_NAME, has_picknet_blocks, has_picknet_head, load_model_config
from pick_net.yolo.upstream import record_missing_name, validate_ultralytics_version

_PACKAGED_WEIGHTS_PREFIX = "picknet-"


def apply_patches(module: ModuleType) -> None:
    """Wrap the functions of one freshly imported Ultralytics module. A repeated call has no effect."""
    if module.__name__ == "ultralytics.cfg":
        _wrap_function(module, "entrypoint", _run_command)
    elif module.__name__ == "ultralytics.nn.tasks":
        _wrap_function(module, "yaml_model_load", _load_yaml)
        _wrap_function(module, "parse_model", _parse_model)
        _wrap_function(module, "torch_safe_load", _load_weights)
        _register_safe_global()
    elif module.__name__ == "ultralytics.engine.model":
        _wrap_function(module, "yaml_model_load", _load_yaml)
        _wrap_function(getattr(module, "Model", module), "__init__", _initialize_model)


def _wrap_function(namespace: object, name: str, replacement: Callable[..., Any]) -> None:
    """Replace `namespace.name` with a call of `replacement`, whose first argument is the original function."""
    original = vars(namespace).get(name)
    if original is None:
        record_missing_name(name)
        return
    if hasattr(original, "is_picknet_wrapper"):
        return

    @functools.wraps(original)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        return replacement(original, *args, **kwargs)

    wrapper.is_picknet_wrapper = True  # type: ignore[attr-defined]
    setattr(namespace, name, wrapper)


def _register_safe_global() -> None:
    """Allow `torch.load(weights_only=True)` to call the checkpoint entry function."""
    serialization = sys.modules["torch"].serialization
    if hasattr(serialization, "add_safe_globals"):  # an older torch must still run upstream models
        serialization.add_safe_globals([importlib.import_module(CHECKPOINT_ENTRY_MODULE).restore])


def _run_command(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    """Record the command's arguments, and report invalid input or a failed write without a traceback."""
    command = args[0] if args else kwargs.get("debug")
    arguments = command.split(" ") if command else sys.modules["ultralytics.utils"].ARGV
    try:
        with record_command_arguments(arguments), log_to_stderr():
            return original(*args, **kwargs)
    except (InputError, OSError) as error:
        is_expected = isinstance(error, InputError | OutputError) or error.errno in NO_SPACE_ERRNOS
        is_called_from_python = bool(args or kwargs)
        if is_called_from_python or not is_expected:
            raise
        sys.exit(f"yolo: {error}")


def _load_yaml(original: Callable[..., Any], path: Any, *args: Any, **kwargs: Any) -> Any:
    return load_model_config(path) or original(path, *args, **kwargs)


def _load_weights(original: Callable[..., Any], weight: Any, *args: Any, **kwargs: Any) -> Any:
    """Resolve packaged weights. They keep their bare name, so their exports are written to the working directory."""
    if not str(weight).startswith(_PACKAGED_WEIGHTS_PREFIX):
        return original(weight, *args, **kwargs)
    path = resolve_model_path(weight)
    if not path.exists():
        raise build_missing_model_error(weight)
    checkpoint, _ = original(str(path), *args, **kwargs)
    return checkpoint, weight


def _parse_model(original: Callable[..., Any], d: Any, *args: Any, **kwargs: Any) -> Any:
    """Build the layers of the model config `d`, which keeps its upstream name for keyword calls."""
    if not has_picknet_blocks(d):
        return original(d, *args, **kwargs)
    validate_ultralytics_version()
    from pick_net.yolo.model_builder import build_layers

    return build_layers(original, d, *args, **kwargs)


def _initialize_model(original: Callable[..., Any], yolo: Any, *args: Any, **kwargs: Any) -> None:
    """Patch the class of a `YOLO` object: before it builds a PICK-Net YAML, or after it loads a PICK-Net file."""
    source = args[0] if args else kwargs.get("model")
    if isinstance(source, str | Path) and has_picknet_head(load_model_config(str(source).strip())):
        _patch_model_class(yolo)
    original(yolo, *args, **kwargs)
    model = getattr(yolo, "model", None)
    if has_picknet_head(getattr(model, "yaml", None)) or _is_picknet_export(model):
        _patch_model_class(yolo)
        yolo.overrides.pop("imgsz", None)  # the training crop size is not a default for any other mode


def _is_picknet_export(model: object) -> bool:
    """Return whether `model` is the path of a PICK-Net export. Must not fail on an unsupported Ultralytics."""
    if not isinstance(model, str | Path):
        return False
    backend_class = getattr(sys.modules.get("ultralytics.nn.backends.base"), "BaseBackend", None)
    read_metadata = getattr(backend_class, "read_metadata", None)
    return read_metadata is not None and read_metadata(model).get("head") == HEAD_NAME


def _patch_model_class(yolo: Any) -> None:
    validate_ultralytics_version()
    from pick_net.yolo.api import patch_model_class

    patch_model_class(yolo)
