"""Training time per megapixel against yolo26n-obb in Ultralytics' trainer, each with its defaults and no validation.

python -m benchmarks.training [--device cpu]
"""

import contextlib
import os
import time
from typing import Any

import numpy as np
from ultralytics import YOLO

from benchmarks.common.arguments import create_parser
from benchmarks.common.datasets import DOTA_SUBSET, prepare_data_yaml, prepare_yolo_dataset
from benchmarks.common.models import BASELINE_NAME
from benchmarks.common.paths import WORK_DIRECTORY
from benchmarks.common.reporting import SpeedupTable

TARGET_CPU_SPEEDUP = 4.0
ROUND_COUNT = 3


class MeasurementComplete(Exception):
    """Raised from a callback to end the training run."""


class ThroughputRecorder:
    """An `on_train_batch_end` callback that samples the clock and the pixel count at the end of each round."""

    def __init__(self, warmup_seconds: float, round_seconds: float) -> None:
        self._warmup_seconds = warmup_seconds
        self._round_seconds = round_seconds
        self._deadline: float | None = None
        self._megapixels = 0.0
        self._samples: list[tuple[float, float]] = []

    def __call__(self, trainer: Any) -> None:
        now = time.perf_counter()
        self._megapixels += trainer.batch_size * trainer.args.imgsz**2 / 1e6
        if self._deadline is None:
            self._deadline = now + self._warmup_seconds
        if now > self._deadline:
            self._samples.append((now, self._megapixels))
            self._deadline = now + self._round_seconds
        if len(self._samples) > ROUND_COUNT:
            raise MeasurementComplete

    def compute_seconds_per_megapixel(self) -> np.ndarray:
        seconds, megapixels = np.diff(self._samples, axis=0).T
        return seconds / megapixels


def measure_training(model_yaml: str, data_yaml: str, device: str) -> np.ndarray:
    """Return the seconds per megapixel (ROUND_COUNT,)."""
    if device == "cpu":
        recorder = ThroughputRecorder(warmup_seconds=15, round_seconds=10)
    else:
        recorder = ThroughputRecorder(warmup_seconds=5, round_seconds=3)
    model = YOLO(model_yaml)
    model.add_callback("on_train_batch_end", recorder)
    location = {"project": WORK_DIRECTORY, "name": "throughput", "exist_ok": True}
    with contextlib.suppress(MeasurementComplete):
        model.train(data=data_yaml, device=device, plots=False, val=False, **location)
    return recorder.compute_seconds_per_megapixel()


def main() -> None:
    """Run the benchmark and print its table."""
    parser = create_parser(__doc__)
    parser.add_argument("--device", default="cpu", help="cpu, or a CUDA device such as 0 (default: %(default)s)")
    device = parser.parse_args().device
    data_yaml = prepare_data_yaml(DOTA_SUBSET)
    seconds = {
        "baseline": measure_training(f"{BASELINE_NAME}.yaml", prepare_yolo_dataset(DOTA_SUBSET), device),
        "picknet": measure_training("picknet-n.yaml", data_yaml, device),
    }

    table = SpeedupTable("picknet-n", BASELINE_NAME)
    table.add_speedup("Training on one megapixel", seconds, target=TARGET_CPU_SPEEDUP if device == "cpu" else None)
    if device != "cpu":
        os.environ["PICKNET_CUDA_GRAPHS"] = "1"
        seconds["picknet"] = measure_training("picknet-n.yaml", data_yaml, device)
        table.add_speedup("Training on one megapixel, with CUDA graphs", seconds)
    table.exit_process()


if __name__ == "__main__":
    main()
