"""`picknet convert` and `picknet check`."""

from pathlib import Path

import numpy as np
import pytest
import rasterio
from helpers import compute_reference_iou, read_split, write_data_yaml, write_file, write_image, write_raster
from PIL import Image

from pick_net.cli.main import main
from pick_net.data.config import load_data_config
from pick_net.data.dataset import Dataset
from pick_net.ops.boxes import boxes_to_quads, fit_min_area_rects

# Box 1 is longer than a tile, box 2 crosses the image border, and box 3 is difficult. The val split omits box 0.
BOXES = np.array([[100, 100, 60, 20, 0.5], [250, 200, 400, 30, 0.1], [10, 150, 70, 20, 0.6], [420, 260, 30, 20, 1.0]])
DIFFICULT = [False, False, False, True]
FIRST_BOX_INDICES = {"train": 0, "val": 1}
CLASS_NAMES = ["plane", "Small Car"]


@pytest.fixture
def data_yaml(tmp_path):
    lines = [
        f"{' '.join(map(str, quad.ravel()))} Small Car {int(difficult)}\n"
        for quad, difficult in zip(boxes_to_quads(BOXES), DIFFICULT, strict=True)
    ]
    for split, first_index in FIRST_BOX_INDICES.items():
        write_image(tmp_path / f"{split}/images/a.jpg", (500, 300), seed=first_index)
        write_file(tmp_path / f"{split}/labelTxt/a.txt", "".join(lines[first_index:]))
    return write_data_yaml(tmp_path, train="train/images", val="val/images", names=CLASS_NAMES)


def run_convert(data_yaml, *options):
    output_directory = data_yaml.parent / "out"
    assert main(["convert", str(data_yaml), "--out", str(output_directory), *options]) == 0
    return Dataset(load_data_config(output_directory / "data.yaml"))


def run_check(data_yaml):
    return main(["check", str(data_yaml), "--sheet", str(data_yaml.parent / "sheet.png")])


@pytest.mark.parametrize("output_format", ["dota", "coco"])
def test_convert_to_dota_or_coco_is_lossless(data_yaml, output_format):
    dataset = run_convert(data_yaml, "--to", output_format)
    for split, first_index in FIRST_BOX_INDICES.items():
        [sample] = dataset.load_split(split)
        assert sample.ground_truth.quads == pytest.approx(boxes_to_quads(BOXES[first_index:]), abs=1e-3)
        assert sample.ground_truth.difficult.tolist() == DIFFICULT[first_index:]
        assert set(sample.ground_truth.classes) == {1}


def test_convert_to_yolo_clips_border_box_at_same_angle(data_yaml):
    quads = run_convert(data_yaml, "--to", "yolo").load_split("train")[0].ground_truth.quads
    assert fit_min_area_rects(quads)[:, 4] == pytest.approx(BOXES[:, 4], abs=1e-3)
    assert compute_reference_iou(quads[2], boxes_to_quads(BOXES[2])) > 0.5


def test_convert_with_tiles_labels_every_object(data_yaml):
    samples = run_convert(data_yaml, "--to", "yolo", "--tile", "192").load_split("train")
    quads = []
    for sample in samples:
        origin = np.array(sample.image_path.stem.split("__")[1].split("_"), float)
        quads.extend(sample.ground_truth.quads + origin)
    for expected_quad in boxes_to_quads(BOXES):
        assert max(compute_reference_iou(quad, expected_quad) for quad in quads) > 0.4


@pytest.mark.slow
def test_convert_to_yolo_tiles_loads_in_ultralytics(data_yaml):
    from ultralytics.data.dataset import YOLODataset
    from ultralytics.data.utils import check_det_dataset

    dataset = run_convert(data_yaml, "--to", "yolo", "--tile", "192")
    samples = dataset.load_split("train")
    data = check_det_dataset(dataset.config.file)
    upstream_dataset = YOLODataset(data["train"], data=data, task="obb", augment=False)
    upstream_object_count = sum(len(labels["cls"]) for labels in upstream_dataset.labels)
    assert len(upstream_dataset) == len(samples) == 8
    assert upstream_object_count == sum(len(sample.ground_truth) for sample in samples)


def test_convert_to_existing_directory_fails_without_modifying_it(data_yaml, capsys):
    assert main(["convert", str(data_yaml), "--to", "coco", "--out", str(data_yaml.parent / "train")]) == 1
    assert "exists" in capsys.readouterr().err
    assert len(read_split(data_yaml.parent, train="train/images", names=CLASS_NAMES)) == 1


