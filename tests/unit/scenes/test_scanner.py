import itertools
import json
import os
import shutil
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import cv2
import numpy as np
import pyogrio
import pytest
from helpers import STORED, UTM_TRANSFORM, write_file, write_raster
from rasterio.warp import transform
from scan_helpers import (
    SCENE_BOXES,
    build_stub_model,
    draw_scene,
    get_only_scene,
    get_sorted_centers,
    install_stub_model,
)

from pick_net.data.synthetic import generate_scene
from pick_net.errors import InputError
from pick_net.io.raster_source import RasterSource
from pick_net.io.vector import read_vector_layer
from pick_net.scenes import ScanConfig, scan
from pick_net.scenes.executors import LocalExecutor
from pick_net.scenes.multi_scale import MultiScaleScanner
from pick_net.scenes.outputs import reserve_outputs


@pytest.fixture
def model_path(monkeypatch, tmp_path):
    return install_stub_model(monkeypatch, tmp_path)


@pytest.fixture
def raster_path(tmp_path):
    return write_raster(tmp_path / "input/a.tif", draw_scene())


@pytest.fixture
def aoi_path(tmp_path):
    """The left 100 pixels of the raster, in WGS 84."""
    vertices = [UTM_TRANSFORM @ point for point in [(0, 0), (100, 0), (100, 480), (0, 480), (0, 0)]]
    ring = np.column_stack(transform("EPSG:32633", "EPSG:4326", *zip(*vertices, strict=True))).tolist()
    return write_file(tmp_path / "aoi.geojson", json.dumps({"type": "Polygon", "coordinates": [ring]}))


@pytest.fixture
def default_sigint_handler():
    """A background job starts with SIGINT ignored."""
    previous_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous_handler)


@pytest.mark.parametrize("options", [{}, {"tile": 256}, {"flips": True}, {"scales": [0.5, 1, 2]}], ids=str)
def test_scan_with_tiles_flips_or_scales_returns_one_box_per_object(model_path, raster_path, options):
    scene = get_only_scene(scan(model_path, raster_path, **options))
    assert get_sorted_centers(scene) == pytest.approx(SCENE_BOXES[:, :2], abs=0.01)


def test_scan_with_gsd_resamples_each_axis_of_non_square_pixels(monkeypatch, tmp_path):
    model = build_stub_model()
    input_shapes = []

    def run_model(batch):
        input_shapes.append(batch.shape)
        return model.run(batch)

    model_path = install_stub_model(monkeypatch, tmp_path, replace(model, run=run_model))
    pixels = draw_scene().repeat(3, axis=1).repeat(2, axis=0)
    path = write_raster(tmp_path / "a.tif", pixels, transform=UTM_TRANSFORM @ UTM_TRANSFORM.scale(1 / 3, 1 / 2))
    scene = get_only_scene(scan(model_path, path, gsd=0.5))
    assert input_shapes == [(1, 480, 640, 3)]
    assert get_sorted_centers(scene) == pytest.approx(SCENE_BOXES[:, :2] * (3, 2), abs=0.01)


def test_scan_with_aoi_in_another_crs_keeps_centers_inside_it(model_path, raster_path, aoi_path):
    scene = get_only_scene(scan(model_path, raster_path, aoi=aoi_path, tile=256))
    assert get_sorted_centers(scene) == pytest.approx(np.array([[60, 50]]))


def test_scan_with_aoi_and_no_georeference_raises(model_path, tmp_path, aoi_path):
    path = write_raster(tmp_path / "a.tif", draw_scene(), crs=None)
    with pytest.raises(InputError, match="not georeferenced"):
        scan(model_path, path, aoi=aoi_path)


def test_scan_with_existing_output_raises_and_keeps_it(model_path, raster_path, tmp_path):
    layer_path = write_file(tmp_path / "ships.gpkg", "previous")
    with pytest.raises(InputError, match="--overwrite"):
        scan(model_path, raster_path, layer_path)
    assert layer_path.read_text() == "previous"


@pytest.mark.parametrize("suffix", [".gpkg", ".shp", ".geojson", ".csv"])
def test_scan_with_overwrite_and_no_detections_writes_empty_layer(model_path, raster_path, tmp_path, suffix):
    layer_path = tmp_path / f"ships{suffix}"
    scan(model_path, raster_path, layer_path)
    result = scan(model_path, raster_path, layer_path, confidence=1, overwrite=True)
    assert pyogrio.read_info(layer_path, force_feature_count=True)["features"] == 0
    assert [path.name for path in result.output_paths] == [f"ships{suffix}", f"ships{suffix}.preview.jpg"]


def test_scan_with_json_output_raises(model_path, raster_path, tmp_path):
    with pytest.raises(InputError, match=r"one of \.gpkg, \.shp, \.geojson, \.csv, got"):
        scan(model_path, raster_path, tmp_path / "ships.json")


def test_scan_with_only_unreadable_scenes_raises(model_path, tmp_path):
    for name in ("a.tif", "b.tif"):
        write_file(tmp_path / "input" / name, "corrupt")
    with pytest.raises(InputError, match=r"no scene in .* could be scanned"):
        scan(model_path, tmp_path / "input")


@pytest.mark.parametrize("filename", ["empty.tif", "empty.jpg", "empty.png", "empty.vrt"])
def test_scan_with_empty_file_fails_only_that_scene(model_path, raster_path, tmp_path, filename):
    raster_path.with_name(filename).touch()
    result = scan(model_path, raster_path.parent, tmp_path / "ships.gpkg")
    assert list(result.failures) == [filename]
    assert result.counts.total() == 4


