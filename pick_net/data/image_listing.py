"""Listing the images of a directory tree or of a list file."""

import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from pick_net.annotations.diagnostics import Diagnostics
from pick_net.annotations.discovery import is_image_directory
from pick_net.annotations.files import decode_lines, normalize_filename, read_file_bytes
from pick_net.io.image_files import is_image_file


def list_images(path: Path) -> list[Path]:
    """Return `path` if it is a file, or else the images in its tree, sorted. Hidden directories are skipped."""
    if path.is_file():
        return [path]
    image_paths: list[Path] = []
    visited = set()  # guards against cycles of symbolic links
    for directory, subdirectory_names, file_names in os.walk(path, followlinks=True):
        visited.add(Path(directory).resolve())
        subdirectory_names[:] = sorted(
            name
            for name in subdirectory_names
            if not name.startswith(".") and Path(directory, name).resolve() not in visited
        )
        image_paths += filter(is_image_file, (Path(directory, name) for name in sorted(file_names)))
    return image_paths


def read_image_list(list_path: Path, root: Path, diagnostics: Diagnostics) -> Iterator[Path]:
    """Yield the image that each line of a list file names.

    Args:
        list_path: Each line is an image path, relative to this file or to `root`, or a file stem as in Pascal VOC's
            `ImageSets`.
        root: The dataset root, whose image directories are searched for stems.
        diagnostics: Receives an error for each line that does not match exactly one image.
    """
    images_by_stem = None
    for line_number, line in enumerate(decode_lines(list_path, read_file_bytes(list_path)), 1):
        name = line.strip().replace("\\", "/")
        if not name:
            continue
        if is_image_file(Path(name)):
            matches = [base / name for base in (list_path.parent, root) if (base / name).is_file()][:1]
        else:
            if images_by_stem is None:
                images_by_stem = _index_images_by_stem(root)
            matches = _deduplicate_by_file_size(images_by_stem[normalize_filename(name)])
        if len(matches) == 1:
            yield Path(os.path.normpath(matches[0]))
        else:
            diagnostics.errors.append(f"{list_path}:{line_number}: {len(matches)} images match {name!r}")


def _index_images_by_stem(root: Path) -> defaultdict[str, list[Path]]:
    images_by_stem = defaultdict(list)
    for image_path in list_images(root):
        if is_image_directory(image_path.parent):
            images_by_stem[normalize_filename(image_path.stem)].append(image_path)
    return images_by_stem


def _deduplicate_by_file_size(paths: list[Path]) -> list[Path]:
    """Keep the first file of each size, since HRSC2016 contains every image twice."""
    return list({path.stat().st_size: path for path in reversed(paths)}.values())
