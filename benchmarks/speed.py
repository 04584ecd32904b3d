"""CPU latency against yolo26n-obb on random DOTA tiles: the network alone, and `predict` from file to `Results`.

python -m benchmarks.speed [--weights WEIGHTS] [--rounds 5]

Without a trained baseline, the network is compared with an untrained one, and `predict` is timed for PICK-Net only.
"""

from collections.abc import Mapping
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
import torch
from ultralytics import YOLO

from benchmarks.common.arguments import create_parser
from benchmarks.common.datasets import (
    TIMING_TILE_SIZE,
    prepare_timing_tiles,
    read_timing_tiles,
    sample_small_dota_scenes,
)
from benchmarks.common.models import (
    DOTA_WEIGHTS,
    build_export_workload,
    predict_images,
    prepare_export,
    resolve_baseline,
)
from benchmarks.common.reporting import SpeedupTable
from benchmarks.common.timing import Workload, time_interleaved
from pick_net.io.image_files import read_image_header
from pick_net.ops.tiling import round_up_to_stride
from pick_net.runtime.loading import pixels_to_input
from pick_net.utils.cpu import get_thread_count
from pick_net.yolo.model import PickNetModel

TARGET_SPEEDUP = 2.0  # in ONNX Runtime at TIMING_TILE_SIZE
WHOLE_IMAGE_COUNT = 10


def build_network_workload(weights: str | Path, runtime: str, tile_size: int) -> Workload:
    """Return a function that runs only the network, in fp32, on each timing tile."""
    tiles = read_timing_tiles(tile_size)
    if runtime != "pytorch":
        return build_export_workload(prepare_export(weights, format=runtime, imgsz=tile_size, quantize=32), tiles)
    model = YOLO(weights).model.fuse(verbose=False).to(memory_format=torch.channels_last)
    images = torch.from_numpy(pixels_to_input(tiles)).contiguous(memory_format=torch.channels_last)

    @torch.inference_mode()
    def run_network() -> None:
        for image in images.split(1):
            model(image)

    return run_network


def build_predict_workload(weights: str | Path, runtime: str, tile_size: int) -> Workload:
    """Return a function that calls `predict` on each timing tile, in the runtime's default precision."""
    is_dynamic = isinstance(YOLO(weights).model, PickNetModel)  # each model's default export
    options = {"format": runtime, "imgsz": tile_size, "dynamic": is_dynamic}
    model = YOLO(weights if runtime == "pytorch" else prepare_export(weights, **options))
    return partial(predict_images, model, prepare_timing_tiles(tile_size), imgsz=tile_size)


def time_on_all_cores(workloads: Mapping[str, Workload], round_count: int) -> dict[str, np.ndarray]:
    """Time `workloads` with every core, although Ultralytics reduces torch's thread count in its first `predict`."""
    for workload in workloads.values():
        workload()
    torch.set_num_threads(get_thread_count())
    return time_interleaved(workloads, round_count, cooldown_seconds=0.2)


def benchmark_whole_images(table: SpeedupTable, weights: dict[str, str | Path], round_count: int) -> None:
    """PICK-Net sees every pixel. The baseline does so in one pass, or downscales the image as it does by default."""
    image_paths = sample_small_dota_scenes("val", WHOLE_IMAGE_COUNT)
    input_sizes = [round_up_to_stride(max(read_image_header(path).size)) for path in image_paths]
    models = {
        name: YOLO(prepare_export(path, format="onnx", dynamic=True, imgsz=TIMING_TILE_SIZE))
        for name, path in weights.items()
    }

    def predict_at_full_resolution() -> None:
        for image_path, input_size in zip(image_paths, input_sizes, strict=True):
            models["baseline"].predict(image_path, imgsz=input_size)

    picknet_workload = partial(predict_images, models["picknet"], image_paths)
    predict_downscaled = partial(predict_images, models["baseline"], image_paths, imgsz=TIMING_TILE_SIZE)
    baseline_workloads: dict[str, Workload] = {
        "at full resolution": predict_at_full_resolution,
        f"downscaled to {TIMING_TILE_SIZE} px": predict_downscaled,
    }
    for mode, baseline_workload in baseline_workloads.items():
        seconds = time_on_all_cores({"picknet": picknet_workload, "baseline": baseline_workload}, round_count)
        table.add_speedup(f"predict, onnx, whole images, baseline {mode}", seconds, len(image_paths))


def main() -> None:
    """Run the benchmark and print its table."""
    parser = create_parser(__doc__)
    parser.add_argument("--weights", default=DOTA_WEIGHTS, help="a PICK-Net checkpoint (default: %(default)s)")
    parser.add_argument("--rounds", type=int, default=5, help="timed passes over the tiles (default: %(default)s)")
    arguments = parser.parse_args()
    baseline = resolve_baseline()
    weights = {"picknet": arguments.weights, "baseline": baseline.path}
    trained_weights = weights if baseline.is_trained else {"picknet": arguments.weights}
    tile_count = len(prepare_timing_tiles())

    table = SpeedupTable(Path(arguments.weights).stem, baseline.label)
    for tile_size, runtime in product((TIMING_TILE_SIZE, 640), ("onnx", "openvino", "pytorch")):
        target = TARGET_SPEEDUP if runtime == "onnx" and tile_size == TIMING_TILE_SIZE else None
        workloads = {name: build_network_workload(path, runtime, tile_size) for name, path in weights.items()}
        seconds = time_on_all_cores(workloads, arguments.rounds)
        table.add_speedup(f"Network, {runtime}, {tile_size} px", seconds, tile_count, target)

        workloads = {name: build_predict_workload(path, runtime, tile_size) for name, path in trained_weights.items()}
        seconds = time_on_all_cores(workloads, arguments.rounds)
        table.add_speedup(f"predict, {runtime}, {tile_size} px", seconds, tile_count, target)
    if baseline.is_trained:
        benchmark_whole_images(table, weights, arguments.rounds)
    table.exit_process()


if __name__ == "__main__":
    main()
