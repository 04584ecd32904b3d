from dataclasses import replace

import pytest
from training_helpers import write_box_scenes

from pick_net.io.raster_source import RasterSource
from pick_net.training.auto_config import infer_crop_config
from pick_net.training.scene_cache import SceneCache, build_training_scenes


@pytest.fixture
def cache(tmp_path):
    """Two rasters that stay on disk, and one that is decoded."""
    samples, data_config = write_box_scenes(tmp_path, [[60, 50, 20, 9, 0.4]], 3, (120, 100), high_bit_depth=True)
    crop_config = infer_crop_config(samples, data_config)
    scenes = build_training_scenes(samples, crop_config)
    scenes[:2] = [replace(scene, cached_bytes=0) for scene in scenes[:2]]
    return SceneCache(scenes, crop_config.input_config, 1 << 30)


@pytest.fixture
def closed_names(cache, monkeypatch):
    """The file names of the rasters that have been closed."""
    names = []
    original_close = RasterSource.close

    def record_close(source):
        names.append(source.name[-5:])
        original_close(source)

    monkeypatch.setattr(RasterSource, "close", record_close)
    return names


def test_evict_scenes_closes_only_evicted_rasters(cache, closed_names):
    cache.load_view(0)
    retained_view = cache.load_view(1)
    cache.evict_scenes(retained_indices=[1])
    assert (cache.cached_indices, closed_names) == ({1}, ["0.tif"])
    assert retained_view.read_all().shape == (100, 120, 5)


def test_load_view_of_decoded_raster_closes_its_file(cache, closed_names):
    assert cache.load_view(2).read_all().shape == (100, 120, 5)
    assert closed_names == ["2.tif"]


def test_open_view_closes_raster_only_if_it_is_not_cached(cache, closed_names):
    cache.load_view(0)
    with cache.open_view(0), cache.open_view(1):
        pass
    assert (cache.cached_indices, closed_names) == ({0}, ["1.tif"])
