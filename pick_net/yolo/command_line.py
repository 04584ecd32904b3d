"""The arguments of the running `yolo` command.

The command adds its own defaults before it calls the model, so the model cannot tell them from the user's arguments.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

_command_arguments: ContextVar[Sequence[str] | None] = ContextVar("command_arguments", default=None)


@contextmanager
def record_command_arguments(arguments: Sequence[str]) -> Iterator[None]:
    """Mark the context as running a `yolo` command with `arguments`."""
    token = _command_arguments.set(arguments)
    try:
        yield
    finally:
        _command_arguments.reset(token)


def is_command_default(value: str) -> bool:
    """Return whether a `yolo` command is running and none of its arguments contains `value`."""
    arguments = _command_arguments.get()
    return arguments is not None and not any(value in argument for argument in arguments)
