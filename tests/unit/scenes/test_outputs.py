import os
import sys
from pathlib import Path

import numpy as np
import pyproj
import pytest
import rasterio
import shapely
from helpers import UTM_TRANSFORM, run_program, write_file
from scan_helpers import SCENE_BOXES

from pick_net.errors import InputError
from pick_net.io.georeference import Georeference
from pick_net.io.vector import read_vector_layer
from pick_net.ops.boxes import boxes_to_quads
from pick_net.scenes import ScanResult, SceneDetections
from pick_net.scenes.outputs import write_outputs

SUFFIXES = [".gpkg", ".shp", ".geojson", ".csv"]
UTM_GEOREFERENCE = Georeference(UTM_TRANSFORM, pyproj.CRS(32633).to_wkt())
# Overwrites each layer under file size limits just below its size, and then under smaller ones.
WRITER_WITH_SIZE_LIMITS = """
import resource, sys
from pathlib import Path
import numpy as np
from pick_net.errors import OutputError
from pick_net.scenes import ScanResult, SceneDetections
from pick_net.scenes.outputs import write_outputs
quads = np.random.default_rng(0).random((100, 1, 2)) * 600 + [[0, 0], [9, 0], [9, 4], [0, 4]]
scene = SceneDetections(quads, np.ones(100), np.zeros(100, int), size=(640, 640), georeference=None)
result = ScanResult(["ship"], {"a.png": scene})
_, hard_limit = resource.getrlimit(resource.RLIMIT_FSIZE)
for path in map(Path, sys.argv[1:]):
    write_outputs(result, path, overwrite=False)
    expected_files = {file: file.read_bytes() for file in path.parent.iterdir()}
    size = max(map(len, expected_files.values()))
    for limit in (size - 2, size - 30, (size - 2) // 4096 * 4096, size // 2, 50):
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, hard_limit))
        try:
            write_outputs(result, path, overwrite=True)
            sys.exit(f"{path.name} was written with a limit of {limit} of {size} bytes")
        except OutputError:
            resource.setrlimit(resource.RLIMIT_FSIZE, (hard_limit, hard_limit))
        assert {file: file.read_bytes() for file in path.parent.iterdir()} == expected_files
"""


def build_result(*georeferences, count=4):
    quads = boxes_to_quads(SCENE_BOXES[:count])
    scenes = {
        f"{index}.tif": SceneDetections(
            quads, np.ones(count), np.zeros(count, int), size=(640, 480), georeference=georeference
        )
        for index, georeference in enumerate(georeferences)
    }
    return ScanResult(["ship"], scenes)


@pytest.mark.skipif(sys.platform != "linux", reason="other file systems reject some of these names")
@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("stem", ["new!2", "a;b?c#d%20", "run!1/zip:a", os.fsdecode(b"\xff/\xfe")], ids=ascii)
def test_write_outputs_with_any_name_writes_only_that_layer(tmp_path, monkeypatch, stem, suffix):
    monkeypatch.chdir(tmp_path)
    write_outputs(build_result(UTM_GEOREFERENCE), Path(stem + suffix), overwrite=False)
    files = [path for path in Path().rglob("*") if path.is_file()]
    assert {str(path.with_suffix("")) for path in files} == {stem}
    for path in files:
        path.rename(f"copy{path.suffix}")
    assert len(read_vector_layer(Path(f"copy{suffix}")).geometries) == 4


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("georeference", [UTM_GEOREFERENCE, None])
def test_write_outputs_without_detections_writes_empty_layer(tmp_path, suffix, georeference):
    assert write_outputs(build_result(georeference, count=0), tmp_path / f"a{suffix}", overwrite=False)[0].exists()


@pytest.mark.parametrize(
    ("name", "stale_names", "expected_names"),
    [
        ("a.gpkg", ["a.gpkg-wal", "a.gpkg-shm", "a.gpkg.preview.jpg"], {"a.gpkg"}),
        ("a.shp", ["a.qix", "a.SBN", "a.shp.xml"], {"a.shp", "a.shx", "a.dbf", "a.cpg"}),
    ],
)
def test_write_outputs_with_overwrite_deletes_stale_files(tmp_path, name, stale_names, expected_names):
    assert len(write_outputs(build_result(UTM_GEOREFERENCE, None), tmp_path / name, overwrite=False)) == 2
    for stale_name in (*stale_names, "a.txt"):
        write_file(tmp_path / stale_name, "previous")
    with pytest.raises(InputError, match="--overwrite"):
        write_outputs(build_result(None), tmp_path / name, overwrite=False)
    write_outputs(build_result(None), tmp_path / name, overwrite=True)
    assert {path.name for path in tmp_path.iterdir()} == {*expected_names, "a.txt"}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_write_outputs_across_antimeridian_splits_polygon(tmp_path, suffix):
    transform = rasterio.Affine(1e-5, 0, 180 - 320e-5, 0, -1e-5, 10)  # 180° is at the center of box 2
    result = build_result(Georeference(transform, pyproj.CRS(4326).to_wkt()), UTM_GEOREFERENCE)
    write_outputs(result, tmp_path / f"a{suffix}", overwrite=False)
    geometries = read_vector_layer(tmp_path / f"a{suffix}").geometries[:4]
    assert shapely.get_num_geometries(geometries).tolist() == [1, 1, 2, 1]
    assert np.abs(shapely.bounds(geometries)).max() <= 180
    assert shapely.area(geometries) == pytest.approx(SCENE_BOXES[:, 2] * SCENE_BOXES[:, 3] * 1e-10, rel=1e-3)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a file size limit")
def test_write_outputs_on_full_disk_keeps_previous_layer(tmp_path):
    run_program(
        "python", "-B", "-c", WRITER_WITH_SIZE_LIMITS, *(tmp_path / suffix[1:] / f"a{suffix}" for suffix in SUFFIXES)
    )
