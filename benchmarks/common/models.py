"""The models under test, and their exports."""

import hashlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from ultralytics import YOLO
from ultralytics.nn.tasks import OBBModel, yaml_model_load

from benchmarks.common.paths import WORK_DIRECTORY, prepare_work_path
from pick_net.data.config import load_class_names
from pick_net.runtime.backends.registry import load_backend
from pick_net.runtime.loading import pixels_to_input
from pick_net.utils.resources import resolve_model_path

DOTA_WEIGHTS = "picknet-n-dota.pt"
BASELINE_NAME = "yolo26n-obb"


class Baseline(NamedTuple):
    """A yolo26n-obb checkpoint. An untrained one serves only to time the network, since it detects nothing."""

    path: Path
    is_trained: bool

    @property
    def label(self) -> str:
        return BASELINE_NAME if self.is_trained else f"untrained {BASELINE_NAME}"


def resolve_baseline() -> Baseline:
    """Return `$PICKNET_BASELINE`, or else the run of `benchmarks.compare --data dota`, or else an untrained model."""
    if os.environ.get("PICKNET_BASELINE"):
        path = Path(os.environ["PICKNET_BASELINE"]).absolute()
        if not path.is_file():
            sys.exit(f"PICKNET_BASELINE is {path}, which is not a file.")
        return Baseline(path, is_trained=True)
    path = WORK_DIRECTORY / f"dota-{BASELINE_NAME}/weights/last.pt"
    if path.exists():
        return Baseline(path, is_trained=True)
    return Baseline(_prepare_untrained_baseline(), is_trained=False)


def build_baseline_model(cfg: str | dict, channel_count: int, class_count: int, verbose: bool = False) -> OBBModel:
    """Build an Ultralytics OBB model without its one-to-one branch.

    Prediction does not use that branch by default, and it sends no gradient to the rest of the network.
    """
    config = cfg if isinstance(cfg, dict) else yaml_model_load(cfg)
    return OBBModel(config | {"end2end": False}, channel_count, class_count, verbose)


def prepare_export(weights: str | Path, **options: object) -> Path:
    """Return an export of `weights`, which is cached by their content and the `yolo export` arguments `options`."""
    content = resolve_model_path(weights).read_bytes()
    digest = hashlib.sha1(content + repr(sorted(options.items())).encode()).hexdigest()[:12]
    checkpoint_path = prepare_work_path(f"exports/{digest}/model.pt")
    record_path = checkpoint_path.with_name("path.txt")
    if not record_path.exists():
        checkpoint_path.write_bytes(content)
        record_path.write_text(str(YOLO(checkpoint_path).export(**options)))
    return Path(record_path.read_text())


def build_export_workload(export_path: Path, tiles: np.ndarray) -> Callable[[], None]:
    """Return a function that runs only the network of an export on each of `tiles` (N, H, W, 3)."""
    backend = load_backend(export_path)
    inputs = [pixels_to_input(tile[None]) for tile in tiles]

    def run_network() -> None:
        for network_input in inputs:
            backend.infer(network_input)

    return run_network


def predict_images(model: YOLO, image_paths: list[Path], **options: object) -> None:
    """Call `model.predict` on each image separately."""
    for image_path in image_paths:
        model.predict(image_path, **options)


def format_runtime_script(export_path: Path, image_path: Path) -> str:
    """Return Python source that predicts one image with the light runtime."""
    return f"from pick_net.runtime import Model; Model({str(export_path)!r})({str(image_path)!r})"


def _prepare_untrained_baseline() -> Path:
    path = prepare_work_path(f"{BASELINE_NAME}-untrained.pt")
    if not path.exists():
        model = YOLO(f"{BASELINE_NAME}.yaml")
        model.model = build_baseline_model(f"{BASELINE_NAME}.yaml", 3, len(load_class_names("dota.yaml")))
        model.model.task = "obb"  # a checkpoint without training arguments would load as "detect"
        model.save(path)
    return path
