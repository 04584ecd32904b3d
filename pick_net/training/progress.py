"""The position of a training run, in crops, epochs and seconds."""

from dataclasses import dataclass
from typing import NamedTuple

from pick_net.errors import InputError

SECONDS_PER_HOUR = 3600


class RunLength(NamedTuple):
    """The `epochs` and `time` arguments. A time limit takes precedence."""

    epoch_count: int
    hours: float | None


class RunPosition(NamedTuple):
    """The point at which a run continues: in `epoch`, after `crop_count` of its crops."""

    epoch: int
    crop_count: int
    fraction: float  # of the run


@dataclass
class RunProgress:
    """Counters that advance with each training step.

    Attributes:
        epoch: The current epoch, from 0.
        crop_count: Crops consumed in this epoch by all processes, including the current batch.
        fraction: The completed fraction of the run, in [0, 1].
        resumed_seconds: Training time before the run was last resumed.
    """

    crops_per_epoch: int
    epoch: int = 0
    crop_count: int = 0
    fraction: float = 0.0
    resumed_seconds: float = 0.0
    _resumed_fraction: float = 0.0
    _resumed_crop_count: int = 0

    @property
    def is_epoch_complete(self) -> bool:
        return self.crop_count >= self.crops_per_epoch

    def start_epoch(self, epoch: int) -> None:
        """Reset `crop_count`. The first epoch of a resumed run starts from the stored count."""
        self.epoch = epoch
        self.crop_count = self._resumed_crop_count
        self._resumed_crop_count = 0

    def start_batch(self, batch_size: int, length: RunLength, elapsed_seconds: float) -> None:
        """Count one batch and update `fraction`. `elapsed_seconds` runs from the latest start or resumption."""
        self.crop_count += batch_size
        if length.hours:
            elapsed_fraction = elapsed_seconds / (length.hours * SECONDS_PER_HOUR)
            self.fraction = min(self._resumed_fraction + (1 - self._resumed_fraction) * elapsed_fraction, 1)
        else:
            self.fraction = min(self._compute_fraction(self.epoch, self.crop_count, length.epoch_count), 1)

    def get_position(self, skip_to_next_epoch: bool = False) -> RunPosition:
        """Return the position of the next step."""
        if skip_to_next_epoch or self.is_epoch_complete:
            return RunPosition(self.epoch + 1, 0, self.fraction)
        return RunPosition(self.epoch, self.crop_count, self.fraction)

    def restore_position(
        self, position: RunPosition, seconds: float, stored_length: RunLength, length: RunLength
    ) -> None:
        """Continue from `position` after `seconds` of training. `fraction` is recomputed if the length has changed.

        Raises:
            InputError: If `length` has no epoch after `position`.
        """
        fraction = position.fraction
        if length.hours and length.hours != stored_length.hours and seconds:
            fraction = seconds / (seconds + length.hours * SECONDS_PER_HOUR)
        elif not length.hours and (stored_length.hours or length.epoch_count != stored_length.epoch_count):
            if length.epoch_count <= position.epoch:
                raise InputError(f"epochs={length.epoch_count} is too few: {position.epoch} are already complete")
            fraction = self._compute_fraction(position.epoch, position.crop_count, length.epoch_count)
        self.epoch = position.epoch
        self.fraction = self._resumed_fraction = fraction
        self.resumed_seconds = seconds
        self._resumed_crop_count = position.crop_count

    def _compute_fraction(self, epoch: int, crop_count: int, epoch_count: int) -> float:
        return (epoch + crop_count / self.crops_per_epoch) / epoch_count
