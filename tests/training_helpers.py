"""Scenes, crop streams and a small model for the training tests."""

import cv2
import numpy as np
import yaml
from helpers import ROOT, write_data_yaml, write_file, write_raster

from pick_net.data.config import load_data_config
from pick_net.data.dataset import Dataset
from pick_net.ops.boxes import boxes_to_quads
from pick_net.training.auto_config import infer_crop_config
from pick_net.training.crop_stream import CropStream
from pick_net.training.scene_cache import build_training_scenes
from pick_net.training.transforms import Augmentation
from pick_net.visualization.drawing import save_image

PLAIN_AUGMENTATION = Augmentation(mosaic=0, blank=0, hue=0, saturation=0, brightness=0, contrast=0)
_SUPERSAMPLING_FACTOR = 4
_SUBPIXEL_BITS = 4


class SimulatedInterrupt(Exception):
    """Raised by a callback to stop a run at an exact point."""


def write_box_scenes(root, boxes, count=1, size=(600, 500), high_bit_depth=False, **data_keys):
    """Write `count` black images with white `boxes` of class 0, and return the samples and the data config.

    With `high_bit_depth`, the images are georeferenced 16-bit rasters with five bands.
    """
    quads = boxes_to_quads(np.array(boxes, float))
    pixels = np.zeros((size[1] * _SUPERSAMPLING_FACTOR, size[0] * _SUPERSAMPLING_FACTOR), np.uint8)
    for quad in quads:
        vertices = ((quad * _SUPERSAMPLING_FACTOR - 0.5) * 2**_SUBPIXEL_BITS).round().astype(np.int32)
        cv2.fillConvexPoly(pixels, vertices, 255, shift=_SUBPIXEL_BITS)
    pixels = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)[..., None]
    for index in range(count):
        if high_bit_depth:
            write_raster(root / f"images/{index}.tif", pixels.repeat(5, 2).astype(np.uint16) * 8)
        else:
            save_image(root / f"images/{index}.png", pixels.repeat(3, 2))
        write_dota_labels(root / f"labelTxt/{index}.txt", quads, ["plane"] * len(quads))
    return load_training_split(root, **data_keys)


def write_dota_labels(path, quads, class_names):
    lines = [" ".join(map(str, [*quad.ravel(), name])) + "\n" for quad, name in zip(quads, class_names, strict=True)]
    write_file(path, "".join(lines))


def load_training_split(root, **data_keys):
    """Write a data YAML in `root`, and return its training samples and the data config."""
    dataset = Dataset(load_data_config(write_data_yaml(root, **data_keys)))
    return dataset.load_split("train"), dataset.config


def build_crop_stream(samples, data_config, crop_size=None, augmentation=PLAIN_AUGMENTATION, max_cache_bytes=1 << 30):
    crop_config = infer_crop_config(samples, data_config, crop_size)
    return CropStream(build_training_scenes(samples, crop_config), crop_config, augmentation, 0, max_cache_bytes)


def write_small_model_yaml(path, **head_options):
    """Write a PICK-Net with the default head options, one CIGAM block, and few narrow layers."""
    default_head_options = yaml.safe_load((ROOT / "cfg/picknet.yaml").read_text())["head"][-1][3][-1]
    options = default_head_options | {"hidden": 64, "glimpse": 16, "glimpse_widths": [16, 32, 32]} | head_options
    config = {
        "nc": 3,
        "activation": "nn.ReLU()",
        "backbone": [
            [-1, 1, "nn.Identity", []],
            [-1, 1, "Conv", [16, 5, 4]],
            [-1, 1, "Conv", [32, 3, 2]],
            [-1, 1, "Conv", [32, 3, 2]],
            [-1, 1, "CIGAM", [{"bottleneck": True}]],
            [-1, 1, "Conv", [32, 3, 2]],
        ],
        "head": [
            [4, 1, "nn.Upsample", [None, 2, "nearest"]],
            [[6, 2], 1, "Sum", []],
            [-1, 1, "Conv", [32, 3]],
            [[8, 4, 5, 0], 1, "PickOBB", ["nc", options]],
        ],
    }
    return write_file(path, yaml.safe_dump(config))
