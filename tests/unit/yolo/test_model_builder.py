import pytest
import yaml
from helpers import write_file
from ultralytics import YOLO

from pick_net.errors import InputError

STEM = [-1, 1, "Conv", [32, 8, 8, 0]]
DOWNSAMPLE = [-1, 1, "Conv", [32, 3, 2]]


def build_model(directory, block_row=(-1, 1, "ResConv", []), head_arguments=("nc",)):
    head_row = [[1, 2], 1, "PickOBB", list(head_arguments)]
    config = {"nc": 2, "backbone": [STEM, list(block_row), DOWNSAMPLE], "head": [head_row]}
    return YOLO(write_file(directory / "custom.yaml", yaml.safe_dump(config))).model


@pytest.mark.slow
def test_model_with_larger_scale_has_more_parameters():
    models = [YOLO(f"picknet-{scale}.yaml") for scale in "nsm"]
    counts = [sum(parameter.numel() for parameter in model.parameters()) for model in models]
    assert counts[0] < counts[1] < counts[2]


def test_head_strides_are_inferred_from_inputs(tmp_path):
    assert build_model(tmp_path).head.stride.tolist() == [8, 16]


def test_head_with_instance_false_has_no_roi_head(tmp_path):
    assert build_model(tmp_path, head_arguments=["nc", {"instance": False}]).head.instance is None


def test_head_with_dcp_false_has_no_dcp(tmp_path):
    assert build_model(tmp_path, head_arguments=["nc", {"dcp": False}]).head.instance.extractor.dcp is None


@pytest.mark.parametrize(
    ("row_options", "message"),
    [
        ({"head_arguments": ["nc", {"dps": False}]}, r"row 3 .*PickOBB.*: .*dps"),
        ({"head_arguments": ["nc", 1]}, "row 3 .*expected nc and then a mapping"),
        ({"block_row": [-1, 1, "Sum", []]}, "row 1 .*expected a list of inputs"),
        ({"block_row": [[0, 0], 1, "PIC", []]}, "row 1 .*expected one input, got a list of 2"),
    ],
)
def test_invalid_row_raises_with_row_index(tmp_path, row_options, message):
    with pytest.raises(InputError, match=message):
        build_model(tmp_path, **row_options)
