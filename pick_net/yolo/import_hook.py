"""A post-import hook that patches Ultralytics' modules when they are imported.

Every Python process in the environment imports this file at start-up, so its top level imports only modules that the
interpreter has loaded already.
"""

import sys

from pick_net.yolo import CHECKPOINT_ENTRY_MODULE

TYPE_CHECKING = False  # avoids importing `typing`
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.abc import Loader
    from importlib.machinery import ModuleSpec
    from types import ModuleType

_PATCHED_MODULES = ("ultralytics.cfg", "ultralytics.nn.tasks", "ultralytics.engine.model")


def install_import_hook() -> None:
    """Patch the Ultralytics modules that are imported already, and the others when they are imported."""
    sys.meta_path.insert(0, _PatchingFinder())
    for name in _PATCHED_MODULES:
        if name in sys.modules:
            _patch_module(sys.modules[name])


class _PatchingFinder:
    """A meta path finder that serves the checkpoint entry module and adds patching to the other finders' loaders."""

    def find_spec(
        self, name: str, path: "Sequence[str] | None" = None, target: "ModuleType | None" = None
    ) -> "ModuleSpec | None":
        if name == CHECKPOINT_ENTRY_MODULE:
            return _build_checkpoint_entry_spec()
        if name not in _PATCHED_MODULES:
            return None
        for finder in sys.meta_path:
            if finder is self or not hasattr(finder, "find_spec"):
                continue
            spec = finder.find_spec(name, path, target)
            if spec is None:
                continue
            if spec.loader:
                _patch_after_execution(spec.loader, name)
            return spec
        return None


def _build_checkpoint_entry_spec() -> "ModuleSpec | None":
    from importlib.util import spec_from_file_location
    from pathlib import Path

    return spec_from_file_location(CHECKPOINT_ENTRY_MODULE, Path(__file__).with_name("checkpoint_entry.py"))


def _patch_after_execution(loader: "Loader", module_name: str) -> None:
    execute_module = loader.exec_module

    def execute_and_patch_module(module: "ModuleType") -> None:
        execute_module(module)
        if module.__name__ == module_name:  # one loader may serve many modules
            _patch_module(module)

    loader.exec_module = execute_and_patch_module  # type: ignore[method-assign]


def _patch_module(module: "ModuleType") -> None:
    from pick_net.yolo.patches import apply_patches

    apply_patches(module)
