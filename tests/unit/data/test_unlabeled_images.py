from helpers import write_data_yaml, write_file, write_image
from label_examples import DOTA_LINE

from pick_net.data.config import load_data_config
from pick_net.data.dataset import Dataset


def test_split_warns_of_images_without_label_file_but_not_of_empty_files(tmp_path):
    for name in "abc":
        write_image(tmp_path / f"images/{name}.png")
    write_file(tmp_path / "labelTxt/a.txt", DOTA_LINE)
    write_file(tmp_path / "labelTxt/b.txt", "")
    dataset = Dataset(load_data_config(write_data_yaml(tmp_path)))
    dataset.load_split("train")
    [warning] = dataset.diagnostics.warnings
    assert warning.startswith(f"train: 1 of 3 images, such as {tmp_path / 'images/c.png'}, have no label file")
