"""Each kind of georeference gives the same objects on the ground, and coordinates in the file's own pixels."""

from dataclasses import replace

import cv2
import numpy as np
import pyogrio
import pyproj
import pytest
import shapely
from georeference_helpers import write_gcp_raster, write_rpc_raster
from helpers import UTM_TRANSFORM, write_file, write_raster
from rasterio import Affine
from scan_helpers import SCENE_BOXES, build_stub_model, draw_scene, get_only_scene, install_stub_model

from pick_net.errors import InputError
from pick_net.io.crs import GEOD, WGS84, reproject_points
from pick_net.io.image_files import open_image_source, read_image_header
from pick_net.ops.boxes import boxes_to_quads
from pick_net.runtime.detector import build_detector
from pick_net.scenes import scan
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.input_config import InputConfig
from pick_net.structures.sample import Sample
from pick_net.training.auto_config import CropConfig
from pick_net.training.scene_cache import SceneCache, build_training_scenes

UTM_CRS = pyproj.CRS("EPSG:32633")
SHEAR = Affine(1, 0.5, 0, 0, 1, 0)  # from the pixels of `draw_scene` to those of a sheared file
SHEARED_TRANSFORM = UTM_TRANSFORM @ ~SHEAR
SHEARED_CENTERS = np.column_stack(SHEAR @ SCENE_BOXES[:, :2].T)
CENTER_LONLAT = reproject_points(np.array(UTM_TRANSFORM @ (320, 240)), UTM_CRS, WGS84)
DEGREES_PER_PIXEL = (6.3632e-6, 4.5009e-6)  # 0.5 m at CENTER_LONLAT


def draw_sheared_scene():
    matrix = np.array([[1, 0.5, 0.25], [0, 1, 0]])  # OpenCV's coordinates refer to pixel centers
    return cv2.warpAffine(draw_scene(), matrix, (880, 480))


def write_world_file_png(directory):
    write_file(directory / "a.pgw", "0.5\n0\n0\n-0.5\n500000.25\n4999999.75\n")
    write_file(directory / "a.prj", UTM_CRS.to_wkt("WKT1_ESRI"))
    return write_file(directory / "a.png", cv2.imencode(".png", draw_scene())[1].tobytes())


def write_sheared_gcp_raster(directory):
    return write_gcp_raster(directory / "a.tif", draw_sheared_scene(), lambda *pixel: SHEARED_TRANSFORM @ pixel)


WRITERS = {
    "world_file": write_world_file_png,
    "non_square": lambda directory: write_raster(
        directory / "a.tif", draw_scene().repeat(2, axis=1), transform=UTM_TRANSFORM @ Affine.scale(0.5, 1)
    ),
    "sheared": lambda directory: write_raster(directory / "a.tif", draw_sheared_scene(), transform=SHEARED_TRANSFORM),
    "gcps": write_sheared_gcp_raster,
    "rpcs": lambda directory: write_rpc_raster(directory / "a.tif", draw_scene(), CENTER_LONLAT, DEGREES_PER_PIXEL),
}


def read_csv_columns(path, *names):
    metadata, _, _, columns = pyogrio.raw.read(path)
    return np.column_stack([columns[list(metadata["fields"]).index(name)].astype(float) for name in names])


@pytest.mark.parametrize("write_scene", WRITERS.values(), ids=WRITERS)
def test_scan_finds_same_objects_on_ground(tmp_path, monkeypatch, write_scene):
    scan(install_stub_model(monkeypatch, tmp_path), write_scene(tmp_path), tmp_path / "objects.csv")
    rows = read_csv_columns(tmp_path / "objects.csv", "longitude", "latitude", "length_m", "width_m")
    rows = rows[rows[:, 0].argsort()]
    expected_lonlat = reproject_points(np.column_stack(UTM_TRANSFORM @ SCENE_BOXES[:, :2].T), UTM_CRS, WGS84)
    assert GEOD.inv(*rows[:, :2].T, *expected_lonlat.T)[2].max() < 0.5
    np.testing.assert_allclose(rows[:, [3, 2]], np.sort(SCENE_BOXES[:, 2:4]) / 2, atol=1)


def test_scan_of_warped_raster_applies_aoi_and_returns_file_pixels(tmp_path, monkeypatch):
    center = shapely.Point(CENTER_LONLAT)
    aoi_path = write_file(tmp_path / "aoi.geojson", shapely.to_geojson(center.buffer(5e-5)))
    result = scan(install_stub_model(monkeypatch, tmp_path), write_sheared_gcp_raster(tmp_path), aoi=aoi_path, tile=256)
    scene = get_only_scene(result)
    assert scene.size == (880, 480)
    np.testing.assert_allclose(scene.quads.mean(axis=1), SHEARED_CENTERS[2:3], atol=1)


def test_scan_with_impossible_coordinates_raises_before_inference(tmp_path, monkeypatch):
    model = replace(build_stub_model(), run=lambda _: pytest.fail("the model ran"))
    with pytest.raises(InputError, match="impossible georeference"):
        scan(
            install_stub_model(monkeypatch, tmp_path, model),
            write_raster(tmp_path / "a.tif", draw_scene(), "EPSG:4326"),
        )


def test_gsd_applies_to_world_file_image(tmp_path):
    detector = build_detector(build_stub_model(gsd=1.0))
    with open_image_source(write_world_file_png(tmp_path), detector.model.input_config) as source:
        assert detector.resample_source(source).size == (320, 240)


def test_detections_in_warped_raster_are_in_file_pixels(tmp_path):
    with open_image_source(write_sheared_gcp_raster(tmp_path), InputConfig()) as source:
        detector = build_detector(build_stub_model())
        assert detector.resample_source(source).size != source.size
        centers = detector.detect_objects(source).boxes[:, :2]
    np.testing.assert_allclose(centers[centers[:, 0].argsort()], SHEARED_CENTERS, atol=1)


def test_training_labels_in_file_pixels_align_with_warped_scene(tmp_path):
    path = write_sheared_gcp_raster(tmp_path)
    quads = boxes_to_quads(SCENE_BOXES) @ np.array([[1, 0], [0.5, 1]])
    sample = Sample(path, read_image_header(path), GroundTruth(quads, np.zeros(4, int), np.zeros(4, bool)))
    [scene] = build_training_scenes([sample], CropConfig(InputConfig(), 256))
    pixels = SceneCache([scene], InputConfig(), 1 << 30).load_view(0).read_all()
    _, _, components, centroids = cv2.connectedComponentsWithStats((pixels[..., 0] > 140).astype(np.uint8))
    order = centroids[1:, 0].argsort() + 1
    np.testing.assert_allclose(scene.ground_truth.quads.mean(axis=1), centroids[order] + 0.5, atol=1)
    np.testing.assert_allclose(np.ptp(scene.ground_truth.quads, axis=1), components[order, 2:4], atol=1.5)
