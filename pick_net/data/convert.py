"""Dataset conversion to YOLO-OBB, DOTA or COCO, as full images or as tiles."""

import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import repeat
from pathlib import Path

import numpy as np
import yaml
from tqdm import tqdm

from pick_net.data.config import DataConfig, load_data_config
from pick_net.data.dataset import Dataset
from pick_net.data.label_writers import LABEL_WRITERS, OutputImage, OutputSplit
from pick_net.errors import InputError
from pick_net.io.image_files import open_image_source
from pick_net.io.input_size import compute_input_size
from pick_net.io.sidecars import find_projection_file, list_georeference_sidecars
from pick_net.io.warping import map_from_file_pixels, warp_to_ground
from pick_net.ops.boxes import xyxy_to_quads
from pick_net.ops.iou import compute_area, compute_intersection_area
from pick_net.ops.spatial_index import find_nearby_pairs
from pick_net.ops.tiling import Window, compute_tile_grid
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.input_config import InputConfig
from pick_net.structures.sample import Sample
from pick_net.utils.cpu import get_thread_count
from pick_net.utils.filesystem import atomic_write, has_content, lock_output
from pick_net.visualization.drawing import encode_image

_MIN_UNTRUNCATED_FRACTION = 0.7  # of an object's area inside a tile, as in DOTA's image splitter
_MIN_VISIBLE_FRACTION = 1e-6
_PLAIN_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".webp")
_MAX_THREADS = 4  # each thread keeps one decoded image in memory

_ImageWriter = Callable[[Sample, Path, str], list[OutputImage]]


def convert_dataset(
    dataset: Dataset, output_directory: Path, output_format: str, tile_size: int | None = None, tile_overlap: int = 0
) -> Counter[str]:
    """Write the images and labels of every split, and a `data.yaml`. They are read back, then moved into place.

    Args:
        dataset: The dataset to convert.
        output_directory: Must be empty or absent.
        output_format: `"yolo"`, `"dota"` or `"coco"`.
        tile_size: The maximum edge length of a tile in pixels, or None to copy the full images.
        tile_overlap: The overlap of adjacent tiles in pixels.

    Returns:
        The nonzero counts of what was written or modified, by description.
    """
    config = dataset.config
    write_image: _ImageWriter = _copy_image
    if tile_size:
        write_image = partial(_write_tiles, tile_size=tile_size, tile_overlap=tile_overlap, config=config)
    counts: Counter[str] = Counter()
    with lock_output(output_directory):
        if has_content(output_directory):
            raise InputError(f"--out must be a new or empty directory, but {output_directory} already exists")
        splits = {split: dataset.load_split(split) for split in dataset.split_names}
        with atomic_write(output_directory) as root:
            image_counts = {}
            for split, samples in splits.items():
                images = _write_images(samples, root / "images" / split, write_image)
                image_counts[split] = len(images)
                counts["images written"] += len(images)
                LABEL_WRITERS[output_format](OutputSplit(root, split, images, config.names), counts)
            yaml_text = _format_data_yaml(config, dataset.split_names, output_format, is_tiled=bool(tile_size))
            (root / "data.yaml").write_text(yaml_text, encoding="utf-8")
            _verify_dataset(root / "data.yaml", image_counts)
    return Counter({description: count for description, count in counts.items() if count})


def _verify_dataset(yaml_path: Path, image_counts: dict[str, int]) -> None:
    """Raise `OSError` unless each split of the converted dataset loads, with the expected number of images."""
    try:
        dataset = Dataset(load_data_config(yaml_path))
        read_counts = {split: len(dataset.load_split(split)) for split in image_counts}
    except InputError as error:
        raise OSError(f"the converted data set cannot be read back: {error}") from error
    if read_counts != image_counts:
        raise OSError(f"the image counts by split are {image_counts}, but {read_counts} were read back")


def _format_data_yaml(config: DataConfig, split_names: list[str], output_format: str, is_tiled: bool) -> str:
    content: dict[str, object] = {split: f"images/{split}" for split in split_names}
    content |= {"labels": output_format, "names": dict(enumerate(config.names))}
    # Tiles are resampled already and not georeferenced, but a model that is trained on them needs the GSD to predict.
    options: dict[str, object] = {"zoom": config.zoom, "gsd": config.gsd, "gsd_range": config.gsd_range}
    if not is_tiled:  # tiles contain only the displayed bands
        options |= {"bands": config.bands, "channels": config.channels}
    content |= {key: value for key, value in options.items() if value}
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True)


def _write_images(samples: Sequence[Sample], directory: Path, write_image: _ImageWriter) -> list[OutputImage]:
    directory.mkdir(parents=True)
    with ThreadPoolExecutor(min(get_thread_count(), _MAX_THREADS)) as executor:
        results = executor.map(write_image, samples, repeat(directory), _assign_unique_stems(samples))
        progress = tqdm(results, desc=directory.name, total=len(samples), delay=0.5)
        return [image for sample_images in progress for image in sample_images]


