import numpy as np
import pytest
import rasterio
from helpers import UTM_TRANSFORM

from pick_net.io.georeference import Georeference
from pick_net.ops.boxes import boxes_to_quads
from pick_net.scenes.measurements import measure_geodesic, measure_in_pixels


def build_quads(degrees):
    return boxes_to_quads(np.array([[0, 0, 100, 20, np.radians(degrees)]]))


@pytest.mark.parametrize(
    ("crs", "transform", "degrees", "expected"),
    [
        ("EPSG:32633", UTM_TRANSFORM, 0, (50.02, 10.004, 90)),
        ("EPSG:32633", UTM_TRANSFORM, -60, (50.02, 10.004, 30)),
        # 200 km east of the central meridian at 45° north, grid north is 1.8° east of true north.
        ("EPSG:32633", rasterio.Affine.translation(200_000, 0) @ UTM_TRANSFORM, 90, (50, 10, 1.8)),
        # At 60° north, one meter of Web Mercator is half a meter on the ground.
        ("EPSG:3857", rasterio.Affine(1, 0, 0, 0, -1, 8_399_738), 0, (50.13, 10.01, 90)),
    ],
)
def test_measure_geodesic_returns_meters_and_bearing_from_true_north(crs, transform, degrees, expected):
    georeference = Georeference(transform, rasterio.CRS.from_string(crs).to_wkt())
    assert np.ravel(measure_geodesic(build_quads(degrees), georeference)) == pytest.approx(expected, abs=0.02)


def test_measure_in_pixels_returns_angle_clockwise_from_up():
    assert np.ravel(measure_in_pixels(build_quads(30))).tolist() == [100, 20, 120]
