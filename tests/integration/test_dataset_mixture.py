"""Several datasets in one training run, through `include:`."""

import pytest
from helpers import write_data_yaml, write_file, write_image
from training_helpers import build_crop_stream

from pick_net.data.config import load_data_config
from pick_net.data.dataset import Dataset
from pick_net.data.mixture import read_included_samples
from pick_net.errors import InputError
from pick_net.training.dataloader import collate_crops
from pick_net.training.transforms import Augmentation

QUAD = "40 20 80 30 75 50 35 40"


def open_dataset(name):
    return Dataset(load_data_config(name))


def write_mixture(root, **entry):
    """The main dataset labels planes and ships. The included one labels vans and two types of ship."""
    write_image(root / "images/a.png")
    write_file(root / "labelTxt/a.txt", f"{QUAD} plane\n")
    write_image(root / "extra/images/a.png")
    write_file(root / "extra/labelTxt/a.txt", f"{QUAD} tug\n{QUAD} Ship\n{QUAD} van\n")
    write_data_yaml(root / "extra", names=["van", "tug", "Ship"])
    include = [{"data": "extra/data.yaml", "fraction": 0.25, **entry}]
    return open_dataset(write_data_yaml(root, names=["plane", "ship"], include=include))


@pytest.mark.parametrize(("entry", "expected"), [({}, [1]), ({"classes": {"ship": ["tug", "ship"]}}, [1, 1])])
def test_included_samples_keep_only_mapped_classes(tmp_path, entry, expected):
    [sample] = read_included_samples(write_mixture(tmp_path, **entry).config, open_dataset)
    assert sample.ground_truth.classes.tolist() == expected
    assert sample.source.class_ids == (1,)


def test_mosaic_with_mixture_uses_one_dataset_and_masks_its_unlabeled_classes(tmp_path):
    dataset = write_mixture(tmp_path)
    samples = [*dataset.load_split("train"), *read_included_samples(dataset.config, open_dataset)]
    stream = build_crop_stream(samples, dataset.config, 128, Augmentation(mosaic=1))
    batch = collate_crops([stream.build_crop(index) for index in range(200)], 2)
    is_included = ~batch["class_mask"][:, 0]
    assert batch["class_mask"][:, 1].all()
    assert is_included.numpy().mean() == pytest.approx(0.25, abs=0.08)
    assert (batch["cls"] == is_included[batch["batch_idx"]]).all()


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"fraction": 1}, "`fraction` must be a number above 0 and below 1"),
        ({"weight": 2}, "keys data and fraction"),
        ({"classes": {"ship": "tug"}}, "mapping from each class to a list"),
        ({"classes": {"boat": ["tug"]}}, "unknown class 'boat'"),
        ({"classes": {"ship": ["ferry"]}}, "unknown class 'ferry'"),
        ({"classes": {"ship": ["tug"], "plane": ["tug"]}}, "'tug' is mapped twice"),
        ({"data": "missing.yaml"}, "no such data YAML"),
    ],
)
def test_include_with_invalid_entry_raises_with_cause(tmp_path, entry, message):
    with pytest.raises(InputError, match=message):
        read_included_samples(write_mixture(tmp_path, **entry).config, open_dataset)
