"""The start-up hook extends Ultralytics without changing upstream models or other programs."""

import ast

import pytest
import torch
import yaml
from helpers import ROOT, STORED, run_program, write_file
from ultralytics import YOLO

pytestmark = pytest.mark.slow


def test_start_up_imports_only_hook_modules():
    script = "import sys; print(sorted(sys.modules))"
    with_hook, without_hook = (
        set(ast.literal_eval(run_program("python", "-c", script, PICKNET_HOOK=value))) for value in "10"
    )
    assert with_hook - without_hook == {"pick_net", "pick_net.yolo", "pick_net.yolo.import_hook"}


@pytest.fixture(scope="module")
def late_import_output():
    """Run one process with the hook disabled, which imports pick_net after Ultralytics."""
    script = f"""
import runpy, sys
import ultralytics.nn.tasks as tasks
from ultralytics import YOLO
from ultralytics.engine.model import Model

tasks.check_requirements = lambda *args, **kwargs: print("INSTALLING")
try:
    tasks.load_checkpoint({str(STORED / "format-5.pt")!r})
except Exception as error:
    print("CHECKPOINT", error)
try:
    YOLO("picknet-n.yaml")
except FileNotFoundError:
    print("YAML not found")
Model.train = lambda self, trainer=None, **kwargs: print("TRAIN", type(self.model).__name__, kwargs["data"])
runpy.run_path({str(ROOT / "train.py")!r}, run_name="__main__")
"""
    return run_program("python", "-c", script, PICKNET_HOOK="0")


def test_checkpoint_without_package_raises_and_installs_nothing(late_import_output):
    assert "missing Ultralytics module 'ultralytics.picknet'" in late_import_output
    assert "INSTALLING" not in late_import_output


def test_train_script_with_hook_disabled_patches_ultralytics(late_import_output):
    assert "YAML not found" in late_import_output
    assert "TRAIN PickNetModel shapes.yaml" in late_import_output


def test_upstream_model_is_identical_with_and_without_hook():
    script = """
import sys, torch
from ultralytics import YOLO
torch.manual_seed(0)
model = YOLO("yolo26n-obb.yaml")
[result] = model(torch.rand(1, 3, 64, 64), conf=1e-6, verbose=False)
print(type(model), type(model.predictor), result.obb.data.sum(), torch.get_num_threads(), "pick_net.nn" in sys.modules)
"""
    with_hook, without_hook = (
        run_program("python", "-c", script, PICKNET_HOOK=value).splitlines()[-1] for value in "10"
    )
    assert with_hook == without_hook
    assert "OBBPredictor" in with_hook


def test_upstream_model_with_picknet_blocks_trains_and_round_trips(tmp_path, minimal_train_args):
    downsample = [-1, 1, "Conv", [64, 3, 2]]
    blocks = [[-1, 1, "PIC", [2, 6]], [-1, 1, "GCAM", []], [-1, 2, "CIGAM", [{"ratio": 0.5}]]]
    config = {
        "nc": 3,
        "scales": {"n": [1, 0.5, 64]},
        "backbone": [downsample] * 3 + blocks + [downsample] * 2,
        "head": [[[5, 6, 7], 1, "OBB", ["nc", 1]]],
    }
    yolo = YOLO(write_file(tmp_path / "custom.yaml", yaml.safe_dump(config)))
    yolo.train(data=minimal_train_args["data"], epochs=1, imgsz=64, plots=False, project=tmp_path)
    assert type(yolo) is YOLO
    assert yolo.model.model[3].body[0].weight.shape == (2, 16, 6)
    assert len(yolo.model.model[5].body) == 2
    global_names = torch.serialization.get_unsafe_globals_in_checkpoint(yolo.trainer.best)
    assert [name for name in global_names if name.startswith("pick_net")] == []
    yolo.save(tmp_path / "copy.pt")
    images = torch.rand(1, 3, 64, 64)
    torch.testing.assert_close(YOLO(tmp_path / "copy.pt").model(images)[0], yolo.model(images)[0])
