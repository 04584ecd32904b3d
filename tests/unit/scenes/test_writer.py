import csv

import numpy as np
import pytest
import rasterio
import shapely
from helpers import UTM_TRANSFORM, write_raster
from rasterio.warp import transform as reproject_with_rasterio
from scan_helpers import SCENE_BOXES, WGS84_TRANSFORM, draw_scene, get_only_scene, install_stub_model

from pick_net.io.vector import read_vector_layer
from pick_net.ops.boxes import boxes_to_quads
from pick_net.scenes import SceneDetections, scan
from pick_net.scenes.writer import write_layer

ROTATED_TRANSFORM = UTM_TRANSFORM @ rasterio.Affine.rotation(30) @ rasterio.Affine.scale(1, 1.5)


@pytest.mark.parametrize("suffix", [".gpkg", ".shp", ".geojson", ".csv"])
@pytest.mark.parametrize(("crs", "transform"), [("EPSG:32633", ROTATED_TRANSFORM), ("EPSG:4326", WGS84_TRANSFORM)])
def test_write_layer_with_georeference_matches_rasterio_coordinates(monkeypatch, tmp_path, suffix, crs, transform):
    raster_path = write_raster(tmp_path / "a.tif", draw_scene(), crs, transform)
    scene = get_only_scene(scan(install_stub_model(monkeypatch, tmp_path), raster_path))
    write_layer(tmp_path / f"ships{suffix}", {"a.tif": scene}, ["ship"])

    layer = read_vector_layer(tmp_path / f"ships{suffix}")
    expected_crs = crs if suffix in (".gpkg", ".shp") else "EPSG:4326"
    assert len(layer.geometries) == 4
    assert suffix == ".csv" or layer.crs.equals(expected_crs, ignore_axis_order=True)
    assert {"class", "score", "source", "length_m", "width_m", "bearing"} <= set(layer.fields)
    assert suffix == ".shp" or shapely.is_ccw(shapely.get_exterior_ring(layer.geometries)).all()
    for geometry, quad in zip(layer.geometries, scene.quads, strict=True):
        map_points = zip(*reproject_with_rasterio(expected_crs, crs, *geometry.exterior.xy), strict=True)
        pixel_polygon = shapely.Polygon([~transform @ point for point in map_points])
        assert pixel_polygon.hausdorff_distance(shapely.Polygon(quad)) < 0.01


def test_write_layer_as_csv_escapes_spreadsheet_formulas(tmp_path):
    scene = SceneDetections(
        boxes_to_quads(SCENE_BOXES[:2]), np.array([0.5, 0.6]), np.array([0, 1]), size=(640, 480), georeference=None
    )
    write_layer(tmp_path / "a.csv", {"@scène.tif": scene}, ["=1+1", 'say "a", b'])
    with (tmp_path / "a.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["class"], row["source"]) for row in csv.DictReader(file)]
    assert rows == [("'=1+1", "'@scène.tif"), ('say "a", b', "'@scène.tif")]
