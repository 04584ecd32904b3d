from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
import shapely
from helpers import UTM_TRANSFORM, write_file, write_raster
from scan_helpers import build_stub_model, draw_scene

from pick_net.io.raster_source import RasterSource
from pick_net.runtime.detector import build_detector
from pick_net.scenes import multi_scale
from pick_net.scenes.aoi import AreaOfInterest
from pick_net.scenes.executors import LocalExecutor
from pick_net.scenes.multi_scale import MultiScaleScanner
from pick_net.scenes.progress import ScanProgress

LONG_BOX = np.array([[320, 240, 400, 40, 0]], dtype=float)
COARSE_IMAGE_BYTES = 160 * 120 * 3


@pytest.fixture
def read_view_sizes(monkeypatch):
    """The sizes of the raster views from which pixels are read."""
    sizes = set()
    read_window = RasterSource.read_window

    def record_and_read(view, window):
        sizes.add(view.size)
        return read_window(view, window)

    monkeypatch.setattr(RasterSource, "read_window", record_and_read)
    return sizes


def scan_scene(model, path, max_thumbnail_size=None, reads_locally=True, **options):
    detector = build_detector(model, tile_size=256)
    with closing(LocalExecutor(detector)) as executor:
        executor.reads_locally = reads_locally
        scanner = MultiScaleScanner(detector, executor, ScanProgress(1, is_enabled=False), **options)
        return scanner.scan_scene(path, max_thumbnail_size)


def build_coarse_only_model():
    """Return a model that detects nothing in the fine pass, whose tiles are wider than the coarse image of 160 px."""
    model = build_stub_model(coarse_scale=0.25, coarse_min_length=200)
    return replace(model, run=lambda batch: model.run(batch) * (batch.shape[1:3] == (128, 160)))


@pytest.mark.parametrize(
    ("scales", "expected_view_sizes"),
    [([1], {(640, 480)}), ([1, 0.2], {(640, 480), (128, 96)}), ([0.2], {(128, 96), (160, 120)})],
)
def test_scan_scene_reads_thumbnail_only_if_tiles_are_too_coarse(
    tmp_path, read_view_sizes, scales, expected_view_sizes
):
    pixels = draw_scene()
    scene = scan_scene(build_stub_model(), write_raster(tmp_path / "a.tif", pixels), 160, scales=scales)
    assert read_view_sizes == expected_view_sizes
    assert np.abs(scene.thumbnail - pixels.reshape(120, 4, 160, 4, 3).mean(axis=(1, 3))).mean() < 1


@pytest.mark.parametrize(
    ("max_bytes", "reads_locally", "expected_view_sizes"),
    [
        (COARSE_IMAGE_BYTES, True, {(640, 480)}),
        (COARSE_IMAGE_BYTES - 1, True, {(640, 480), (160, 120)}),
        (COARSE_IMAGE_BYTES, False, {(640, 480), (160, 120)}),
    ],
)
def test_scan_scene_builds_coarse_image_from_local_tiles_within_memory_limit(
    tmp_path, monkeypatch, read_view_sizes, max_bytes, reads_locally, expected_view_sizes
):
    monkeypatch.setattr(multi_scale, "MAX_COARSE_IMAGE_BYTES", max_bytes)
    path = write_raster(tmp_path / "a.tif", draw_scene(LONG_BOX))
    scene = scan_scene(build_coarse_only_model(), path, reads_locally=reads_locally)
    assert read_view_sizes == expected_view_sizes
    assert shapely.bounds(shapely.polygons(scene.quads)) == pytest.approx(np.array([[120, 220, 520, 260]]))


def test_scan_scene_with_tiles_outside_aoi_reads_coarse_image_from_raster(tmp_path, read_view_sizes):
    polygon = shapely.box(*UTM_TRANSFORM @ (310, 250), *UTM_TRANSFORM @ (330, 230))
    crs = '"crs": {"type": "name", "properties": {"name": "EPSG:32633"}}'
    aoi_path = write_file(tmp_path / "aoi.geojson", f"{shapely.to_geojson(polygon)[:-1]}, {crs}}}")
    path = write_raster(tmp_path / "a.tif", draw_scene(LONG_BOX))
    scene = scan_scene(build_coarse_only_model(), path, aoi=AreaOfInterest(aoi_path))
    assert read_view_sizes == {(640, 480), (160, 120)}
    assert shapely.bounds(shapely.polygons(scene.quads)) == pytest.approx(np.array([[120, 220, 520, 260]]))


def test_scan_scene_with_only_nodata_runs_model_in_neither_pass(tmp_path):
    model = replace(build_coarse_only_model(), run=lambda _: pytest.fail("the model was run"))
    path = write_raster(tmp_path / "a.tif", np.zeros((480, 640, 3), np.uint8), nodata=0)
    assert len(scan_scene(model, path)) == 0
