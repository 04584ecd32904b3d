"""DOTA's Task 1 format: a file `Task1_<class>.txt` per class, with lines of image id, score and 8 coordinates."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import numpy as np

from pick_net.annotations.diagnostics import Diagnostics
from pick_net.annotations.files import MAX_COLLECTION_BYTES, decode_lines, normalize_filename, read_file_bytes
from pick_net.annotations.formats.dota import format_dota_class_name
from pick_net.annotations.parsing import parse_floats
from pick_net.errors import InputError
from pick_net.evaluation.ground_truth_set import GroundTruthSet
from pick_net.evaluation.submission_files import ImageResults, write_submission_files
from pick_net.io.image_files import is_image_file
from pick_net.ops.boxes import reorder_vertices
from pick_net.structures.class_map import ClassMap
from pick_net.structures.detections import PolygonDetections
from pick_net.structures.ground_truth import GroundTruth

_FILENAME_PATTERN = re.compile(r"task1_(.+)\.txt", re.IGNORECASE)
_NUMBERS_PER_LINE = 9  # the score and 8 coordinates
_PLACEHOLDER_NUMBERS = [0, 0, 0, 1, 0, 1, 1, 0, 1]  # a score of 0 and a box of one pixel


class Task1File(NamedTuple):
    """The N detections in the file of one class. `location` and `line_numbers` are for error messages."""

    location: str
    class_name: str
    line_numbers: list[int]
    image_ids: list[str]
    scores: np.ndarray  # (N,)
    quads: np.ndarray  # (N, 4, 2)


def write_task1(output_path: Path, names: list[str], results: ImageResults) -> None:
    """Write one file for each of `names` into a directory or a zip archive.

    DOTA's devkit raises on an empty file, so a class without detections gets a placeholder line, which has no effect on
    its AP and which `read_task1` skips.
    """
    placeholder_lines = [f"{image_id} {' '.join(map(str, _PLACEHOLDER_NUMBERS))}\n" for image_id, _ in results[:1]]
    lines_by_class: dict[int, list[str]] = defaultdict(list)
    for image_id, detections in results:
        flat_quads = detections.quads.reshape(-1, 8).tolist()
        for class_id, score, flat_quad in zip(detections.classes, detections.scores, flat_quads, strict=True):
            coordinates = " ".join(f"{value:.2f}" for value in flat_quad)
            lines_by_class[class_id].append(f"{image_id} {score:.6f} {coordinates}\n")
    content_by_name = {
        file_name: "".join(lines_by_class[class_id] or placeholder_lines).encode()
        for class_id, file_name in enumerate(_list_file_names(names))
    }
    write_submission_files(output_path, content_by_name, "Task1_*.txt")


def _list_file_names(class_names: list[str]) -> list[str]:
    """Return the file name of each class. Raises `InputError` if two classes would share one."""
    class_by_file_name: dict[str, str] = {}
    for name in class_names:
        file_name = f"Task1_{format_dota_class_name(name)}.txt"
        if file_name in class_by_file_name:
            raise InputError(
                f"the classes {class_by_file_name[file_name]!r} and {name!r} would share {file_name}. Rename one."
            )
        class_by_file_name[file_name] = name
    return list(class_by_file_name)


def read_task1(path: Path) -> list[Task1File]:
    """Read the Task 1 files in a directory or a zip archive. Raises `InputError` if there is none."""
    files = list(_read_directory(path) if path.is_dir() else _read_archive(path))
    if not files:
        raise InputError(f"{path} contains no Task1_<class>.txt files")
    return files


def _read_directory(directory: Path) -> Iterator[Task1File]:
    for path in sorted(directory.iterdir()):
        match = _FILENAME_PATTERN.fullmatch(path.name)
        if match:
            yield _parse_file(str(path), match[1], read_file_bytes(path, MAX_COLLECTION_BYTES))


def _read_archive(path: Path) -> Iterator[Task1File]:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_COLLECTION_BYTES:
                raise InputError(f"{path} unpacks to more than the limit of {MAX_COLLECTION_BYTES >> 20} MiB")
            for member in archive.infolist():
                match = _FILENAME_PATTERN.fullmatch(PurePosixPath(member.filename.replace("\\", "/")).name)
                if match:
                    yield _parse_file(f"{path}/{member.filename}", match[1], archive.read(member))
    except zipfile.BadZipFile as error:
        raise InputError(f"{path} is neither a directory nor a valid zip archive ({error})") from error


def _parse_file(location: str, class_name: str, content: bytes) -> Task1File:
    line_numbers = []
    image_ids = []
    rows = []
    for line_number, line in enumerate(decode_lines(location, content), 1):
        if not line.strip():
            continue
        try:
            image_id, numbers = _parse_line(line)
        except InputError as error:
            raise InputError(f"{location}:{line_number}: {error}") from error
        if numbers == _PLACEHOLDER_NUMBERS:
            continue
        line_numbers.append(line_number)
        image_ids.append(image_id)
        rows.append(numbers)
    table = np.array(rows).reshape(-1, _NUMBERS_PER_LINE)
    quads = reorder_vertices(table[:, 1:].reshape(-1, 4, 2))
    return Task1File(location, class_name, line_numbers, image_ids, table[:, 0], quads)


def _parse_line(line: str) -> tuple[str, list[float]]:
    image_id, *tokens = line.strip().rsplit(maxsplit=_NUMBERS_PER_LINE)  # an image id may contain spaces
    if len(tokens) != _NUMBERS_PER_LINE:
        raise InputError(f"expected an image id, a score and 8 coordinates, got {len(tokens) + 1} fields")
    return image_id, parse_floats(tokens)


def group_detections_by_image(
    files: list[Task1File], ground_truth_set: GroundTruthSet, diagnostics: Diagnostics
) -> list[PolygonDetections]:
    """Return the detections of each image of `ground_truth_set`, in its order and with its class indices.

    Files of unknown classes, and classes without a file, are reported as warnings in `diagnostics`.

    Raises:
        InputError: An image id is unknown, two files have the same class, or a file seems to be misnamed.
    """
    file_by_class = _assign_files_to_classes(files, ground_truth_set, diagnostics)
    known_files = file_by_class.values()
    index_by_id = {image_id: index for index, image_id in enumerate(ground_truth_set.by_image)}
    image_indices = np.array(
        [index for file in known_files for index in _resolve_image_ids(file, index_by_id)], dtype=np.int64
    )
    quads = np.concatenate([np.empty((0, 4, 2)), *(file.quads for file in known_files)])
    scores = np.concatenate([np.empty(0), *(file.scores for file in known_files)])
    classes = np.repeat(np.array(list(file_by_class), dtype=np.int64), [len(file.scores) for file in known_files])
    image_counts = np.bincount(image_indices, minlength=len(index_by_id))
    rows_by_image = np.split(np.argsort(image_indices, kind="stable"), image_counts.cumsum()[:-1])
    return [PolygonDetections(quads[rows], scores[rows], classes[rows]) for rows in rows_by_image]


def _assign_files_to_classes(
    files: list[Task1File], ground_truth_set: GroundTruthSet, diagnostics: Diagnostics
) -> dict[int, Task1File]:
    class_map = ClassMap(format_dota_class_name(name) for name in ground_truth_set.names)
    file_by_class: dict[int, Task1File] = {}
    unknown_names = []
    for file in files:
        class_id = class_map.find_index(file.class_name)
        if class_id in file_by_class:
            raise InputError(f"{file_by_class[class_id].location} and {file.location} are for the same class")
        if class_id is not None:
            file_by_class[class_id] = file
        elif file.image_ids:
            unknown_names.append(file.class_name)
    gt_class_ids = np.unique(GroundTruth.concatenate(ground_truth_set.by_image.values()).classes)
    missing_names = [ground_truth_set.names[class_id] for class_id in gt_class_ids if class_id not in file_by_class]
    if unknown_names and missing_names:
        raise InputError(
            f"the labels have no class {', '.join(unknown_names)}, and the predictions have no file for "
            f"{', '.join(missing_names)}. Rename the files, or add empty ones."
        )
    diagnostics.warnings.extend(f"{name} is not a class of the labels, and is not evaluated" for name in unknown_names)
    diagnostics.warnings.extend(f"there is no Task1 file for {name}, so its AP is 0" for name in missing_names)
    return file_by_class


def _resolve_image_ids(file: Task1File, index_by_id: dict[str, int]) -> list[int]:
    """Return the image index of each detection in `file`. An image id may include the image's file suffix."""
    index_by_raw_id = {}
    for raw_id in dict.fromkeys(file.image_ids):
        image_id = normalize_filename(raw_id)
        if image_id not in index_by_id and is_image_file(Path(raw_id)):
            image_id = normalize_filename(Path(raw_id).stem)
        if image_id not in index_by_id:
            line_number = file.line_numbers[file.image_ids.index(raw_id)]
            raise InputError(f"{file.location}:{line_number}: there are no labels for an image {raw_id!r}")
        index_by_raw_id[raw_id] = index_by_id[image_id]
    return [index_by_raw_id[raw_id] for raw_id in file.image_ids]
