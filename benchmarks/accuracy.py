"""Train one model, or resume its unfinished run, and evaluate its last weights on `val`.

python -m benchmarks.accuracy dota
python -m benchmarks.accuracy dota --model yolo26n-obb --gigapixels 1          # with PICK-Net's recipe
python -m benchmarks.accuracy dota --model yolo26n-obb --upstream-recipe time=0.5
"""

import argparse
import json
import logging
import math
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import torch
from ultralytics import YOLO
from ultralytics.utils import DEFAULT_CFG, LOGGER

from benchmarks.common.arguments import create_parser, parse_overrides
from benchmarks.common.baseline_trainer import BaselineTrainer
from benchmarks.common.datasets import DATASET_NAMES, prepare_data_yaml, prepare_yolo_dataset
from benchmarks.common.paths import WORK_DIRECTORY
from benchmarks.common.reporting import ResultTable
from benchmarks.common.runs import METRICS_FILE_NAME, get_run_directory
from benchmarks.common.variants import prepare_model_file
from pick_net.nn.pic import PIC
from pick_net.structures.input_config import InputConfig
from pick_net.yolo.inference_args import get_prediction_defaults
from pick_net.yolo.model import PickNetModel
from pick_net.yolo.trainer import Trainer
from pick_net.yolo.validator import Validator

UPSTREAM_TILE_SIZE = 640  # Ultralytics' default imgsz, so that its loader does not resample the tiles
BASELINE_OVERRIDES = {"box": DEFAULT_CFG.box, "cls": DEFAULT_CFG.cls, "plots": False}


def apply_pixel_budget(trainer: Trainer, gigapixels: float) -> None:
    """Set the smallest number of epochs that covers `gigapixels`."""
    pixels_per_epoch = trainer.config.crops_per_epoch * trainer.args.imgsz**2
    trainer.set_epoch_count(math.ceil(gigapixels * 1e9 / pixels_per_epoch))


def train_model(run_directory: Path, arguments: argparse.Namespace, overrides: dict[str, Any]) -> None:
    """Start or resume the run in `run_directory`, unless it is finished."""
    last_path = run_directory / "weights/last.pt"
    model = YOLO(last_path if last_path.exists() else prepare_model_file(arguments.model))
    is_baseline = not isinstance(model.model, PickNetModel)
    trainer_class = BaselineTrainer if is_baseline and not arguments.upstream_recipe else None
    if last_path.exists():
        is_finished = model.ckpt["epoch"] < 0
        if not is_finished:
            model.train(trainer_class, resume=True)
        return

    if arguments.gigapixels:
        model.add_callback("on_pretrain_routine_end", partial(apply_pixel_budget, gigapixels=arguments.gigapixels))
    if arguments.upstream_recipe:
        data_yaml = prepare_yolo_dataset(arguments.data, UPSTREAM_TILE_SIZE)
    else:
        data_yaml = prepare_data_yaml(arguments.data)
    if is_baseline:
        overrides = BASELINE_OVERRIDES | overrides
    location = {"project": run_directory.parent, "name": run_directory.name, "exist_ok": True}
    model.train(trainer_class, data=data_yaml, **location, **overrides)


def record_closed_gates(model: YOLO) -> list[torch.Tensor]:
    """Return a list that receives, during validation, a mask of the closed groups from each call of a PIC block."""
    closed_masks: list[torch.Tensor] = []

    def record_mask(threshold: float, _module: object, _inputs: object, gate_logits: torch.Tensor) -> None:
        closed_masks.append(gate_logits.sigmoid().flatten() < threshold)

    for module in model.model.modules():
        if isinstance(module, PIC):
            module.gate.register_forward_hook(partial(record_mask, module.threshold))
    model.add_callback("on_val_start", lambda _: closed_masks.clear())  # discards the warm-up on dummy input
    return closed_masks


def compute_training_minutes(epoch_end_seconds: list[float]) -> float:
    """Return a run's total time from the `time` column of its results, which restarts at each resume."""
    durations = [end - start if end > start else end for start, end in pairwise([0.0, *epoch_end_seconds])]
    return sum(durations) / 60


def evaluate_run(run_directory: Path, dataset_name: str) -> dict[str, float]:
    """Return the cost and the accuracy of a run. Every model is scored on whole images, by the same evaluator."""
    model = YOLO(run_directory / "weights/last.pt")
    train_args = model.ckpt["train_args"]
    epoch_end_seconds = model.ckpt["train_results"]["time"]
    input_config = getattr(model.model, "input_config", None)
    # With the upstream recipe, the time limit ends the run at an unknown point of an epoch.
    crops_per_epoch = train_args["augmentations"][0]["crops"] if input_config else math.nan

    closed_masks = record_closed_gates(model)
    options = get_prediction_defaults(input_config or InputConfig(tile_size=train_args["imgsz"]))
    data_yaml = prepare_data_yaml(dataset_name)
    report = model.val(Validator, data=data_yaml, plots=False, project=run_directory, exist_ok=True, **options).report
    return {
        "gigapixels": len(epoch_end_seconds) * crops_per_epoch * train_args["imgsz"] ** 2 / 1e9,
        "minutes": compute_training_minutes(epoch_end_seconds),
        "mAP50": report.map50,
        "mAP50-95": report.map50_95,
        "counting error": report.counting_error,
        **report.subset_map50,
        "PIC groups skipped": float(torch.cat(closed_masks).float().mean()) if closed_masks else math.nan,
    }


def main() -> None:
    """Run the benchmark and print its table."""
    parser = create_parser(__doc__)
    parser.add_argument("data", choices=DATASET_NAMES)
    parser.add_argument("--model", default="picknet-n", help="a model name, a checkpoint, or a variant's name")
    parser.add_argument("--name", help="the run's directory name (default: derived from the other arguments)")
    parser.add_argument("--gigapixels", type=float, help="the minimum training budget, instead of the default epochs")
    parser.add_argument("--upstream-recipe", action="store_true", help="use Ultralytics' trainer, on split tiles")
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE", help="arguments of yolo train")
    arguments = parser.parse_intermixed_args()
    overrides = parse_overrides(arguments.overrides)
    if arguments.name:
        run_directory = WORK_DIRECTORY / arguments.name
    else:
        model_name = Path(arguments.model).stem
        run_directory = get_run_directory(
            arguments.data, model_name, arguments.upstream_recipe, arguments.gigapixels, overrides
        )

    LOGGER.setLevel(logging.INFO)
    train_model(run_directory, arguments, overrides)
    metrics = evaluate_run(run_directory, arguments.data)
    (run_directory / METRICS_FILE_NAME).write_text(json.dumps(metrics, indent=1))
    score_names = ("mAP50", "mAP50-95", "counting error")
    scores = [f"{metrics[name]:.1%}" for name in score_names]
    table = ResultTable("Run", "Gigapixels", "Minutes", *score_names)
    table.add_row(run_directory.name, f"{metrics['gigapixels']:.2f}", f"{metrics['minutes']:.1f}", *scores)


if __name__ == "__main__":
    main()
