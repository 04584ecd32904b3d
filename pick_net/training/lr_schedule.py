"""The warmup-stable-decay (WSD) learning rate schedule. `progress` is the completed fraction of the run, in [0, 1]."""

import math
from dataclasses import dataclass
from typing import Self

MAX_WARMUP_FRACTION = 0.3  # of the run


@dataclass(frozen=True)
class WarmupStableDecay:
    """A schedule whose learning rate is constant from the warmup until the progress `cooldown_start`."""

    cooldown_start: float

    def compute_remaining_cooldown(self, progress: float) -> float:
        """Return the fraction of the cooldown that lies after `progress`."""
        return 1.0 if progress <= self.cooldown_start else (1 - progress) / (1 - self.cooldown_start)

    def compute_lr_factor(self, progress: float, warmup_fraction: float, final_factor: float, cosine: bool) -> float:
        """Return the learning rate as a fraction of `lr0`. The decay to `final_factor` is linear unless `cosine`."""
        remaining = self.compute_remaining_cooldown(progress)
        decay_factor = (1 - math.cos(math.pi * remaining)) / 2 if cosine else remaining
        warmup_factor = min(progress / warmup_fraction, 1) if warmup_fraction else 1
        return (final_factor + (1 - final_factor) * decay_factor) * warmup_factor

    def resize_run(self, progress: float, new_progress: float, cooldown_fraction: float) -> Self:
        """Return the schedule of a run whose length changes, so that `progress` becomes `new_progress`.

        If less than `cooldown_fraction` of the new run remains, the decay starts immediately from the current rate.
        """
        if new_progress < 1 - cooldown_fraction:
            return type(self)(1 - cooldown_fraction)
        return type(self)(1 - (1 - new_progress) / max(self.compute_remaining_cooldown(progress), 1e-9))


class CooldownScheduler:
    """The current schedule of a run, and whether its cooldown has started."""

    def __init__(self, cooldown_fraction: float) -> None:
        self.cooldown_fraction = cooldown_fraction
        self.schedule = WarmupStableDecay(1 - cooldown_fraction)
        self._is_cooling_down = False

    def detect_cooldown_start(self, progress: float) -> bool:
        """Return True exactly once: for the first `progress` that reaches the cooldown."""
        if self._is_cooling_down or progress < self.schedule.cooldown_start:
            return False
        self._is_cooling_down = True
        return True

    def restore_schedule(self, schedule: WarmupStableDecay, stored_progress: float, progress: float) -> None:
        """Continue a stored `schedule`. It is resized if a new run length has changed `stored_progress`."""
        self.schedule = schedule
        self._is_cooling_down = stored_progress > schedule.cooldown_start
        if progress == stored_progress:
            return
        # An extension can return the run to the stable phase, so that a cooldown starts a second time.
        self._is_cooling_down &= progress >= 1 - self.cooldown_fraction
        self.schedule = schedule.resize_run(stored_progress, progress, self.cooldown_fraction)
