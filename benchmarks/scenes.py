"""`picknet scan` on three large DOTA scenes: speed against SAHI, accuracy under tiling and at 11 bits, and memory.

python -m benchmarks.scenes [speed] [accuracy] [memory]

The speed section needs a trained baseline and SAHI (pip install ".[bench]"). SAHI always runs the baseline. It is
compared with `scan` on that same model, which isolates the tiling code, and with `scan` on PICK-Net.
"""

import sys
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from benchmarks.common.arguments import run_sections
from benchmarks.common.datasets import prepare_large_scenes, read_rgb_image
from benchmarks.common.models import BASELINE_NAME, DOTA_WEIGHTS, prepare_export, resolve_baseline
from benchmarks.common.paths import prepare_work_path
from benchmarks.common.rasters import create_geotiff
from benchmarks.common.reporting import ResultTable, format_range
from benchmarks.common.timing import measure_process, time_interleaved
from pick_net.annotations.diagnostics import Diagnostics
from pick_net.evaluation.ground_truth_set import load_directory_ground_truth
from pick_net.evaluation.report import compute_report
from pick_net.io.image_source import ArraySource
from pick_net.ops.tiling import TILE_SIZE_RANGE, Tile, Window, compute_tile_grid
from pick_net.runtime.detector import Detector
from pick_net.scenes import ScanConfig, scan
from pick_net.scenes.scanner import run_scan
from pick_net.structures.class_map import match_class_names
from pick_net.structures.detections import AnyDetections, Detections, PolygonDetections
from pick_net.structures.scores import DEFAULT_CONFIDENCE, EVALUATION_CONFIDENCE
from pick_net.utils.cpu import get_thread_count

TILE_SIZE = 1024
TILE_OVERLAP = 192  # of SAHI, and of the scans that match it
GRID_SHIFTS = range(0, 2048, 160)  # pixels
MOSAIC_SIZES = (10_000, 40_000)  # pixels
MOSAIC_CELL_SIZE = 2048

SAHI_BASELINE = f"SAHI, {BASELINE_NAME}"
SCAN_BASELINE = f"scan, {BASELINE_NAME}"
SCAN_PICKNET = "scan, picknet-n"
SCAN_PICKNET_DEFAULT = "scan, picknet-n with its default overlap"
TARGET_SPEEDUPS = {SCAN_BASELINE: 2, SCAN_PICKNET: 4, SCAN_PICKNET_DEFAULT: 4}
TARGET_NETWORK_PERCENTAGE = 75
MAX_TILING_MAP50_CHANGE = 0.5
MAX_BIT_DEPTH_MAP50_CHANGE = 2.0
MAX_PEAK_GIGABYTES = 2.0
MAX_COST_PER_PIXEL_RATIO = 1.2


class SceneSet:
    """The large scenes and their ground truth."""

    def __init__(self) -> None:
        directory = prepare_large_scenes()
        self.image_directory = directory / "images"
        self.image_paths = sorted(self.image_directory.iterdir())
        self._ground_truth_set = load_directory_ground_truth(directory / "labelTxt", Diagnostics())

    def compute_map50(
        self, scene_detections: list[AnyDetections], model_names: list[str], class_names: list[str] | None = None
    ) -> float:
        """Return the mAP50, in points, over `class_names`, which default to the model's classes."""
        class_names = class_names or model_names
        gt_mapping = match_class_names(self._ground_truth_set.names, class_names)
        model_mapping = match_class_names(model_names, class_names)
        ground_truths = []
        mapped_detections = []
        for path, detections in zip(self.image_paths, scene_detections, strict=True):
            ground_truth = self._ground_truth_set.by_image[path.stem]
            gt_classes = gt_mapping[ground_truth.classes]
            ground_truths.append(replace(ground_truth, classes=gt_classes)[gt_classes >= 0])
            classes = model_mapping[detections.classes]
            keep_mask = classes >= 0
            mapped_detections.append(
                PolygonDetections(detections.quads[keep_mask], detections.scores[keep_mask], classes[keep_mask])
            )
        return 100 * compute_report(mapped_detections, ground_truths, class_names, DEFAULT_CONFIDENCE).map50


