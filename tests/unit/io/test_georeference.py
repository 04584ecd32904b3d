from unittest import mock

import numpy as np
import pyproj
import pytest
from georeference_helpers import write_gcp_raster, write_rpc_raster
from helpers import UTM_TRANSFORM, write_file, write_image, write_raster
from rasterio import Affine

from pick_net.errors import InputError
from pick_net.io.crs import WGS84, parse_crs, reproject_points
from pick_net.io.georeference import Georeference
from pick_net.io.georeference_error import GeoreferenceError
from pick_net.io.raster_source import open_raster

GEOREFERENCE = Georeference(UTM_TRANSFORM, pyproj.CRS("EPSG:32633").to_wkt())
PIXELS = np.zeros((100, 200, 3), np.uint8)
POINTS = np.array([[0.0, 0.0], [37.25, 80.5], [200, 100]])
MERCATOR_MAX_X = 20_037_508.342789244


def read_georeference(path, default_crs=None):
    with open_raster(path) as dataset:
        return Georeference.from_dataset(dataset, default_crs)


def map_curved_grid(column, row):
    return 500_000 + column + 0.002 * row**2, 5_000_000 - row + 0.0005 * column**2


def test_pixels_to_map_applies_transform():
    assert GEOREFERENCE.pixels_to_map(np.array([[10.0, 20.0]])).tolist() == [[500_005, 4_999_990]]


def test_map_to_pixels_from_other_crs_reprojects():
    pixels = GEOREFERENCE.map_to_pixels(np.array([[15.0, 0.0]]), WGS84)  # the origin of UTM zone 33N
    np.testing.assert_allclose(pixels, [[0, 10_000_000]], atol=1e-3)


def test_compute_gsd_on_central_meridian_includes_utm_scale_factor():
    assert GEOREFERENCE.compute_gsd(0, 0) == pytest.approx((0.5 / 0.9996, 0.5 / 0.9996), rel=1e-5)


def test_reproject_points_with_equal_crs_reuses_transformer():
    points = np.array([[500_000.0, 0.0]])
    reproject_points(points, pyproj.CRS("EPSG:32631"), WGS84)
    with mock.patch.object(pyproj.Transformer, "from_crs", side_effect=AssertionError("the transformer is rebuilt")):
        np.testing.assert_allclose(reproject_points(points, pyproj.CRS("EPSG:32631"), WGS84), [[3, 0]], atol=1e-9)


@pytest.mark.parametrize(
    ("crs", "transform", "longitude"),
    [
        pytest.param("EPSG:4326", Affine(1e-5, 0, 179.999, 0, -1e-5, 0), -179.9995, id="across_180"),
        pytest.param("EPSG:4326", Affine(1e-5, 0, 349.999, 0, -1e-5, 0), -9.9995, id="up_to_360"),
        pytest.param("EPSG:3857", Affine(1.1131949, 0, MERCATOR_MAX_X - 111.31949, 0, -1, 0), -179.9995, id="mercator"),
    ],
)
def test_longitudes_beyond_180_wrap_in_both_directions(tmp_path, crs, transform, longitude):
    georeference = read_georeference(write_raster(tmp_path / "a.tif", PIXELS, crs, transform))
    pixels, lonlat = np.array([[150.0, 0]]), np.array([[longitude, 0]])
    np.testing.assert_allclose(georeference.pixels_to_lonlat(pixels), lonlat, rtol=0, atol=1e-8)
    np.testing.assert_allclose(georeference.map_to_pixels(lonlat, WGS84), pixels, atol=0.01)


@pytest.mark.parametrize("wkt_version", ["WKT1_ESRI", "WKT2_2019"])
def test_world_file_uses_crs_of_prj_file(tmp_path, wkt_version):
    write_file(tmp_path / "a.pgw", "0.5\n0\n0\n-0.5\n500000.25\n4999999.75\n")
    write_file(tmp_path / "a.prj", pyproj.CRS("EPSG:32633").to_wkt(wkt_version))
    georeference = read_georeference(write_image(tmp_path / "a.png"), "EPSG:32601")
    np.testing.assert_allclose(georeference.pixels_to_lonlat(POINTS), GEOREFERENCE.pixels_to_lonlat(POINTS))


def test_invalid_prj_file_raises(tmp_path):
    write_file(tmp_path / "a.prj", "not WKT")
    with pytest.raises(GeoreferenceError, match=r"a\.prj cannot be read as a CRS"):
        read_georeference(write_raster(tmp_path / "a.tif", PIXELS, None))


def test_default_crs_applies_only_to_transform_without_crs(tmp_path):
    untagged_path = write_raster(tmp_path / "a.tif", PIXELS, None)
    assert read_georeference(untagged_path) is None
    assert read_georeference(untagged_path, "EPSG:32601").crs.to_epsg() == 32601
    assert read_georeference(write_raster(tmp_path / "b.tif", PIXELS), "EPSG:32601").crs.to_epsg() == 32633
    assert read_georeference(write_image(tmp_path / "c.png"), "EPSG:32601") is None


