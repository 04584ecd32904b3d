"""The options of the `PickOBB` row of a model YAML."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

_MAX_BUDGET = 4096
_MIN_PATCH_SIZE = 4
_MAX_PATCH_SIZE = 64


@dataclass(frozen=True)
class HeadConfig:
    """The options of `TwoStageHead`. Field names are YAML keys. Stored configs omit defaults, so those are fixed too.

    Attributes:
        instance: Enable the RoI head (the second stage).
        local: Apply `LocalPerception`, the per-cell DSP and DCP, before the dense head.
        budget: The proposal count per 128 × 128 cells of the finest level (1024 × 1024 px at stride 8). The other
            anchor points keep their dense prediction, so this does not limit the number of detections.
        runner_up: The factor on the proposal priority of an anchor point that is not a peak. With `min_score`, it is
            also the factor on that point's score.
        min_score: If above 0, only anchor points whose dense probability exceeds it become proposals, so that the cost
            follows the number of objects. This also widens the definition of a peak: see `compute_peak_mask`.
        trust: The weight of the RoI head in the geometric mean of the two stages' scores.
        hidden: The width of the RoI head.
        glimpse: The size of the image patch that the RoI head samples, in points per axis. 0 disables the patch.
        glimpse_widths: The output channels of the patch encoder's stride-2 convolutions.
        sparsity: The weight of the sparsity loss.
        consistency: The weight of the consistency loss.

    The fields from `side` to `sampling_ratio` are the arguments of `PerceptionExtractor`, which documents them.
    """

    instance: bool = True
    local: bool = False
    budget: int = 400
    runner_up: float = 0.25
    min_score: float = 0.0
    trust: float = 0.5
    hidden: int = 128
    glimpse: int = 0
    glimpse_widths: Sequence[int] = (32, 48)
    sparsity: float = 0.0
    consistency: float = 0.0

    side: int = 5
    reach: float = 0.6
    points: int = 9
    reduction: int = 8
    dsp: bool = True
    dcp: bool = True
    dop: bool = True
    rotate: bool = True
    offsets: bool = True
    gamma: float = 1.0
    sampling_ratio: int | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.budget <= _MAX_BUDGET:
            raise ValueError(f"budget must be from 0 to {_MAX_BUDGET}, got {self.budget!r}")
        if not 0 < self.trust < 1:
            raise ValueError(f"trust must be above 0 and below 1, got {self.trust!r}")
        if not 0 <= self.min_score < 1:
            raise ValueError(f"min_score must be at least 0 and below 1, got {self.min_score!r}")
        if self.glimpse and not _MIN_PATCH_SIZE <= self.glimpse <= _MAX_PATCH_SIZE:
            raise ValueError(f"glimpse must be 0 or from {_MIN_PATCH_SIZE} to {_MAX_PATCH_SIZE}, got {self.glimpse!r}")
        if not self.glimpse_widths:
            raise ValueError(f"glimpse_widths must list at least one channel count, got {self.glimpse_widths!r}")

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> "HeadConfig":
        """Parse the options of a YAML row.

        Raises:
            ValueError: A value is out of range, or a key is unknown. With `instance: false` unknown keys are ignored,
                because stored checkpoints of such heads may contain them.
        """
        known_keys = [field.name for field in fields(cls)]
        config = cls(**{key: value for key, value in options.items() if key in known_keys})
        unknown_keys = [key for key in options if key not in known_keys]
        if unknown_keys and config.instance:
            raise ValueError(f"unknown head options {unknown_keys}; expected any of {', '.join(known_keys)}")
        return config
