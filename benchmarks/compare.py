"""Train, evaluate and time PICK-Net models and Ultralytics baselines. Running the command again resumes it.

python -m benchmarks.compare --data dota
python -m benchmarks.compare --gigapixels 13 --models picknet-n picknet-s yolo26n-obb yolo26n-obb:upstream
python -m benchmarks.compare --data dota --gigapixels 2.6 --seeds 3 --models picknet-n ablations cascade

A baseline is trained with PICK-Net's recipe. With the suffix `:upstream`, it is trained with Ultralytics' recipe for as
long as the first model took. Latency is that of the network alone in ONNX Runtime, on random DOTA tiles.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import numpy as np

from benchmarks.common.arguments import create_parser, parse_overrides
from benchmarks.common.datasets import DATASET_NAMES, TIMING_TILE_SIZE, read_timing_tiles
from benchmarks.common.models import build_export_workload, prepare_export
from benchmarks.common.paths import prepare_work_path
from benchmarks.common.reporting import ResultTable, format_range
from benchmarks.common.runs import METRICS_FILE_NAME, get_run_directory
from benchmarks.common.timing import time_interleaved
from benchmarks.common.variants import ABLATIONS, CASCADES, REGULARIZED_SUFFIX
from pick_net.utils.cpu import get_thread_count

UPSTREAM_SUFFIX = ":upstream"
MODEL_GROUPS = {"ablations": [*ABLATIONS, f"picknet-n{REGULARIZED_SUFFIX}"], "cascade": list(CASCADES)}
DEFAULT_DATASETS = ["dota", "nwpu", "hit-uav"]
SCORE_NAMES = ("mAP50", "mAP50-95", "small", "medium", "large", "crowded", "PIC groups skipped")
LR_SEARCH_BUDGET_FRACTION = 0.1  # of the gigapixels, for each learning rate


@dataclass(frozen=True)
class Run:
    """One training run of `benchmarks.accuracy`."""

    dataset_name: str
    model_name: str
    gigapixels: float | None
    overrides: dict[str, object]

    @property
    def is_upstream_recipe(self) -> bool:
        return self.model_name.endswith(UPSTREAM_SUFFIX)

    @property
    def directory(self) -> Path:
        model_name = self.model_name.removesuffix(UPSTREAM_SUFFIX)
        return get_run_directory(
            self.dataset_name, model_name, self.is_upstream_recipe, self.gigapixels, self.overrides
        )

    def read_metrics(self) -> dict[str, float]:
        return json.loads((self.directory / METRICS_FILE_NAME).read_text())

    def build_command(self) -> list[str]:
        command = [sys.executable, "-m", "benchmarks.accuracy", self.dataset_name, "--name", self.directory.name]
        command += ["--model", self.model_name.removesuffix(UPSTREAM_SUFFIX), "val=False"]
        command += [f"{key}={value}" for key, value in self.overrides.items()]
        if self.is_upstream_recipe:
            command.append("--upstream-recipe")
        if self.gigapixels:
            command += ["--gigapixels", str(self.gigapixels)]
        return command


def complete_runs(runs: Iterable[Run], job_count: int) -> None:
    """Train and evaluate the `runs` that have no metrics yet, `job_count` at a time."""
    thread_count = max(get_thread_count() // job_count, 1)
    environment = os.environ | {"PICKNET_THREADS": str(thread_count), "YOLO_VERBOSE": "true"}

    def complete_run(run: Run) -> None:
        print(f"Training {run.directory.name}", file=sys.stderr)
        log_path = prepare_work_path(f"{run.directory.name}.log")
        with log_path.open("a") as log:
            status = subprocess.run(run.build_command(), stdout=log, stderr=log, env=environment).returncode
        if status:
            sys.exit(f"{run.directory.name} exited with status {status}. See {log_path}.")

    with ThreadPoolExecutor(job_count) as pool:
        list(pool.map(complete_run, [run for run in runs if not (run.directory / METRICS_FILE_NAME).exists()]))


def select_learning_rates(runs: list[Run], arguments: argparse.Namespace) -> list[Run]:
    """Return `runs`, each with the `lr0` that has the best mAP50-95 in a short trial."""
    trial_gigapixels = round(arguments.gigapixels * LR_SEARCH_BUDGET_FRACTION, 4)
    trials_by_run = [
        [replace(run, gigapixels=trial_gigapixels, overrides=run.overrides | {"lr0": rate}) for rate in arguments.rates]
        for run in runs
    ]
    complete_runs(chain.from_iterable(trials_by_run), arguments.jobs)
    best_trials = [max(trials, key=lambda trial: trial.read_metrics()["mAP50-95"]) for trials in trials_by_run]
    return [replace(trial, gigapixels=arguments.gigapixels) for trial in best_trials]


def train_models(arguments: argparse.Namespace, model_names: list[str]) -> dict[tuple[str, str], list[Run]]:
    """Return the finished runs, one per seed, by data set and model name."""
    overrides = parse_overrides(arguments.overrides)
    results: dict[tuple[str, str], list[Run]] = {}

    def train_seeds(runs: list[Run]) -> None:
        for run in runs:
            seeded_runs = [replace(run, overrides=run.overrides | {"seed": seed}) for seed in range(arguments.seeds)]
            results[run.dataset_name, run.model_name] = seeded_runs
        complete_runs(chain.from_iterable(results.values()), arguments.jobs)

    def limit_time(run: Run) -> Run:
        reference_runs = results[run.dataset_name, model_names[0]]
        hours = float(np.mean([reference.read_metrics()["minutes"] for reference in reference_runs])) / 60
        return replace(run, gigapixels=None, overrides=overrides | {"time": round(hours, 3)})

    all_runs = [
        Run(dataset_name, model_name, arguments.gigapixels, overrides)
        for dataset_name in arguments.data
        for model_name in model_names
    ]
    recipe_runs = [run for run in all_runs if not run.is_upstream_recipe]
    train_seeds(select_learning_rates(recipe_runs, arguments) if arguments.rates else recipe_runs)
    train_seeds([limit_time(run) for run in all_runs if run.is_upstream_recipe])
    return results


def measure_latencies(runs: Iterable[Run]) -> dict[str, np.ndarray]:
    """Return the milliseconds per tile of each round, by model name."""
    tiles = read_timing_tiles()
    workloads = {}
    for run in runs:
        export_path = prepare_export(run.directory / "weights/last.pt", format="onnx", imgsz=TIMING_TILE_SIZE)
        workloads[run.model_name] = build_export_workload(export_path, tiles)
    seconds = time_interleaved(workloads, round_count=5, cooldown_seconds=0.05)
    return {model_name: 1000 * durations / len(tiles) for model_name, durations in seconds.items()}


def format_metrics(runs: list[Run]) -> list[str]:
    """Return the gigapixels, the minutes and each of `SCORE_NAMES` over the seeds of one model."""
    seed_metrics = [run.read_metrics() for run in runs]
    values = {name: np.array([metrics[name] for metrics in seed_metrics]) for name in seed_metrics[0]}
    scores = [format_range(100 * values[name]) for name in SCORE_NAMES]
    return [format_range(values["gigapixels"][:1], ".2f"), f"{values['minutes'].mean():.0f}", *scores]


def main() -> None:
    """Run the benchmark and print its table."""
    parser = create_parser(__doc__)
    parser.add_argument("--data", nargs="+", choices=DATASET_NAMES, default=DEFAULT_DATASETS)
    parser.add_argument("--models", nargs="+", default=["picknet-n", "yolo26n-obb"])
    parser.add_argument("--gigapixels", type=float, help="the training budget of each run (default: its own epochs)")
    parser.add_argument("--seeds", type=int, default=1, help="the number of runs per model")
    parser.add_argument("--rates", type=float, nargs="+", help="values of lr0; each model gets its best in short runs")
    parser.add_argument("--jobs", type=int, default=1, help="concurrent runs, which share the cores and any GPU")
    parser.add_argument("--overrides", nargs="+", default=[], metavar="KEY=VALUE", help="arguments of yolo train")
    arguments = parser.parse_args()
    model_names = [model_name for name in arguments.models for model_name in MODEL_GROUPS.get(name, [name])]
    if model_names[0].endswith(UPSTREAM_SUFFIX):
        parser.error(f"the first of --models cannot have the suffix {UPSTREAM_SUFFIX}, got {model_names[0]!r}")
    if arguments.rates and not arguments.gigapixels:
        parser.error("--rates requires --gigapixels")

    results = train_models(arguments, model_names)
    latencies = measure_latencies(results[arguments.data[0], model_name][0] for model_name in model_names)
    table = ResultTable("Data", "Model", "Gigapixels", "Minutes", *SCORE_NAMES, "ms")
    for dataset_name in arguments.data:
        for model_name in model_names:
            metrics = format_metrics(results[dataset_name, model_name])
            table.add_row(dataset_name, model_name, *metrics, format_range(latencies[model_name]))
    table.save(prepare_work_path("comparison.md"))


if __name__ == "__main__":
    main()
