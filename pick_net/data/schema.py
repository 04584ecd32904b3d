"""Declarative validation of configuration values."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pick_net.errors import InputError


class Constraint(NamedTuple):
    """A predicate for one value. `description` completes the sentence "The value must be ..."."""

    description: str
    is_valid: Callable[[Any], bool]

    def validate(self, name: str, value: object) -> None:
        """Raise an `InputError` that names the key and the value, unless `value` is valid."""
        if not self.is_valid(value):
            raise InputError(f"`{name}` must be {self.description}, got {value!r}")


def validate_values(values: Mapping[str, object], schema: Mapping[str, Constraint]) -> None:
    """Validate each key of `schema` in `values`. Missing keys, None values and unknown keys are accepted."""
    for name, constraint in schema.items():
        if values.get(name) is not None:
            constraint.validate(name, values[name])


def is_positive_number(value: object, upper_bound: float = math.inf) -> bool:
    """Return whether `value` is an int or float, but no bool, in the open interval (0, `upper_bound`)."""
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 < value < upper_bound
