import numpy as np
import pytest
from georeference_helpers import write_gcp_raster
from helpers import write_raster
from rasterio import Affine

from pick_net.io.image_files import open_image_source
from pick_net.io.warping import map_from_file_pixels, map_to_file_pixels, warp_to_ground
from pick_net.ops.tiling import Window
from pick_net.structures.input_config import FILL_VALUE, InputConfig

GRIDS = {
    "sheared": lambda x, y: (500_000 + x + 0.6 * y, 5_000_000 - y),
    "mirrored": lambda x, y: (500_000 + 0.5 * x + 0.6 * y, 5_000_000 + y),
    "curved": lambda x, y: (500_000 + x + 0.002 * y**2, 5_000_000 - y),
}
DISK_CENTER = np.array([[180.0, 130.0]])
DISK_RADIUS = 25


def draw_ground_disk(pixel_to_map):
    """Return an image of a white disk that is circular on the ground."""
    x, y = pixel_to_map(*np.meshgrid(np.arange(300) + 0.5, np.arange(200) + 0.5))
    center_x, center_y = pixel_to_map(*DISK_CENTER[0])
    return np.dstack([np.where(np.hypot(x - center_x, y - center_y) < DISK_RADIUS, 255, 10).astype(np.uint8)] * 3)


@pytest.mark.parametrize("scale", [0.5, 1.5])
@pytest.mark.parametrize("pixel_to_map", GRIDS.values(), ids=GRIDS)
def test_warp_restores_ground_shape_and_maps_to_file_pixels(tmp_path, pixel_to_map, scale):
    path = write_gcp_raster(tmp_path / "a.tif", draw_ground_disk(pixel_to_map), pixel_to_map)
    with open_image_source(path, InputConfig()) as file_source:
        source = warp_to_ground(file_source)
        view = source.resample((round(source.width * scale), round(source.height * scale)))
        pixels = view.read_all()
        np.testing.assert_allclose(view.read_window(Window(41, 33, 120, 90)), pixels[33:90, 41:120], atol=16)
    points = (np.argwhere(pixels[..., 0] > 132)[:, ::-1] + 0.5) / view.scale
    radii = 2 * np.sqrt(np.linalg.eigvalsh(np.cov(points.T))) * source.compute_gsd()
    np.testing.assert_allclose(radii, DISK_RADIUS, rtol=0.02)
    center = points.mean(axis=0, keepdims=True)
    np.testing.assert_allclose(map_to_file_pixels(view, center), DISK_CENTER, atol=0.5)
    np.testing.assert_allclose(map_from_file_pixels(view, DISK_CENTER), center, atol=0.5)
    assert warp_to_ground(source) is source


def test_warp_fills_area_outside_file(tmp_path):
    path = write_raster(
        tmp_path / "a.tif", np.full((200, 300, 6), 10, np.uint8), transform=Affine(1, 1, 5e5, 0, -1, 5e6)
    )
    with open_image_source(path, InputConfig(channels=6)) as file_source:
        source = warp_to_ground(file_source)
        assert source.read_window(Window(0, 150, 50, 200)) is None
        assert source.read_all()[-1, 0].tolist() == [FILL_VALUE] * 6


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        pytest.param("EPSG:32633", Affine.translation(5e5, 5e6) @ Affine.rotation(30), id="rotated"),
        pytest.param("EPSG:4326", Affine(1e-5, 0, 10, 0, -1e-5, 60), id="non_square"),
        pytest.param("EPSG:4326", Affine(3.6, 0, -180, 0, -1.8, 90), id="global"),
        pytest.param(None, Affine(1, 1, 5e5, 0, -1, 5e6), id="no_crs"),
    ],
)
def test_orthogonal_grid_is_not_warped(tmp_path, crs, transform):
    path = write_raster(tmp_path / "a.tif", np.zeros((100, 100, 3), np.uint8), crs, transform)
    with open_image_source(path, InputConfig()) as source:
        assert warp_to_ground(source) is source
