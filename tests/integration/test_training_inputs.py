"""What the trainer verifies, resolves and logs before its first step."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from helpers import write_data_yaml, write_file, write_image, write_raster
from training_helpers import SimulatedInterrupt, write_small_model_yaml
from ultralytics import YOLO
from ultralytics.utils import LOGGER

from pick_net.cli.main import main
from pick_net.errors import InputError
from pick_net.structures.input_config import StretchRange
from pick_net.yolo.inference_args import get_prediction_defaults
from pick_net.yolo.trainer import Trainer

LABEL = "10 10 40 12 39 22 9 20 plane 0\n"
PIXELS = np.random.default_rng(0).integers(0, 64, (100, 200, 3), np.uint8)


def write_dataset(root, label=LABEL, **data_keys):
    write_image(root / "images/a.jpg", (400, 100))
    write_file(root / "labelTxt/a.txt", label)
    return write_data_yaml(root, **data_keys)


def build_trainer(data_path, **args):
    return Trainer(overrides={"model": "picknet-n.yaml", "data": str(data_path), "project": data_path.parent, **args})


@pytest.fixture(scope="module")
def interrupted_run(tmp_path_factory):
    """The root of a dataset, with train/weights/last.pt after one step."""
    root = tmp_path_factory.mktemp("interrupted")

    def interrupt_run(trainer):
        raise SimulatedInterrupt

    model = YOLO(write_small_model_yaml(root / "small.yaml"))
    model.add_callback("on_train_batch_end", interrupt_run)
    with pytest.raises(SimulatedInterrupt):
        model.train(data=write_dataset(root), project=root, imgsz=64, batch=2, iou=0.7, plots=False)
    return root


def resume_copy(interrupted_run, root):
    """Build the trainer that resumes `interrupted_run` on the dataset in `root`."""
    checkpoint_path = shutil.copy(interrupted_run / "train/weights/last.pt", root)
    return build_trainer(root / "data.yaml", resume=checkpoint_path, save_dir=str(root / "run"))


@pytest.mark.slow
def test_resume_on_moved_dataset_keeps_explicit_and_default_validation_args(interrupted_run, tmp_path):
    write_dataset(tmp_path)
    args = resume_copy(interrupted_run, tmp_path).get_validator().args
    assert args.iou == 0.7
    assert args.max_det > 300


@pytest.mark.slow
def test_resume_cuts_crops_with_stored_stretch_range(interrupted_run, tmp_path):
    expected = StretchRange([0.0] * 3, [2000.0] * 3, "uint16")
    checkpoint = torch.load(interrupted_run / "train/weights/last.pt", weights_only=False)
    checkpoint["ema"].input_config = replace(checkpoint["ema"].input_config, stretch_range=expected)
    torch.save(checkpoint, tmp_path / "last.pt")
    trainer = build_trainer(write_dataset(tmp_path), resume=str(tmp_path / "last.pt"), save_dir=str(tmp_path / "run"))
    assert trainer.config.crop_config.input_config.stretch_range == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"names": ["small-vehicle", "plane"]}, r"`names:` was \['plane', 'small-vehicle'\]"),
        ({"names": ["plane", "small-vehicle", "ship"]}, "`names:` was"),
        ({"label": LABEL.replace("plane", "small-vehicle")}, "training labels, validation labels"),
    ],
)
def test_resume_on_changed_dataset_raises(interrupted_run, tmp_path, changes, expected):
    write_dataset(tmp_path, **changes)
    with pytest.raises(InputError, match=expected):
        resume_copy(interrupted_run, tmp_path)


@pytest.mark.parametrize("explicit_args", [{}, {"iou": 0.7, "max_det": 300}])
def test_validator_receives_explicit_args_that_equal_upstream_defaults(tmp_path, explicit_args):
    trainer = build_trainer(write_dataset(tmp_path), **explicit_args)
    expected = get_prediction_defaults(trainer.config.crop_config.input_config) | explicit_args
    worker = Trainer(overrides=vars(trainer.args))
    for validator in (trainer.get_validator(), worker.get_validator()):
        assert {name: getattr(validator.args, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("name", "filler"),
    [
        pytest.param("b.tif", b"", id="truncated-tiff"),
        pytest.param("b.tif", b"\xff", id="corrupt-tiff-blocks"),
        pytest.param("b.jpg", b"", id="truncated-jpeg"),
        pytest.param("b.jpg", b"\0", id="zero-filled-jpeg"),
    ],
)
def test_damaged_image_is_found_by_trainer_and_check(tmp_path, capsys, name, filler):
    data_path = write_dataset(tmp_path)
    path = tmp_path / "images" / name
    if path.suffix == ".tif":
        write_raster(path, PIXELS, compress="deflate")
    else:
        write_image(path, quality=95)
    content = path.read_bytes()
    middle = len(content) // 2
    path.write_bytes(content[:middle] + filler * (len(content) - middle))
    with pytest.raises(InputError, match=name):
        build_trainer(data_path)
    capsys.readouterr()
    assert main(["check", str(data_path), "--sheet", str(tmp_path / "sheet.jpg")]) == 1
    assert f"error: {path}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("label", "is_oversized"),
    [
        pytest.param("5 10 395 10 395 20 5 20 plane 0\n", True, id="axis-aligned"),
        pytest.param("5 10 395 20 395 30 5 20 plane 0\n", False, id="segments"),
        pytest.param(LABEL, False, id="short"),
    ],
)
def test_log_states_view_decision_and_oversized_objects(tmp_path, monkeypatch, label, is_oversized):
    messages = []
    for level in ("info", "warning"):
        monkeypatch.setattr(LOGGER, level, messages.append)
    build_trainer(write_dataset(tmp_path, label, zoom=1), imgsz=224)
    assert any("treated as nadir" in message for message in messages)
    assert any("1 training objects (plane: 1) are too long" in message for message in messages) == is_oversized
