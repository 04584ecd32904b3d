from dataclasses import replace

import numpy as np
import pytest
import torch
from training_helpers import PLAIN_AUGMENTATION, build_crop_stream, write_box_scenes

from pick_net.training.dataloader import CropDataset, CropLoader, EpochSampler


def build_loader(stream, crop_count, batch_size, paired_views=False, worker_count=0):
    dataset = CropDataset(stream, crop_count, paired_views)
    return CropLoader(dataset, EpochSampler(crop_count), batch_size, class_count=2, worker_count=worker_count)


def compute_target_fraction(batches):
    return float(torch.cat([~batch["ignored"] for batch in batches]).float().mean())


@pytest.fixture
def stream(tmp_path):
    return build_crop_stream(*write_box_scenes(tmp_path, [[100, 80, 30, 12, 0.4]], size=(200, 160), zoom=1), 64)


def test_wide_batch_has_same_pixel_count_and_contains_longer_objects(tmp_path):
    samples, data_config = write_box_scenes(tmp_path, [[300, 240, 240, 15, 0.4]], zoom=1)  # too thin for a coarse pass
    stream = build_crop_stream(samples, data_config, 128, replace(PLAIN_AUGMENTATION, wide=0.25))
    batches = list(build_loader(stream, 320, batch_size=8, paired_views=True))
    wide_batches = [batch for batch in batches if batch["img"].shape == (2, 256, 256, 3)]
    normal_batches = [batch for batch in batches if batch["img"].shape == (8, 128, 128, 3)]
    assert len(wide_batches) == pytest.approx(10, abs=1)
    assert len(normal_batches) == 40 - len(wide_batches)
    assert compute_target_fraction(wide_batches) > 0.7 > 0.4 > compute_target_fraction(normal_batches)


def test_batch_with_paired_views_ends_with_flipped_first_crop(stream):
    [batch] = build_loader(stream, 4, batch_size=4, paired_views=True)
    assert batch["has_paired_view"]
    assert torch.equal(batch["img"][-1], batch["img"][0].flip(1))


@pytest.mark.parametrize(("batch_size", "paired_views"), [(3, True), (4, False)])
def test_batch_that_is_small_or_unpaired_has_no_paired_view(stream, batch_size, paired_views):
    [batch] = build_loader(stream, batch_size, batch_size, paired_views)
    assert not batch["has_paired_view"]
    np.testing.assert_array_equal(batch["img"][-1], stream.build_crop(batch_size - 1).pixels)


def test_epoch_sampler_splits_remaining_crops_between_processes():
    samplers = [EpochSampler(12, rank, world_size=2) for rank in (0, 1)]
    for sampler in samplers:
        sampler.set_epoch(1)
        sampler.skipped_crop_count = 7
    assert [list(sampler) for sampler in samplers] == [[19, 21], [20, 22]]


@pytest.mark.slow
def test_loader_with_workers_gives_same_batches(stream):
    expected, actual = (
        torch.cat([batch["img"] for batch in build_loader(stream, 8, batch_size=4, worker_count=worker_count)])
        for worker_count in (0, 2)
    )
    assert torch.equal(actual, expected)


@pytest.mark.slow
@pytest.mark.parametrize("worker_count", [0, 1])
def test_loader_with_mined_example_centers_a_quarter_of_crops_on_it(tmp_path, worker_count):
    boxes = [[100, 100, 20, 10, 0.3], [900, 900, 20, 10, 0]]
    [sample], data_config = write_box_scenes(tmp_path, boxes, size=(1000, 1000))
    stream = build_crop_stream([replace(sample, ground_truth=sample.ground_truth[np.array([0])])], data_config, 64)
    loader = build_loader(stream, 400, batch_size=40, worker_count=worker_count)

    def compute_unlabeled_box_fraction():
        return np.mean(
            [
                index not in batch["batch_idx"] and bool((pixels > 200).any())
                for batch in loader
                for index, pixels in enumerate(batch["img"])
            ]
        )

    assert compute_unlabeled_box_fraction() < 0.02
    stream.sampler.hard_examples[0, 0] = 900, 900, 20, 1
    assert compute_unlabeled_box_fraction() == pytest.approx(0.25, abs=0.06)
