import numpy as np
import pytest
from helpers import write_file

from pick_net.errors import InputError
from pick_net.evaluation.dota_task1 import read_task1, write_task1
from pick_net.evaluation.fair1m import write_fair1m
from pick_net.ops.boxes import boxes_to_quads
from pick_net.structures.detections import PolygonDetections

DETECTIONS = PolygonDetections(boxes_to_quads(np.array([[50.0, 50, 20, 10, 0]])), np.array([0.9]), np.array([0]))


def list_files(directory):
    return sorted(path.relative_to(directory).as_posix() for path in directory.rglob("*") if path.is_file())


def test_write_task1_for_class_without_detections_writes_placeholder_that_reader_skips(tmp_path):
    write_task1(tmp_path / "out", ["ship", "car/van"], [("a", DETECTIONS)])
    image_id, score, *coordinates = (tmp_path / "out/Task1_car-van.txt").read_text().strip().split(" ")
    assert (image_id, float(score), len(coordinates)) == ("a", 0, 8)
    assert {file.class_name: len(file.scores) for file in read_task1(tmp_path / "out")} == {"ship": 1, "car-van": 0}


def test_write_task1_with_colliding_file_names_raises(tmp_path):
    with pytest.raises(InputError, match=r"would share Task1_car-van\.txt"):
        write_task1(tmp_path / "out", ["car van", "car/van"], [("a", DETECTIONS)])


@pytest.mark.parametrize(("write_files", "expected_name"), [(write_task1, "Task1_a.txt"), (write_fair1m, "test/a.xml")])
def test_submission_directory_loses_stale_files_and_keeps_unrelated_ones(tmp_path, write_files, expected_name):
    write_file(tmp_path / "test/images/a.tif", "image")
    write_files(tmp_path, ["a", "b"], [("a", DETECTIONS), ("b", DETECTIONS)])
    write_files(tmp_path, ["a"], [("a", DETECTIONS)])
    assert list_files(tmp_path) == [expected_name, "test/images/a.tif"]
