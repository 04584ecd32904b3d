"""Strategies, file writers and reference computations that the tests share."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import rasterio
import shapely
import yaml
from hypothesis import strategies as st
from PIL import Image

from pick_net.data.config import load_data_config
from pick_net.data.dataset import Dataset
from pick_net.data.synthetic import generate_scene
from pick_net.ops.boxes import boxes_to_quads

ROOT = Path(__file__).parent.parent
STORED = ROOT / "tests/stored"
UTM_TRANSFORM = rasterio.Affine(0.5, 0, 500_000, 0, -0.5, 5_000_000)

seed_strategy = st.integers(0, 2**32 - 1)
# Integer coordinates and multiples of 45° make edges touch and coincide, which is where clipping code fails.
_length_strategy = st.one_of(st.integers(1, 30).map(float), st.floats(0.5, 40))
_angle_strategy = st.one_of(st.integers(-4, 4).map(lambda step: step * np.pi / 4), st.floats(-7, 7))
box_strategy = st.tuples(*[_length_strategy] * 4, _angle_strategy).map(np.array)


def compute_reference_iou(quad1, quad2):
    polygon1, polygon2 = shapely.Polygon(quad1), shapely.Polygon(quad2)
    intersection_area = shapely.intersection(polygon1, polygon2, grid_size=1e-10).area
    return intersection_area / (polygon1.area + polygon2.area - intersection_area)


def generate_random_boxes(rng, count, field=200):
    """Return boxes (count, 5) whose centers lie in a square of `field` pixels."""
    return rng.uniform([0, 0, 5, 3, 0], [field, field, 50, 25, np.pi], (count, 5))


def compute_recall(quads, gt_boxes, iou=0.5):
    """Return the fraction of `gt_boxes` that exactly one of `quads` overlaps by more than `iou`."""
    match_counts = [
        sum(compute_reference_iou(quad, gt_quad) > iou for quad in quads) for gt_quad in boxes_to_quads(gt_boxes)
    ]
    return np.mean(np.array(match_counts) == 1)


def generate_wide_scene():
    """Return an image whose objects lie near x = 4000, where 16-bit floats cannot represent a pixel coordinate."""
    pixels = np.full((96, 4096, 3), 114, np.uint8)
    pixels[:, -320:] = generate_scene(np.random.default_rng(2), 320, 96)[0]
    return pixels


def write_file(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def write_image(path, size=(200, 100), seed=0, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(np.random.default_rng(seed).integers(0, 256, (*size[::-1], 3), np.uint8)).save(path, **options)
    return path


def write_raster(path, pixels, crs="EPSG:32633", transform=UTM_TRANSFORM, **options):
    pixels = np.atleast_3d(pixels)
    path.parent.mkdir(parents=True, exist_ok=True)
    height, width, count = pixels.shape
    with rasterio.open(path, "w", "GTiff", width, height, count, crs, transform, pixels.dtype, **options) as dataset:
        dataset.write(pixels.transpose(2, 0, 1))
    return path


def write_data_yaml(root, **keys):
    content = {"train": "images", "val": "images", "names": ["plane", "small-vehicle"], **keys}
    content = {key: value for key, value in content.items() if value is not None}
    return write_file(root / "data.yaml", yaml.safe_dump(content))


def read_split(root, split="train", **keys):
    return Dataset(load_data_config(write_data_yaml(root, **keys))).load_split(split)


def run_program(*command, check=True, **environment):
    """Run a program of the virtual environment and return its stdout and stderr. With check=False it must fail."""
    program = Path(sys.executable).with_name(command[0])
    process = subprocess.run(
        [program, *map(str, command[1:])],
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=400,
    )
    assert (process.returncode == 0) == check, process.stdout[-3000:]
    return process.stdout
