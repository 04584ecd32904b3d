import numpy as np
import pyproj
import pytest
import shapely
from rasterio import Affine

from pick_net.io.antimeridian import build_map_polygons
from pick_net.io.crs import WGS84
from pick_net.io.georeference import Georeference
from pick_net.ops.boxes import xyxy_to_quads

QUADS = xyxy_to_quads(np.array([[10.0, 0, 30, 10], [90, 0, 110, 10], [150, 0, 170, 10]]))
GEOGRAPHIC = Georeference(Affine(1e-5, 0, 179.999, 0, -1e-5, 0), pyproj.CRS("EPSG:4326").to_wkt())
PROJECTED = Georeference(Affine(1, 0, 833_878.56, 0, -1, 0), pyproj.CRS("EPSG:32660").to_wkt())


@pytest.mark.parametrize("georeference", [GEOGRAPHIC, PROJECTED], ids=["geographic", "projected"])
def test_polygons_in_wgs84_are_split_at_antimeridian(georeference):
    polygons = build_map_polygons(QUADS, georeference, WGS84)
    assert shapely.get_num_geometries(polygons).tolist() == [1, 2, 1]
    assert np.abs(shapely.get_coordinates(polygons)).max() == 180
    np.testing.assert_allclose(shapely.area(polygons), polygons[0].area, rtol=1e-4)
    assert polygons[0].centroid.x > 0 > polygons[2].centroid.x


def test_polygons_in_raster_crs_keep_its_longitudes():
    bounds = shapely.bounds(build_map_polygons(QUADS, GEOGRAPHIC, GEOGRAPHIC.crs))
    np.testing.assert_allclose(bounds[:, 2], [179.9993, 180.0001, 180.0007], rtol=0, atol=1e-9)


def test_no_quads_give_no_polygons():
    assert build_map_polygons(QUADS[:0], PROJECTED, WGS84).shape == (0,)
