import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pyproj
import pytest
import shapely
from helpers import write_file
from rasterio import Affine

from pick_net.errors import InputError
from pick_net.io.georeference import Georeference
from pick_net.ops.boxes import xyxy_to_quads
from pick_net.scenes.aoi import AreaOfInterest

# In each georeference, column 100 is on the antimeridian and a pixel is about 1e-5°.
GEOREFERENCES = {
    "east": Georeference(Affine(1e-5, 0, 179.999, 0, -1e-5, 0), pyproj.CRS("EPSG:4326").to_wkt()),
    "west": Georeference(Affine(1e-5, 0, -180.001, 0, -1e-5, 0), pyproj.CRS("EPSG:4326").to_wkt()),
    "utm": Georeference(Affine(1.1, 0, 833_868.56, 0, -1.1, 0), pyproj.CRS("EPSG:32660").to_wkt()),
}
AREAS = {
    "split": shapely.MultiPolygon([shapely.box(179.9995, -1, 180, 1), shapely.box(-180, -1, -179.9995, 1)]),
    "beyond_180": shapely.box(179.9995, -1, 180.0005, 1),
    "below_minus_180": shapely.box(-180.0005, -1, -179.9995, 1),
    "discontinuous": shapely.box(179.9995, -1, -179.9995, 1),
}
QUADS = xyxy_to_quads(np.array([[x - 10.0, 0, x + 10, 10] for x in (20, 70, 99, 130, 180)]))


def create_aoi(directory, geometry):
    return AreaOfInterest(write_file(directory / "aoi.geojson", shapely.to_geojson(geometry)))


@pytest.mark.parametrize("georeference", GEOREFERENCES.values(), ids=GEOREFERENCES)
@pytest.mark.parametrize("geometry", AREAS.values(), ids=AREAS)
def test_aoi_across_antimeridian_selects_both_sides(tmp_path, geometry, georeference):
    aoi = create_aoi(tmp_path, geometry)
    expected = [False, True, True, True, False]
    assert aoi.contains_points(QUADS.mean(axis=1), georeference).tolist() == expected
    assert aoi.intersects_quads(QUADS, georeference).tolist() == expected


@pytest.mark.parametrize(
    ("min_x", "max_x", "expected"),
    [(-180, 180, True), (0, 360, True), (349, 351, True), (-11, -9, True), (9, 11, False)],
)
@pytest.mark.parametrize("longitude", [-10, 350])
def test_aoi_matches_longitudes_modulo_360(tmp_path, longitude, min_x, max_x, expected):
    georeference = Georeference(Affine(1e-5, 0, longitude, 0, -1e-5, 0), pyproj.CRS("EPSG:4326").to_wkt())
    aoi = create_aoi(tmp_path, shapely.box(min_x, -1, max_x, 1))
    assert aoi.contains_points(QUADS[0], georeference).tolist() == [expected] * 4


def test_aoi_with_empty_input_returns_empty_mask(tmp_path):
    aoi = create_aoi(tmp_path, AREAS["split"])
    assert aoi.contains_points(np.empty((0, 2)), GEOREFERENCES["utm"]).shape == (0,)
    assert aoi.intersects_quads(QUADS[:0], GEOREFERENCES["utm"]).shape == (0,)


def test_aoi_with_meters_as_degrees_raises(tmp_path):
    with pytest.raises(InputError, match="`aoi` has impossible coordinates"):
        create_aoi(tmp_path, shapely.box(500_000, 5_000_000, 500_100, 5_000_100))


def test_aoi_queries_from_threads_never_overlap(tmp_path, monkeypatch):
    aoi = create_aoi(tmp_path, AREAS["split"])
    active_calls, concurrency_levels = [], []

    def track_calls(predicate):
        def call_predicate(*arguments):
            active_calls.append(predicate)
            time.sleep(0.002)
            concurrency_levels.append(len(active_calls))
            result = predicate(*arguments)
            active_calls.pop()
            return result

        return call_predicate

    def query_aoi(_):
        aoi.intersects_quads(QUADS, GEOREFERENCES["east"])
        aoi.contains_points(QUADS[0], GEOREFERENCES["east"])

    for name in ("intersects", "intersects_xy"):
        monkeypatch.setattr(shapely, name, track_calls(getattr(shapely, name)))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(query_aoi, range(8)))
    assert concurrency_levels == [1] * 16
