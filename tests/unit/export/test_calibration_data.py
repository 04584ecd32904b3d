import numpy as np
from helpers import write_raster

from pick_net.export.calibration_data import read_object_tiles
from pick_net.io.image_files import read_image_header
from pick_net.ops.boxes import boxes_to_quads
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.input_config import InputConfig
from pick_net.structures.sample import Sample


def test_object_tile_is_centered_on_object_and_padded(tmp_path):
    pixels = np.random.default_rng(0).integers(0, 256, (40, 300, 3), np.uint8)
    path = write_raster(tmp_path / "a.tif", pixels)
    ground_truth = GroundTruth(boxes_to_quads(np.array([[200.0, 20, 10, 10, 0]])), np.array([0]), np.array([False]))
    [tile] = read_object_tiles([Sample(path, read_image_header(path), ground_truth)], InputConfig(), (64, 64), count=3)
    assert np.array_equal(tile[:40], pixels[:, 168:232])
    assert (tile[40:] == 114).all()
