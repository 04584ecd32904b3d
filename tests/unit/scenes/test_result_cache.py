import os
import time

import numpy as np
import pytest
import rasterio
import rasterio.shutil
from helpers import UTM_TRANSFORM, write_file, write_raster
from scan_helpers import build_stub_model

from pick_net.io.georeference import Georeference
from pick_net.runtime.detector import build_detector
from pick_net.scenes import ScanConfig, SceneDetections, result_cache
from pick_net.scenes.mosaic import build_mosaic
from pick_net.scenes.result_cache import ResultCache

PIXELS = np.zeros((48, 64, 3), np.uint8)
SCENE = SceneDetections(
    quads=np.arange(8.0).reshape(1, 4, 2),
    scores=np.array([0.5]),
    classes=np.array([1]),
    size=(64, 48),
    georeference=Georeference(UTM_TRANSFORM, rasterio.CRS.from_epsg(32633).to_wkt()),
    thumbnail=np.ones((3, 4, 3), np.uint8),
)
FILE_TIME_RESOLUTION_SECONDS = 0.02


def open_cache(directory, **options):
    config = ScanConfig(directory / "best.onnx", **options)
    image_paths = {name: directory / name for name in ("a.vrt", "neighbor.tif", "distant.tif")}
    mosaic = build_mosaic(image_paths, config, build_detector(build_stub_model()))
    return ResultCache(directory / "ships.gpkg", config, image_paths, mosaic)


def write_shifted_raster(path, left, pixels=PIXELS):
    return write_raster(path, pixels, transform=UTM_TRANSFORM @ rasterio.Affine.translation(left, 0))


@pytest.fixture(autouse=True)
def cached_scene(tmp_path):
    """An entry for a VRT, whose source is a second VRT of one tile."""
    write_file(tmp_path / "best.onnx", "model")
    rasterio.shutil.copy(write_raster(tmp_path / "tile.tif", PIXELS), tmp_path / "inner.vrt", driver="VRT")
    write_file(tmp_path / "a.vrt", (tmp_path / "inner.vrt").read_text().replace("tile.tif", "inner.vrt"))
    write_shifted_raster(tmp_path / "neighbor.tif", 64)
    write_shifted_raster(tmp_path / "distant.tif", 1000)
    open_cache(tmp_path).save_scene("a.vrt", SCENE)


def test_load_scenes_with_only_distant_sheet_changed_returns_saved_scene(tmp_path):
    write_shifted_raster(tmp_path / "distant.tif", 1000, PIXELS + 1)
    np.testing.assert_equal(vars(open_cache(tmp_path).load_scenes()["a.vrt"]), vars(SCENE))


@pytest.mark.parametrize("filename", ["a.vrt", "tile.tif", "neighbor.tif", "best.onnx"])
def test_load_scenes_after_write_that_keeps_size_and_modification_time_misses(tmp_path, filename):
    path = tmp_path / filename
    status = path.stat()
    time.sleep(FILE_TIME_RESOLUTION_SECONDS)
    path.write_bytes(path.read_bytes()[:-1] + b" ")
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert not open_cache(tmp_path).load_scenes()


@pytest.mark.parametrize("filename", ["a.prj", "tile.tfw", "tile.tif.aux.xml", "best.onnx.data"])
def test_load_scenes_with_new_sidecar_misses(tmp_path, filename):
    write_file(tmp_path / filename, "<PAMDataset/>")
    assert not open_cache(tmp_path).load_scenes()


def test_load_scenes_with_damaged_entry_misses(tmp_path):
    [entry_path] = (tmp_path / "ships.gpkg.progress").glob("*.npz")
    write_file(entry_path, entry_path.read_bytes()[:100])
    assert not open_cache(tmp_path).load_scenes()


def test_load_scenes_with_other_parameters_misses(tmp_path):
    assert not open_cache(tmp_path, confidence=0.5).load_scenes()


def test_load_scenes_with_other_cache_format_misses(tmp_path, monkeypatch):
    monkeypatch.setattr(result_cache, "_CACHE_FORMAT", -1)
    assert not open_cache(tmp_path).load_scenes()
