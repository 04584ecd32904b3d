"""Data set arguments of the subcommands. This module imports NumPy, so a subcommand imports it when it runs."""

import logging
from collections.abc import Iterator
from pathlib import Path

from pick_net.annotations.diagnostics import Diagnostics, format_messages
from pick_net.data.config import load_data_config
from pick_net.data.dataset import Dataset

logger = logging.getLogger(__name__)


def is_data_yaml(argument: str) -> bool:
    """Return whether `argument` names a data YAML, as opposed to an image or a directory."""
    return Path(argument).suffix.lower() in (".yaml", ".yml")


def open_dataset(name: str) -> Dataset:
    """Open the data set of a data YAML, given by its path or by the name of a packaged one."""
    return Dataset(load_data_config(name, _iterate_data_directories()))


def log_warnings(diagnostics: Diagnostics) -> None:
    """Log the warnings in `diagnostics`, if there are any, as one record."""
    if diagnostics.warnings:
        logger.warning("%s", format_messages(diagnostics.warnings))


def _iterate_data_directories() -> Iterator[Path]:
    """Yield Ultralytics' data set directory lazily, so that torch is imported only if the data is nowhere else."""
    from pick_net.yolo.datasets import DATASETS_DIR

    yield DATASETS_DIR
