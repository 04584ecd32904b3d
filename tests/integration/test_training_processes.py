"""Training in separate processes: train.py, a killed `yolo train`, and distributed workers."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
import torch
import yaml
from helpers import ROOT, run_program
from training_helpers import write_small_model_yaml
from ultralytics import YOLO
from ultralytics.utils.dist import generate_ddp_command

from pick_net.yolo.trainer import Trainer

pytestmark = pytest.mark.slow


@pytest.fixture
def model_path(tmp_path):
    return write_small_model_yaml(tmp_path / "small.yaml")


def test_train_script_without_data_uses_synthetic_dataset_and_explicit_arguments(tmp_path):
    arguments = ["epochs=1", "imgsz=64", "lr0=0.002", "degrees=10", "augmentations=[{'crops':16}]", "plots=False"]
    output = run_program("python", ROOT / "train.py", f"project={tmp_path}", "fraction=[2,1]", *arguments)
    args = yaml.safe_load((tmp_path / "train/args.yaml").read_text())
    assert Path(args["data"]).name == "shapes.yaml"
    assert (args["lr0"], args["degrees"], args["flipud"]) == (0.002, 10, 0.5)
    assert "lr0=0.002" in output.split("optimizer:")[-1]


def test_killed_process_resumes_under_safe_load(model_path, minimal_train_args, tmp_path):
    last_path = tmp_path / "train/weights/last.pt"
    arguments = [f"model={model_path}", f"data={minimal_train_args['data']}", f"project={tmp_path}"]
    arguments += ["epochs=2", "imgsz=64", "batch=4", "augmentations=[{'crops':48}]", "plots=False"]
    command = [Path(sys.executable).with_name("yolo"), "train", *arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while not last_path.exists() and process.poll() is None:
            time.sleep(0.01)
        process.kill()
    output = run_program("yolo", "train", "resume", f"model={last_path}", ULTRALYTICS_SAFE_LOAD="1")
    assert "Resuming in epoch 1 of 2, after 4 crops" in output
    assert YOLO(last_path).ckpt["train_results"]["epoch"] == [1, 2]


def test_two_distributed_workers_split_crops_and_keep_equal_weights(model_path, minimal_train_args, tmp_path):
    """Runs the script that Ultralytics generates for its workers, with the start-up hook disabled."""

    def save_worker_state(trainer):
        weights = torch.nn.utils.parameters_to_vector(map(torch.Tensor.contiguous, trainer.model.parameters()))
        torch.save((weights, list(trainer.train_loader.sampler)), tmp_path / f"rank{os.environ['RANK']}.pt")

    save_worker_state.__module__ = "__main__"  # so that cloudpickle serializes it by value
    overrides = minimal_train_args | {"model": str(model_path), "epochs": 2, "batch": 8, "project": tmp_path}
    trainer = Trainer(overrides=overrides)
    trainer.model = trainer.get_model(str(model_path), verbose=False)
    trainer.add_callback("on_train_epoch_end", save_worker_state)
    trainer.world_size = 2
    initial_weights = torch.nn.utils.parameters_to_vector(trainer.model.parameters())
    run_program("python", *generate_ddp_command(trainer)[0][1:], PICKNET_HOOK="0")
    weights0, crop_indices0 = torch.load(tmp_path / "rank0.pt")
    weights1, crop_indices1 = torch.load(tmp_path / "rank1.pt")
    assert torch.equal(weights0, weights1)
    assert not torch.equal(weights0, initial_weights)
    assert (crop_indices0, crop_indices1) == ([8, 10, 12, 14], [9, 11, 13, 15])
    assert YOLO(trainer.best).names == {0: "ship", 1: "car", 2: "court"}
