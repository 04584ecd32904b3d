import numpy as np
import pytest
from helpers import read_split, write_data_yaml, write_file, write_image
from label_examples import BNDBOX, ROTATED_QUAD, format_voc, format_yolo

from pick_net.data.config import load_data_config
from pick_net.data.dataset import Dataset
from pick_net.errors import InputError

PARTLY_OUTSIDE_QUAD = np.array(ROTATED_QUAD) - (90, 0)


@pytest.fixture
def dataset(tmp_path):
    write_image(tmp_path / "images/a.png")
    return Dataset(load_data_config(write_data_yaml(tmp_path)))


def test_builder_with_box_partly_outside_image_keeps_it_unclipped(tmp_path, dataset):
    write_file(tmp_path / "labels/a.txt", format_yolo(PARTLY_OUTSIDE_QUAD))
    assert dataset.load_split("train")[0].ground_truth.quads == pytest.approx(PARTLY_OUTSIDE_QUAD[None])


@pytest.mark.parametrize(
    ("quad", "reason"), [(PARTLY_OUTSIDE_QUAD - 200, "lies outside the image"), ([[5, 5]] * 4, "has no area")]
)
def test_builder_with_unusable_box_excludes_it_and_warns(tmp_path, dataset, quad, reason):
    label_path = write_file(tmp_path / "labels/a.txt", format_yolo(ROTATED_QUAD) + format_yolo(quad))
    assert dataset.load_split("train")[0].ground_truth.quads == pytest.approx(np.array([ROTATED_QUAD]))
    assert dataset.diagnostics.warnings == [f"{label_path}:2: the box {reason} and is excluded"]


def test_builder_with_wrong_declared_size_warns(tmp_path, dataset):
    size = "<size><width>400</width><height>200</height></size>"
    label_path = write_file(tmp_path / "Annotations/a.xml", format_voc(BNDBOX).replace("<object>", f"{size}<object>"))
    dataset.load_split("train")
    assert dataset.diagnostics.warnings == [
        f"{label_path}: the declared image size is 400×200, but the image is 200×100"
    ]


def test_builder_with_many_errors_stops_reading(tmp_path, dataset):
    label_path = write_file(tmp_path / "labelTxt/a.txt", "x\n" * 50)
    dataset.read_split("train")
    assert dataset.diagnostics.errors[20:] == [f"{label_path}: reading stopped after 20 errors"]


def test_builder_with_too_many_objects_raises_before_parsing(tmp_path):
    write_image(tmp_path / "images/a.png")
    write_file(tmp_path / "labelTxt/a.txt", "x\n" * 500_001)
    with pytest.raises(InputError, match="limit of 500,000 objects"):
        read_split(tmp_path)
