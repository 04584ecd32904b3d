"""The data sets, and the fixed samples of them that the benchmarks use."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import yaml

from benchmarks.common.paths import get_data_directory, prepare_work_path
from pick_net.data.config import DataConfig, load_class_names, load_data_config
from pick_net.data.convert import convert_dataset
from pick_net.data.dataset import Dataset
from pick_net.io.image_files import read_image_header
from pick_net.utils.filesystem import atomic_write

SEED = 0
TIMING_TILE_COUNT = 40
TIMING_TILE_SIZE = 1024
SMALL_SCENE_MAX_SIZE = 2048  # pixels
LARGE_SCENE_IDS = ("P0897", "P1390", "P2645")
"""DOTA `val` scenes of 12 to 20 megapixels, with many ships, aircraft and storage tanks respectively."""

DOTA_SUBSET = "dota-subset"
"""Random small scenes of DOTA, for benchmarks that convert a data set or score it many times."""
_DOTA_SUBSET_SIZES = {"train": 240, "val": 50}

# Data sets in the layout <directory>/<split>/images, which the packaged YAMLs do not describe.
_SPLIT_DIRECTORY_DATASETS: dict[str, dict[str, Any]] = {
    "nwpu": {"path": "nwpu", "labels": "dota", "names": load_class_names("nwpu.yaml")},
    "nwpu-hbb": {"path": "nwpu", "labels": "nwpu", "names": load_class_names("nwpu.yaml")},  # the original labels
    "hit-uav": {"path": "hit-uav", "labels": "dota", "names": ["person", "car", "bicycle"]},
}
DATASET_NAMES = ["dota", DOTA_SUBSET, "dota-mixture", "fair1m", "mar20", *_SPLIT_DIRECTORY_DATASETS]


def prepare_data_yaml(name: str) -> str:
    """Return the data YAML of one of `DATASET_NAMES`, writing it if it is not packaged."""
    if name == DOTA_SUBSET:
        return _prepare_dota_subset()
    if name not in _SPLIT_DIRECTORY_DATASETS:
        return f"{name}.yaml"
    content = _SPLIT_DIRECTORY_DATASETS[name]
    paths = {"path": str(get_data_directory() / content["path"]), "train": "train/images", "val": "val/images"}
    return _write_text(f"{name}.yaml", yaml.safe_dump(content | paths))


def open_dataset(name: str) -> Dataset:
    """Open one of `DATASET_NAMES`."""
    return Dataset(load_data_config(prepare_data_yaml(name)))


def write_subset_yaml(subset_name: str, config: DataConfig, image_paths: dict[str, list[Path]]) -> str:
    """Write a data YAML with the classes and label format of `config`, and `image_paths` for each split."""
    content = {"path": str(config.root), "labels": config.labels, "names": config.names}
    for split, paths in image_paths.items():
        content[split] = _write_text(f"{subset_name}-{split}.txt", "".join(f"{path}\n" for path in paths))
    return _write_text(f"{subset_name}.yaml", yaml.safe_dump(content))


def prepare_yolo_dataset(name: str, tile_size: int | None = None) -> str:
    """Return the data YAML of a copy in the YOLO-OBB format, which Ultralytics' own loader requires."""
    output_directory = prepare_work_path(f"{name}-yolo{tile_size or ''}")
    if not output_directory.exists():
        convert_dataset(open_dataset(name), output_directory, "yolo", tile_size, tile_overlap=(tile_size or 0) // 5)
    return str(output_directory / "data.yaml")


def sample_paths(paths: Sequence[Path], count: int, seed: int = SEED) -> list[Path]:
    """Return at most `count` distinct random `paths`, in their original order."""
    indices = np.random.default_rng(seed).permutation(len(paths))[:count]
    return [paths[index] for index in sorted(indices)]


def sample_small_dota_scenes(split: str, count: int) -> list[Path]:
    """Return random scenes with no edge above `SMALL_SCENE_MAX_SIZE`."""
    sizes = _read_dota_sizes(split)
    return sample_paths([path for path, size in sizes.items() if max(size) <= SMALL_SCENE_MAX_SIZE], count)


def prepare_timing_tiles(tile_size: int = TIMING_TILE_SIZE) -> list[Path]:
    """Return JPEG tiles at random positions of distinct random DOTA `val` scenes.

    A `tile_size` below `TIMING_TILE_SIZE` gives the centers of the same tiles. Real tiles are necessary, because the
    number of proposals, and so the latency, depends on the content.
    """
    tile_paths = [prepare_work_path(f"timing-tiles-{tile_size}/{index:02}.jpg") for index in range(TIMING_TILE_COUNT)]
    if all(path.exists() for path in tile_paths):
        return tile_paths
    sizes = _read_dota_sizes("val")
    scene_paths = sample_paths([path for path, size in sizes.items() if min(size) >= TIMING_TILE_SIZE], len(tile_paths))
    rng = np.random.default_rng(SEED)
    margin = (TIMING_TILE_SIZE - tile_size) // 2
    for scene_path, tile_path in zip(scene_paths, tile_paths, strict=True):
        left, top = rng.integers(np.array(sizes[scene_path]) - TIMING_TILE_SIZE + 1) + margin
        cv2.imwrite(tile_path, cv2.imread(scene_path)[top : top + tile_size, left : left + tile_size])
    return tile_paths


def read_timing_tiles(tile_size: int = TIMING_TILE_SIZE) -> np.ndarray:
    """Return the timing tiles as RGB pixels (N, H, W, 3)."""
    return np.stack([read_rgb_image(path) for path in prepare_timing_tiles(tile_size)])


def prepare_large_scenes() -> Path:
    """Return a directory whose `images` and `labelTxt` have the scenes of `LARGE_SCENE_IDS`."""
    directory = prepare_work_path("large-scenes")
    for scene_id in LARGE_SCENE_IDS:
        for path in (get_data_directory() / "dota/val").glob(f"*/{scene_id}.*"):
            shutil.copyfile(path, prepare_work_path(f"{directory.name}/{path.parent.name}/{path.name}"))
    return directory


def read_rgb_image(path: Path) -> np.ndarray:
    """Return the RGB pixels (H, W, 3) of an image file."""
    return cv2.imread(path, cv2.IMREAD_COLOR_RGB)


def _prepare_dota_subset() -> str:
    path = prepare_work_path(f"{DOTA_SUBSET}.yaml")
    if path.exists():
        return str(path)
    image_paths = {split: sample_small_dota_scenes(split, count) for split, count in _DOTA_SUBSET_SIZES.items()}
    return write_subset_yaml(DOTA_SUBSET, load_data_config("dota.yaml"), image_paths)


def _read_dota_sizes(split: str) -> dict[Path, tuple[int, int]]:
    """Return the (width, height) of each scene of `split`."""
    paths = sorted((get_data_directory() / "dota" / split / "images").iterdir())
    return {path: read_image_header(path).size for path in paths}


def _write_text(relative_path: str, text: str) -> str:
    """Write a file in the work directory atomically, because concurrent runs read it, and return its path."""
    path = prepare_work_path(relative_path)
    with atomic_write(path) as temporary_path:
        temporary_path.write_text(text, encoding="utf-8")
    return str(path)
