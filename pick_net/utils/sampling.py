"""Deterministic subsampling of sequences."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

Item = TypeVar("Item")


def sample_evenly(items: Sequence[Item], max_count: int) -> list[Item]:
    """Return up to `max_count` items at evenly spaced indices, from the first to the last, without repetition."""
    if len(items) == 0:
        return []
    indices = np.unique(np.linspace(0, len(items) - 1, max_count).round().astype(int))
    return [items[index] for index in indices]
