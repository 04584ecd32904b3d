"""The data YAML: its schema, and the resolution of its paths."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, Literal

import yaml

from pick_net.annotations.files import read_file_bytes
from pick_net.annotations.formats.gis import GIS
from pick_net.annotations.registry import LABEL_FORMATS, find_format
from pick_net.data.schema import Constraint, is_positive_number, validate_values
from pick_net.errors import InputError
from pick_net.structures.class_map import ClassMap
from pick_net.utils.resources import get_resource_path

SPLIT_NAMES = ("train", "val", "test")
_DEFAULT_VAL_FRACTION = 0.2
_MAX_YAML_BYTES = 4 << 20
_MAX_CLASS_COUNT = 100_000
_MAX_ZOOM = 16


@dataclass(frozen=True)
class IncludedData:
    """One entry of `include:`."""

    data: str | Path  # a data YAML, whose train split is used
    fraction: float  # of the training crops
    classes: dict[str, list[str]]  # from the including YAML's class names to its own; empty matches equal names


@dataclass(frozen=True)
class DataConfig:
    """A validated data YAML. The fields after `splits` are named after its keys."""

    file: Path
    root: Path
    splits: dict[str, list[Path]]  # each entry is a directory, an image, a list file or a COCO file
    names: list[str]
    labels: str | Path | None  # a format name, or one vector layer for all rasters
    val_fraction: float  # held out of `train` if there is no `val`
    stratify: bool  # whether `val_fraction` applies to each class
    zoom: float | Literal["fit"] | None  # input pixels per image pixel
    gsd: float | None  # meters per pixel
    bands: list[int] | None  # numbered from 1
    channels: int | None
    gsd_range: list[float] | None  # [minimum, maximum] in meters per pixel
    include: list[IncludedData]


def _is_path_list(value: object) -> bool:
    return all(isinstance(entry, str | int) for entry in _to_list(value))


def _is_vector_layer_path(value: object) -> bool:
    return Path(str(value)).suffix.lower() in GIS.suffixes


def _is_band_list(value: object) -> bool:
    return isinstance(value, list) and len(value) > 0 and all(type(band) is int and band > 0 for band in value)


def _is_gsd_range(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(map(is_positive_number, value)) and value[0] <= value[1]


def _is_include_list(value: object) -> bool:
    return isinstance(value, list) and all(
        isinstance(entry, dict) and set(entry) - {"classes"} == {"data", "fraction"} for entry in value
    )


def _is_class_mapping(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(names, list) for names in value.values())


def _allow_empty(constraint: Constraint) -> Constraint:
    """Return `constraint` for a key whose empty or false value means that it is unset."""
    return Constraint(constraint.description, lambda value: not value or constraint.is_valid(value))


ZOOM_CONSTRAINT = Constraint(
    f"a number above 0 and below {_MAX_ZOOM}, or 'fit'",
    lambda value: value == "fit" or is_positive_number(value, _MAX_ZOOM),
)
_POSITIVE_NUMBER = Constraint("a number above 0", is_positive_number)
_FRACTION = Constraint("a number above 0 and below 1", lambda value: is_positive_number(value, 1))
_CLASS_MAPPING = _allow_empty(
    Constraint("a mapping from each class to a list such as [Boeing737, A220]", _is_class_mapping)
)
_SCHEMA = {
    **dict.fromkeys(SPLIT_NAMES, _allow_empty(Constraint("a path or a list of paths", _is_path_list))),
    "labels": Constraint(
        f"the path of a vector layer or one of {', '.join(sorted(entry.name for entry in LABEL_FORMATS))}",
        lambda value: _is_vector_layer_path(value) or find_format(str(value)) is not None,
    ),
    "val_fraction": _FRACTION,
    "stratify": Constraint("true or false", lambda value: isinstance(value, bool)),
    "zoom": ZOOM_CONSTRAINT,
    "gsd": _POSITIVE_NUMBER,
    "gsd_range": Constraint("[minimum, maximum] in meters per pixel", _is_gsd_range),
    "bands": Constraint("a list of band numbers counted from 1, such as [3, 2, 1]", _is_band_list),
    "channels": _POSITIVE_NUMBER,
    "include": _allow_empty(
        Constraint("a list of entries with the keys data and fraction, and optionally classes", _is_include_list)
    ),
}


def load_data_config(name: str | Path, data_directories: Iterable[Path] = ()) -> DataConfig:
    """Load and validate a data YAML.

    Args:
        name: A path, or the name of a packaged data YAML.
        data_directories: A relative `path:` is resolved against the working directory, the YAML's directory,
            `PICKNET_DATA` and then these, which are iterated only if needed.
    """
    yaml_path = _find_yaml(name)
    try:
        return _parse_config(yaml_path, yaml.safe_load(read_file_bytes(yaml_path, _MAX_YAML_BYTES)), data_directories)
    except yaml.reader.ReaderError as error:
        raise InputError(f"{yaml_path} is not UTF-8 text. Expected a data YAML with train, val and names.") from error
    except (InputError, yaml.YAMLError) as error:
        raise InputError(f"{yaml_path}: {' '.join(str(error).split())}") from error


def load_class_names(name: str) -> list[str]:
    """Return the class names of a packaged data YAML. Its data does not have to be present."""
    return _parse_class_names(yaml.safe_load((get_resource_path("datasets") / name).read_bytes()))


def _find_yaml(name: str | Path) -> Path:
    packaged_directory = get_resource_path("datasets")
    for candidate in (Path(name), packaged_directory / name):
        if candidate.is_file():
            return candidate.absolute()
    packaged_names = ", ".join(sorted(path.name for path in packaged_directory.glob("*.yaml")))
    raise InputError(f"{name}: no such data YAML. Pass a path, or one of {packaged_names}.")


def _parse_config(yaml_path: Path, content: object, data_directories: Iterable[Path]) -> DataConfig:
    if not isinstance(content, dict):
        raise InputError("expected a mapping with keys such as path, train, val and names")
    content.setdefault("val", content.get("validation"))
    validate_values(content, _SCHEMA)
    entries = {split: _parse_entries(content[split]) for split in SPLIT_NAMES if content.get(split)}
    if not entries:
        raise InputError("expected `train:` with a directory of images")
    root = yaml_path.parent
    if content.get("path"):
        first_entry = next(iter(entries.values()))[0]
        root = _find_root(yaml_path, str(content["path"]), first_entry, data_directories)
    zoom = content.get("zoom")
    gsd = content.get("gsd")
    gsd_range = content.get("gsd_range")
    return DataConfig(
        file=yaml_path,
        root=root,
        splits={split: [_resolve_entry(root, entry) for entry in paths] for split, paths in entries.items()},
        names=_parse_class_names(content),
        labels=_parse_labels(root, content.get("labels")),
        val_fraction=content.get("val_fraction") or _DEFAULT_VAL_FRACTION,
        stratify=bool(content.get("stratify")),
        zoom=zoom if zoom in (None, "fit") else float(zoom),
        gsd=None if gsd is None else float(gsd),
        bands=content.get("bands"),
        channels=int(content.get("channels") or 0) or None,
        gsd_range=None if gsd_range is None else list(map(float, gsd_range)),
        include=_parse_include(yaml_path, content.get("include") or []),
    )


def _to_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _parse_entries(value: object) -> list[str]:
    return [str(entry).replace("\\", "/") for entry in _to_list(value)]


def _resolve_entry(root: Path, entry: str) -> Path:
    path = root / Path(entry).expanduser()
    roboflow_path = root / entry.removeprefix("../")  # Roboflow writes ../train/images for <root>/train/images
    if entry.startswith("../") and not path.exists() and roboflow_path.exists():
        return roboflow_path
    return Path(os.path.normpath(path))


def _find_root(yaml_path: Path, configured_path: str, first_entry: str, data_directories: Iterable[Path]) -> Path:
    """Return the first resolution of `path:` that contains `first_entry`."""
    base_directories = [Path.cwd(), yaml_path.parent]
    if os.environ.get("PICKNET_DATA"):
        base_directories.append(Path(os.environ["PICKNET_DATA"]))
    missing_paths = []
    for base_directory in chain(base_directories, data_directories):
        root = (base_directory / Path(configured_path.replace("\\", "/")).expanduser()).absolute()
        entry_path = _resolve_entry(root, first_entry)
        if entry_path.exists():
            return root
        missing_paths.append(str(entry_path))
    raise InputError(f"the data is not at {' or '.join(dict.fromkeys(missing_paths))}. Move it, or correct `path:`.")


def _parse_class_names(content: dict[str, Any]) -> list[str]:
    names = content.get("names")
    class_count = content.get("nc")
    if names is None and isinstance(class_count, int) and class_count <= _MAX_CLASS_COUNT:
        names = [f"class_{index}" for index in range(class_count)]
    if isinstance(names, dict):
        names_by_key = {str(key): name for key, name in names.items()}
        expected_keys = [str(index) for index in range(len(names))]
        if set(names_by_key) != set(expected_keys):
            raise InputError(f"`names` must number its {len(names)} classes from 0 without gaps")
        names = [names_by_key[key] for key in expected_keys]
    if not isinstance(names, list) or not names:
        raise InputError(f"`names` must be a list of classes, got {names!r}")
    for name in names:
        if type(name) not in (str, int) or not str(name).strip():
            raise InputError(f"`names` has the invalid name {name!r}; put quotes around names such as no, null or 1.5")
    if class_count is not None and str(class_count) != str(len(names)):
        raise InputError(f"`nc: {class_count}` does not match the {len(names)} entries of `names`")
    return ClassMap(str(name).strip() for name in names).names


def _parse_labels(root: Path, value: str | None) -> str | Path | None:
    if value is None:
        return None
    label_format = find_format(str(value))
    return _resolve_entry(root, value) if label_format is None else label_format.name


def _parse_include(yaml_path: Path, entries: list[dict[str, Any]]) -> list[IncludedData]:
    include = []
    for entry in entries:
        _FRACTION.validate("fraction", entry["fraction"])
        _CLASS_MAPPING.validate("classes", entry.get("classes"))
        sibling_path = yaml_path.parent / str(entry["data"])
        data = sibling_path if sibling_path.is_file() else str(entry["data"])
        classes = {str(name): list(map(str, names)) for name, names in (entry.get("classes") or {}).items()}
        include.append(IncludedData(data, entry["fraction"], classes))
    total_fraction = sum(included.fraction for included in include)
    if total_fraction >= 1:
        raise InputError(f"the fractions in `include` must sum to less than 1, got {total_fraction:g}")
    return include
