"""What the submission formats share: image ids, and output to a directory or a zip archive."""

import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from pick_net.annotations.files import normalize_filename
from pick_net.errors import InputError
from pick_net.structures.detections import AnyDetections
from pick_net.utils.filesystem import atomic_write

ImageResults: TypeAlias = Sequence[tuple[str, AnyDetections]]
"""The id and the detections of each image."""


def validate_unique_image_ids(image_paths: Sequence[Path]) -> None:
    """Raise `InputError` if two images have the same file stem, which is their id in a submission."""
    path_by_id: dict[str, Path] = {}
    for path in image_paths:
        first_path = path_by_id.setdefault(normalize_filename(path.stem), path)
        if first_path != path:
            raise InputError(f"{first_path} and {path} would have the same image id. Rename one.")


def write_submission_files(output_path: Path, content_by_name: Mapping[str, bytes], file_pattern: str) -> None:
    """Write the files into a zip archive if `output_path` ends in `.zip`, and into that directory otherwise.

    In an existing directory, the previous files that match the glob `file_pattern` are deleted, and others are kept.
    """
    if output_path.suffix.lower() != ".zip":
        with atomic_write(output_path, output_path.glob(file_pattern)) as directory:
            directory.mkdir()
            for name, content in content_by_name.items():
                (directory / name).parent.mkdir(exist_ok=True)
                (directory / name).write_bytes(content)
        return
    with (
        atomic_write(output_path) as temporary_path,
        zipfile.ZipFile(temporary_path, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for name, content in content_by_name.items():
            archive.writestr(name, content)
