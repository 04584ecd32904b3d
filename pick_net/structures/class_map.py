"""Mapping of class names to class indices."""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np

from pick_net.errors import InputError

_PLACEHOLDER_NAME_PATTERN = re.compile(r"(class_?)?\d+")


def normalize_class_name(name: str) -> str:
    """Return the comparison key of `name`, which ignores case, Unicode normalization form and separators."""
    return re.sub(r"[\s_-]+", "", unicodedata.normalize("NFKC", name).casefold())


class ClassMap:
    """Looks up class indices by exact name, and then by normalized name.

    With `names=None` the map is extensible: `resolve_name` appends the names that it does not contain.
    """

    def __init__(self, names: Iterable[str] | None = None) -> None:
        self.is_extensible = names is None
        self.names = list(names or ())
        self._index_by_name = {name: index for index, name in enumerate(self.names)}
        if len(self._index_by_name) < len(self.names):
            duplicate_name = next(name for name in self.names if self.names.count(name) > 1)
            raise InputError(f"the class name {duplicate_name!r} is listed twice")
        self._index_by_key: dict[str, int | None] = {}  # None where a normalized name is ambiguous
        for index, name in enumerate(self.names):
            key = normalize_class_name(name)
            self._index_by_key[key] = None if key in self._index_by_key else index

    def find_index(self, name: str) -> int | None:
        """Return the index of `name`, or None if it is unknown or ambiguous."""
        if name in self._index_by_name:
            return self._index_by_name[name]
        return self._index_by_key.get(normalize_class_name(name))

    def resolve_name(self, name: str) -> int:
        """Return the index of `name`. An unknown name is appended if the map is extensible, and raises otherwise."""
        index = self.find_index(name)
        if index is None:
            if not self.is_extensible:
                raise InputError(f"unknown class {name!r}; the classes are {', '.join(self.names)}")
            index = len(self.names)
            self.names.append(name)
            self._index_by_key[normalize_class_name(name)] = index
        self._index_by_name[name] = index
        return index

    def resolve_number(self, number: int, first_number: int = 0) -> int:
        """Return the index of a class `number` in a format that counts classes from `first_number`."""
        if self.is_extensible:
            raise InputError(f"class {number} is given by number, so a data YAML has to list the class names")
        last_number = first_number + len(self.names) - 1
        if not first_number <= number <= last_number:
            raise InputError(f"unknown class {number}; the classes run from {first_number} to {last_number}")
        return number - first_number


def match_class_names(model_names: list[str], data_names: list[str]) -> np.ndarray:
    """Return the dataset's class index for each model class, or -1 where the dataset lacks the class.

    Classes are matched by name. If no name matches and either list has only placeholders such as `class_0`, they
    are matched by index.

    Raises:
        InputError: No name matches, and neither list consists of placeholders.
    """
    data_classes = ClassMap(data_names)
    indices = [data_classes.find_index(name) for name in model_names]
    if any(index is not None for index in indices):
        return np.array([-1 if index is None else index for index in indices])
    if not (_has_only_placeholders(model_names) or _has_only_placeholders(data_names)):
        raise InputError(f"the model's classes are {', '.join(model_names)}, and the data has none of these classes")
    model_indices = np.arange(len(model_names))
    return np.where(model_indices < len(data_names), model_indices, -1)


def _has_only_placeholders(names: list[str]) -> bool:
    return all(_PLACEHOLDER_NAME_PATTERN.fullmatch(name) for name in names)
