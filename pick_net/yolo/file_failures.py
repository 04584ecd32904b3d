"""Per-file error isolation for a prediction over several files."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from ultralytics.utils import LOGGER

from pick_net.annotations.diagnostics import format_messages
from pick_net.errors import InputError
from pick_net.utils.filesystem import escape_undecodable_bytes


class FileFailures:
    """The files of one prediction that were skipped because of an error.

    Attributes:
        messages: The error message of each skipped file, by path.
    """

    def __init__(self, skippable_paths: Collection[str] = ()) -> None:
        self.messages: dict[str, str] = {}
        self._skippable_paths = frozenset(skippable_paths)

    @contextmanager
    def catch_error(self, path: str) -> Iterator[None]:
        """Record, log and suppress an exception if `path` is in `skippable_paths`. Otherwise it propagates."""
        try:
            yield
        except Exception as error:
            if path not in self._skippable_paths:
                raise
            if path not in self.messages:
                cause = str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
                self.messages[path] = escape_undecodable_bytes(cause if path in cause else f"{path}: {cause}")
                LOGGER.warning(f"Skipped {self.messages[path]}")

    def raise_errors(self) -> None:
        """Raise one `InputError` that lists the skipped files, if there are any."""
        if self.messages:
            summary = f"{len(self.messages)} of {len(self._skippable_paths)} files were skipped:"
            raise InputError(f"{summary}\n{format_messages(list(self.messages.values()))}")
