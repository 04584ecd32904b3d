"""Scans of directories whose georeferenced scenes overlap or abut."""

import logging
import tempfile
from dataclasses import replace
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import pytest
import rasterio
import rasterio.shutil
import shapely
from helpers import UTM_TRANSFORM, write_file, write_raster
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from rasterio.warp import Resampling, calculate_default_transform, reproject
from scan_helpers import build_stub_model, draw_scene, get_sorted_centers, install_stub_model

from pick_net.io.georeference import Georeference
from pick_net.ops.boxes import boxes_to_quads, quads_to_xyxy
from pick_net.scenes import scan

WIDTH, HEIGHT = 640, 480
BOXES = np.array(
    [
        [320, 240, 44, 20, 0],  # on the corner of the four quadrants
        [320, 40, 600, 16, 0],  # much longer than two halos
        [60, 270, 20, 360, 0],
        [298, 120, 40, 12, 0],  # end to end with the next one, on both sides of x = 320
        [342, 120, 40, 12, 0],
        [332, 400, 28, 28, 0],  # 2 px to the left of x = 320
        [200, 330, 16, 36, 0],
        [560, 200, 24, 32, 0],
    ],
    dtype=float,
)
PIXELS = draw_scene(BOXES)
GEOREFERENCE = Georeference(UTM_TRANSFORM, rasterio.CRS.from_epsg(32633).to_wkt())


@pytest.fixture
def model_path(monkeypatch, tmp_path):
    return install_stub_model(monkeypatch, tmp_path, build_stub_model(segments=False))


def write_sheet(path, left=0, top=0, right=WIDTH, bottom=HEIGHT, pixels=PIXELS, **options):
    transform = UTM_TRANSFORM @ rasterio.Affine.translation(left, top)
    return write_raster(path, pixels[top:bottom, left:right], transform=transform, **options)


def write_reprojected_sheet(path, left, crs, pixels=PIXELS):
    """Write the columns from `left` onward in another CRS, inside a nodata collar."""
    transform = UTM_TRANSFORM @ rasterio.Affine.translation(left, 0)
    bounds = (*transform @ (0, HEIGHT), *transform @ (WIDTH - left, 0))
    target_transform, width, height = calculate_default_transform("EPSG:32633", crs, WIDTH - left, HEIGHT, *bounds)
    bands = np.zeros((3, height, width), np.uint8)
    source_options = {"src_transform": transform, "src_crs": "EPSG:32633", "resampling": Resampling.nearest}
    source_bands = pixels[:, left:].transpose(2, 0, 1)
    reproject(source_bands, bands, dst_transform=target_transform, dst_crs=crs, **source_options)
    return write_raster(path, bands.transpose(1, 2, 0), crs, target_transform, nodata=0)


def assert_boxes_equal(result, expected_boxes=BOXES, tolerance=0.1, georeference=GEOREFERENCE):
    """Compare the detections of all scenes with `expected_boxes`, in the pixels of the uncut scene."""
    assert not result.failures
    quads = [
        georeference.map_to_pixels(scene.georeference.pixels_to_map(scene.quads), scene.georeference.crs)
        for scene in result.scenes.values()
    ]
    actual = quads_to_xyxy(np.concatenate(quads))
    expected = quads_to_xyxy(boxes_to_quads(expected_boxes))
    assert len(actual) == len(expected)
    assert np.abs(actual[:, None] - expected).max(axis=2).min(axis=0).max() <= tolerance


@pytest.mark.slow
@settings(max_examples=10, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    x_cuts=st.sets(st.integers(1, WIDTH - 1), min_size=1, max_size=3),
    y_cuts=st.sets(st.integers(1, HEIGHT - 1), max_size=2),
    overlap=st.sampled_from([0, 0, 1, 30, 200]),
    tile=st.sampled_from([None, 256]),
)
def test_scan_of_random_sheets_equals_scan_of_whole_scene(model_path, x_cuts, y_cuts, overlap, tile):
    columns = pairwise([0, *sorted(x_cuts), WIDTH])
    rows = pairwise([0, *sorted(y_cuts), HEIGHT])
    with tempfile.TemporaryDirectory() as directory:
        for (left, right), (top, bottom) in product(columns, rows):
            write_sheet(Path(directory, f"{left}_{top}.tif"), left, top, right + overlap, bottom + overlap)
        assert_boxes_equal(scan(model_path, directory, tile=tile, progress=False))


@pytest.mark.parametrize("options", [{}, {"scales": [0.5, 1, 2]}, {"gsd": 0.35}], ids=str)
def test_scan_of_abutting_quadrants_returns_whole_objects(model_path, tmp_path, options):
    for left, top in product((0, 320), (0, 240)):
        write_sheet(tmp_path / f"{left}_{top}.tif", left, top, left + 320, top + 240)
    assert_boxes_equal(scan(model_path, tmp_path, **options), tolerance=1.5)


@pytest.mark.parametrize(("crs", "left"), [("EPSG:4326", 320), ("EPSG:3857", 250)])
def test_scan_of_sheets_in_two_crss_returns_whole_objects(model_path, tmp_path, crs, left):
    write_sheet(tmp_path / "west.tif", right=320)
    write_reprojected_sheet(tmp_path / "east.tif", left, crs)
    assert_boxes_equal(scan(model_path, tmp_path), tolerance=2)


