import pytest
import yaml
from helpers import ROOT, write_file

from pick_net.errors import InputError
from pick_net.yolo.model_config import load_model_config, split_row_arguments

CONFIG = yaml.safe_load((ROOT / "cfg/picknet.yaml").read_text())


@pytest.mark.parametrize(
    ("name", "expected_scale"),
    [("picknet-n.yaml", "n"), ("picknet-s.yaml", "s"), ("picknet-m.yaml", "m"), ("cfg/picknet.yaml", "n")],
)
def test_load_model_config_with_packaged_name_selects_scale(name, expected_scale):
    assert load_model_config(name)["scale"] == expected_scale


@pytest.mark.parametrize(
    ("filename", "requested_name", "expected_scale"),
    [
        ("custom.yaml", "custom.yaml", "s"),
        ("custom.yaml", "custom-m.yaml", "m"),
        ("custom-m.yaml", "custom-m.yaml", "m"),
        ("custom-q.yaml", "custom-q.yaml", "s"),
        ("yolo11-custom.yaml", "yolo11m-custom.yaml", "m"),
    ],
)
def test_load_model_config_prefers_name_scale_to_scale_key(tmp_path, filename, requested_name, expected_scale):
    write_file(tmp_path / filename, yaml.safe_dump(CONFIG | {"scale": "s"}))
    assert load_model_config(tmp_path / requested_name)["scale"] == expected_scale


def test_load_model_config_with_unknown_scale_raises(tmp_path):
    for name in ("picknet-q.yaml", write_file(tmp_path / "custom.yaml", yaml.safe_dump(CONFIG | {"scale": "q"}))):
        with pytest.raises(InputError, match="no scale 'q'"):
            load_model_config(name)


def test_load_model_config_with_invalid_yaml_names_file(tmp_path):
    with pytest.raises(InputError, match=r"custom\.yaml: while parsing"):
        load_model_config(write_file(tmp_path / "custom.yaml", "head: [[-1, 1, PickOBB"))


def test_load_model_config_without_picknet_blocks_returns_none(tmp_path):
    path = write_file(tmp_path / "custom.yaml", "# no PIC here\nbackbone: [[-1, 1, Conv, [16]]]")
    assert [load_model_config(name) for name in (path, "yolo26n-obb.yaml", "picknet-n-dota.pt")] == [None] * 3


def test_split_row_arguments_returns_trailing_mapping_as_keywords():
    assert split_row_arguments([2, {"points": 3}]) == ([2], {"points": 3})
    assert split_row_arguments([2, 3]) == ([2, 3], {})
