"""A path-independent summary of a dataset's content, with which a resumed run detects changed inputs."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from pick_net.data.config import DataConfig
from pick_net.data.splits import Splits
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.sample import Sample
from pick_net.utils.cpu import get_thread_count

Fingerprint = dict[str, str]
"""Digests by component name. Checkpoints store both, so neither the names nor the algorithm may change."""

_SPLIT_BYTE_BUDGET = 256 << 20  # divided equally among the images of a split
_MIN_FILE_BYTE_BUDGET = 16 << 10
_CHUNK_COUNT = 4  # of a file that exceeds its budget
_COORDINATE_STEPS_PER_PIXEL = 16  # coarse enough to hide floating-point differences between machines
_PREPROCESSING_KEYS = ("bands", "channels", "gsd", "gsd_range")


def compute_fingerprint(splits: Splits, config: DataConfig) -> Fingerprint:
    """Return digests of each split's images and labels, and the preprocessing keys of `config`.

    The result does not depend on file names, timestamps, or the order of the images and objects.
    """
    fingerprint = {f"`{key}:`": str(getattr(config, key)) for key in _PREPROCESSING_KEYS}
    for split, samples in splits.items():
        image_digests = _hash_images(samples)
        fingerprint[f"{split} images"] = _hash_unordered(image_digests).hex()
        fingerprint[f"{split} labels"] = _hash_unordered(
            image_digest + _hash_ground_truth(sample.ground_truth)
            for image_digest, sample in zip(image_digests, samples, strict=True)
        ).hex()
    return fingerprint


def list_changed_components(stored: Mapping[str, str], current: Mapping[str, str]) -> list[str]:
    """Return the names whose digests differ. A split's labels are omitted if its images differ, which implies it."""
    names = [name for name in stored if stored[name] != current.get(name)]
    return [name for name in names if not (name.endswith("labels") and name.replace("labels", "images") in names)]


def _hash_unordered(items: Iterable[bytes]) -> bytes:
    return hashlib.sha1(b"".join(sorted(items))).digest()


def _hash_ground_truth(ground_truth: GroundTruth) -> bytes:
    coordinates = np.rint(ground_truth.quads.reshape(-1, 8) * _COORDINATE_STEPS_PER_PIXEL)
    rows = np.column_stack([coordinates, ground_truth.classes, ground_truth.difficult]).astype("<i8")
    return _hash_unordered(row.tobytes() for row in rows)


def _hash_images(samples: Sequence[Sample]) -> list[bytes]:
    byte_budget = max(_SPLIT_BYTE_BUDGET // max(len(samples), 1), _MIN_FILE_BYTE_BUDGET)
    with ThreadPoolExecutor(get_thread_count()) as executor:
        image_paths = [sample.image_path for sample in samples]
        return list(executor.map(partial(_hash_image, byte_budget=byte_budget), image_paths))


def _hash_image(path: Path, byte_budget: int) -> bytes:
    """Hash an image file. A VRT holds paths and no pixels, so its local source files are hashed instead."""
    if path.suffix.lower() != ".vrt":
        return _hash_file(path, byte_budget)
    from pick_net.io.raster_source import open_raster

    with open_raster(path) as dataset:
        source_paths = [Path(name) for name in dataset.files[1:] if Path(name).is_file()]
    source_budget = max(byte_budget // max(len(source_paths), 1), _MIN_FILE_BYTE_BUDGET)
    return _hash_unordered(_hash_image(source_path, source_budget) for source_path in source_paths)


def _hash_file(path: Path, byte_budget: int) -> bytes:
    """Hash all of a file of at most `byte_budget` bytes, or else its size and evenly spaced chunks."""
    file_size = path.stat().st_size
    with path.open("rb") as file:
        if file_size <= byte_budget:
            return hashlib.file_digest(file, "sha1").digest()
        digest = hashlib.sha1(str(file_size).encode())
        chunk_size = byte_budget // _CHUNK_COUNT
        for chunk_index in range(_CHUNK_COUNT):
            file.seek((file_size - chunk_size) * chunk_index // (_CHUNK_COUNT - 1))
            digest.update(file.read(chunk_size))
    return digest.digest()
