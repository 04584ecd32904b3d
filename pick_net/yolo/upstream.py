"""The contract with Ultralytics: the supported versions, and every private name that PICK-Net uses or overrides.

An override of a renamed private method would silently stop running, so the tests check each entry of the tables here
against the installed version. This module is loaded together with Ultralytics, and has no heavy import.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

MIN_VERSION = (8, 4, 180)
MAX_VERSION = (8, 4, 190)


class UpstreamName(NamedTuple):
    """A function, class or attribute of Ultralytics.

    Attributes:
        module: The module that holds it.
        path: Its dotted path within `module`.
        parameters: For a function, the expected parameter names in order, without `self`.
    """

    module: str
    path: str
    parameters: tuple[str, ...] | None = None


WRAPPED_NAMES = (
    UpstreamName("ultralytics.cfg", "entrypoint", ("debug",)),
    UpstreamName("ultralytics.nn.tasks", "yaml_model_load", ("path",)),
    UpstreamName("ultralytics.nn.tasks", "parse_model", ("d", "ch", "verbose")),
    UpstreamName("ultralytics.nn.tasks", "torch_safe_load", ("weight", "safe_only")),
    UpstreamName("ultralytics.engine.model", "yaml_model_load", ("path",)),
    UpstreamName("ultralytics.engine.model", "Model.__init__", ("model", "task", "verbose")),
)
"""The functions that `patches.py` wraps."""

PRIVATE_NAMES = (
    # api.py
    UpstreamName("ultralytics.engine.model", "Model._smart_load", ("key",)),
    UpstreamName("ultralytics.engine.model", "Model._reset_ckpt_args", ("args",)),
    UpstreamName("ultralytics.engine.model", "Model._val_data", ()),
    UpstreamName("ultralytics.engine.model", "Model._check_is_pytorch_model", ()),
    # backend.py
    UpstreamName("ultralytics.nn.autobackend", "AutoBackend._BACKEND_MAP"),
    # prediction_sources.py
    UpstreamName("ultralytics.data.loaders", "IMG_FORMATS"),
    UpstreamName("ultralytics.data.loaders", "LoadImagesAndVideos._new_video", ("path",)),
    # restrict_config_parsing
    UpstreamName("ultralytics.nn.tasks", "_SafeLoad._local"),
    # trainer.py
    UpstreamName("ultralytics.engine.trainer", "BaseTrainer._do_train", ()),
    UpstreamName("ultralytics.engine.trainer", "BaseTrainer._setup_ddp", ()),
    UpstreamName("ultralytics.engine.trainer", "BaseTrainer._setup_train", ()),
    UpstreamName("ultralytics.engine.trainer", "BaseTrainer._get_warmup_iterations", ("num_batches",)),
    UpstreamName("ultralytics.engine.trainer", "BaseTrainer._load_checkpoint_state", ("ckpt",)),
)
"""The private names that PICK-Net uses or overrides."""

_missing_names: list[str] = []
_UNSET = object()


def record_missing_name(name: str) -> None:
    """Record that Ultralytics lacks a function to wrap. The error is deferred until a PICK-Net model is requested."""
    _missing_names.append(name)


def format_version_range() -> str:
    """Return the supported versions as a pip requirement."""
    min_version = ".".join(map(str, MIN_VERSION))
    max_version = ".".join(map(str, MAX_VERSION))
    return f"ultralytics>={min_version},<={max_version}"


def validate_ultralytics_version() -> None:
    """Raise `RuntimeError` if the imported Ultralytics is unsupported. Upstream models never reach this check."""
    version = sys.modules["ultralytics"].__version__
    release = tuple(int(component) for component in re.findall(r"\d+", version)[:3])
    if MIN_VERSION <= release <= MAX_VERSION and not _missing_names:
        return
    detail = f", which lacks {', '.join(_missing_names)}" if _missing_names else ""
    raise RuntimeError(
        f"PICK-Net cannot extend Ultralytics {version}{detail}. Run: pip install '{format_version_range()}'"
    )


@contextmanager
def override_attributes(target: object, **values: object) -> Iterator[None]:
    """Set attributes of `target` within the context. On exit, restore them, or delete those that did not exist."""
    previous_values = {name: getattr(target, name, _UNSET) for name in values}
    try:
        for name, value in values.items():
            setattr(target, name, value)
        yield
    finally:
        for name, value in previous_values.items():
            if value is _UNSET:
                delattr(target, name)
            else:
                setattr(target, name, value)


def restrict_config_parsing() -> AbstractContextManager[None]:
    """Return a context in which Ultralytics parses model configs without `eval`, in the current thread."""
    from ultralytics.nn.tasks import _SafeLoad

    return override_attributes(_SafeLoad._local, active=True)
