"""Constant tensors for the loss, which must not copy from the host while a CUDA graph is captured."""

from functools import cache

import torch
from torch import Tensor


@cache
def get_device_constant(values: tuple[float, ...], device: torch.device) -> Tensor:
    """Return `values` as a tensor on `device`. Only the first call copies them, so do not modify the result."""
    return torch.tensor(values, device=device)
