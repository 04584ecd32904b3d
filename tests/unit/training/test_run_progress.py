import pytest

from pick_net.errors import InputError
from pick_net.training.progress import RunLength, RunPosition, RunProgress

FOUR_EPOCHS = RunLength(4, None)
STORED_POSITION = RunPosition(epoch=2, crop_count=4, fraction=0.625)


def restore_progress(length, stored_length=FOUR_EPOCHS):
    progress = RunProgress(crops_per_epoch=8)
    progress.restore_position(STORED_POSITION, 3600, stored_length, length)
    return progress


def test_position_after_last_batch_is_start_of_next_epoch():
    progress = RunProgress(crops_per_epoch=8)
    progress.start_epoch(1)
    positions = []
    for _ in range(2):
        progress.start_batch(4, FOUR_EPOCHS, elapsed_seconds=0)
        positions.append(progress.get_position())
    assert positions == [(1, 4, 0.375), (2, 0, 0.5)]


def test_restored_crop_count_applies_to_first_epoch_only():
    progress = restore_progress(FOUR_EPOCHS)
    progress.start_epoch(2)
    assert progress.crop_count == 4
    progress.start_epoch(3)
    assert progress.crop_count == 0


@pytest.mark.parametrize(
    ("length", "expected"), [(FOUR_EPOCHS, 0.625), (RunLength(10, None), 0.25), (RunLength(4, hours=4), 0.2)]
)
def test_restore_position_recomputes_fraction_for_new_length(length, expected):
    assert restore_progress(length).fraction == pytest.approx(expected)


def test_resumed_run_with_time_limit_spreads_remaining_fraction_over_remaining_time():
    length = RunLength(4, hours=2)
    progress = restore_progress(length, stored_length=length)
    progress.start_batch(4, length, elapsed_seconds=3600)
    assert progress.fraction == 0.8125


def test_restore_position_with_too_few_epochs_raises():
    with pytest.raises(InputError, match="epochs=2 is too few"):
        restore_progress(RunLength(2, None))