class ScanWorkload:
    """Scans the scenes to a GeoPackage. The model is loaded beforehand, as SAHI's is."""

    def __init__(self, config: ScanConfig, scenes: SceneSet) -> None:
        self._config = config
        self._scenes = scenes
        detector = config.build_detector()
        self._model = detector.model
        self._detector = replace(detector, model=replace(detector.model, run=self._run_timed))
        self._call_seconds: list[float] = []
        self.names = detector.model.names
        self.detections: list[AnyDetections] = []
        self.network_seconds: list[float] = []  # per inference stream, for each scan

    def __call__(self) -> None:
        torch.set_num_threads(1)  # idle torch threads would spin against the runtime's
        self._call_seconds.clear()
        output_path = prepare_work_path("scan.gpkg")
        source = self._scenes.image_directory
        result = run_scan(self._config, self._detector, source, output_path, overwrite=True, progress=False)
        self.detections = list(result.scenes.values())
        self.network_seconds.append(sum(self._call_seconds) / self._model.stream_count)

    def _run_timed(self, pixels: np.ndarray) -> np.ndarray:
        start_time = time.perf_counter()
        output = self._model.run(pixels)
        self._call_seconds.append(time.perf_counter() - start_time)
        return output


class SahiWorkload:
    """Runs SAHI's sliced prediction on the scenes."""

    def __init__(self, export_path: Path, scenes: SceneSet) -> None:
        from sahi import AutoDetectionModel  # optional dependency

        self._scenes = scenes
        self._model = AutoDetectionModel.from_pretrained(
            "ultralytics",
            model_path=str(export_path),
            confidence_threshold=DEFAULT_CONFIDENCE,
            image_size=TILE_SIZE,
            device="cpu",
            task="obb",
        )
        assert self._model.category_mapping is not None
        self.names = list(self._model.category_mapping.values())
        self.detections: list[AnyDetections] = []

    def __call__(self) -> None:
        torch.set_num_threads(get_thread_count())
        self.detections = [self._predict_scene(path) for path in self._scenes.image_paths]

    def _predict_scene(self, image_path: Path) -> PolygonDetections:
        from sahi.predict import get_sliced_prediction

        predictions: list[Any] = get_sliced_prediction(
            str(image_path),
            self._model,
            slice_height=TILE_SIZE,
            slice_width=TILE_SIZE,
            overlap_height_ratio=TILE_OVERLAP / TILE_SIZE,
            overlap_width_ratio=TILE_OVERLAP / TILE_SIZE,
            verbose=0,
        ).object_prediction_list
        polygons = [np.concatenate(prediction.mask.segmentation).reshape(-1, 2) for prediction in predictions]
        quads = [cv2.boxPoints(cv2.minAreaRect(polygon.astype(np.float32))) for polygon in polygons]
        return PolygonDetections(
            quads=np.array(quads, dtype=float).reshape(-1, 4, 2),
            scores=np.array([prediction.score.value for prediction in predictions]),
            classes=np.array([prediction.category.id for prediction in predictions], dtype=np.int64),
        )


def prepare_dynamic_export(weights: str | Path = DOTA_WEIGHTS, runtime: str = "onnx") -> Path:
    """Return an export that accepts any tile size."""
    return prepare_export(weights, format=runtime, imgsz=TILE_SIZE, dynamic=True)


def build_workloads(scenes: SceneSet, baseline_path: Path, runtime: str) -> dict[str, ScanWorkload | SahiWorkload]:
    """Return the workloads of one runtime, by tool name."""
    picknet_export = prepare_dynamic_export(DOTA_WEIGHTS, runtime)
    baseline_export = prepare_dynamic_export(baseline_path, runtime)
    return {
        SAHI_BASELINE: SahiWorkload(prepare_export(baseline_path, format=runtime, imgsz=TILE_SIZE), scenes),
        SCAN_BASELINE: ScanWorkload(ScanConfig(baseline_export, tile=TILE_SIZE, overlap=TILE_OVERLAP), scenes),
        SCAN_PICKNET: ScanWorkload(ScanConfig(picknet_export, overlap=TILE_OVERLAP), scenes),
        SCAN_PICKNET_DEFAULT: ScanWorkload(ScanConfig(picknet_export), scenes),
    }


