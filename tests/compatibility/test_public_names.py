"""The names that the manual of a released version shows."""

import inspect
import re

import pytest
import yaml
from helpers import STORED, write_file, write_image
from ultralytics import YOLO

from pick_net.cli.main import main
from pick_net.explain import Explainer
from pick_net.nn.perception import PerceptionExtractor, sparsity
from pick_net.runtime import Model
from pick_net.runtime.detector import Detector
from pick_net.scenes import scan

FLAGS = {
    "check": "--sheet",
    "convert": "--to --out --tile --overlap",
    "evaluate": "--protocol --json --plots --conf --split",
    "submit": "--out",
    "scan": "--out --conf --iou --tile --overlap --bands --gsd --aoi --scales --flips --scheduler --device --overwrite",
    "benchmark": "--data --imgsz",
    "explain": "--out",
}
POSITIONAL_ARGUMENTS = {
    "PIC": {"groups": 2, "points": 3, "threshold": 0.2, "shared": True, "damping": 0.5, "fixed": False},
    "GCAM": {"groups": 2, "points": 3, "reduction": 8, "gamma": 0.5, "damping": 0.7},
    "CIGAM": {"ratio": 0.5, "groups": 2, "points": 3, "pic": True, "gcam": False, "fixed": True},
    "ResConv": {"kernel": 5},
}
HEAD_OPTIONS = {
    **{"budget": 10, "hidden": 32, "side": 3, "glimpse": 0, "trust": 0.6, "runner_up": 0.5, "reach": 0.5},
    **{"points": 4, "reduction": 4, "sparsity": 0.1, "consistency": 0.1},
    **dict.fromkeys(["instance", "dsp", "dcp", "dop", "rotate", "offsets", "local"], True),
}


def build_model(directory, block, arguments):
    backbone = [[-1, 1, "Conv", [32, 8, 8, 0]], [-1, 1, block, arguments], [-1, 1, "Conv", [32, 3, 2]]]
    config = {"nc": 2, "backbone": backbone, "head": [[[1, 2], 1, "PickOBB", ["nc", HEAD_OPTIONS]]]}
    return YOLO(write_file(directory / "model.yaml", yaml.safe_dump(config))).model


@pytest.mark.parametrize("command", FLAGS)
def test_command_help_lists_documented_flags(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert set(FLAGS[command].split()) <= set(re.findall(r"--\w+", capsys.readouterr().out))


@pytest.mark.parametrize("block", POSITIONAL_ARGUMENTS)
def test_yaml_row_with_positional_arguments_equals_row_with_keywords(block, tmp_path):
    keywords = POSITIONAL_ARGUMENTS[block]
    models = [build_model(tmp_path, block, arguments) for arguments in (list(keywords.values()), [keywords])]
    positional_shapes, keyword_shapes = ({k: v.shape for k, v in model.state_dict().items()} for model in models)
    assert positional_shapes == keyword_shapes


def test_python_api_has_documented_names(tmp_path):
    image = write_image(tmp_path / "a.png")
    model = Model(path=STORED / "export-2.onnx", confidence=0.01, iou=0.3, tile=96)
    assert all(hasattr(model(image, bgr=False), name) for name in ("boxes", "quads", "scores", "classes"))
    assert model.names == ["ship", "car", "court"]
    options = dict.fromkeys(["iou", "tile", "overlap", "bands", "gsd", "aoi", "scheduler", "device"])
    result = scan(
        STORED / "export-2.onnx", image, None, confidence=0.01, scales=[1], flips=False, overwrite=True, **options
    )
    assert (result.counts.total(), len(result.failures)) == (len(result.scenes["a.png"].quads), 0)
    explanation = Explainer(STORED / "format-5.pt")(image)
    assert all(hasattr(explanation.regions, name) for name in ("level_weights", "gates", "template", "points"))
    assert explanation.sampling[0].offsets.shape[:2] == (4, 4)
    assert "strides" in inspect.signature(PerceptionExtractor).parameters
    assert callable(sparsity)
    assert callable(Detector.decode)