def test_scan_of_sheets_in_two_utm_zones_returns_whole_objects(model_path, tmp_path):
    """The grids differ by a rotation of 4°, so the stub's axis-aligned boxes fit only short objects."""
    boxes = BOXES[[0, 5, 6, 7]]
    write_sheet(tmp_path / "west.tif", right=320, pixels=draw_scene(boxes))
    write_reprojected_sheet(tmp_path / "east.tif", 320, "EPSG:32634", draw_scene(boxes))
    assert_boxes_equal(scan(model_path, tmp_path), boxes, tolerance=4)


def test_scan_of_sheets_across_antimeridian_returns_whole_objects(model_path, tmp_path):
    transform = rasterio.Affine(5e-6, 0, 180 - 320 * 5e-6, 0, -5e-6, 0)
    write_raster(tmp_path / "west.tif", PIXELS[:, :320], "EPSG:4326", transform)
    write_raster(tmp_path / "east.tif", PIXELS[:, 320:], "EPSG:4326", rasterio.Affine(5e-6, 0, -180, 0, -5e-6, 0))
    georeference = Georeference(transform, rasterio.CRS.from_epsg(4326).to_wkt())
    assert_boxes_equal(scan(model_path, tmp_path), tolerance=1.5, georeference=georeference)


def test_scan_of_sheets_that_abut_along_nodata_returns_whole_objects(model_path, tmp_path):
    rows, columns = np.indices((HEIGHT, WIDTH))
    is_west = (columns + rows < 560)[..., None]
    write_sheet(tmp_path / "west.tif", pixels=PIXELS * is_west, nodata=0)
    write_sheet(tmp_path / "east.tif", pixels=PIXELS * ~is_west, nodata=0)
    result = scan(model_path, tmp_path)
    assert_boxes_equal(result, tolerance=1)
    assert [200, 330] in get_sorted_centers(result.scenes["west.tif"]).tolist()
    assert [560, 200] in get_sorted_centers(result.scenes["east.tif"]).tolist()


def test_scan_of_sheets_with_coarse_pass_returns_whole_objects(monkeypatch, tmp_path):
    model = build_stub_model(segments=False, coarse_scale=0.25, coarse_min_length=200)
    coarse_only_model = replace(model, run=lambda batch: model.run(batch) * (batch.shape[2] < 200))
    model_path = install_stub_model(monkeypatch, tmp_path, coarse_only_model)
    monkeypatch.setattr("pick_net.scenes.multi_scale.MAX_COARSE_IMAGE_BYTES", 0)
    write_sheet(tmp_path / "west.tif", right=320)
    write_sheet(tmp_path / "east.tif", left=320)
    assert_boxes_equal(scan(model_path, tmp_path), BOXES[1:3], tolerance=3)


def test_scan_of_vrt_and_its_tile_logs_merged_count(model_path, tmp_path, caplog):
    rasterio.shutil.copy(write_sheet(tmp_path / "tile.tif"), tmp_path / "mosaic.vrt", driver="VRT")
    with caplog.at_level(logging.INFO, "pick_net"):
        result = scan(model_path, tmp_path)
    assert_boxes_equal(result)
    assert result.merged_count == 8
    assert "8 of 16 detections were merged" in caplog.text


@pytest.mark.parametrize(("separate", "expected_count"), [(False, 8), (True, 10)])
def test_scan_of_two_dates_keeps_objects_of_only_one_date(model_path, tmp_path, separate, expected_count):
    write_sheet(tmp_path / "may.tif", pixels=draw_scene(BOXES[:5]))
    write_sheet(tmp_path / "june.tif", pixels=draw_scene(BOXES[3:]))
    assert scan(model_path, tmp_path, separate=separate).counts.total() == expected_count


def test_scan_of_copies_without_georeference_merges_nothing(model_path, tmp_path):
    for name in ("a.tif", "b.tif"):
        write_sheet(tmp_path / name, crs=None)
    assert scan(model_path, tmp_path).counts.total() == 16


def test_scan_with_default_crs_mosaics_sheets_without_crs(model_path, tmp_path):
    write_sheet(tmp_path / "west.tif", right=320)
    write_sheet(tmp_path / "east.tif", left=320, crs=None)
    assert_boxes_equal(scan(model_path, tmp_path, crs="EPSG:32633"))


def test_scan_with_aoi_keeps_whole_object_on_sheet_edge(model_path, tmp_path):
    write_sheet(tmp_path / "west.tif", right=320)
    write_sheet(tmp_path / "east.tif", left=320)
    polygon = shapely.box(*UTM_TRANSFORM @ (325, 410), *UTM_TRANSFORM @ (340, 390))
    crs = '"crs": {"type": "name", "properties": {"name": "EPSG:32633"}}'
    aoi_path = write_file(tmp_path / "aoi.geojson", f"{shapely.to_geojson(polygon)[:-1]}, {crs}}}")
    assert_boxes_equal(scan(model_path, tmp_path, aoi=aoi_path, tile=128), BOXES[5:6])


def test_scan_with_truncated_neighbor_fails_only_that_sheet(model_path, tmp_path):
    write_sheet(tmp_path / "west.tif", right=320)
    east_path = write_sheet(tmp_path / "east.tif", left=320)
    write_file(east_path, east_path.read_bytes()[:100_000])
    result = scan(model_path, tmp_path)
    assert list(result.failures) == ["east.tif"]
    assert len(result.scenes["west.tif"]) == 6