def _assign_unique_stems(samples: Sequence[Sample]) -> list[str]:
    """Return the file stems, with a numeric suffix on each case-insensitive duplicate."""
    original_stems = {sample.image_path.stem.casefold() for sample in samples}
    assigned_stems = set()
    stems = []
    for sample in samples:
        stem = sample.image_path.stem
        copy_number = 1
        while stem.casefold() in assigned_stems or (copy_number > 1 and stem.casefold() in original_stems):
            copy_number += 1
            stem = f"{sample.image_path.stem}-{copy_number}"
        assigned_stems.add(stem.casefold())
        stems.append(stem)
    return stems


def _copy_image(sample: Sample, directory: Path, stem: str) -> list[OutputImage]:
    suffix = sample.image_path.suffix.lower()
    if sample.header.is_raster and suffix not in _PLAIN_IMAGE_SUFFIXES:
        # A raster such as a VRT may reference other files, so it is rewritten as a self-contained GeoTIFF.
        output_path = directory / f"{stem}.tif"
        _copy_as_geotiff(sample.image_path, output_path)
        if projection_path := find_projection_file(sample.image_path):
            shutil.copyfile(projection_path, directory / f"{stem}.prj")
    else:
        output_path = directory / f"{stem}{suffix}"
        shutil.copyfile(sample.image_path, output_path)
        for sidecar_path in list_georeference_sidecars(sample.image_path):
            sidecar_suffix = sidecar_path.name.removeprefix(sample.image_path.stem).lower()
            shutil.copyfile(sidecar_path, directory / f"{stem}{sidecar_suffix}")
    is_truncated = np.zeros(len(sample.ground_truth), dtype=bool)
    return [OutputImage(output_path.name, sample.header.size, sample.ground_truth, is_truncated)]


def _copy_as_geotiff(raster_path: Path, output_path: Path) -> None:
    import rasterio.shutil  # loads GDAL
    from rasterio._err import CPLE_BaseError  # rasterio.errors does not export it

    try:
        rasterio.shutil.copy(raster_path, output_path, driver="GTiff", compress="lzw", bigtiff="if_safer")
    except CPLE_BaseError as error:
        raise OSError(f"copying {raster_path} failed ({error})") from error


def _write_tiles(
    sample: Sample, directory: Path, stem: str, tile_size: int, tile_overlap: int, config: DataConfig
) -> list[OutputImage]:
    """Resample the image to the GSD of `config`, and write each tile with valid pixels as `<stem>__<x>_<y>.png`."""
    input_config = replace(
        InputConfig.create_for_display(sample.header.band_count, config.bands),
        gsd=config.gsd,
        gsd_range=None if config.zoom == "fit" else config.gsd_range,
    )
    images = []
    with open_image_source(sample.image_path, input_config) as file_source:
        source = warp_to_ground(file_source)
        source = source.resample(compute_input_size(source, input_config, (tile_size, tile_size)))
        quads = map_from_file_pixels(source, sample.ground_truth.quads) * source.scale
        objects = replace(sample.ground_truth, quads=quads)
        windows = [tile.window for tile in compute_tile_grid(*source.size, (tile_size, tile_size), tile_overlap)]
        tile_indices, gt_indices, is_truncated = _assign_objects_to_tiles(objects.quads, windows)
        for tile_index, window in enumerate(windows):
            pixels = source.read_window(window)
            if pixels is None:
                continue
            file_name = f"{stem}__{window.left}_{window.top}.png"
            (directory / file_name).write_bytes(encode_image(pixels, ".png"))
            in_tile = tile_indices == tile_index
            visible = objects[gt_indices[in_tile]]
            ground_truth = GroundTruth(visible.quads - (window.left, window.top), visible.classes, visible.difficult)
            images.append(OutputImage(file_name, (window.width, window.height), ground_truth, is_truncated[in_tile]))
    return images


def _assign_objects_to_tiles(quads: np.ndarray, windows: list[Window]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the tile index, object index and truncation flag (P,) of each pair of a tile and an object in it."""
    tile_quads = xyxy_to_quads(np.array(windows, dtype=float))
    tile_indices, gt_indices = find_nearby_pairs(tile_quads, quads)
    fractions = compute_intersection_area(quads[gt_indices], tile_quads[tile_indices]) / compute_area(quads[gt_indices])
    max_fractions = np.zeros(len(quads))
    np.maximum.at(max_fractions, gt_indices, fractions)
    # An object is never truncated in the tile that contains most of it, even if it is longer than a tile.
    is_truncated = fractions < np.minimum(_MIN_UNTRUNCATED_FRACTION, max_fractions[gt_indices])
    is_visible = fractions > _MIN_VISIBLE_FRACTION
    return tile_indices[is_visible], gt_indices[is_visible], is_truncated[is_visible]
