"""Logging configuration for the `picknet` and `yolo` commands."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class _ProgressBarSafeHandler(logging.Handler):
    """Writes each record to stderr, above any active progress bar."""

    def emit(self, record: logging.LogRecord) -> None:
        from tqdm import tqdm

        tqdm.write(self.format(record), sys.stderr)


@contextmanager
def log_to_stderr() -> Iterator[None]:
    """Show the package's log records of level INFO and above on stderr, and restore the logger on exit."""
    logger = logging.getLogger("pick_net")
    previous_level = logger.level
    handler = _ProgressBarSafeHandler()
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        yield
    finally:
        logger.setLevel(previous_level)
        logger.removeHandler(handler)
