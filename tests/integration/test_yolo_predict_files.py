"""`predict` on several files, of which some are damaged or unusual."""

import os
from pathlib import Path

import cv2
import numpy as np
import pytest
import rasterio.shutil
from helpers import write_file, write_image, write_raster
from ultralytics import YOLO
from ultralytics.data import loaders

from pick_net.errors import InputError
from pick_net.runtime.detector import Detector

PIXELS = np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)


@pytest.fixture(scope="module")
def yolo(checkpoint_path):
    return YOLO(checkpoint_path)


def get_file_names(results):
    return [Path(result.path).name for result in results]


def write_damaged_directory(directory):
    """Write the readable images a.jpg and z.jpg, and return the names of the damaged files between them."""
    write_image(directory / "a.jpg", (64, 64))
    write_image(directory / "z.jpg", (96, 64))
    write_file(directory / "empty.jpg", "")
    write_file(directory / "empty.avif", "")
    write_file(directory / "empty.vrt", "")
    write_file(directory / "empty.avi", "")
    write_raster(directory / "two-bands.tif", PIXELS[..., :2])
    truncated_path = write_raster(directory / "truncated.tif", PIXELS)
    os.truncate(truncated_path, truncated_path.stat().st_size // 2)
    (directory / "directory.tif").mkdir()
    return {"empty.jpg", "empty.avif", "empty.vrt", "empty.avi", "two-bands.tif", "truncated.tif"}


@pytest.mark.parametrize("source", [".", "*", "list.txt"])
def test_predict_lists_every_raster_format(yolo, tmp_path, source):
    raster_path = write_raster(tmp_path / "a.tif", PIXELS)
    drivers = {"b.vrt": "VRT", "c.IMG": "HFA", "d.ntf": "NITF"}
    for name, driver in drivers.items():
        rasterio.shutil.copy(raster_path, tmp_path / name, driver=driver)
    write_file(tmp_path / "list.txt", "\n".join(["a.tif", *drivers]))
    assert get_file_names(yolo.predict(tmp_path / source)) == ["a.tif", *drivers]
    assert "vrt" not in loaders.IMG_FORMATS


@pytest.mark.slow
@pytest.mark.parametrize("batch_size", [1, 8])
def test_predict_skips_and_records_damaged_files(yolo, tmp_path, batch_size):
    damaged_names = write_damaged_directory(tmp_path)
    results = yolo.predict(tmp_path, batch=batch_size)
    assert get_file_names(results) == ["a.jpg", "z.jpg"]
    assert [result.orig_shape for result in results] == [(64, 64), (64, 96)]
    assert {Path(path).name for path in yolo.predictor.failures.messages} == damaged_names
    yolo.predict(PIXELS)
    assert not yolo.predictor.failures.messages


@pytest.mark.parametrize("method_name", ["read_tiles", "merge_passes"])
def test_predict_skips_file_that_fails_after_decoding(yolo, tmp_path, monkeypatch, method_name):
    original_method = getattr(Detector, method_name)

    def fail_on_first_file(detector, view, *args):
        if view.name.endswith("a.jpg"):
            raise InputError("corrupt overview")
        return original_method(detector, view, *args)

    monkeypatch.setattr(Detector, method_name, fail_on_first_file)
    for name in ("a.jpg", "b.jpg"):
        write_image(tmp_path / name, (64, 64))
    assert get_file_names(yolo.predict(tmp_path, batch=2)) == ["b.jpg"]


def test_predict_reads_mixed_type_vrt_and_reports_undecodable_raster_name(yolo, tmp_path):
    raster_path = write_raster(tmp_path / "a.tif", PIXELS)
    rasterio.shutil.copy(raster_path, tmp_path / "b.vrt", driver="VRT")
    write_file(tmp_path / "b.vrt", (tmp_path / "b.vrt").read_text().replace('"Byte"', '"UInt16"', 1))
    undecodable_name = os.fsdecode(b"caf\xe9.tif")
    write_file(tmp_path / undecodable_name, raster_path.read_bytes())
    assert get_file_names(yolo.predict(tmp_path)) == ["a.tif", "b.vrt"]
    assert list(yolo.predictor.failures.messages) == [str(tmp_path / undecodable_name)]


@pytest.mark.slow
def test_predict_reads_video_after_damaged_video(yolo, tmp_path):
    write_file(tmp_path / "a.avi", "")
    writer = cv2.VideoWriter(tmp_path / "b.avi", cv2.VideoWriter_fourcc(*"MJPG"), 10, (64, 64))
    writer.write(PIXELS)
    writer.release()
    assert get_file_names(yolo.predict(tmp_path)) == ["b.avi"]


def test_predict_without_any_readable_file_raises(yolo, tmp_path):
    for name in ("a.jpg", "b.tif"):
        write_file(tmp_path / name, "")
    with pytest.raises(InputError, match="2 of 2 files were skipped"):
        yolo.predict(tmp_path)


@pytest.mark.slow
def test_predict_command_saves_readable_files_and_then_raises(checkpoint_path, tmp_path, monkeypatch):
    write_damaged_directory(tmp_path / "images")
    undecodable_stem = os.fsdecode(b"caf\xe9")
    write_image(tmp_path / f"images/{undecodable_stem}.jpg", (64, 64))
    monkeypatch.setattr("ultralytics.engine.model.ARGV", ["yolo", "predict"])
    with pytest.raises(InputError, match=r"(?s)6 of \d+ files were skipped.*truncated\.tif"):
        YOLO(checkpoint_path).predict(tmp_path / "images", project=tmp_path, batch=4)
    assert {path.stem for path in tmp_path.glob("predict/*.jpg")} == {"a", undecodable_stem, "z"}