def test_scan_with_unexpected_decoder_exception_fails_only_that_scene(model_path, raster_path, monkeypatch):
    shutil.copy(raster_path, raster_path.with_stem("b"))
    read_window = RasterSource.read_window

    def raise_for_second_file(view, window):
        if view.name.endswith("b.tif"):
            raise ValueError("more than one dtype")
        return read_window(view, window)

    monkeypatch.setattr(RasterSource, "read_window", raise_for_second_file)
    result = scan(model_path, raster_path.parent)
    assert "b.tif: cannot be scanned (ValueError: more than one dtype)" in result.failures["b.tif"]
    assert result.counts.total() == 4


@pytest.mark.skipif(sys.platform != "linux", reason="other file systems reject names that are not UTF-8")
@pytest.mark.parametrize("suffix", [".tif", ".png"])
def test_scan_with_undecodable_filename_escapes_it(model_path, raster_path, tmp_path, suffix):
    path = raster_path.with_name(os.fsdecode(b"caf\xe9") + suffix)
    path.write_bytes(cv2.imencode(suffix, draw_scene())[1])
    result = scan(model_path, raster_path.parent, tmp_path / "ships.gpkg")
    assert {*result.scenes, *result.failures} == {"a.tif", rf"caf\xe9{suffix}"}
    assert suffix == ".tif" or not result.failures  # only GDAL requires UTF-8
    assert "".join(result.failures.values()).isascii()
    assert len(read_vector_layer(tmp_path / "ships.gpkg").geometries) == 4


def test_scan_with_output_locked_by_another_job_raises(model_path, raster_path, tmp_path):
    layer_path = tmp_path / "ships.gpkg"
    with reserve_outputs(layer_path, overwrite=False), ThreadPoolExecutor(1) as pool:
        future = pool.submit(scan, model_path, raster_path, layer_path, overwrite=True)
        with pytest.raises(InputError, match=r"ships\.gpkg"):
            future.result()
    assert not layer_path.exists()


def test_scan_by_default_shows_integer_tile_count(model_path, raster_path, capsys):
    scan(model_path, raster_path, tile=320, overlap=64)
    assert " 6/6 " in capsys.readouterr().err


def test_scan_without_progress_prints_nothing(model_path, raster_path, capsys):
    scan(model_path, raster_path, progress=False)
    assert capsys.readouterr() == ("", "")


def test_scan_after_interrupt_resumes_unchanged_scenes(model_path, raster_path, tmp_path, monkeypatch):
    for stem in "bcd":
        shutil.copy(raster_path, raster_path.with_stem(stem))
    layer_path = tmp_path / "output/all.gpkg"
    scan_scene = MultiScaleScanner.scan_scene

    def interrupt_last_scene(scanner, path, *arguments):
        if path.stem == "d":
            raise KeyboardInterrupt
        return scan_scene(scanner, path, *arguments)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(MultiScaleScanner, "scan_scene", interrupt_last_scene)
        scan(model_path, raster_path.parent, layer_path, separate=True)
    assert not layer_path.exists()

    write_raster(raster_path.with_stem("c"), draw_scene()[:200])
    result = scan(model_path, raster_path.parent, layer_path, separate=True)
    assert result.resumed_count == 2
    assert [len(scene) for scene in result.scenes.values()] == [4, 4, 2, 4]
    assert len(read_vector_layer(layer_path).geometries) == 14
    assert sorted(path.name for path in layer_path.parent.iterdir()) == ["all.gpkg", "all.gpkg.preview.jpg"]


@pytest.mark.usefixtures("default_sigint_handler")
def test_scan_on_sigint_cancels_remaining_tiles(raster_path, tmp_path, monkeypatch):
    model = build_stub_model()
    call_counter = itertools.count()
    executor_closing = threading.Event()
    close_executor = LocalExecutor.close

    def interrupt_fourth_tile(batch):
        if next(call_counter) == 3:
            signal.raise_signal(signal.SIGINT)
            assert executor_closing.wait(timeout=10)
        return model.run(batch)

    def notify_and_close(executor):
        executor_closing.set()
        close_executor(executor)

    monkeypatch.setattr(LocalExecutor, "close", notify_and_close)
    model_path = install_stub_model(monkeypatch, tmp_path, replace(model, run=interrupt_fourth_tile))
    with pytest.raises(KeyboardInterrupt):
        scan(model_path, raster_path, tile=64, overlap=32)
    assert next(call_counter) <= 6  # four tiles and at most two prefetched ones, of 266


def test_scan_with_two_streams_equals_one_stream(tmp_path, monkeypatch):
    for seed in range(3):
        write_raster(tmp_path / f"{seed}.tif", generate_scene(np.random.default_rng(seed), 200, 120)[0])
    quads_by_thread_count = {}
    for thread_count in (1, 2):
        monkeypatch.setenv("PICKNET_THREADS", str(thread_count))
        assert ScanConfig(STORED / "export-2.onnx").build_detector().model.stream_count == thread_count
        scenes = scan(STORED / "export-2.onnx", tmp_path, tile=96, confidence=0.01, separate=True).scenes
        quads_by_thread_count[thread_count] = [scene.quads.tolist() for scene in scenes.values()]
    assert all(quads_by_thread_count[1])
    assert quads_by_thread_count[1] == quads_by_thread_count[2]
