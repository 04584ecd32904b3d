"""The hold-out split and duplicate detection, both based on digests of the image content."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from tqdm import tqdm

from pick_net.annotations.diagnostics import Diagnostics
from pick_net.errors import InputError
from pick_net.io.image_files import open_image_source, verify_image_file
from pick_net.structures.input_config import InputConfig
from pick_net.structures.sample import Sample
from pick_net.utils.cpu import get_thread_count

Splits = Mapping[str, Sequence[Sample]]
"""Samples by split name."""

_BACKGROUND_CLASS_ID = -1  # the stratum of images without objects
_JPEG_START_OF_SCAN = b"\xff\xda"
_MAX_DIGEST_PIXELS = 2**24
_MAX_DIGEST_THREADS = 8


def compute_image_digests(samples: Sequence[Sample], diagnostics: Diagnostics) -> list[str]:
    """Return a digest of each image that is independent of its file name and metadata.

    An image that cannot be decoded adds an error to `diagnostics`, and has its path as its digest.
    """

    def compute_digest_or_report(sample: Sample) -> str:
        try:
            is_jpeg = sample.image_path.suffix.lower() in (".jpg", ".jpeg")
            return _compute_jpeg_digest(sample) if is_jpeg else _compute_pixel_digest(sample)
        except InputError as error:
            diagnostics.errors.append(str(error))
            return str(sample.image_path)

    with ThreadPoolExecutor(min(get_thread_count(), _MAX_DIGEST_THREADS)) as executor:
        digests = executor.map(compute_digest_or_report, samples)
        return list(tqdm(digests, desc="Comparing images", total=len(samples), unit=" images", delay=0.5))


def split_train_val(
    samples: Sequence[Sample], digests: Sequence[str], val_fraction: float, stratify: bool
) -> tuple[list[Sample], list[Sample]]:
    """Return a deterministic (train, val) split, in which identical images stay together.

    Args:
        samples: The samples to split. Their order is kept.
        digests: One for each sample, with at least two distinct values.
        val_fraction: The fraction of distinct images to hold out.
        stratify: Whether `val_fraction` applies to each class.
    """
    unique_digests = sorted(set(digests))
    if stratify:
        val_digests = _select_stratified(samples, digests, val_fraction) or {unique_digests[0]}
    else:
        val_count = min(max(round(len(unique_digests) * val_fraction), 1), len(unique_digests) - 1)
        val_digests = set(unique_digests[:val_count])
    train_samples = [sample for sample, digest in zip(samples, digests, strict=True) if digest not in val_digests]
    val_samples = [sample for sample, digest in zip(samples, digests, strict=True) if digest in val_digests]
    return train_samples, val_samples


def find_shared_images(splits: Splits, diagnostics: Diagnostics) -> list[str]:
    """Return a warning message for each image that is in more than one split, under any file name."""
    members = [(split, sample) for split, samples in splits.items() for sample in samples]
    digests = compute_image_digests([sample for _, sample in members], diagnostics)
    copies_by_digest: dict[str, dict[str, str]] = defaultdict(dict)
    for digest, (split, sample) in zip(digests, members, strict=True):
        copies_by_digest[digest].setdefault(split, f"{sample.image_path} ({split})")
    return [
        f"the same image is shared between splits: {', '.join(copies.values())}"
        for copies in copies_by_digest.values()
        if len(copies) > 1
    ]


def _compute_jpeg_digest(sample: Sample) -> str:
    """Hash the last scan, which follows all metadata. This is much faster than decoding."""
    verify_image_file(sample.image_path)
    return hashlib.sha1(sample.image_path.read_bytes().rpartition(_JPEG_START_OF_SCAN)[2]).hexdigest()


def _compute_pixel_digest(sample: Sample) -> str:
    with open_image_source(sample.image_path, InputConfig.create_for_display(sample.header.band_count)) as source:
        downscale = max(source.width * source.height / _MAX_DIGEST_PIXELS, 1) ** 0.5
        pixels = source.resample((round(source.width / downscale), round(source.height / downscale))).read_all()
    return hashlib.sha1(np.ascontiguousarray(0 if pixels is None else pixels).data).hexdigest()


def _select_stratified(samples: Sequence[Sample], digests: Sequence[str], val_fraction: float) -> set[str]:
    """Return the digests to hold out: about `val_fraction` of each class's images, and of those without objects.

    This is iterative stratification: classes are split from the rarest to the most frequent, and images that a rarer
    class has assigned count toward the quota. A class's quota never includes its last training image.
    """
    object_counts: dict[str, Counter[int]] = defaultdict(Counter)
    for sample, digest in zip(samples, digests, strict=True):
        object_counts[digest] |= Counter(sample.ground_truth.classes.tolist())
    digests_by_class: dict[int, set[str]] = defaultdict(set)
    for digest, counts in object_counts.items():
        for class_id in counts or [_BACKGROUND_CLASS_ID]:
            digests_by_class[class_id].add(digest)

    assigned: set[str] = set()
    selected: set[str] = set()
    for class_id, class_digests in sorted(digests_by_class.items(), key=lambda item: (len(item[1]), item[0])):
        candidates = sorted((object_counts[digest][class_id], digest) for digest in class_digests - assigned)
        target_count = min(round(len(class_digests) * val_fraction), len(class_digests) - 1)
        quota = min(target_count - len(class_digests & selected), len(candidates))
        # Systematic sampling in order of object count, so that the objects are split in about the same ratio.
        selected.update(candidates[(2 * index + 1) * len(candidates) // (2 * quota)][1] for index in range(quota))
        assigned |= class_digests
    return selected
