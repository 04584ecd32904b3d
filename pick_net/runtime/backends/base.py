"""What all backends share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml


class Backend(NamedTuple):
    """An export that is loaded in its runtime. It serves one thread at a time.

    Attributes:
        infer: Maps float32 inputs (B, C, H, W) in [0, 1] to raw outputs (B, 4 + classes + 1, N).
        metadata: The export's metadata, with Ultralytics' keys.
        uses_bf16: Whether feature maps are rounded to bfloat16.
    """

    infer: Callable[[np.ndarray], np.ndarray]
    metadata: dict[str, Any]
    uses_bf16: bool = False


def uses_all_cores(thread_count: int) -> bool:
    """Return whether `thread_count` covers the machine. A runtime then chooses better which logical cores to use."""
    return thread_count == os.cpu_count()


def find_model_file(path: Path, suffix: str) -> Path:
    """Return the file with `suffix` in the export directory `path`, or `path` itself if it is a file."""
    return next(path.glob(f"*{suffix}")) if path.is_dir() else path


def read_sidecar_metadata(model_file: Path) -> dict[str, Any]:
    """Read the `metadata.yaml` beside `model_file`."""
    return yaml.safe_load(model_file.with_name("metadata.yaml").read_bytes())
