import pytest
import torch
import ultralytics.cfg
from helpers import STORED
from ultralytics import YOLO
from ultralytics.cfg import TASK2DATA
from ultralytics.engine.model import Model

from pick_net.yolo.model import PickNetModel
from pick_net.yolo.predictor import Predictor

CHECKPOINT_PATH = STORED / "format-5.pt"
UPSTREAM_DEFAULT_DATA = TASK2DATA["obb"]


@pytest.fixture
def train_arguments(monkeypatch):
    """Replace training with a stub that records its arguments."""
    arguments = {}
    monkeypatch.setattr(Model, "train", lambda self, trainer=None, **kwargs: arguments.update(kwargs))
    return arguments


def test_yolo_subclass_keeps_its_overrides():
    class CustomYOLO(YOLO):
        def predict(self, *args, **kwargs):
            return "custom", super().predict(*args, **kwargs)

    model = CustomYOLO("picknet-n.yaml")
    assert model.predict(torch.zeros(1, 3, 64, 64), verbose=False)[0] == "custom"
    assert isinstance(model.model, PickNetModel)
    assert isinstance(model.predictor, Predictor)


@pytest.mark.parametrize(
    ("extra_arguments", "expected_data"),
    [([], "shapes.yaml"), ([f"data={UPSTREAM_DEFAULT_DATA}"], UPSTREAM_DEFAULT_DATA)],
)
def test_train_command_replaces_only_implicit_data(train_arguments, monkeypatch, extra_arguments, expected_data):
    arguments = ["yolo", "train", f"model={CHECKPOINT_PATH}", *extra_arguments]
    for module in ("ultralytics.cfg", "ultralytics.utils"):
        monkeypatch.setattr(f"{module}.ARGV", arguments)
    ultralytics.cfg.entrypoint()
    assert train_arguments["data"] == expected_data


def test_train_from_python_after_command_keeps_explicit_data(train_arguments):
    ultralytics.cfg.entrypoint("yolo train model=picknet-n.yaml")
    assert train_arguments["data"] == "shapes.yaml"
    YOLO(CHECKPOINT_PATH).train(data=UPSTREAM_DEFAULT_DATA)
    assert train_arguments["data"] == UPSTREAM_DEFAULT_DATA


def test_train_with_cfg_file_prefers_explicit_arguments(train_arguments, tmp_path):
    (tmp_path / "arguments.yaml").write_text("epochs: 3\nbatch: 2\n")
    YOLO(CHECKPOINT_PATH).train(cfg=tmp_path / "arguments.yaml", epochs=5)
    assert train_arguments == {"epochs": 5, "batch": 2, "data": "shapes.yaml"}
