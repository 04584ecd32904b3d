"""The dataset, sampler, collate function and data loader for training crops."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset, Sampler

from pick_net.training.crop_stream import WIDE_SIZE_FACTOR, Crop, CropStream

_WIDE_AREA_FACTOR = WIDE_SIZE_FACTOR**2
_MIN_PAIRED_BATCH_SIZE = 4
_INVERSE_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2


class CropDataset(Dataset[Crop]):
    """A `CropStream` indexed by the global crop index. Its length is that of one epoch.

    With `paired_views`, the last crop of a batch is a flipped view of the first, for the consistency loss.
    """

    def __init__(self, stream: CropStream, crops_per_epoch: int, paired_views: bool) -> None:
        self.stream = stream
        self.crops_per_epoch = crops_per_epoch
        self.paired_views = paired_views
        # Shared memory makes the examples that the main process mines visible to the workers.
        self._hard_examples = torch.tensor(stream.sampler.hard_examples).share_memory_()
        self._attach_hard_examples()

    def __len__(self) -> int:
        return self.crops_per_epoch

    def __getitems__(self, crop_indices: list[int]) -> list[Crop]:
        """Return the crops of one batch. A large-crop batch has fewer crops and the same pixel count."""
        self._attach_hard_examples()  # a spawned worker unpickles a private copy of the array
        batch_size = len(crop_indices)
        if self._is_wide_batch(crop_indices[0] // batch_size, batch_size):
            wide_indices = crop_indices[: batch_size // _WIDE_AREA_FACTOR]
            return [self.stream.build_crop(index, is_wide=True) for index in wide_indices]
        first_crop = self.stream.build_crop(crop_indices[0])
        paired_view = None
        if self.paired_views and batch_size >= _MIN_PAIRED_BATCH_SIZE:
            paired_view = self.stream.create_flipped_view(first_crop, crop_indices[0])
        if paired_view is None:
            return [first_crop, *map(self.stream.build_crop, crop_indices[1:])]
        return [first_crop, *map(self.stream.build_crop, crop_indices[1:-1]), paired_view]

    def close_mosaic(self, hyp: object) -> None:
        """Disable mosaic and MixUp. Ultralytics calls this for the last `close_mosaic` epochs."""
        self.stream.augmentation = replace(self.stream.augmentation, mosaic=0.0, mixup=0.0)

    def _attach_hard_examples(self) -> None:
        self.stream.sampler.hard_examples = self._hard_examples.numpy()

    def _is_wide_batch(self, batch_index: int, batch_size: int) -> bool:
        """Select large-crop batches with a low-discrepancy (golden ratio) sequence, which spaces them evenly."""
        quantile = batch_index * _INVERSE_GOLDEN_RATIO % 1
        return batch_size % _WIDE_AREA_FACTOR == 0 and quantile >= 1 - self.stream.augmentation.wide


def collate_crops(crops: Sequence[Crop], class_count: int) -> dict[str, Any]:
    """Collate B crops with N labels in total.

    Returns:
        `img` (B, H, W, C) as uint8; `boxes` (N, 5) in pixels and radians; `cls`, `ignored` and `batch_idx` (N,);
        `class_mask` (B, class_count), the classes that each crop's dataset labels; and `has_paired_view`.
    """
    class_ids = np.arange(class_count)
    class_masks = [np.isin(class_ids, crop.source.class_ids if crop.source else class_ids) for crop in crops]
    arrays = {
        "img": np.stack([crop.pixels for crop in crops]),
        "boxes": np.concatenate([crop.boxes for crop in crops]).astype(np.float32),
        "cls": np.concatenate([crop.classes for crop in crops]),
        "ignored": np.concatenate([crop.ignored for crop in crops]),
        "class_mask": np.array(class_masks),
        "batch_idx": np.repeat(np.arange(len(crops)), [len(crop.classes) for crop in crops]),
    }
    tensors = {name: torch.from_numpy(array) for name, array in arrays.items()}
    return {"has_paired_view": crops[-1].is_paired_view, **tensors}


class EpochSampler(Sampler[int]):
    """Yields one process's global crop indices for `epoch`, after the first `skipped_crop_count` of that epoch."""

    def __init__(self, crops_per_epoch: int, rank: int = 0, world_size: int = 1) -> None:
        self.crops_per_epoch = crops_per_epoch
        self.rank = rank
        self.world_size = world_size
        self.epoch = 0
        self.skipped_crop_count = 0

    def set_epoch(self, epoch: int) -> None:
        """Select the epoch of the next iteration, as in torch's `DistributedSampler`."""
        self.epoch = epoch

    def __len__(self) -> int:
        return self.crops_per_epoch // self.world_size

    def __iter__(self) -> Iterator[int]:
        start = self.epoch * self.crops_per_epoch + self.skipped_crop_count + self.rank
        crop_count = (self.crops_per_epoch - self.skipped_crop_count) // self.world_size
        return iter(range(start, start + crop_count * self.world_size, self.world_size))


class CropLoader(DataLoader[Crop]):
    """A data loader with the `close` and `reset` methods that Ultralytics' training loop calls."""

    sampler: EpochSampler

    def __init__(
        self,
        dataset: CropDataset,
        sampler: EpochSampler,
        batch_size: int,
        class_count: int,
        worker_count: int = 0,
        pin_memory: bool = False,
    ) -> None:
        super().__init__(
            dataset,
            batch_size,
            sampler=sampler,
            collate_fn=partial(collate_crops, class_count=class_count),
            num_workers=worker_count,
            persistent_workers=worker_count > 0,
            pin_memory=pin_memory,
        )

    def __iter__(self) -> Iterator[dict[str, Any]]:  # type: ignore[override]
        """Defer prefetching to the first `next`: Ultralytics creates two iterators per epoch and discards one."""
        yield from super().__iter__()

    def close(self) -> None:
        """Shut down the workers."""
        self._iterator = None

    def reset(self) -> None:
        """Make the next iteration start new workers, which see the current state of the dataset."""
        self.close()
