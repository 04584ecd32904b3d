"""CUDA graph capture and replay. A network this small is limited by kernel launch overhead, which graphs remove."""

import os
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from threading import Lock
from typing import Any, NamedTuple

import torch
from torch import Tensor

_MAX_GRAPH_COUNT = 12
_CAPTURE_LOCK = Lock()  # torch captures one graph at a time


class _CapturedGraph(NamedTuple):
    graph: torch.cuda.CUDAGraph
    static_inputs: list[Tensor]
    static_outputs: Sequence[Tensor]


def supports_cuda_graphs(device: torch.device) -> bool:
    """Return whether `device` is a CUDA device and `PICKNET_CUDA_GRAPHS=1` enables graphs."""
    return device.type == "cuda" and os.environ.get("PICKNET_CUDA_GRAPHS") == "1"


class CudaGraphRunner:
    """Runs a function of tensors as a CUDA graph, with one graph per input signature. Other devices run it eagerly.

    Each call overwrites the outputs of the previous one.

    Args:
        function: It must neither synchronize with the host nor copy from it, and all other tensors that it uses must
            keep their addresses.
        warmup_run_count: The number of eager runs with the same shapes, dtypes and options before the capture.
    """

    def __init__(self, function: Callable[..., Sequence[Tensor]], warmup_run_count: int = 1) -> None:
        self._function = function
        self._warmup_run_count = warmup_run_count
        self._run_counts: Counter[Hashable] = Counter()
        self._graphs: dict[Hashable, _CapturedGraph] = {}
        self._stream: Any = None
        self._memory_pool: Any = None

    def __call__(self, *tensors: Tensor, **options: Hashable) -> Sequence[Tensor]:
        device = tensors[0].device
        if not supports_cuda_graphs(device):
            return self._function(*tensors, **options)
        signature = (*((tensor.shape, tensor.dtype) for tensor in tensors), *options.items())
        with torch.cuda.device(device):
            if self._stream is None:
                self._stream = torch.cuda.Stream()
                self._memory_pool = torch.cuda.graph_pool_handle()
            if signature not in self._graphs:
                self._run_counts[signature] += 1
                if self._run_counts[signature] <= self._warmup_run_count or not self._can_capture_graph():
                    return self._run_eagerly(tensors, options)
                self._graphs[signature] = self._capture_graph(tensors, options)
            graph, static_inputs, static_outputs = self._graphs[signature]
            torch._foreach_copy_(static_inputs, list(tensors))
            graph.replay()
        return static_outputs

    def _can_capture_graph(self) -> bool:
        """A graph keeps its memory, and other shapes need as much again. Workloads that large gain little anyway."""
        if len(self._graphs) >= _MAX_GRAPH_COUNT:
            return False
        free_bytes, _ = torch.cuda.mem_get_info()
        return 2 * torch.cuda.memory_reserved() < free_bytes

    def _run_eagerly(self, tensors: Sequence[Tensor], options: dict[str, Hashable]) -> Sequence[Tensor]:
        """Run on the capture stream, since cuBLAS and autograd initialize their state per stream."""
        self._stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(self._stream):
            outputs = self._function(*tensors, **options)
        torch.cuda.current_stream().wait_stream(self._stream)
        return outputs

    def _capture_graph(self, tensors: Sequence[Tensor], options: dict[str, Hashable]) -> _CapturedGraph:
        graph = torch.cuda.CUDAGraph()
        static_inputs = [tensor.clone() for tensor in tensors]
        is_inference_mode = torch.is_inference_mode_enabled()
        is_grad_enabled = torch.is_grad_enabled()
        with (
            _CAPTURE_LOCK,
            torch.inference_mode(False),  # all graphs share the RNG state tensors, which training updates in place
            # Other threads, such as the data loader's pin-memory thread, keep calling CUDA during the capture.
            torch.cuda.graph(graph, self._memory_pool, self._stream, capture_error_mode="thread_local"),
            torch.inference_mode(is_inference_mode),
            torch.set_grad_enabled(is_grad_enabled),
        ):
            return _CapturedGraph(graph, static_inputs, self._function(*static_inputs, **options))
