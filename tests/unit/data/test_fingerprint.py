import shutil
from dataclasses import replace

import numpy as np
import pytest
import rasterio.shutil
from helpers import write_file, write_image, write_raster
from training_helpers import load_training_split

from pick_net.data import fingerprint
from pick_net.data.fingerprint import compute_fingerprint, list_changed_components

PLANE_LABEL = "10 10 40 12 39 22 9 20 plane 0\n"
VEHICLE_LABEL = "50 50 70 52 69 62 49 60 small-vehicle 0\n"


@pytest.fixture
def root(tmp_path):
    for index, label in enumerate([PLANE_LABEL + VEHICLE_LABEL, PLANE_LABEL]):
        write_image(tmp_path / f"data/images/{index}.bmp", seed=index)
        write_file(tmp_path / f"data/labelTxt/{index}.txt", label)
    return tmp_path / "data"


def read_fingerprint(root, **data_keys):
    samples, config = load_training_split(root, **data_keys)
    return compute_fingerprint({"training": samples}, config)


def test_fingerprint_ignores_paths_and_order(root, tmp_path):
    expected = read_fingerprint(root)
    moved_root = shutil.copytree(root, tmp_path / "moved", copy_function=shutil.copyfile)
    (moved_root / "images/0.bmp").rename(moved_root / "images/2.bmp")
    (moved_root / "labelTxt/0.txt").unlink()
    write_file(moved_root / "labelTxt/2.txt", VEHICLE_LABEL + PLANE_LABEL)
    assert read_fingerprint(moved_root) == expected


@pytest.mark.parametrize(
    "label", ["", VEHICLE_LABEL, PLANE_LABEL.replace("10 10", "11 10"), PLANE_LABEL.replace("plane 0", "plane 1")]
)
def test_fingerprint_detects_changed_label(root, label):
    stored = read_fingerprint(root)
    write_file(root / "labelTxt/1.txt", label)
    assert list_changed_components(stored, read_fingerprint(root)) == ["training labels"]


@pytest.mark.parametrize("byte_budget", [1 << 20, 1])
def test_fingerprint_detects_replaced_image_of_equal_size(root, monkeypatch, byte_budget):
    monkeypatch.setattr(fingerprint, "_SPLIT_BYTE_BUDGET", byte_budget)
    stored = read_fingerprint(root)
    write_image(root / "images/1.bmp", seed=5)
    assert list_changed_components(stored, read_fingerprint(root)) == ["training images"]


def test_fingerprint_detects_changed_bands(root):
    assert list_changed_components(read_fingerprint(root), read_fingerprint(root, bands=[3, 2, 1])) == ["`bands:`"]


def test_fingerprint_of_vrt_depends_only_on_source_content(root, tmp_path):
    [sample, _], config = load_training_split(root)

    def compute_vrt_fingerprint(name, value):
        raster_path = write_raster(tmp_path / f"{name}.tif", np.full((8, 8, 3), value, np.uint8))
        rasterio.shutil.copy(raster_path, tmp_path / f"{name}.vrt", driver="VRT")
        return compute_fingerprint({"training": [replace(sample, image_path=tmp_path / f"{name}.vrt")]}, config)

    assert compute_vrt_fingerprint("a", 1) == compute_vrt_fingerprint("b", 1) != compute_vrt_fingerprint("a", 2)
