"""Errors and warnings that are collected while a dataset is read."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pick_net.errors import InputError

MAX_REPORTED_MESSAGES = 20


@dataclass
class Diagnostics:
    """Accumulated messages, so that one run reports every invalid file."""

    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def raise_errors(self) -> None:
        """Raise one `InputError` that lists the errors, if there are any."""
        if self.errors:
            raise InputError(format_messages(self.errors))


def format_messages(messages: Sequence[str]) -> str:
    """Return the first `MAX_REPORTED_MESSAGES` messages, one per line, and the count of the others."""
    lines = list(messages[:MAX_REPORTED_MESSAGES])
    if len(messages) > MAX_REPORTED_MESSAGES:
        lines.append(f"… and {len(messages) - MAX_REPORTED_MESSAGES} more")
    return "\n".join(lines)
