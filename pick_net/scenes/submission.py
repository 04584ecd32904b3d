"""Submission files for the DOTA and FAIR1M evaluation servers."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pick_net.data.config import load_class_names
from pick_net.errors import InputError
from pick_net.evaluation.dota_task1 import write_task1
from pick_net.evaluation.fair1m import write_fair1m
from pick_net.evaluation.submission_files import validate_unique_image_ids
from pick_net.scenes.discovery import find_image_paths
from pick_net.scenes.result import ScanResult
from pick_net.structures.class_map import ClassMap, match_class_names
from pick_net.utils.filesystem import lock_output, validate_output_path

_WRITERS = {"dota": write_task1, "fair1m": write_fair1m}


@contextmanager
def reserve_submission(source: Path, output_path: Path, overwrite: bool) -> Iterator[None]:
    """Lock `output_path` for the duration of a scan. Raise if it may not be written or two images share an id."""
    validate_unique_image_ids(list(find_image_paths(source).values()))
    with lock_output(output_path):
        validate_output_path(output_path, overwrite)
        yield


def write_submission(result: ScanResult, benchmark: str, output_path: Path) -> None:
    """Write `result` as a zip file or a directory, in the format of `benchmark`: "dota" or "fair1m"."""
    if result.failures:
        raise InputError(f"{len(result.failures)} images could not be read, so no submission was written")
    class_names = select_class_names(result.names, benchmark)
    class_mapping = match_class_names(result.names, class_names)
    detections_by_image = [
        (Path(name).stem, replace(scene, classes=class_mapping[scene.classes])) for name, scene in result.scenes.items()
    ]
    _WRITERS[benchmark](output_path, class_names, detections_by_image)


def select_class_names(model_names: list[str], benchmark: str) -> list[str]:
    """Return all of the benchmark's classes, which its server requires in its own spelling, then the model's others.

    Raises:
        InputError: If the model has none of the benchmark's classes.
    """
    benchmark_names = load_class_names(f"{benchmark}.yaml")
    class_map = ClassMap(benchmark_names)
    extra_names = [name for name in model_names if class_map.find_index(name) is None]
    if extra_names == model_names:
        raise InputError(
            f"the model has none of the {benchmark} classes: its classes are {', '.join(model_names)}. "
            f"Use a model that was trained on {benchmark}.yaml."
        )
    return benchmark_names + extra_names
