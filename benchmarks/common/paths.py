"""The directories that the benchmarks read and write."""

import os
import sys
from pathlib import Path

WORK_DIRECTORY = Path(os.environ.get("PICKNET_WORK", "runs/benchmarks")).absolute()


def get_data_directory() -> Path:
    """Return `$PICKNET_DATA`, or exit if it is not set."""
    if not os.environ.get("PICKNET_DATA"):
        sys.exit("PICKNET_DATA is not set. Set it to the directory of data sets that docs/benchmarks.md describes.")
    return Path(os.environ["PICKNET_DATA"]).absolute()


def prepare_work_path(relative_path: str) -> Path:
    """Return a path in the work directory, after creating its parent directory."""
    path = WORK_DIRECTORY / relative_path
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
