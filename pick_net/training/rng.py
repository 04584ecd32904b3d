"""Independent random number streams derived from the training seed."""

from enum import IntEnum

import numpy as np


class RngStream(IntEnum):
    """The purpose of a generator. The values enter the seed, so a resumed run depends on them."""

    CROP = 0
    SHARDS = 1
    REGION_ORDER = 2
    REGION_ORIGIN = 3


def create_rng(seed: int, stream: RngStream, *indices: int) -> np.random.Generator:
    """Return a generator that depends only on the arguments, and not on earlier draws or on the process."""
    return np.random.default_rng((seed, stream.value, *indices))
