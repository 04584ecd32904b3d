"""Interrupted, extended and shortened runs."""

import time
from types import SimpleNamespace

import pytest
from training_helpers import SimulatedInterrupt, write_small_model_yaml
from ultralytics import YOLO

from pick_net.errors import InputError
from pick_net.yolo import checkpoint_manager
from pick_net.yolo.trainer import Trainer

pytestmark = pytest.mark.slow


@pytest.fixture
def model(tmp_path, monkeypatch):
    """A model whose training saves after every step."""
    monkeypatch.setattr(checkpoint_manager, "SAVE_INTERVAL_SECONDS", 0)
    return YOLO(write_small_model_yaml(tmp_path / "small.yaml"))


@pytest.fixture
def train_args(minimal_train_args, tmp_path):
    """Two steps in each epoch, no warmup, and a decay to zero."""
    return minimal_train_args | {"project": tmp_path, "warmup_epochs": 0, "lrf": 0, "val": False}


@pytest.fixture
def last_path(tmp_path):
    return tmp_path / "train/weights/last.pt"


def record_steps(model, get_value, max_step_count=None, **train_args):
    """Train, and return `get_value(trainer)` before each step. The run is interrupted after `max_step_count` steps."""
    values = []

    def record_value(trainer):
        if len(values) == max_step_count:
            raise SimulatedInterrupt
        values.append(get_value(trainer))

    model.add_callback("on_train_batch_start", record_value)
    if max_step_count:
        with pytest.raises(SimulatedInterrupt):
            model.train(**train_args)
    else:
        model.train(**train_args)
    return values


def get_lr_factor(trainer):
    return trainer.optimizer.param_groups[0]["lr"] / trainer.args.lr0


def get_counters(trainer):
    return trainer.epoch, trainer.progress.crop_count, trainer.ema.updates


@pytest.mark.parametrize("step_count", [pytest.param(2, id="between-epochs"), pytest.param(3, id="within-epoch")])
def test_resume_after_interrupt_continues_with_next_step(model, train_args, last_path, step_count):
    counters = record_steps(model, get_counters, step_count, **train_args | {"epochs": 2})
    counters += record_steps(YOLO(last_path), get_counters, resume=True)
    assert counters == [(0, 4, 0), (0, 8, 1), (1, 4, 2), (1, 8, 3)]
    with pytest.raises(InputError, match="nothing to resume"):
        YOLO(last_path).train(resume=True)


def test_resume_after_interrupted_calibration_calibrates_once(model, train_args, last_path, monkeypatch):
    resume_flags = []

    def calibrate_model(trainer, model):
        resume_flags.append(bool(trainer.resume))
        if not trainer.resume:
            raise SimulatedInterrupt
        model.head.logit_bias = 1.5

    monkeypatch.setattr(Trainer, "calibrate_model", calibrate_model)
    with pytest.raises(SimulatedInterrupt):
        model.train(**train_args)
    YOLO(last_path).train(resume=True)
    assert resume_flags == [False, True]
    assert [YOLO(last_path.with_name(name)).model.head.logit_bias for name in ("best.pt", "last.pt")] == [1.5, 1.5]


def test_resume_stable_checkpoint_with_more_epochs_extends_run_in_new_directory(model, train_args, last_path):
    assert record_steps(model, get_lr_factor, **train_args | {"epochs": 2}) == pytest.approx([1, 1, 0.5, 0])
    final_bytes = last_path.read_bytes()
    model = YOLO(last_path.with_name("stable.pt"))
    assert record_steps(model, get_lr_factor, resume=True, epochs=4) == pytest.approx([1, 1, 0.75, 0.5, 0.25, 0])
    assert last_path.read_bytes() == final_bytes
    assert model.trainer.best.exists()


def test_resume_with_fewer_epochs_starts_cooldown_immediately(model, train_args, last_path):
    record_steps(model, get_lr_factor, 5, **train_args | {"epochs": 100})
    assert record_steps(YOLO(last_path), get_lr_factor, resume=True, epochs=4) == pytest.approx([2 / 3, 1 / 3, 0])
    assert YOLO(last_path.with_name("stable.pt")).ckpt["position"]["epoch"] == 3


def test_resume_with_time_limit_late_in_run_trains_until_the_limit(model, train_args, last_path, monkeypatch):
    clock = SimpleNamespace(seconds=0.0)

    def advance_clock(trainer):
        clock.seconds += 360
        return trainer.progress.fraction

    monkeypatch.setattr(time, "time", lambda: 1e9 + clock.seconds)
    record_steps(model, advance_clock, 14, **train_args | {"time": 2, "epochs": 100})
    fractions = record_steps(YOLO(last_path), advance_clock, resume=True)
    assert fractions[:6] == pytest.approx([0.7, 0.75, 0.8, 0.85, 0.9, 0.95], abs=0.051)
