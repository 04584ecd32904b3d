"""The weights that are packaged with PICK-Net."""

import numpy as np
import pytest
from helpers import ROOT, write_data_yaml, write_file
from ultralytics import YOLO

from pick_net.data.config import load_class_names
from pick_net.structures.class_map import match_class_names
from pick_net.utils.resources import resolve_model_path

# Weights: the data set under PICKNET_DATA, the maximum number of validation images, and the minimum mAP50.
ACCURACY_FLOORS = {
    "picknet-n-dota.pt": ("dota", 12, 0.6),
    "picknet-n-nwpu.pt": ("nwpu", 24, 0.9),
    "picknet-n-thermal.pt": ("hit-uav", 48, 0.65),
}
MAX_WEIGHTS_BYTES = 4_000_000


@pytest.fixture(scope="module", params=ACCURACY_FLOORS)
def weights_name(request):
    return request.param


@pytest.fixture(scope="module")
def yolo(weights_name):
    return YOLO(weights_name)


def test_weights_file_is_below_size_limit(weights_name):
    assert resolve_model_path(weights_name).stat().st_size < MAX_WEIGHTS_BYTES


def test_weights_contain_no_local_path(yolo):
    assert "/" not in str((yolo.ckpt["train_args"], yolo.model.yaml))


def test_weights_on_blank_image_detect_nothing(yolo):
    [result] = yolo.predict(np.full((64, 64, 3), 114, np.uint8))
    assert len(result.obb) == 0


@pytest.mark.slow
def test_weights_on_real_images_reach_map50_floor(real_data_directory, weights_name, yolo, tmp_path):
    dataset_name, max_image_count, min_map50 = ACCURACY_FLOORS[weights_name]
    image_paths = sorted((real_data_directory / dataset_name / "val/images").iterdir())
    step = max(len(image_paths) // max_image_count, 1)
    image_list = write_file(tmp_path / "val.txt", "\n".join(map(str, image_paths[::step][:max_image_count])))
    names = load_class_names(str(ROOT / f"datasets/{dataset_name}.yaml"))
    data = write_data_yaml(tmp_path, val=str(image_list), labels="dota", names=names)
    model_class_ids = match_class_names(list(yolo.names.values()), names).tolist()  # the data set may have more
    assert yolo.val(data=data, classes=model_class_ids, plots=False, project=tmp_path).box.map50 > min_map50
