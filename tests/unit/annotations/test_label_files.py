import pytest
from helpers import read_split, write_file, write_image

from pick_net.errors import InputError


def test_label_file_above_size_limit_raises(tmp_path):
    write_image(tmp_path / "images/a.png")
    with write_file(tmp_path / "labelTxt/a.txt", "").open("wb") as file:
        file.truncate((128 << 20) + 1)
    with pytest.raises(InputError, match="exceeds the limit of 128 MiB"):
        read_split(tmp_path)
