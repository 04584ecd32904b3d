"""Saving and resuming a training run.

Ultralytics overwrites checkpoints in place, and only between epochs. Here every write is atomic, and an interrupted
run loses at most `SAVE_INTERVAL_SECONDS` of training. The dictionary keys in this module are the storage format.
"""

import json
import math
import time
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import torch
import ultralytics
from torch import nn
from ultralytics.utils.torch_utils import EarlyStopping, ModelEMA

from pick_net.data.fingerprint import Fingerprint, list_changed_components
from pick_net.errors import InputError
from pick_net.training.lr_schedule import CooldownScheduler, WarmupStableDecay
from pick_net.training.mining import HardExampleMiner
from pick_net.training.progress import SECONDS_PER_HOUR, RunLength, RunPosition, RunProgress
from pick_net.utils.filesystem import atomic_write

SAVE_INTERVAL_SECONDS = 120
STABLE_CHECKPOINT_NAME = "stable.pt"  # the last state before the cooldown
_MIN_REMAINING_HOURS = 1e-6  # `time=0` would disable the time limit
_LEGACY_SCHEDULE = {"cooldown_start": 0.0, "seconds": 0.0}  # formats 1 to 4 store none, and decay throughout

Checkpoint = dict[str, Any]


@dataclass(frozen=True)
class TrainerState:
    """References to the objects of Ultralytics' training loop that a checkpoint stores."""

    model: nn.Module
    ema: ModelEMA
    optimizer: torch.optim.Optimizer
    scaler: torch.amp.GradScaler
    stopper: EarlyStopping
    args: Mapping[str, Any]
    metrics: Mapping[str, float]
    fitness: float | None
    best_fitness: float | None
    results: Mapping[str, list[float]]  # the columns of results.csv
    elapsed_seconds: float  # since the run started or last resumed
    fingerprint: Fingerprint  # of the dataset

    @property
    def is_best(self) -> bool:
        return self.fitness == self.best_fitness


def validate_resumable(checkpoint: Checkpoint | None, name: object) -> None:
    """Raise an InputError unless `checkpoint`, which was loaded from `name`, has the state of an unfinished run."""
    if not checkpoint or not checkpoint.get("position"):
        raise InputError(
            f"{name} is not the last.pt of an unfinished run, so there is nothing to resume. "
            f"To extend a finished run, resume its {STABLE_CHECKPOINT_NAME} with more epochs. "
            "To fine-tune its weights, omit resume."
        )


def validate_same_dataset(checkpoint: Checkpoint, name: object, names: list[str], fingerprint: Fingerprint) -> None:
    """Raise an InputError unless the run in `checkpoint`, loaded from `name`, has these `names` and `fingerprint`.

    Checkpoint formats 1 to 4 store no fingerprint, so only their class names are compared.
    """
    stored_names = list(checkpoint["ema"].names.values())
    if stored_names != names:
        changes = [f"`names:` was {stored_names} and is now {names}"]
    else:
        changes = list_changed_components(checkpoint.get("fingerprint", {}), fingerprint)
    if changes:
        raise InputError(
            f"{name} cannot be resumed, because the data changed since the run started: {', '.join(changes)}. "
            "Restore the data, or omit resume and pass data= to start a new run from these weights."
        )


