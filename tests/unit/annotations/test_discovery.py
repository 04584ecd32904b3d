import unicodedata

import pytest
from helpers import read_split, write_file, write_image
from label_examples import DOTA_COORDINATES, DOTA_LINE, LABEL_EXAMPLES

from pick_net.annotations.diagnostics import Diagnostics
from pick_net.annotations.discovery import read_label_directory
from pick_net.errors import InputError


def write_examples(root, *example_names):
    write_image(root / "images/a.png")
    for name in example_names:
        write_file(root / LABEL_EXAMPLES[name].relative_path, LABEL_EXAMPLES[name].content)


def test_discovery_with_decomposed_accents_and_uppercase_suffixes_finds_labels(tmp_path):
    write_image(tmp_path / "images" / unicodedata.normalize("NFD", "côte 1.PNG"))
    write_file(tmp_path / "images/._côte 1.PNG", "resource fork")
    write_file(tmp_path / "labelTxt/côte 1.TXT", f"{DOTA_COORDINATES} small-vehicle")
    assert [len(sample.ground_truth) for sample in read_split(tmp_path)] == [1]


def test_discovery_in_nwpu_negative_directory_finds_no_labels(tmp_path):
    write_image(tmp_path / "positive image set/001.jpg")
    write_image(tmp_path / "negative image set/001.jpg")
    write_file(tmp_path / "ground truth/001.txt", "(1,2),(30,40),1 (50,50),(70,80),2\n")
    samples = read_split(tmp_path, train=["positive image set", "negative image set"], val="positive image set")
    assert [sample.ground_truth.classes.tolist() for sample in samples] == [[0, 1], []]


def test_discovery_below_unrelated_images_directory_finds_sibling_labels(tmp_path):
    write_image(tmp_path / "images/project/photos/a.png")
    write_file(tmp_path / "images/project/labelTxt/a.txt", DOTA_LINE)
    assert len(read_split(tmp_path / "images/project", train="photos")[0].ground_truth) == 1


def test_discovery_with_unknown_directory_name_raises(tmp_path):
    write_image(tmp_path / "images/a.png")
    write_file(tmp_path / "other/a.txt", DOTA_LINE)
    with pytest.raises(InputError, match="no labels were found"):
        read_split(tmp_path)


def test_discovery_with_two_formats_lists_both(tmp_path):
    write_examples(tmp_path, "dota", "nwpu")
    with pytest.raises(InputError, match=r"nwpu \(.*ground truth\), dota \(.*labelTxt\).*labels:"):
        read_split(tmp_path)


@pytest.mark.parametrize(("labels", "is_axis_aligned"), [("nwpu", True), ("dota", False)])
def test_discovery_with_requested_format_selects_it(tmp_path, labels, is_axis_aligned):
    write_examples(tmp_path, "dota", "nwpu")
    assert read_split(tmp_path, labels=labels)[0].ground_truth.is_axis_aligned == is_axis_aligned


@pytest.mark.parametrize("labels", ["coco", "yolo"])
def test_discovery_without_requested_format_raises(tmp_path, labels):
    write_examples(tmp_path, "dota", "nwpu")
    with pytest.raises(InputError, match=f"has no {labels} labels"):
        read_split(tmp_path, labels=labels)


def test_discovery_without_requested_xml_format_accepts_another(tmp_path):
    write_examples(tmp_path, "dota", "voc")
    assert read_split(tmp_path, labels="rolabelimg")[0].ground_truth.is_axis_aligned


def test_read_label_directory_without_images_infers_class_names(tmp_path):
    write_file(tmp_path / "labelTxt/a.txt", f"{DOTA_COORDINATES} ship 1\n{DOTA_COORDINATES} Boeing 737\n")
    ground_truths, class_names = read_label_directory(tmp_path, Diagnostics())
    assert class_names == ["ship", "Boeing 737"]
    assert ground_truths["a"].difficult.tolist() == [True, False]


def test_read_label_directory_with_yolo_labels_requires_data_yaml(tmp_path):
    write_examples(tmp_path, "yolo-obb")
    with pytest.raises(InputError, match=r"a\.txt:1: .* a data YAML is required"):
        read_label_directory(tmp_path, Diagnostics())
