"""The only PICK-Net name that checkpoints store. The import hook serves this file as `ultralytics.picknet`.

Ultralytics runs `pip install` for any missing module that a checkpoint names, except its own submodules, for which it
raises an error. Neither the module name nor the function name may change.
"""

from typing import Any

from pick_net.yolo.upstream import validate_ultralytics_version


def restore(stored: dict[str, Any]) -> Any:
    """Return the model or block that `SerializableModule` pickled as `stored`."""
    validate_ultralytics_version()
    # This file is imported with Ultralytics, and upstream models must not load the PICK-Net layers.
    from pick_net.yolo.checkpoint_loader import restore_module

    return restore_module(stored)