@pytest.mark.parametrize(
    ("options", "expected_lengths"), [({"gsd": 0.5}, [32, 32]), ({"gsd_range": [0.4, 1]}, [32, 40])]
)
def test_convert_with_tiles_applies_and_keeps_gsd(tmp_path, options, expected_lengths):
    for name, gsd in (("coarse", 0.5), ("fine", 0.25)):  # 64 m square, with a ship of 16 m
        pixels = np.full((round(64 / gsd), round(64 / gsd), 3), 90, np.uint8)
        write_raster(tmp_path / f"images/{name}.tif", pixels, transform=rasterio.Affine(gsd, 0, 5e5, 0, -gsd, 5e6))
        write_file(tmp_path / f"labels/{name}.txt", "0 0.5 0.5 0.25 0.125\n")
    data_yaml = write_data_yaml(tmp_path, train="images", val="images", names=["ship"], **options)
    dataset = run_convert(data_yaml, "--to", "dota", "--tile", "512")
    samples = dataset.load_split("train")
    assert [np.ptp(sample.ground_truth.quads[0, :, 0]) for sample in samples] == pytest.approx(expected_lengths)
    assert [sample.header.width for sample in samples] == [4 * length for length in expected_lengths]
    assert {key: getattr(dataset.config, key) for key in options} == options


@pytest.mark.parametrize("output_format", ["yolo", "dota", "coco"])
def test_convert_with_unusual_class_names_round_trips(tmp_path, output_format):
    names = ["car/van", "船", "big ship", "big-ship", "Boeing 737"]
    write_image(tmp_path / "images/a.jpg")
    write_file(tmp_path / "labels/a.txt", "".join(f"{index} 0.{index + 2} 0.5 0.05 0.1\n" for index in range(5)))
    dataset = run_convert(write_data_yaml(tmp_path, train="images", val="images", names=names), "--to", output_format)
    assert dataset.config.names == names
    assert dataset.load_split("train")[0].ground_truth.classes.tolist() == [0, 1, 2, 3, 4]


def test_convert_to_working_directory_fills_it_in_place(data_yaml, monkeypatch):
    (data_yaml.parent / "out").mkdir()
    monkeypatch.chdir(data_yaml.parent / "out")
    assert main(["convert", str(data_yaml), "--to", "yolo", "--out", "."]) == 0
    assert sorted(path.name for path in Path().iterdir()) == ["data.yaml", "images", "labels"]


def test_check_with_unwritable_sheet_still_reports_label_errors(data_yaml, monkeypatch, capsys):
    monkeypatch.chdir(data_yaml.parent)
    write_file(data_yaml.parent / "runs", "")
    write_file(data_yaml.parent / "val/labelTxt/a.txt", "1 2 3\n")
    assert main(["check", str(data_yaml)]) == 1
    output = capsys.readouterr().out
    assert "a.txt:1:" in output
    assert "cannot be written" in output


def test_check_with_valid_dataset_prints_counts(data_yaml, capsys):
    assert run_check(data_yaml) == 0
    rows = [line.split()[:5] for line in capsys.readouterr().out.splitlines()]
    assert ["train", "1", "0", "4", "1"] in rows
    assert ["Small", "Car", "4", "3", "30"] in rows


def test_check_with_valid_dataset_draws_images_side_by_side(data_yaml):
    run_check(data_yaml)
    sheet = np.asarray(Image.open(data_yaml.parent / "sheet.png")).astype(int)
    for split, left in (("train", 0), ("val", 504)):
        image = np.asarray(Image.open(data_yaml.parent / f"{split}/images/a.jpg"))
        assert np.abs(sheet[:50, left : left + 500] - image[:50]).mean() < 2  # these rows have no boxes


def test_check_with_invalid_files_reports_all_problems(data_yaml, capsys):
    root = data_yaml.parent
    write_file(root / "val/images/copy.jpg", (root / "train/images/a.jpg").read_bytes())
    write_file(root / "val/images/corrupt.jpg", "not an image")
    write_file(root / "val/labelTxt/copy.txt", "1 2 3\n")
    assert run_check(data_yaml) == 1
    output = capsys.readouterr().out
    for message in ("shared between splits", "corrupt.jpg: cannot be read", "copy.txt:1:"):
        assert message in output