def benchmark_speed(table: ResultTable) -> None:
    """Compare `scan` with SAHI, each in the runtime in which it is faster."""
    baseline = resolve_baseline()
    if not baseline.is_trained:
        sys.exit("The speed section needs a trained baseline: set PICKNET_BASELINE, or run benchmarks.compare.")
    scenes = SceneSet()
    runtimes = ("onnx", "openvino")
    workloads = {
        f"{tool}, {runtime}": workload
        for runtime in runtimes
        for tool, workload in build_workloads(scenes, baseline.path, runtime).items()
    }
    seconds = time_interleaved(workloads, round_count=2, cooldown_seconds=0.2)
    shared_names = sorted(set.intersection(*(set(workload.names) for workload in workloads.values())))
    map50s = {}
    for name, workload in workloads.items():
        map50s[name] = scenes.compute_map50(workload.detections, workload.names, shared_names)
        table.add_row(name, f"{format_range(seconds[name], '.2f')} s, mAP50 {map50s[name]:.1f} at the default conf")

    def select_faster_runtime(tool: str) -> str:
        return min((f"{tool}, {runtime}" for runtime in runtimes), key=lambda name: float(np.median(seconds[name])))

    sahi_name = select_faster_runtime(SAHI_BASELINE)
    for tool, target in TARGET_SPEEDUPS.items():
        name = select_faster_runtime(tool)
        speedups = seconds[sahi_name] / seconds[name]
        passed = np.median(speedups) >= target and map50s[name] >= map50s[sahi_name]
        measurement = f"Speedup over SAHI ({'same model' if tool == SCAN_BASELINE else 'different models'}): {name}"
        table.add_row(measurement, format_range(speedups, ".2f"), f"{target}, at no lower mAP50", passed=passed)

    name = select_faster_runtime(SCAN_PICKNET)
    workload = workloads[name]
    assert isinstance(workload, ScanWorkload)
    percentages = 100 * np.array(workload.network_seconds[1:]) / seconds[name]  # without the warm-up round
    passed = np.median(percentages) >= TARGET_NETWORK_PERCENTAGE
    table.add_row("Time in the network, %", format_range(percentages), TARGET_NETWORK_PERCENTAGE, passed=passed)


def detect_with_shifted_grid(detector: Detector, pixels: np.ndarray, shift: int) -> Detections:
    """Detect with the tile grid moved up and left by `shift` pixels. The image does not move relative to the stride."""
    view = detector.resample_source(ArraySource("scene", pixels))
    width, height = view.size

    def shift_window(window: Window) -> Window:
        return Window(*np.clip(np.subtract(window, shift), 0, (width, height, width, height)).tolist())

    grid = compute_tile_grid(width + shift, height + shift, detector.tile_size, detector.tile_overlap)
    tiles = [Tile(shift_window(tile.window), shift_window(tile.valid_region)) for tile in grid]
    tiles = [tile for tile in tiles if tile.valid_region.width and tile.valid_region.height]
    return detector.map_to_source(detector.merge_passes(view, detector.predict_tiles(view, tiles)), view)


def benchmark_tiling(table: ResultTable, scenes: SceneSet) -> None:
    """Compare the mAP50 of shifted and smaller tile grids with that of a single pass."""
    images = [read_rgb_image(path) for path in scenes.image_paths]

    def evaluate_tiling(tile_size: int | None = None, shift: int = 0) -> float:
        detector = ScanConfig(prepare_dynamic_export(), EVALUATION_CONFIDENCE, tile=tile_size).build_detector()
        detections: list[AnyDetections] = [detect_with_shifted_grid(detector, pixels, shift) for pixels in images]
        return scenes.compute_map50(detections, detector.model.names)

    untiled_map50 = evaluate_tiling(tile_size=TILE_SIZE_RANGE[-1])
    table.add_row("mAP50 without tiling", f"{untiled_map50:.2f}")
    for shift in GRID_SHIFTS:
        map50 = evaluate_tiling(shift=shift)
        passed = abs(map50 - untiled_map50) <= MAX_TILING_MAP50_CHANGE
        target = f"within {MAX_TILING_MAP50_CHANGE}"
        table.add_row(f"mAP50, tile grid shifted by {shift} px", f"{map50:.2f}", target, passed=passed)
    for tile_size in (1024, 768):
        table.add_row(f"mAP50 with --tile {tile_size}", f"{evaluate_tiling(tile_size):.2f}")


