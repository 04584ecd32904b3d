import pytest
from helpers import write_file

from pick_net.io.sidecars import has_georeference_sidecar


@pytest.mark.parametrize(
    ("file_name", "content", "expected"),
    [
        ("a.b.jgw", "", True),
        ("a.b.JGW", "", True),
        ("a.b.jpegw", "", True),
        ("a.b.wld", "", True),
        ("a.b.jpeg.aux.xml", "<PAMDataset><GeoTransform>0, 1, 0, 0, 0, -1</GeoTransform></PAMDataset>", True),
        ("a.b.jpeg.aux.xml", "<PAMDataset><Histograms/></PAMDataset>", False),
        ("a.b.prj", "", False),
        ("a.jgw", "", False),
    ],
)
def test_has_georeference_sidecar_requires_pixel_mapping(tmp_path, file_name, content, expected):
    write_file(tmp_path / file_name, content)
    assert has_georeference_sidecar(tmp_path / "a.b.jpeg") is expected
