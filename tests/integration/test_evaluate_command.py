import json
import shutil

import pytest
from helpers import write_data_yaml, write_file, write_image

from pick_net.cli.main import main


@pytest.fixture
def dataset_directory(tmp_path):
    """Two objects, with a true positive, a false positive and a true positive in order of descending score."""
    for image_id in ("P 1", "P2"):
        write_image(tmp_path / f"images/{image_id}.png")
        write_file(tmp_path / f"labelTxt/{image_id}.txt", "10 10 50 10 50 30 10 30 Small Vehicle 0\n")
    lines = ["\ufeffP 1 0.9 10 10 50 10 50 30 10 30", "P2 0.8 90 9 99 9 99 19 90 19", "P2\t0.7 10 10 50 30 50 10 10 30"]
    write_file(tmp_path / "results/Task1_small-vehicle.txt", "\r\n".join(lines))
    return tmp_path


def run_evaluate(*arguments):
    return main(["evaluate", *map(str, arguments)])


@pytest.mark.parametrize(("protocol", "expected_map"), [("area", 5 / 6), ("dota", (6 + 5 * 2 / 3) / 11)])
def test_evaluate_with_directories_writes_map_of_protocol(dataset_directory, protocol, expected_map):
    report_path = dataset_directory / "report.json"
    options = ["--protocol", protocol, "--json", report_path]
    assert run_evaluate(dataset_directory / "results", dataset_directory / "labelTxt", *options) == 0
    report = json.loads(report_path.read_text())
    assert report["map50"] == report["map50_95"] == pytest.approx(expected_map)


def test_evaluate_with_zip_archive_and_data_yaml_writes_map(dataset_directory):
    archive_path = shutil.make_archive(dataset_directory / "submission", "zip", dataset_directory, "results")
    report_path = dataset_directory / "report.json"
    options = ["--protocol", "area", "--json", report_path]
    assert run_evaluate(archive_path, write_data_yaml(dataset_directory), *options) == 0
    report = json.loads(report_path.read_text())
    assert report["map50"] == report["map50_95"] == pytest.approx(5 / 6)


@pytest.mark.slow
def test_evaluate_with_math_markup_in_class_name_writes_plots(dataset_directory):
    write_file(dataset_directory / "labelTxt/P3.txt", "10 10 50 10 50 30 10 30 $\\frac$ 0\n")
    plot_directory = dataset_directory / "plots"
    assert run_evaluate(dataset_directory / "results", dataset_directory, "--plots", plot_directory) == 0
    filenames = sorted(path.name for path in plot_directory.iterdir())
    assert filenames == ["buckets.png", "confused_pairs.png", "confusion_matrix.png", "precision_recall.png"]


@pytest.mark.parametrize(
    ("line", "expected_message"),
    [
        ("P9 0.5 1 1 2 1 2 2 1 2", "txt:2: there are no labels for an image 'P9'"),
        ("P2 0.5 1 1", "txt:2: expected an image id, a score and 8 coordinates, got 4 fields"),
    ],
)
def test_evaluate_with_invalid_line_reports_its_location(dataset_directory, capsys, line, expected_message):
    write_file(dataset_directory / "results/Task1_small-vehicle.txt", f"\n{line}\n")
    assert run_evaluate(dataset_directory / "results", dataset_directory / "labelTxt") == 1
    assert expected_message in capsys.readouterr().err
