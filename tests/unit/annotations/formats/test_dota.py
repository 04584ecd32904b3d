import numpy as np
import pytest
from helpers import box_strategy, read_split, write_file, write_image
from hypothesis import given
from hypothesis import strategies as st

from pick_net.ops.boxes import boxes_to_quads

CLASS_NAMES = ["Boeing 737", "péniche", "A1"]


@given(st.lists(st.tuples(box_strategy, st.integers(0, 2), st.integers(0, 2)), max_size=6))
def test_dota_reader_with_random_objects_round_trips(tmp_path_factory, objects):
    root = tmp_path_factory.mktemp("dota")
    lines = [
        f"{' '.join(map(str, boxes_to_quads(box).ravel()))} {CLASS_NAMES[class_id]} {flag}\n"
        for box, class_id, flag in objects
    ]
    write_image(root / "images/a.png")
    write_file(root / "labelTxt/a.txt", "".join(lines))
    ground_truth = read_split(root, names=CLASS_NAMES)[0].ground_truth
    assert ground_truth.quads == pytest.approx(boxes_to_quads(np.reshape([box for box, _, _ in objects], (-1, 5))))
    assert ground_truth.classes.tolist() == [class_id for _, class_id, _ in objects]
    assert ground_truth.difficult.tolist() == [flag != 0 for _, _, flag in objects]


def test_dota_reader_without_flag_keeps_number_in_class_name(tmp_path):
    write_image(tmp_path / "images/a.png")
    write_file(tmp_path / "labelTxt/a.txt", "0 0 9 0 9 9 0 9 Boeing 737\n")
    ground_truth = read_split(tmp_path, names=CLASS_NAMES)[0].ground_truth
    assert ground_truth.classes.tolist() == [0]
    assert ground_truth.difficult.tolist() == [False]
