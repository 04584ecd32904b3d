"""Complete training runs in this process."""

import numpy as np
import pytest
import torch
from helpers import write_data_yaml, write_file, write_image, write_raster
from training_helpers import write_small_model_yaml
from ultralytics import YOLO

pytestmark = pytest.mark.slow


@pytest.fixture
def model(tmp_path):
    return YOLO(write_small_model_yaml(tmp_path / "small.yaml"))


@pytest.fixture
def train_args(minimal_train_args, tmp_path):
    return minimal_train_args | {"project": tmp_path}


def test_training_on_synthetic_data_learns_objects_and_blank_background(model, synthetic_dataset, tmp_path):
    run_length = {"epochs": 4, "imgsz": 128, "augmentations": [{"crops": 1280}]}
    model.train(data=str(synthetic_dataset), project=tmp_path, plots=False, val=False, **run_length)
    assert len(model.predict(np.full((1024, 1024, 3), 114, np.uint8))[0].obb) == 0
    history = model.ckpt["train_results"]
    assert history["metrics/mAP50(B)"][-1] > 0.9
    assert history["metrics/counting_error"][-1] < 0.15
    assert all(history[f"train/{name}_loss"][-1] > 0 for name in ("box", "cls", "ibox", "icls"))


def test_training_with_regularizers_logs_their_losses(train_args, tmp_path):
    model = YOLO(write_small_model_yaml(tmp_path / "regularized.yaml", sparsity=0.1, consistency=0.05))
    model.train(**train_args)
    assert all(model.trainer.tloss[f"{name}_loss"] > 0 for name in ("spars", "cons"))


def test_training_with_paper_config_uses_its_optimizer_and_augmentation(model, train_args, tmp_path):
    model.train(cfg="cfg/paper.yaml", data=train_args["data"], epochs=1, imgsz=64, project=tmp_path, plots=False)
    augmentation = model.trainer.crop_stream.augmentation
    assert isinstance(model.trainer.optimizer, torch.optim.SGD)
    assert (augmentation.degrees, augmentation.flipud, augmentation.noise, augmentation.mosaic) == (15, 0.3, 0.1, 0)
    assert (model.model.input_config.zoom, model.model.input_config.tile_size) == ("fit", 64)


def test_training_on_axis_aligned_labels_gives_axis_aligned_detector(model, train_args, tmp_path):
    image_path = write_image(tmp_path / "images/a.png")
    write_file(tmp_path / "labels/a.txt", "0 0.3 0.5 0.1 0.4\n")
    model.train(**train_args | {"data": write_data_yaml(tmp_path)})
    [result] = model.predict(image_path, conf=1e-7)
    assert len(result.obb) > 0
    assert not result.obb.xywhr[:, 4].any()


def test_training_on_four_band_uint16_raster_stores_bands_and_stretch(model, train_args, tmp_path):
    values = (np.random.default_rng(0).uniform(0, 500, (90, 120, 4)) * [1, 2, 3, 4]).astype(np.uint16)
    image_path = write_raster(tmp_path / "images/a.tif", values)
    write_file(tmp_path / "labelTxt/a.txt", "10 20 40 10 45 25 15 35 plane\n")
    model.train(**train_args | {"data": write_data_yaml(tmp_path, zoom=1), "plots": True})
    assert (tmp_path / "train/train_batch0.jpg").exists()
    model = YOLO(tmp_path / "train/weights/best.pt")
    assert model.model.input_config.stretch_range.high == pytest.approx([500, 1000, 1500, 2000], rel=0.01)
    from_file, from_array = (model.predict(source, conf=1e-7)[0].obb.data for source in (image_path, values))
    assert len(from_file) > 0
    assert torch.equal(from_file, from_array)


@pytest.mark.parametrize(("mining_fraction", "expected_scene_count"), [(0, 0), (0.5, 2)])
def test_training_mines_the_requested_fraction_of_an_epoch(model, train_args, mining_fraction, expected_scene_count):
    augmentations = [{"crops": 8, "mining": mining_fraction, "zoom": 1}]  # 8 crops of 64 px are 3.6 scenes of 96 px
    model.train(**train_args | {"epochs": 2, "augmentations": augmentations, "val": False})
    assert model.trainer.miner.position == expected_scene_count
    assert model.trainer.crop_stream.sampler.hard_examples.any() == bool(expected_scene_count)


def test_training_with_bf16_amp_runs_convolutions_in_bf16(model, train_args):
    output_dtypes = set()

    def register_dtype_hook(trainer):
        trainer.model.model[1].conv.register_forward_hook(lambda _, __, output: output_dtypes.add(output.dtype))

    model.add_callback("on_train_start", register_dtype_hook)
    model.train(**train_args, amp="bf16")
    assert output_dtypes == {torch.bfloat16}
    assert model.trainer.loss.isfinite()


def test_training_with_time_limit_stops_early_with_final_weights(model, train_args):
    model.train(**train_args | {"epochs": 1000, "time": 0.0001})
    assert model.trainer.epoch < 100
    assert YOLO(model.trainer.last).ckpt["epoch"] == -1


def test_training_with_freeze_changes_only_later_layers(model, train_args):
    initial_weights = []

    def copy_weights(trainer):
        initial_weights.extend(trainer.model.model[index].conv.weight.clone() for index in (1, 2))

    model.add_callback("on_train_start", copy_weights)
    model.train(**train_args, freeze=2)
    final_weights = [model.trainer.model.model[index].conv.weight for index in (1, 2)]
    assert list(map(torch.equal, initial_weights, final_weights)) == [True, False]


def test_training_with_single_cls_has_one_class(model, train_args):
    model.train(**train_args, single_cls=True)
    assert model.names == {0: "item"}
