import numpy as np
import pytest
from helpers import read_split, write_data_yaml, write_file, write_image
from label_examples import DOTA_LINE, LABEL_EXAMPLES, ROTATED_QUAD, format_yolo
from PIL import ExifTags, Image

from pick_net.data.config import load_data_config
from pick_net.data.dataset import Dataset
from pick_net.errors import InputError
from pick_net.io.image_files import open_image_source
from pick_net.structures.input_config import InputConfig


@pytest.mark.parametrize("entry", ["annotations/instances_train.json", "train"])
def test_dataset_with_coco_labels_excludes_unlisted_images(tmp_path, entry):
    for name in ("train/a.png", "train/unlisted.png", "val/a.png"):
        write_image(tmp_path / name)
    write_file(tmp_path / "annotations/instances_train.json", LABEL_EXAMPLES["coco-bbox"].content)
    [sample] = read_split(tmp_path, train=entry)
    assert sample.image_path == tmp_path / "train/a.png"
    assert len(sample.ground_truth) == 1


def test_dataset_with_label_file_without_image_warns(tmp_path):
    write_image(tmp_path / "images/a.png")
    for stem in ("a", "b"):
        write_file(tmp_path / f"labelTxt/{stem}.txt", DOTA_LINE)
    dataset = Dataset(load_data_config(write_data_yaml(tmp_path)))
    dataset.load_split("train")
    [warning] = dataset.diagnostics.warnings
    assert "1 labeled images, such as b, are not in" in warning


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
@pytest.mark.parametrize("byte_count", [0, 3, 5000])
def test_dataset_with_truncated_image_raises_with_file_name(tmp_path, suffix, byte_count):
    image_path = write_image(tmp_path / f"images/a{suffix}")
    write_file(image_path, image_path.read_bytes()[:byte_count])
    write_file(tmp_path / "labelTxt/a.txt", DOTA_LINE)
    with pytest.raises(InputError, match=rf"a\{suffix}: cannot be read"):
        read_split(tmp_path)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp"])
def test_dataset_with_exif_rotation_aligns_labels_and_pixels(tmp_path, suffix):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    stored_pixels = np.zeros((200, 100, 3), np.uint8)
    stored_pixels[:50] = 255
    (tmp_path / "images").mkdir()
    Image.fromarray(stored_pixels).save(tmp_path / f"images/a{suffix}", exif=exif)
    write_file(tmp_path / "labels/a.txt", format_yolo(ROTATED_QUAD))
    [sample] = read_split(tmp_path)
    assert sample.ground_truth.quads[0] == pytest.approx(np.array(ROTATED_QUAD))
    with open_image_source(sample.image_path, InputConfig()) as source:
        assert np.abs(source.read_all() - np.rot90(stored_pixels, -1).astype(int)).mean() < 3
