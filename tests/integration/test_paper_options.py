"""The head options and the training configuration that reproduce DyPerceiver-Det."""

import re

import pytest
import torch
import yaml
from helpers import ROOT, write_file
from network_helpers import generate_pyramid
from ultralytics import YOLO

from pick_net.errors import InputError

PAPER_CONFIG_PATH = ROOT / "cfg/dyperceiver-recipe.yaml"


def write_model_yaml(directory, **head_options):
    config = yaml.safe_load((ROOT / "cfg/picknet.yaml").read_text(encoding="utf-8"))
    config["head"][-1][3][-1].update(head_options)
    return write_file(directory / "model.yaml", yaml.safe_dump(config))


@pytest.mark.parametrize(("points", "side", "gamma", "reduction"), [(4, 7, 0.5, 4), (12, 11, 1.5, 16)])
def test_head_row_with_table_9_options_configures_the_reloaded_extractor(tmp_path, points, side, gamma, reduction):
    model_path = write_model_yaml(
        tmp_path, points=points, side=side, gamma=gamma, reduction=reduction, sampling_ratio=2
    )
    model = YOLO(model_path).model
    torch.nn.init.constant_(model.head.instance.extractor.dop.shift.bias, 20)  # saturates tanh
    torch.save({"model": model}, tmp_path / "model.pt")
    extractor = YOLO(tmp_path / "model.pt").model.head.instance.extractor
    output = extractor(generate_pyramid(1, channels=(64, 64, 64)), torch.tensor([[[30, 30, 20, 10, 0.3]]]))
    assert output.features.shape == (1, 1, side**2, 64)
    assert extractor.sampling_ratio == 2
    assert extractor.dcp.excite[0].out_features == 64 // reduction
    torch.testing.assert_close(output.points[0, 0] - extractor.dop.template, torch.full((points, 2), gamma))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("points", value) for value in (-4, 1, 7, 9.5)),
        *(("gamma", value) for value in (0, float("nan"), "large")),
        *(("sampling_ratio", value) for value in (0, 9, 1.5, True)),
    ],
)
def test_head_row_with_invalid_option_names_key_and_value(tmp_path, name, value):
    config = {"nc": 2, "backbone": [[-1, 1, "Conv", [8, 8, 8, 0]]], "head": [[[0], 1, "PickOBB", [{name: value}]]]}
    with pytest.raises(InputError, match=f"{name} must .* got {value!r}"):
        YOLO(write_file(tmp_path / "model.yaml", yaml.safe_dump(config)))


@pytest.mark.slow
def test_training_with_paper_config_uses_its_hyperparameters(tmp_path, minimal_train_args, monkeypatch):
    options_comment = re.search(r"\{side:.*?\}", PAPER_CONFIG_PATH.read_text(encoding="utf-8"), re.S)[0]
    model = YOLO(write_model_yaml(tmp_path, **yaml.safe_load(options_comment.replace("#", ""))))
    monkeypatch.setattr("pick_net.training.defaults.CROPS_PER_EPOCH_RANGE", (16, 16))
    data = minimal_train_args["data"]
    model.train(cfg=f"cfg/{PAPER_CONFIG_PATH.name}", data=data, epochs=1, imgsz=64, project=tmp_path, plots=False)

    trainer = model.trainer
    assert isinstance(trainer.optimizer, torch.optim.SGD)
    assert {(group["initial_lr"], group["momentum"]) for group in trainer.optimizer.param_groups} == {(0.005, 0.9)}
    assert max(group["weight_decay"] for group in trainer.optimizer.param_groups) == pytest.approx(1e-4)
    assert trainer.lr_scheduler.schedule.cooldown_start * 36 == pytest.approx(24, abs=0.01)
    assert trainer.config.mining_fraction == 0
    augmentation = trainer.crop_stream.augmentation
    expected = {"degrees": 30, "scale": (0.5, 1.5), "mosaic": 0, "hue": 0}
    expected |= dict.fromkeys(["brightness", "contrast", "saturation"], 0.2)
    assert {name: getattr(augmentation, name) for name in expected} == expected
    assert model.model.input_config.zoom == 1
    assert model.model.head.instance.extractor.sampling_ratio == 2
    assert trainer.loss.isfinite()
