"""The packaged data YAMLs on the directory layouts of the published datasets."""

import numpy as np
import pytest
from helpers import compute_reference_iou, read_split, write_file, write_image
from label_examples import BNDBOX, LABEL_EXAMPLES, format_voc

from pick_net.data.config import load_class_names, load_data_config
from pick_net.data.dataset import Dataset


@pytest.mark.parametrize(
    ("name", "image_name", "label_name", "list_names", "example_name"),
    [
        ("dota", "train/images/a.png", "train/labelTxt/a.txt", [], "dota"),
        ("fair1m", "train/part2/images/a.tif", "train/part2/labelXmls/a.xml", [], "fair1m"),
        ("mar20", "JPEGImages/a.jpg", LABEL_EXAMPLES["mar20"].relative_path, ["Main/train", "Main/test"], "mar20"),
        ("hrsc2016", "FullDataSet/AllImages/a.bmp", "FullDataSet/Annotations/a.xml", ["trainval"], "hrsc2016"),
        ("hit-uav", "JPEGImages/a.jpg", "Annotations/a.xml", ["Main/train"], "rolabelimg"),
        ("rsod", "aircraft/JPEGImages/a.jpg", "aircraft/Annotation/xml/a.xml", [], "voc"),
    ],
)
def test_packaged_yaml_with_published_layout_reads_expected_box(
    tmp_path, monkeypatch, name, image_name, label_name, list_names, example_name
):
    monkeypatch.setenv("PICKNET_DATA", str(tmp_path))
    example = LABEL_EXAMPLES[example_name]
    root = tmp_path / ("hit-uav/rotate_xml" if name == "hit-uav" else name)
    write_image(root / image_name)
    write_image((root / image_name).with_stem("b"), seed=1)
    write_file(root / label_name, example.content.replace("small-vehicle", load_class_names(f"{name}.yaml")[0]))
    for list_name in list_names:
        write_file(root / f"ImageSets/{list_name}.txt", "a\r\nb\r\n")
    if name == "mar20":
        write_file(root / "Annotations/Horizontal Bounding Boxes/a.xml", format_voc(BNDBOX, "A1"))
    if name == "rsod":
        for class_name in ("oiltank", "overpass", "playground"):
            (root / class_name / "JPEGImages").mkdir(parents=True)

    dataset = Dataset(load_data_config(f"{name}.yaml"))
    splits = ["train"] if "val" in dataset.config.splits else ["train", "val"]
    [quad] = np.concatenate([sample.ground_truth.quads for split in splits for sample in dataset.load_split(split)])

    assert compute_reference_iou(quad, example.expected_quad) > 0.9999


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "labels", "label_pattern", "object_signature", "degenerate_count"),
    [("fair1m", None, "*/labelXml/*", b"<object>", 5), ("nwpu", "nwpu", "*/ground_truth/*", b"),(", 0)],
)
def test_real_dataset_reads_every_box_with_area(
    tmp_path, real_data_directory, name, labels, label_pattern, object_signature, degenerate_count
):
    root = real_data_directory / name
    class_names = load_class_names(f"{name}.yaml")
    samples = read_split(
        tmp_path, path=str(root), train=["train/images", "val/images"], names=class_names, labels=labels
    )
    object_count = sum(path.read_bytes().count(object_signature) for path in root.glob(label_pattern))
    assert sum(len(sample.ground_truth) for sample in samples) == object_count - degenerate_count
