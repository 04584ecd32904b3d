"""Training options that Ultralytics has no argument for. They are passed as `augmentations=[{'noise': 0.1}]`."""

from numbers import Real
from typing import Any

from pick_net.data.config import ZOOM_CONSTRAINT
from pick_net.data.schema import Constraint
from pick_net.errors import InputError

_MAX_CROPS_PER_EPOCH = 10**9


def _is_in_range(value: object, minimum: float, maximum: float) -> bool:
    return isinstance(value, Real) and minimum <= float(value) <= maximum


def _is_valid_crop_count(value: Any) -> bool:
    return _is_in_range(value, 1, _MAX_CROPS_PER_EPOCH) and value % 1 == 0


def _build_range_constraint(minimum: float, maximum: float) -> Constraint:
    return Constraint(f"from {minimum} to {maximum}", lambda value: _is_in_range(value, minimum, maximum))


EXTRA_OPTIONS = {
    "zoom": ZOOM_CONSTRAINT,
    "crops": Constraint(
        f"an integer from 1 to {_MAX_CROPS_PER_EPOCH:,}",
        _is_valid_crop_count,
    ),
    "wide": _build_range_constraint(0, 1),
    "quarter_turns": Constraint("True or False", lambda value: value in (True, False)),
    "contrast": _build_range_constraint(0, 1),
    "gamma": _build_range_constraint(0, 3),
    "blur": _build_range_constraint(0, 1),
    "noise": _build_range_constraint(0, 1),
    "mining": _build_range_constraint(0, 1),
    "cooldown": _build_range_constraint(0.01, 1),
}
"""The keys are public, and checkpoints store them in `train_args.augmentations`."""


def parse_extra_options(augmentations: object) -> dict[str, Any]:
    """Return the entries of the `augmentations` argument merged into one new dictionary.

    Raises:
        InputError: If it is not a list of dictionaries, a key is unknown, or a value is out of range.
    """
    entries = augmentations or []
    if not isinstance(entries, list) or not all(_has_known_keys(entry) for entry in entries):
        raise InputError(
            f"augmentations must be a list such as [{{'noise': 0.1}}] with the keys {', '.join(EXTRA_OPTIONS)}, "
            f"got {augmentations!r}"
        )
    options = {name: value for entry in entries for name, value in entry.items()}
    for name, value in options.items():
        EXTRA_OPTIONS[name].validate(name, value)
    return options


def _has_known_keys(entry: object) -> bool:
    return isinstance(entry, dict) and entry.keys() <= EXTRA_OPTIONS.keys()