def benchmark_bit_depth(table: ResultTable, scenes: SceneSet) -> None:
    """Compare the mAP50 on 11-bit GeoTIFF copies with that on the 8-bit scenes."""
    for image_path in scenes.image_paths:
        pixels = read_rgb_image(image_path)
        raster_path = prepare_work_path(f"large-scenes-11-bit/{image_path.stem}.tif")
        with create_geotiff(raster_path, pixels.shape[1], pixels.shape[0], "uint16") as raster:
            raster.write(pixels.transpose(2, 0, 1).astype(np.uint16) * 8)

    def evaluate_directory(directory: Path) -> float:
        result = scan(
            prepare_dynamic_export(), directory, confidence=EVALUATION_CONFIDENCE, separate=True, progress=False
        )
        return scenes.compute_map50(list(result.scenes.values()), result.names)

    expected = evaluate_directory(scenes.image_directory)
    actual = evaluate_directory(raster_path.parent)
    table.add_row(
        "mAP50 of an 11-bit copy",
        f"{actual:.2f}; {expected:.2f} at 8 bits",
        f"within {MAX_BIT_DEPTH_MAP50_CHANGE}",
        passed=abs(actual - expected) <= MAX_BIT_DEPTH_MAP50_CHANGE,
    )


def benchmark_accuracy(table: ResultTable) -> None:
    """Measure the effects of tiling and of the bit depth on mAP50."""
    scenes = SceneSet()
    benchmark_tiling(table, scenes)
    benchmark_bit_depth(table, scenes)


def prepare_mosaic(size: int) -> Path:
    """Return a tiled, JPEG-compressed GeoTIFF of `size` x `size` pixels that repeats a corner of one scene."""
    path = prepare_work_path(f"mosaic-{size}.tif")
    if path.exists():
        return path
    cell = read_rgb_image(SceneSet().image_paths[-1])[:MOSAIC_CELL_SIZE, :MOSAIC_CELL_SIZE].transpose(2, 0, 1)
    layout = {"tiled": True, "blockxsize": 512, "blockysize": 512, "compress": "jpeg", "photometric": "ycbcr"}
    with create_geotiff(path, size, size, "uint8", bigtiff="yes", **layout) as raster:
        for top in range(0, size, MOSAIC_CELL_SIZE):
            for left in range(0, size, MOSAIC_CELL_SIZE):
                pixels = cell[:, : size - top, : size - left]
                raster.write(pixels, window=((top, top + pixels.shape[1]), (left, left + pixels.shape[2])))
    return path


def benchmark_memory(table: ResultTable) -> None:
    """Check that peak memory is bounded, and time is linear, in the size of the raster."""
    output_path = prepare_work_path("mosaic.gpkg")
    seconds_per_pixel = []
    for size in MOSAIC_SIZES:
        arguments = [prepare_dynamic_export(), prepare_mosaic(size), "--out", output_path, "--overwrite"]
        usage = measure_process("picknet", "scan", *arguments)
        seconds_per_pixel.append(usage.seconds / size**2)
        table.add_row(
            f"`picknet scan` on {size:,} × {size:,} px",
            f"{usage.seconds:.0f} s, {usage.peak_gigabytes:.2f} GB",
            f"below {MAX_PEAK_GIGABYTES} GB",
            passed=usage.peak_gigabytes < MAX_PEAK_GIGABYTES,
        )
    cost_ratio = seconds_per_pixel[-1] / seconds_per_pixel[0]
    passed = cost_ratio <= MAX_COST_PER_PIXEL_RATIO
    target = f"at most {MAX_COST_PER_PIXEL_RATIO}"
    table.add_row("Time per pixel, large over small", f"{cost_ratio:.2f}", target, passed=passed)


def main() -> None:
    """Run the benchmark and print its table."""
    sections = {"speed": benchmark_speed, "accuracy": benchmark_accuracy, "memory": benchmark_memory}
    run_sections(__doc__, sections)


if __name__ == "__main__":
    main()
