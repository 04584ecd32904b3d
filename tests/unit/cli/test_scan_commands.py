"""`picknet scan` and `picknet submit`, with the stub model."""

import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import write_file, write_raster
from scan_helpers import WGS84_TRANSFORM, build_stub_model, draw_scene, install_stub_model

from pick_net.cli.main import main
from pick_net.io.vector import read_vector_layer
from pick_net.visualization.drawing import save_image


@pytest.fixture
def source_directory(tmp_path):
    return write_raster(tmp_path / "input/a.tif", draw_scene()).parent


@pytest.fixture
def run_command(monkeypatch, tmp_path, source_directory):
    def run_with_stub_model(command, output_name, *options, names=("Ship", "car")):
        model_path = install_stub_model(monkeypatch, tmp_path, build_stub_model(names))
        return main([command, str(model_path), str(source_directory), "--out", str(tmp_path / output_name), *options])

    return run_with_stub_model


def test_scan_command_with_mixed_georeferences_writes_wgs84_and_pixel_layers(
    run_command, source_directory, tmp_path, capsys
):
    write_raster(source_directory / "nested/b.tif", draw_scene(), "EPSG:4326", WGS84_TRANSFORM)
    write_raster(source_directory / "nodata.tif", np.zeros((40, 40), np.uint16), nodata=0)
    save_image(source_directory / "plain.png", draw_scene())
    assert run_command("scan", "all.gpkg") == 0
    assert "1 scenes are not georeferenced" in capsys.readouterr().out
    layer = read_vector_layer(tmp_path / "all.gpkg")
    assert layer.crs.to_epsg() == 4326
    assert layer.fields["source"].tolist() == ["a.tif"] * 4 + ["nested/b.tif"] * 4
    assert sorted(read_vector_layer(tmp_path / "all.pixels.gpkg").fields["length_px"]) == [32, 36, 40, 44]


@pytest.mark.parametrize(("options", "expected_count"), [([], 4), (["--separate"], 8)])
def test_scan_command_with_crs_merges_copies_unless_separate(
    run_command, source_directory, tmp_path, capsys, options, expected_count
):
    write_raster(source_directory / "b.tif", draw_scene(), crs=None)
    assert run_command("scan", "all.gpkg", "--crs", "EPSG:32633", *options) == 0
    assert ("4 of 8 detections were merged" in capsys.readouterr().err) == (not options)
    assert len(read_vector_layer(tmp_path / "all.gpkg").geometries) == expected_count


def test_submit_command_with_overlapping_rasters_keeps_objects_of_each(run_command, source_directory, capsys):
    write_raster(source_directory / "b.tif", draw_scene())
    assert run_command("submit", "dota.zip", "--to", "dota") == 0
    assert "8 detections in 2 images" in capsys.readouterr().out


def test_scan_command_with_truncated_raster_writes_other_scenes_and_fails(
    run_command, source_directory, tmp_path, capsys
):
    write_file(source_directory / "truncated.tif", (source_directory / "a.tif").read_bytes()[:300_000])
    assert run_command("scan", "all.gpkg") == 1
    assert "truncated.tif: cannot be read" in capsys.readouterr().err
    assert read_vector_layer(tmp_path / "all.gpkg").fields["source"].tolist() == ["a.tif"] * 4


def test_submit_command_to_dota_writes_all_benchmark_classes_and_extra_classes(run_command, tmp_path):
    assert run_command("submit", "dota.zip", "--to", "dota") == 0
    with zipfile.ZipFile(tmp_path / "dota.zip") as archive:
        assert len(archive.namelist()) == 15 + 1
        assert archive.read("Task1_helicopter.txt") == archive.read("Task1_car.txt") == b"a 0 0 0 1 0 1 1 0 1\n"
        rows = [line.split() for line in archive.read("Task1_ship.txt").decode().splitlines()]
    assert [row[:2] for row in rows] == [["a", "0.900000"]] * 4
    centers = np.array([row[2:] for row in rows], dtype=float).reshape(4, 4, 2).mean(axis=1)
    assert sorted(centers.tolist()) == [[60, 50], [120, 400], [320, 240], [560, 100]]


def test_submit_command_without_benchmark_classes_writes_nothing(run_command, tmp_path, capsys):
    assert run_command("submit", "fair1m.zip", "--to", "fair1m", names=["buoy"]) == 1
    assert "none of the fair1m classes" in capsys.readouterr().err
    assert not (tmp_path / "fair1m.zip").exists()


def test_submit_command_to_fair1m_writes_closed_polygons(run_command, tmp_path):
    assert run_command("submit", "fair1m.zip", "--to", "fair1m", names=["bridge"]) == 0
    with zipfile.ZipFile(tmp_path / "fair1m.zip") as archive:
        element = ElementTree.fromstring(archive.read("test/a.xml")).find("objects/object")
    assert element.findtext("possibleresult/name") == "Bridge"
    assert element.findtext("possibleresult/probability") == "0.900000"
    assert len(element.findall("points/point")) == 5


def test_submit_command_with_unreadable_image_writes_nothing(run_command, source_directory, tmp_path):
    write_file(source_directory / "corrupt.tif", "corrupt")
    assert run_command("submit", "dota.zip", "--to", "dota") == 1
    assert not (tmp_path / "dota.zip").exists()
