import copy
import pickletools
import zipfile

import pytest
import torch
from helpers import STORED
from ultralytics import YOLO

from pick_net.errors import InputError
from pick_net.yolo import serialization
from pick_net.yolo.serialization import ModuleState


@pytest.fixture
def model():
    return YOLO(STORED / "format-5.pt").model


def get_stored_state(module):
    _, (stored,) = module.__reduce_ex__(2)
    return stored


def test_checkpoint_references_only_entry_function(model, tmp_path):
    torch.save({"model": model}, tmp_path / "copy.pt")
    with zipfile.ZipFile(tmp_path / "copy.pt") as archive:
        pickled = archive.read("copy/data.pkl")
    names = {argument for opcode, argument, _ in pickletools.genops(pickled) if opcode.name == "GLOBAL"}
    assert {name for name in names if not name.startswith(("torch", "collections"))} == {"ultralytics.picknet restore"}


def test_model_state_has_stored_keys(model):
    stored = get_stored_state(model)
    assert set(stored) == {"format", "config", "names", "imaging", "fused", "shift", "tensors", "training"}
    assert stored["format"] == 5


def test_block_state_has_stored_keys():
    layers = YOLO(STORED / "upstream-cigam.pt").model.model
    stored = get_stored_state(next(layer for layer in layers if layer.type == "CIGAM"))
    assert set(stored) == {"format", "block", "channels", "arguments", "repeats", "row", "tensors", "training"}
    assert set(stored["row"]) == {"i", "f", "type", "np"}


@pytest.mark.parametrize("is_fused", [False, True])
def test_save_and_load_preserves_settings_and_output(model, tmp_path, is_fused):
    images = torch.rand(1, 3, 96, 96)
    torch.save({"model": model.fuse() if is_fused else model}, tmp_path / "copy.pt")
    restored = YOLO(tmp_path / "copy.pt").model
    assert (restored.names, restored.input_config) == (model.names, model.input_config)
    assert restored.is_fused() == is_fused
    assert torch.equal(restored(images)[0], model(images)[0])


def test_deepcopy_preserves_unstored_attributes(model):
    model.class_weights = torch.tensor([1.0, 2.0, 3.0])
    assert copy.deepcopy(model).class_weights.tolist() == [1, 2, 3]


def test_load_preserves_random_state():
    expected = torch.get_rng_state()
    torch.load(STORED / "format-5.pt", weights_only=True)
    assert torch.equal(torch.get_rng_state(), expected)


def test_load_of_newer_format_raises(model, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(serialization, "FORMAT_VERSION", 99)
        torch.save({"model": model}, tmp_path / "newer.pt")
    with pytest.raises(InputError, match="format 99"):
        YOLO(tmp_path / "newer.pt")


def test_load_does_not_evaluate_stored_config(model, tmp_path):
    model.yaml["activation"] = f"open({str(tmp_path / 'marker')!r}, 'w')"
    torch.save({"model": model}, tmp_path / "invalid.pt")
    with pytest.raises(TypeError, match="unsupported activation"):
        torch.load(tmp_path / "invalid.pt", weights_only=True)
    assert not (tmp_path / "marker").exists()


def test_format_1_migration_sets_zero_logit_bias(model):
    stored = get_stored_state(model) | {"format": 1}
    del stored["shift"]
    assert ModuleState.from_dict(stored).record.logit_bias == 0


@pytest.mark.parametrize(("name", "expected"), [("format-2.pt", 0.7), ("format-3.pt", 0.25)])
def test_old_checkpoint_saved_again_preserves_runner_up(tmp_path, name, expected):
    YOLO(STORED / name).save(tmp_path / "copy.pt")
    assert YOLO(tmp_path / "copy.pt").model.head.config.runner_up == expected
