from pathlib import Path

import numpy as np
import pytest
from helpers import read_split, write_file, write_image
from label_examples import DOTA_LINE

from pick_net.data.splits import split_train_val
from pick_net.errors import InputError
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.image_header import ImageHeader
from pick_net.structures.sample import Sample


def select_val_indices(class_ids, val_fraction, stratify):
    """Split one-object images whose digests are in index order."""
    samples = [
        Sample(
            Path(str(index)),
            ImageHeader(200, 100, 3, "uint8", False),
            GroundTruth(np.zeros((1, 4, 2)), np.array([class_id]), np.array([False])),
        )
        for index, class_id in enumerate(class_ids)
    ]
    digests = [f"{index:03}" for index in range(len(samples))]
    _, val_samples = split_train_val(samples, digests, val_fraction, stratify)
    return [int(sample.image_path.name) for sample in val_samples]


@pytest.mark.parametrize(("val_fraction", "expected"), [(0.01, [0]), (0.4, [0, 1]), (0.99, [0, 1, 2, 3])])
def test_split_train_val_holds_out_lowest_digests_and_leaves_no_split_empty(val_fraction, expected):
    assert select_val_indices([0] * 5, val_fraction, stratify=False) == expected


def test_split_train_val_with_stratify_holds_out_fraction_of_each_class():
    assert select_val_indices([0] * 10 + [1] * 5 + [2], 0.2, stratify=True) == [2, 7, 12]


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
def test_holdout_split_keeps_identical_images_together(tmp_path, suffix):
    for index in range(30):
        write_image(tmp_path / f"images/{index}{suffix}", seed=index % 10, dpi=(index + 1,) * 2)
        write_file(tmp_path / f"labelTxt/{index}.txt", DOTA_LINE)
    train_indices, val_indices = (
        {int(sample.image_path.stem) for sample in read_split(tmp_path, split, val=None)} for split in ("train", "val")
    )
    assert (len(train_indices), len(val_indices)) == (24, 6)
    assert not {index % 10 for index in train_indices} & {index % 10 for index in val_indices}


def test_holdout_split_with_one_image_raises(tmp_path):
    write_image(tmp_path / "images/a.png")
    write_file(tmp_path / "labelTxt/a.txt", DOTA_LINE)
    with pytest.raises(InputError, match="needs two distinct images"):
        read_split(tmp_path, val=None)


def test_holdout_split_after_adding_png_to_jpegs_keeps_its_images(tmp_path):
    val_names = []
    for names in ([f"{index}.jpg" for index in range(50)], ["50.png"]):
        for name in names:
            write_image(tmp_path / "images" / name, seed=int(Path(name).stem))
            write_file(tmp_path / f"labelTxt/{Path(name).stem}.txt", DOTA_LINE)
        val_names.append({sample.image_path.name for sample in read_split(tmp_path, "val", val=None)})
    assert len(val_names[0] & val_names[1]) >= 9
