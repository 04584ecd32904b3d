"""Loading of the model YAMLs that use PICK-Net blocks, and selection of their scale."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pick_net.errors import InputError
from pick_net.utils.resources import get_resource_path

HEAD_NAME = "PickOBB"
BLOCK_NAMES = ("PIC", "GCAM", "CIGAM", "ResConv", "InvertedResidual", "Sum", HEAD_NAME)
_BLOCK_NAME_PATTERN = re.compile(rf"\b({'|'.join(BLOCK_NAMES)})\b".encode())
_MODULE_COLUMN = 2  # of a row: [from, repeats, module, arguments]


class _Candidate(NamedTuple):
    """A file that a model name may refer to, and the scale that the name then implies."""

    path: Path
    scale: str | None


def has_picknet_blocks(config: object) -> bool:
    """Return whether `config` is a model config with at least one PICK-Net row."""
    if not isinstance(config, dict):
        return False
    rows = [*(config.get("backbone") or ()), *(config.get("head") or ())]
    return any(len(row) > _MODULE_COLUMN and row[_MODULE_COLUMN] in BLOCK_NAMES for row in rows)


def has_picknet_head(config: Any) -> bool:
    """Return whether `config` is a model config whose last row is the PICK-Net head."""
    if not has_picknet_blocks(config) or not config.get("head"):
        return False
    return config["head"][-1][_MODULE_COLUMN] == HEAD_NAME


def split_row_arguments(arguments: list[Any]) -> tuple[list[Any], dict[str, Any]]:
    """Return a row's positional arguments, and its keyword arguments, which are a mapping in the last position."""
    if arguments and isinstance(arguments[-1], dict):
        return arguments[:-1], arguments[-1]
    return arguments, {}


def load_model_config(name: str | Path) -> dict[str, Any] | None:
    """Load the config for a name such as `picknet-s.yaml` or `cfg/custom.yaml`.

    Returns:
        The config with `scale` and `yaml_file` set, or None if `name` is not a YAML with PICK-Net blocks.
    """
    path = Path(name)
    if path.suffix.lower() not in (".yaml", ".yml"):
        return None
    candidate = next((candidate for candidate in _list_candidates(path) if candidate.path.is_file()), None)
    if candidate is None:
        return None
    config = _read_picknet_config(candidate.path)
    if config is None:
        return None
    return {**config, "scale": _select_scale(config, path, candidate.scale), "yaml_file": str(path)}


def _split_scale(path: Path) -> list[_Candidate]:
    """Return `path` without its scale letter, for the patterns `yolo11n-name` and `name-n`."""
    candidates = []
    if match := re.fullmatch(r"(.*yolov?\d+)([nslmx])(.*)", path.stem):
        candidates.append(_Candidate(path.with_stem(match[1] + match[3]), match[2]))
    if match := re.fullmatch(r"(.+)-([a-z])", path.stem):
        candidates.append(_Candidate(path.with_stem(match[1]), match[2]))
    return candidates


def _list_candidates(path: Path) -> list[_Candidate]:
    """Return the files to try, in order: local files before packaged ones, and the exact name first."""
    candidates = [_Candidate(path, None), *_split_scale(path)]
    if path.name.startswith("picknet") and str(path.parent) in (".", "cfg"):
        packaged_directory = get_resource_path("cfg")
        candidates += [_Candidate(packaged_directory / local_path.name, scale) for local_path, scale in candidates]
    return candidates


def _read_picknet_config(path: Path) -> dict[str, Any] | None:
    content = path.read_bytes()
    if not _BLOCK_NAME_PATTERN.search(content):  # upstream YAMLs, including invalid ones, are left to Ultralytics
        return None
    try:
        config = yaml.safe_load(content)
    except yaml.YAMLError as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from error
    return config if has_picknet_blocks(config) else None


def _select_scale(config: dict[str, Any], path: Path, requested_scale: str | None) -> str:
    """Return the first of: `requested_scale`, the file name's scale, the `scale` key, the first of `scales`."""
    scales = config.get("scales") or {}
    # A copy of picknet.yaml that is saved as picknet-s.yaml has scale s, as a copy of an upstream YAML would.
    filename_scale = next((candidate.scale for candidate in _split_scale(path)), None)
    if filename_scale not in scales:
        filename_scale = None
    scale = requested_scale or filename_scale or config.get("scale") or next(iter(scales), "")
    if scale and scale not in scales:
        raise InputError(f"{path}: there is no scale {scale!r}. Available scales: {', '.join(scales) or 'none'}.")
    return scale
