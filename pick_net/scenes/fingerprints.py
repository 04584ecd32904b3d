"""Fingerprints of input files, which change whenever a file or a file that it depends on changes."""

import hashlib
import os
from pathlib import Path

from pick_net.io.image_files import is_image_file
from pick_net.io.raster_source import open_raster
from pick_net.io.sidecars import list_georeference_sidecars

_COMPANION_SUFFIXES = (".bin", ".prj", ".shx", ".dbf")  # OpenVINO's weights, and the parts of a Shapefile
_COMPANION_NAME_ENDINGS = (".data", "-wal")  # ONNX's external weights, and a GeoPackage's write-ahead log


def compute_digest(value: object) -> str:
    """Return a hash of `repr(value)`."""
    return hashlib.sha256(repr(value).encode()).hexdigest()


def read_file_fingerprint(path: Path) -> str:
    """Return the fingerprint of a model or a vector layer, which is a directory or a file with its companion files."""
    if path.is_dir():
        return _hash_file_statuses({entry for entry in path.rglob("*") if entry.is_file()})
    companion_paths = [path.with_suffix(suffix) for suffix in _COMPANION_SUFFIXES]
    companion_paths += [path.with_name(path.name + ending) for ending in _COMPANION_NAME_ENDINGS]
    return _hash_file_statuses({path, *companion_paths})


def read_image_fingerprint(path: Path) -> str:
    """Return the fingerprint of an image with its sidecar files and, recursively, the sources of a VRT."""
    paths: set[Path] = set()
    pending_paths = [path]
    while pending_paths:
        dependency_path = pending_paths.pop()
        real_path = Path(os.path.realpath(dependency_path))
        if real_path not in paths:
            paths.add(real_path)
            pending_paths += _list_dependencies(dependency_path)
    return compute_digest((path.absolute(), _hash_file_statuses(paths)))


def _list_dependencies(path: Path) -> list[Path]:
    if not is_image_file(path):
        return []
    try:
        with open_raster(path) as dataset:
            return [*map(Path, dataset.files), *list_georeference_sidecars(path)]
    except Exception:  # the scan reports a damaged file
        return []


def _hash_file_statuses(paths: set[Path]) -> str:
    return compute_digest([(path, _read_file_status(path)) for path in sorted(paths)])


def _read_file_status(path: Path) -> tuple[int, int, int] | None:
    """Return None for a missing file. The change time reveals a write that restored the modification time."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns
