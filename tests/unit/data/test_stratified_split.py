"""The hold-out split with `stratify: true`, which follows the protocol of the PICK-Net paper."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import write_data_yaml, write_file, write_image

from pick_net.annotations.diagnostics import Diagnostics
from pick_net.data.config import load_data_config
from pick_net.data.dataset import Dataset
from pick_net.data.splits import compute_image_digests
from pick_net.errors import InputError


def write_dataset(root, classes_per_image, reverse_names=False):
    for index, class_ids in enumerate(classes_per_image):
        stem = len(classes_per_image) - index if reverse_names else index
        write_image(root / f"images/{stem}.png", (16, 16), seed=index)
        rows = [f"{class_id} {0.1 + 0.02 * row} 0.5 0.2 0.2\n" for row, class_id in enumerate(class_ids)]
        write_file(root / f"labels/{stem}.txt", "".join(rows))


def load_train_and_val(root, **keys):
    dataset = Dataset(load_data_config(write_data_yaml(root, val=None, names=["a", "b", "c"], **keys)))
    return dataset.load_split("train"), dataset.load_split("val")


def read_image_contents(samples):
    return {sample.image_path.read_bytes() for sample in samples}


def concatenate_classes(samples):
    return np.concatenate([sample.ground_truth.classes for sample in samples])


def test_stratified_split_holds_out_val_fraction_of_every_class(tmp_path):
    write_dataset(tmp_path, [[0]] * 30 + [[0, 1]] * 10 + [[1]] * 10 + [[2]] * 10 + [[]] * 20)
    train, val = load_train_and_val(tmp_path, val_fraction=0.3, stratify=True)
    assert np.bincount(concatenate_classes(val)).tolist() == [12, 6, 3]
    assert sum(not len(sample.ground_truth) for sample in val) == 6
    assert len(train) + len(val) == 80


def test_stratified_split_with_unequal_images_balances_object_counts(tmp_path):
    write_dataset(tmp_path, [[0] * count for count in range(1, 21)])
    _, val = load_train_and_val(tmp_path, stratify=True)
    assert len(concatenate_classes(val)) == 42  # of 210


def test_stratified_split_with_renamed_and_duplicated_files_is_unchanged(tmp_path):
    classes_per_image = [[0]] * 10 + [[0, 1]] * 5 + [[2]] * 5
    write_dataset(tmp_path / "original", classes_per_image)
    write_dataset(tmp_path / "renamed", classes_per_image, reverse_names=True)
    for path in list((tmp_path / "renamed").glob("*/*")):
        shutil.copy(path, path.with_stem(f"copy-{path.stem}"))
    _, expected_val = load_train_and_val(tmp_path / "original", stratify=True)
    train, val = load_train_and_val(tmp_path / "renamed", stratify=True)
    assert read_image_contents(val) == read_image_contents(expected_val)
    assert not read_image_contents(train) & read_image_contents(val)


def test_stratified_split_keeps_a_single_image_class_in_train(tmp_path):
    write_dataset(tmp_path, [[0]] * 4 + [[1], [0, 2]])
    train, _ = load_train_and_val(tmp_path, val_fraction=0.9, stratify=True)
    assert set(concatenate_classes(train)) == {0, 1, 2}


@pytest.mark.parametrize("val_fraction", [0.01, 0.99])
def test_stratified_split_with_extreme_fraction_leaves_no_split_empty(tmp_path, val_fraction):
    write_dataset(tmp_path, [[0], [1]])
    assert [len(split) for split in load_train_and_val(tmp_path, val_fraction=val_fraction, stratify=True)] == [1, 1]


def test_split_without_stratify_holds_out_the_lowest_digests(tmp_path):
    write_dataset(tmp_path, [[0]] * 15 + [[1]] * 5)
    train, val = load_train_and_val(tmp_path)
    assert len(val) == 4
    assert max(compute_image_digests(val, Diagnostics())) < min(compute_image_digests(train, Diagnostics()))


def test_data_config_with_non_boolean_stratify_raises(tmp_path):
    with pytest.raises(InputError, match=r"stratify.* true or false.* 'class'"):
        load_data_config(write_data_yaml(tmp_path, stratify="class"))


@pytest.mark.parametrize(
    ("name", "image_directory", "val_fraction"),
    [("nwpu.yaml", "nwpu-vhr-10/positive image set", 0.3), ("rsod.yaml", "rsod/aircraft/JPEGImages", 0.2)],
)
def test_packaged_config_of_a_paper_dataset_is_stratified(tmp_path, monkeypatch, name, image_directory, val_fraction):
    monkeypatch.chdir(tmp_path)
    Path(image_directory).mkdir(parents=True)
    config = load_data_config(name)
    assert (config.stratify, config.val_fraction) == (True, val_fraction)
