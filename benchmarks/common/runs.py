"""The directories of training runs."""

import re
from collections.abc import Mapping
from pathlib import Path

from benchmarks.common.paths import WORK_DIRECTORY

METRICS_FILE_NAME = "metrics.json"
_WEIGHT_NEUTRAL_ARGUMENTS = ("val", "plots", "workers")


def get_run_directory(
    dataset_name: str, model_name: str, is_upstream_recipe: bool, gigapixels: float | None, overrides: Mapping
) -> Path:
    """Return a directory that two runs share only if every setting that affects their weights is equal."""
    settings = {"gigapixels": gigapixels, **dict(sorted(overrides.items()))}
    name_parts = [dataset_name, model_name, *(["upstream"] if is_upstream_recipe else [])]
    for key, value in settings.items():
        if value is not None and key not in _WEIGHT_NEUTRAL_ARGUMENTS and (key, value) != ("seed", 0):
            name_parts.append(f"{key}_{value}")
    return WORK_DIRECTORY / re.sub(r"[^\w.-]+", "_", "-".join(name_parts))
