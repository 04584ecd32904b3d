"""CPU settings for PyTorch: thread count, bf16 autocast and allocator tuning.

By default, Ultralytics leaves one core idle and trains in fp32.
"""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

import torch

# Parameter identifiers of mallopt, from glibc's malloc.h.
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3

_TRIM_THRESHOLD_BYTES = 1 << 30
_MMAP_THRESHOLD_BYTES = 32 << 20


@contextmanager
def override_torch_threads(thread_count: int) -> Iterator[None]:
    """Set the process-wide intra-op thread count, and restore it on exit so that upstream models are unaffected."""
    original_count = torch.get_num_threads()
    torch.set_num_threads(thread_count)
    try:
        yield
    finally:
        torch.set_num_threads(original_count)


def has_bf16() -> bool:
    """Return whether the CPU has native bf16 instructions. Emulated bf16 is slower than fp32."""
    return torch.cpu._is_avx512_bf16_supported()


def autocast_training_step(model: torch.nn.Module) -> AbstractContextManager[object]:
    """Return a CPU bf16 autocast context if `model` is in training mode and has `cpu_bf16` set, else a no-op."""
    if model.training and getattr(model, "cpu_bf16", False):
        return torch.autocast("cpu", torch.bfloat16)
    return nullcontext()


def disable_heap_trimming() -> None:
    """Stop glibc from returning freed activations to the kernel, which causes page faults in every training step."""
    if platform.libc_ver()[0] != "glibc":
        return
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(_M_MMAP_THRESHOLD, _MMAP_THRESHOLD_BYTES)
    mallopt(_M_TRIM_THRESHOLD, _TRIM_THRESHOLD_BYTES)
