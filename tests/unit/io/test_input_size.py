import numpy as np
import pytest
import rasterio
from helpers import write_raster

from pick_net.errors import InputError
from pick_net.io.image_files import open_image_source
from pick_net.io.image_source import ArraySource
from pick_net.io.input_size import compute_input_size, compute_zoomed_size
from pick_net.structures.input_config import InputConfig

PIXELS = np.zeros((60, 200, 3), np.uint8)
TILE_SIZE = (1024, 1024)


def compute_raster_input_size(path, input_config):
    with open_image_source(path, input_config) as source:
        return compute_input_size(source, input_config, TILE_SIZE)


@pytest.fixture
def raster_path(tmp_path):
    """A raster of 200 × 60 pixels with a GSD of 0.5 m."""
    return write_raster(tmp_path / "a.tif", PIXELS)


@pytest.mark.parametrize(
    ("gsd_range", "expected"),
    [
        pytest.param([0.3, 0.8], (200, 60), id="inside"),
        pytest.param([1, 2], (100, 30), id="finer"),
        pytest.param([0.1, 0.25], (400, 120), id="coarser"),
        pytest.param([0.01, 0.05], (800, 240), id="capped_at_4"),
    ],
)
def test_input_size_with_gsd_range_reaches_nearest_gsd(raster_path, gsd_range, expected):
    assert compute_raster_input_size(raster_path, InputConfig(gsd_range=gsd_range)) == expected


def test_input_size_with_gsd_range_also_applies_zoom(raster_path):
    assert compute_raster_input_size(raster_path, InputConfig(zoom=0.5, gsd_range=[1, 2])) == (50, 15)


def test_input_size_with_gsd_ignores_gsd_range(raster_path):
    assert compute_raster_input_size(raster_path, InputConfig(gsd=0.25, gsd_range=[1, 2])) == (400, 120)


@pytest.mark.parametrize("input_config", [InputConfig(gsd=2), InputConfig(gsd_range=[1, 2])], ids=["gsd", "gsd_range"])
def test_input_size_without_georeference_is_source_size(tmp_path, input_config):
    assert compute_raster_input_size(write_raster(tmp_path / "a.tif", PIXELS, crs=None), input_config) == (200, 60)
    assert compute_input_size(ArraySource("image", PIXELS), input_config, TILE_SIZE) == (200, 60)


def test_input_size_with_non_square_pixels_resamples_each_axis(tmp_path):
    path = write_raster(tmp_path / "a.tif", PIXELS, "EPSG:4326", rasterio.Affine(1e-5, 0, 10, 0, -1e-5, 60))
    assert compute_raster_input_size(path, InputConfig(gsd=0.558)) == (200, 120)


@pytest.mark.parametrize("input_config", [InputConfig(), InputConfig(gsd_range=[0.1, 2])], ids=["default", "gsd_range"])
def test_input_size_makes_pixels_square_at_their_mean_gsd(tmp_path, input_config):
    path = write_raster(tmp_path / "a.tif", PIXELS, transform=rasterio.Affine(0.25, 0, 5e5, 0, -1, 5e6))
    assert compute_raster_input_size(path, input_config) == (146, 175)  # 0.343 m


def test_input_size_with_impossible_georeference_raises_only_if_gsd_is_required(tmp_path):
    path = write_raster(tmp_path / "a.tif", PIXELS, "EPSG:4326")
    assert compute_raster_input_size(path, InputConfig()) == (200, 60)
    with pytest.raises(InputError, match="impossible georeference"):
        compute_raster_input_size(path, InputConfig(gsd=1))


def test_input_size_with_excessive_upsampling_raises(raster_path):
    with pytest.raises(InputError, match=r"GSD of 0\.5 m, far too coarse"):
        compute_raster_input_size(raster_path, InputConfig(gsd=0.005))


@pytest.mark.parametrize(("zoom", "scale", "expected"), [(0.5, 3, (300, 90)), ("fit", 1, (100, 30)), (1e-3, 1, (1, 1))])
def test_zoomed_size_applies_zoom_and_scale(zoom, scale, expected):
    assert compute_zoomed_size((200, 60), InputConfig(zoom=zoom), (100, 100), scale) == expected
