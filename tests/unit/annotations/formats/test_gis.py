import numpy as np
import pyogrio
import pytest
import rasterio
import shapely
from helpers import UTM_TRANSFORM, read_split, write_raster
from label_examples import ROTATED_QUAD
from rasterio.warp import transform


@pytest.mark.parametrize(
    ("layer_name", "crs", "labels"),
    [
        ("images/a.gpkg", "EPSG:3857", None),
        ("labels/a.geojson", "EPSG:4326", None),
        ("labels/all ships.geojson", "EPSG:4326", None),
        ("drawn.shp", "EPSG:32634", "drawn.shp"),
    ],
)
def test_gis_reader_with_any_crs_returns_pixels_of_the_covered_raster(tmp_path, layer_name, crs, labels):
    pixels = np.zeros((100, 200, 3), np.uint8)
    write_raster(tmp_path / "images/a.tif", pixels)
    write_raster(tmp_path / "images/b.tif", pixels, transform=UTM_TRANSFORM @ rasterio.Affine.translation(200, 0))
    eastings, northings = zip(*[UTM_TRANSFORM @ point for point in ROTATED_QUAD], strict=True)
    polygon = shapely.Polygon(np.column_stack(transform("EPSG:32633", crs, eastings, northings)))
    geometries = shapely.to_wkb([shapely.MultiPolygon([polygon])])
    class_values = np.array(["Small Vehicle"], dtype=object)
    layer_path = tmp_path / layer_name
    layer_path.parent.mkdir(exist_ok=True)
    pyogrio.raw.write(layer_path, geometries, [class_values], ["Class"], crs=crs, geometry_type="MultiPolygon")

    covered, adjacent = (sample.ground_truth for sample in read_split(tmp_path, labels=labels))

    assert covered.classes.tolist() == [1]
    assert covered.quads[0] == pytest.approx(np.array(ROTATED_QUAD), abs=0.01)
    assert len(adjacent) == 0
