"""Exports: latency against yolo26n-obb in the same runtime and precision, accuracy, and the light runtime's start-up.

python -m benchmarks.exports [speed] [accuracy] [startup]

The speed section needs nncf for the baseline's OpenVINO INT8 export, and ".[ncnn,litert]" for those two formats. It
times only the network, so without a trained baseline it uses an untrained one, and says so.
"""

from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from ultralytics import YOLO

from benchmarks.common.arguments import run_sections
from benchmarks.common.datasets import DOTA_SUBSET, prepare_data_yaml, prepare_yolo_dataset, read_timing_tiles
from benchmarks.common.models import (
    DOTA_WEIGHTS,
    build_export_workload,
    format_runtime_script,
    prepare_export,
    resolve_baseline,
)
from benchmarks.common.paths import get_data_directory, prepare_work_path
from benchmarks.common.reporting import ResultTable, format_range
from benchmarks.common.timing import measure_process, time_interleaved
from pick_net.runtime.backends.openvino import should_use_bf16

THERMAL_WEIGHTS = "picknet-n-thermal.pt"
WEIGHTS_BY_DATASET = {DOTA_SUBSET: DOTA_WEIGHTS, "hit-uav": THERMAL_WEIGHTS}
QUANTIZE_ARGUMENTS = {"fp32": 32, "INT8": 8, "bf16": None}
NPU_FORMAT_CONVERTERS = {"ncnn": "pnnx", "litert": "litert_torch"}
BASELINE_CALIBRATION_FRACTION = 0.2

TARGET_SPEEDUP = 2.0
MAX_MAP50_CHANGES = {"fp32": 0.1, "INT8": 1.0, "bf16": 1.0}  # points
MAX_ANGLE_ERROR_INCREASE = 1.0  # degrees
MAX_INT8_MEGABYTES = 2.2
MAX_STARTUP_SECONDS = 1.0
MAX_STARTUP_MEGABYTES = 250


class ExportCase(NamedTuple):
    """An export format and a key of `QUANTIZE_ARGUMENTS`."""

    format: str
    precision: str


CPU_CASES = [ExportCase(*pair) for pair in product(("onnx", "openvino"), ("fp32", "INT8"))]


def prepare_npu_checkpoint() -> Path:
    """Return an untrained picknet-npu-n. It has no proposals, so its latency does not depend on its weights."""
    path = prepare_work_path("picknet-npu-n.pt")
    if not path.exists():
        YOLO("picknet-npu-n.yaml").save(path)
    return path


def benchmark_speed(table: ResultTable) -> None:
    """Time the network alone in each format and precision, against the baseline."""
    baseline = resolve_baseline()
    weights_by_case: dict[ExportCase, str | Path] = dict.fromkeys(CPU_CASES, DOTA_WEIGHTS)
    for export_format, converter in NPU_FORMAT_CONVERTERS.items():
        if find_spec(converter):
            weights_by_case[ExportCase(export_format, "fp32")] = prepare_npu_checkpoint()

    for tile_size, (case, weights) in product((640, 1024), weights_by_case.items()):
        options = {"format": case.format, "imgsz": tile_size, "quantize": QUANTIZE_ARGUMENTS[case.precision]}
        picknet_options = dict(options)
        baseline_options = dict(options)
        if case.precision == "INT8":
            picknet_options.update(data=prepare_data_yaml(DOTA_SUBSET))
            baseline_options.update(data=prepare_yolo_dataset(DOTA_SUBSET), fraction=BASELINE_CALIBRATION_FRACTION)
        tiles = read_timing_tiles(tile_size)
        workloads = {
            "picknet": build_export_workload(prepare_export(weights, **picknet_options), tiles),
            "baseline": build_export_workload(prepare_export(baseline.path, **baseline_options), tiles),
        }
        seconds = time_interleaved(workloads, round_count=5, cooldown_seconds=0.05)
        latencies = {name: format_range(1000 * durations / len(tiles)) for name, durations in seconds.items()}
        speedups = seconds["baseline"] / seconds["picknet"]
        table.add_row(
            f"{Path(weights).stem}, {case.format}, {case.precision}, {tile_size} px",
            f"{latencies['picknet']} ms; {baseline.label} {latencies['baseline']} ms; "
            f"speedup {format_range(speedups, '.2f')}",
            TARGET_SPEEDUP,
            passed=np.median(speedups) >= TARGET_SPEEDUP,
        )


def measure_megabytes(export_path: Path) -> float:
    """Return the size of an export, which is a file or a directory."""
    paths = export_path.iterdir() if export_path.is_dir() else [export_path]
    return sum(path.stat().st_size for path in paths) / 1e6


def benchmark_accuracy(table: ResultTable) -> None:
    """Compare the mAP50 and the angle error of each export with those of its checkpoint."""
    cases = [*CPU_CASES, ExportCase("openvino", "bf16")] if should_use_bf16(None) else CPU_CASES
    for dataset_name, weights in WEIGHTS_BY_DATASET.items():
        data_yaml = prepare_data_yaml(dataset_name)
        val_options = {"data": data_yaml, "plots": False, "project": prepare_work_path("val"), "exist_ok": True}
        expected = YOLO(weights).val(**val_options).report
        for case in cases:
            quantize = QUANTIZE_ARGUMENTS[case.precision]
            export_path = prepare_export(weights, format=case.format, quantize=quantize, data=data_yaml)
            actual = YOLO(export_path).val(**val_options).report
            map50_change = 100 * (actual.map50 - expected.map50)
            angle_change = actual.angle_error_summary["median"] - expected.angle_error_summary["median"]
            megabytes = measure_megabytes(export_path)

            target = f"mAP50 within {MAX_MAP50_CHANGES[case.precision]}"
            passed = abs(map50_change) <= MAX_MAP50_CHANGES[case.precision] and angle_change <= MAX_ANGLE_ERROR_INCREASE
            if case.precision == "INT8":
                target += f", below {MAX_INT8_MEGABYTES} MB"
                passed = passed and megabytes < MAX_INT8_MEGABYTES
            result = f"mAP50 {map50_change:+.2f}, median angle error {angle_change:+.2f}°, {megabytes:.2f} MB"
            table.add_row(f"{dataset_name}, {case.format}, {case.precision}", result, target, passed=passed)


def benchmark_startup(table: ResultTable) -> None:
    """Measure a process that loads the light runtime and predicts one frame."""
    image_path = min((get_data_directory() / "hit-uav/val/images").iterdir())
    script = format_runtime_script(prepare_export(THERMAL_WEIGHTS, format="onnx"), image_path)
    measure_process("python", "-c", script)  # fills the file cache
    usages = [measure_process("python", "-c", script) for _ in range(5)]
    seconds = np.array([usage.seconds for usage in usages])
    megabytes = 1000 * max(usage.peak_gigabytes for usage in usages)
    table.add_row(
        "Light runtime, from process start to the first result",
        f"{format_range(seconds, '.2f')} s, {megabytes:.0f} MB",
        f"below {MAX_STARTUP_SECONDS} s and {MAX_STARTUP_MEGABYTES} MB",
        passed=seconds.max() < MAX_STARTUP_SECONDS and megabytes < MAX_STARTUP_MEGABYTES,
    )


def main() -> None:
    """Run the benchmark and print its table."""
    sections = {"speed": benchmark_speed, "accuracy": benchmark_accuracy, "startup": benchmark_startup}
    run_sections(__doc__, sections)


if __name__ == "__main__":
    main()