class CheckpointManager:
    """Writes the checkpoints of one run, and restores the run's progress, schedule and hard examples.

    Attributes:
        is_finalized: Whether `last_path` has the final weights, so that the run can no longer be resumed.
    """

    def __init__(
        self,
        last_path: Path,
        best_path: Path,
        progress: RunProgress,
        lr_scheduler: CooldownScheduler,
        miner: HardExampleMiner,
    ) -> None:
        self.last_path = last_path
        self.best_path = best_path
        self.is_finalized = False
        self._progress = progress
        self._lr_scheduler = lr_scheduler
        self._miner = miner
        self._last_save_time = -math.inf

    @property
    def is_step_save_due(self) -> bool:
        """True after the first step, then once per `SAVE_INTERVAL_SECONDS`; never after an epoch's last step."""
        is_overdue = time.monotonic() - self._last_save_time > SAVE_INTERVAL_SECONDS
        return is_overdue and not self._progress.is_epoch_complete

    def save_step(self, state: TrainerState) -> None:
        """Write a resumable last.pt within an epoch."""
        self._write_last(self._build_resumable(state, self._progress.get_position()))

    def save_stable(self, state: TrainerState) -> None:
        """Write the resumable checkpoint from which a finished run can be extended."""
        checkpoint = self._build_resumable(state, self._progress.get_position())
        _write_checkpoint(checkpoint, self.last_path.with_name(STABLE_CHECKPOINT_NAME))

    def save_epoch(self, state: TrainerState) -> Checkpoint:
        """Write and return a resumable last.pt after an epoch. Also write best.pt if the fitness is the best."""
        if state.is_best:
            _write_checkpoint(_build_weights_checkpoint(state), self.best_path)
        checkpoint = self._build_resumable(state, self._progress.get_position(skip_to_next_epoch=True))
        self._write_last(checkpoint)
        return checkpoint

    def save_final(self, state: TrainerState, calibrate_model: Callable[[nn.Module], None]) -> Checkpoint:
        """Calibrate and write best.pt and last.pt, and return the latter. The run is resumable until the last write."""
        checkpoint = _build_weights_checkpoint(state)
        _calibrate_checkpoint(checkpoint, calibrate_model)
        if state.is_best:
            _write_checkpoint(checkpoint, self.best_path)
        elif self.best_path.exists():
            best_checkpoint = torch.load(self.best_path, weights_only=False)
            _calibrate_checkpoint(best_checkpoint, calibrate_model)
            _write_checkpoint(best_checkpoint, self.best_path)
        self._write_last(checkpoint)
        self.is_finalized = True
        return checkpoint

    def save_epoch_copy(self, checkpoint: Checkpoint) -> None:
        """Write `checkpoint` under the number of the current epoch, for `save_period`."""
        _write_checkpoint(checkpoint, self.last_path.with_name(f"epoch{self._progress.epoch}.pt"))

    def restore_run(self, checkpoint: Checkpoint, model: nn.Module, length: RunLength) -> RunPosition:
        """Restore the raw weights, the progress, the schedule and the hard examples, and return the stored position.

        The schedule is resized if `length` differs from that of the stored run.
        """
        model.load_state_dict(checkpoint["weights"])
        stored_position = checkpoint["position"]
        position = RunPosition(stored_position["epoch"], stored_position["crops"], stored_position["progress"])
        stored_length = RunLength(checkpoint["train_args"]["epochs"], checkpoint["train_args"]["time"])
        stored_schedule = checkpoint.get("schedule", _LEGACY_SCHEDULE)
        self._progress.restore_position(position, stored_schedule["seconds"], stored_length, length)
        schedule = WarmupStableDecay(stored_schedule["cooldown_start"])
        self._lr_scheduler.restore_schedule(schedule, position.fraction, self._progress.fraction)
        if "mining" in checkpoint:
            self._miner.restore_examples(checkpoint["mining"]["position"], checkpoint["mining"]["examples"].numpy())
        return position

    def _write_last(self, checkpoint: Checkpoint) -> None:
        _write_checkpoint(checkpoint, self.last_path)
        self._last_save_time = time.monotonic()

    def _build_resumable(self, state: TrainerState, position: RunPosition) -> Checkpoint:
        checkpoint = _build_metadata(state)
        if state.args["time"]:
            remaining_hours = state.args["time"] - state.elapsed_seconds / SECONDS_PER_HOUR
            checkpoint["train_args"]["time"] = max(remaining_hours, _MIN_REMAINING_HOURS)
        return checkpoint | {
            "model": None,
            "ema": state.ema.ema,
            "updates": state.ema.updates,
            "weights": state.model.state_dict(),
            "optimizer": state.optimizer.state_dict(),
            "scaler": state.scaler.state_dict(),
            "epoch": self._progress.epoch,
            "position": {"epoch": position.epoch, "crops": position.crop_count, "progress": position.fraction},
            "schedule": {
                "cooldown_start": self._lr_scheduler.schedule.cooldown_start,
                "seconds": self._progress.resumed_seconds + state.elapsed_seconds,
            },
            "mining": {"position": self._miner.position, "examples": torch.tensor(self._miner.examples)},
            "fingerprint": state.fingerprint,
            "best_fitness": state.best_fitness,
            "stopper": {"best_fitness": state.stopper.best_fitness, "best_epoch": state.stopper.best_epoch},
        }


def _build_metadata(state: TrainerState) -> Checkpoint:
    return {
        "train_args": _convert_to_builtin_types(state.args),
        "train_metrics": _convert_to_builtin_types({**state.metrics, "fitness": state.fitness}),
        "train_results": state.results,
        "date": datetime.now(UTC).isoformat(),
        "version": ultralytics.__version__,
        "license": "AGPL-3.0",
    }


def _build_weights_checkpoint(state: TrainerState) -> Checkpoint:
    """Return the EMA weights in fp16, without training state. Epoch -1 is Ultralytics' marker for that."""
    return {"model": deepcopy(state.ema.ema).half(), "epoch": -1, **_build_metadata(state)}


def _calibrate_checkpoint(checkpoint: Checkpoint, calibrate_model: Callable[[nn.Module], None]) -> None:
    model = checkpoint["model"]
    calibrate_model(model.float().eval())
    model.half()


def _convert_to_builtin_types(values: Mapping[str, Any]) -> dict[str, Any]:
    """Replace paths and NumPy scalars, which `torch.load(weights_only=True)` rejects."""
    return json.loads(json.dumps(values, default=lambda value: value.item() if hasattr(value, "item") else str(value)))


def _write_checkpoint(checkpoint: Checkpoint, path: Path) -> None:
    with atomic_write(path) as temporary_path:
        torch.save(checkpoint, temporary_path)
