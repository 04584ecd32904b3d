import pytest
from helpers import write_data_yaml, write_file

from pick_net.data.config import load_data_config
from pick_net.errors import InputError


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("- a list", "expected a mapping"),
        ("train: images\nnames: [a", "data.yaml: while parsing"),
        ("train: images", "`names` must be a list of classes, got None"),
        ("train: images\nnames: [a, a]", "'a' is listed twice"),
        ("train: images\nnames: {1: a}", "from 0 without gaps"),
        ("train: images\nnames: [yes, no]", "put quotes around"),
        ("train: images\nnames: [a]\nnc: 2", "`nc: 2` does not match"),
        ("path: missing\ntrain: images\nnames: [a]", "the data is not at"),
    ],
)
def test_load_data_config_with_invalid_document_raises_with_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        load_data_config(write_file(tmp_path / "data.yaml", content))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("train", [["images"]]),
        ("labels", "kitti"),
        ("val_fraction", 1),
        ("stratify", "yes"),
        ("zoom", -1),
        ("gsd", True),
        ("gsd_range", [2, 1]),
        ("bands", [0, 1]),
        ("channels", "3"),
        ("include", "other.yaml"),
    ],
)
def test_load_data_config_with_invalid_value_names_key_and_value(tmp_path, key, value):
    with pytest.raises(InputError, match=f"`{key}` must be") as error:
        load_data_config(write_data_yaml(tmp_path, **{key: value}))
    assert str(error.value).endswith(f"got {value!r}")


def test_load_data_config_with_roboflow_path_resolves_inside_root(tmp_path):
    (tmp_path / "export/train/images").mkdir(parents=True)
    config = load_data_config(write_data_yaml(tmp_path / "export", train="../train/images"))
    assert config.splits["train"] == [tmp_path / "export/train/images"]
