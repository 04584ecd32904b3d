"""GPU latency against yolo26n-obb on random DOTA tiles: the network alone in fp16 at batch 1 and 32, and `predict`.

python -m benchmarks.gpu [--device 0] [--compile]

Without a trained baseline, the network is compared with an untrained one, and `predict` is timed for PICK-Net only.
For training, run `python -m benchmarks.training --device 0`.
"""

import os
from functools import partial
from pathlib import Path

import torch
from ultralytics import YOLO
from ultralytics.utils.torch_utils import select_device, time_sync

from benchmarks.common.arguments import create_parser
from benchmarks.common.datasets import TIMING_TILE_SIZE, prepare_timing_tiles, read_timing_tiles
from benchmarks.common.models import DOTA_WEIGHTS, predict_images, resolve_baseline
from benchmarks.common.reporting import SpeedupTable
from benchmarks.common.timing import Workload, time_interleaved
from pick_net.nn.cuda_graph import CudaGraphRunner
from pick_net.runtime.loading import pixels_to_input

LARGE_BATCH_SIZE = 32
TARGET_SPEEDUP = 2.0  # at LARGE_BATCH_SIZE


def build_network_workload(model: torch.nn.Module, images: torch.Tensor, mode: str) -> Workload:
    """Return a function that runs `model` on `images` (B, 3, H, W) in `mode`: eager, CUDA graph or compiled."""
    network = torch.compile(model, dynamic=False) if mode == "compiled" else model

    def run_forward(batch: torch.Tensor) -> list[torch.Tensor]:
        return [network(batch)[0]]

    runner = CudaGraphRunner(run_forward) if mode == "CUDA graph" else run_forward

    @torch.inference_mode()
    def run_and_synchronize() -> None:
        runner(images)
        time_sync()

    run_and_synchronize()  # a graph is captured on the second call, which is then the warm-up round
    return run_and_synchronize


def benchmark_networks(table: SpeedupTable, weights: dict[str, str | Path], device: str, should_compile: bool) -> None:
    """Time the networks alone, on input that is already on the GPU."""
    layout = {"device": select_device(device), "dtype": torch.float16, "memory_format": torch.channels_last}
    models = {name: YOLO(path).model.eval().fuse(verbose=False).to(**layout) for name, path in weights.items()}
    tiles = read_timing_tiles()
    for batch_size in (1, LARGE_BATCH_SIZE):
        is_large_batch = batch_size == LARGE_BATCH_SIZE
        images = torch.from_numpy(pixels_to_input(tiles[:batch_size])).to(**layout)
        modes = ["eager", "CUDA graph", "compiled"] if should_compile and is_large_batch else ["eager", "CUDA graph"]
        for mode in modes:
            workloads = {name: build_network_workload(model, images, mode) for name, model in models.items()}
            seconds = time_interleaved(workloads, round_count=20)
            target = TARGET_SPEEDUP if is_large_batch else None
            table.add_speedup(f"Network, fp16, batch {batch_size}, {mode}", seconds, target=target)


def benchmark_predict(table: SpeedupTable, weights: dict[str, str | Path], device: str) -> None:
    """Time `predict` from JPEG file to `Results`, in fp32 and fp16."""
    tile_paths = prepare_timing_tiles()
    for bit_count in (32, 16):
        options = {"imgsz": TIMING_TILE_SIZE, "device": device, "quantize": bit_count}
        workloads = {name: partial(predict_images, YOLO(path), tile_paths, **options) for name, path in weights.items()}
        table.add_speedup(f"predict, fp{bit_count}", time_interleaved(workloads, round_count=5), len(tile_paths))


def main() -> None:
    """Run the benchmark and print its table."""
    parser = create_parser(__doc__)
    parser.add_argument("--weights", default=DOTA_WEIGHTS, help="a PICK-Net checkpoint (default: %(default)s)")
    parser.add_argument("--device", default="0", help="a CUDA device (default: %(default)s)")
    parser.add_argument("--compile", action="store_true", help="also time torch.compile")
    arguments = parser.parse_args()
    baseline = resolve_baseline()
    weights = {"picknet": arguments.weights, "baseline": baseline.path}

    table = SpeedupTable(Path(arguments.weights).stem, baseline.label)
    os.environ["PICKNET_CUDA_GRAPHS"] = "1"
    benchmark_networks(table, weights, arguments.device, arguments.compile)
    del os.environ["PICKNET_CUDA_GRAPHS"]  # predict is timed with its defaults
    benchmark_predict(table, weights if baseline.is_trained else {"picknet": arguments.weights}, arguments.device)
    table.exit_process()


if __name__ == "__main__":
    main()
