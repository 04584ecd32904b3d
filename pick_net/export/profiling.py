"""Latency, memory, file size and mAP of a model in each installed runtime."""

import multiprocessing
import shutil
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil

from pick_net.data.dataset import Dataset
from pick_net.errors import InputError
from pick_net.evaluation.evaluator import evaluate_detector
from pick_net.export.calibration_data import generate_synthetic_tile
from pick_net.runtime.detector import build_detector
from pick_net.runtime.inference_model import InferenceModel
from pick_net.runtime.loading import load_model
from pick_net.structures.class_map import match_class_names
from pick_net.structures.sample import Sample
from pick_net.structures.scores import EVALUATION_CONFIDENCE

_REQUIRED_MODULES = {"onnx": "onnxruntime", "openvino": "openvino", "ncnn": "pnnx", "litert": "litert_torch"}
_INT8_FORMATS = ("onnx", "openvino")
_WARMUP_RUN_COUNT = 2
_TIMED_RUN_COUNT = 20

ExportOptions = dict[str, str | int]
ExportFunction = Callable[..., Path]
"""Exports a checkpoint, given its path and Ultralytics' export arguments as keywords, and returns the export's path."""


class ExportFailedError(Exception):
    """The export of a checkpoint failed for a reason other than unsupported input."""


class UnsupportedExportError(Exception):
    """The checkpoint does not support the export options."""


class ModelProfile(NamedTuple):
    """The measurements of one model file. The mAP values are None without validation samples."""

    tile_size: tuple[int, int]
    latency_quartiles_ms: list[float]  # per tile: the 25th, 50th and 75th percentile
    memory_bytes: int  # the resident set size after the timed runs
    file_bytes: int
    map50: float | None
    map50_95: float | None


def list_export_options(data_path: Path | None) -> dict[str, ExportOptions]:
    """Return the export options of each installed runtime by name, with INT8 variants if `data_path` is given."""
    options: dict[str, ExportOptions] = {
        name: {"format": name} for name, module_name in _REQUIRED_MODULES.items() if find_spec(module_name)
    }
    if data_path is None:
        return options
    for name in _INT8_FORMATS:
        if name in options:
            options[f"{name} int8"] = {"format": name, "quantize": 8, "data": str(data_path)}
    return options


@dataclass(frozen=True)
class ModelProfiler:
    """Measures each model in a new process, so that runtimes do not affect each other's memory and threads.

    Attributes:
        tile_size: The tile edge length in pixels. None selects the model's tile size.
        dataset: The data set on whose validation split mAP is computed.
    """

    tile_size: int | None = None
    dataset: Dataset | None = None

    def profile_file(self, model_path: Path) -> ModelProfile:
        """Measure a checkpoint or an export as it is."""
        samples = self._validation_samples
        class_names = self.dataset.config.names if self.dataset else []
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(measure_model, model_path, self.tile_size, samples, class_names).result()

    def profile_export(
        self, checkpoint_path: Path, export_checkpoint: ExportFunction, options: ExportOptions
    ) -> ModelProfile:
        """Export a checkpoint in a temporary directory, which leaves existing exports intact, and measure the export.

        Raises:
            UnsupportedExportError: If `export_checkpoint` raises `InputError`.
            ExportFailedError: If it raises `RuntimeError`.
        """
        with tempfile.TemporaryDirectory() as directory:
            checkpoint_copy = Path(shutil.copy(checkpoint_path, directory))
            try:
                export_path = export_checkpoint(checkpoint_copy, imgsz=self.tile_size, **options)
            except InputError as error:
                raise UnsupportedExportError(str(error)) from error
            except RuntimeError as error:
                raise ExportFailedError(str(error)) from error
            return self.profile_file(export_path)

    @cached_property
    def _validation_samples(self) -> list[Sample]:
        return self.dataset.load_split("val") if self.dataset else []


def measure_model(path: Path, tile_size: int | None, samples: list[Sample], class_names: list[str]) -> ModelProfile:
    """Measure a model in this process. `class_names` are those of `samples`, which may be empty."""
    model = load_model(path)
    edge_length = tile_size or model.input_config.tile_size
    detector = build_detector(model, EVALUATION_CONFIDENCE, tile_size=(edge_length, edge_length))
    latencies_ms = _measure_latencies(model, detector.tile_size)
    memory_bytes = psutil.Process().memory_info().rss
    report = None
    if samples:
        report = evaluate_detector(detector, samples, class_names, match_class_names(model.names, class_names)).report
    return ModelProfile(
        tile_size=detector.tile_size,
        latency_quartiles_ms=np.percentile(latencies_ms, [25, 50, 75]).tolist(),
        memory_bytes=memory_bytes,
        file_bytes=sum(file.stat().st_size for file in (path.iterdir() if path.is_dir() else [path])),
        map50=report.map50 if report else None,
        map50_95=report.map50_95 if report else None,
    )


def _measure_latencies(model: InferenceModel, tile_size: tuple[int, int]) -> list[float]:
    """Return the milliseconds per tile of each timed run."""
    batch = np.stack([generate_synthetic_tile(tile_size, model.input_config.channels)] * model.batch_size)
    latencies_ms = []
    for _ in range(_WARMUP_RUN_COUNT + _TIMED_RUN_COUNT):
        start_time = time.perf_counter()
        model.run(batch)
        latencies_ms.append((time.perf_counter() - start_time) * 1000 / model.batch_size)
    return latencies_ms[_WARMUP_RUN_COUNT:]