@pytest.mark.parametrize("definition", ["nonsense", "EPSG:4978", "IAU_2015:49900"])
def test_parse_crs_with_unusable_definition_raises(definition):
    with pytest.raises(InputError, match="`crs` must be"):
        parse_crs(definition)


@pytest.mark.parametrize(
    ("crs", "transform", "message"),
    [
        pytest.param("EPSG:4326", UTM_TRANSFORM, "domain", id="meters_as_degrees"),
        pytest.param("EPSG:4326", Affine(1e-5, 0, 35, 0, -1e-5, 139), "domain", id="swapped_axes"),
        pytest.param("EPSG:4326", Affine(1, 0, 1, 0, -1, 0), "domain", id="pixels_as_degrees"),
        pytest.param("EPSG:32633", Affine(1e-5, 0, 10, 0, -1e-5, 60), "GSD", id="degrees_as_meters"),
        pytest.param("EPSG:32633", Affine(1, 0, 5e7, 0, -1, 5e6), "domain", id="easting"),
        pytest.param("EPSG:32633", Affine(1, 0, 5e5, 0, -1, 5e7), "domain", id="northing"),
        pytest.param("EPSG:32633", Affine(1, 1, 5e5, 1, 1, 5e6), "not invertible", id="singular"),
        pytest.param("IAU_2015:49910", UTM_TRANSFORM, "not one of Earth", id="mars"),
    ],
)
def test_impossible_georeference_raises(tmp_path, crs, transform, message):
    with pytest.raises(GeoreferenceError, match=rf"a\.tif has an impossible georeference.*{message}"):
        read_georeference(write_raster(tmp_path / "a.tif", PIXELS, crs, transform))


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        pytest.param("EPSG:4326", Affine(1.8, 0, 0, 0, -1.81, 90.5), id="global"),
        pytest.param("EPSG:3031", Affine(1, 0, -100, 0, -1, 50), id="pole"),
        pytest.param("EPSG:2263", Affine(1, 0, 1e6, 0, -1, 2e5), id="feet"),
        pytest.param("EPSG:32633+5773", UTM_TRANSFORM, id="compound"),
    ],
)
def test_unusual_georeference_round_trips(tmp_path, crs, transform):
    georeference = read_georeference(write_raster(tmp_path / "a.tif", PIXELS, crs, transform))
    lonlat = georeference.pixels_to_lonlat(POINTS[1:2])
    np.testing.assert_allclose(georeference.map_to_pixels(lonlat, WGS84), POINTS[1:2], atol=0.01)


def test_gcps_map_curved_grid_in_both_directions(tmp_path):
    georeference = read_georeference(write_gcp_raster(tmp_path / "a.tif", PIXELS, map_curved_grid))
    expected = np.column_stack(map_curved_grid(*POINTS.T))
    np.testing.assert_allclose(georeference.pixels_to_map(POINTS), expected, rtol=0, atol=1e-3)
    np.testing.assert_allclose(georeference.map_to_pixels(expected, georeference.crs), POINTS, atol=0.01)
    assert Georeference.from_json(georeference.to_json()) == georeference


@pytest.mark.parametrize("grid_shape", [(2, 2), (2, 5), (4, 4)])
def test_gcps_across_antimeridian_are_continuous(tmp_path, grid_shape):
    def map_pixel(column, row):
        return (359.999 + column * 1e-5) % 360 - 180, -row * 1e-5

    georeference = read_georeference(write_gcp_raster(tmp_path / "a.tif", PIXELS, map_pixel, "EPSG:4326", grid_shape))
    expected = np.column_stack(map_pixel(*POINTS.T))
    np.testing.assert_allclose(georeference.pixels_to_lonlat(POINTS), expected, rtol=0, atol=1e-8)


def test_collinear_gcps_raise(tmp_path):
    with pytest.raises(GeoreferenceError, match="collinear"):
        read_georeference(write_gcp_raster(tmp_path / "a.tif", PIXELS, map_curved_grid, grid_shape=(1, 4)))


@pytest.mark.parametrize("longitude", [15, 180])
def test_rpcs_map_at_mean_height_in_both_directions(tmp_path, longitude):
    georeference = read_georeference(write_rpc_raster(tmp_path / "a.tif", PIXELS, (longitude, 45), (1e-5, 1e-5)))
    expected = (POINTS - (100, 50)) * (1e-5, -1e-5) + (longitude, 45)
    np.testing.assert_allclose(georeference.pixels_to_map(POINTS), expected, rtol=0, atol=1e-8)
    np.testing.assert_allclose(
        georeference.map_to_pixels(georeference.pixels_to_lonlat(POINTS), WGS84), POINTS, atol=0.01
    )
    assert Georeference.from_json(georeference.to_json()) == georeference
