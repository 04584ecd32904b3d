"""Ground truth by image id, for evaluating detections that are read from files."""

from pathlib import Path
from typing import NamedTuple

from pick_net.annotations.diagnostics import Diagnostics
from pick_net.annotations.discovery import read_label_directory
from pick_net.annotations.files import normalize_filename
from pick_net.data.dataset import Dataset
from pick_net.evaluation.submission_files import validate_unique_image_ids
from pick_net.structures.ground_truth import GroundTruth


class GroundTruthSet(NamedTuple):
    """The ground truth by image id (the normalized file stem), and the class names."""

    by_image: dict[str, GroundTruth]
    names: list[str]


def load_split_ground_truth(dataset: Dataset, split: str) -> GroundTruthSet:
    """Load the ground truth of a dataset split. Its image ids must be unique."""
    samples = dataset.load_split(split)
    validate_unique_image_ids([sample.image_path for sample in samples])
    by_image = {normalize_filename(sample.image_path.stem): sample.ground_truth for sample in samples}
    return GroundTruthSet(by_image, dataset.config.names)


def load_directory_ground_truth(directory: Path, diagnostics: Diagnostics) -> GroundTruthSet:
    """Load annotation files that name their classes and need no image: DOTA text, or any of the XML formats."""
    return GroundTruthSet(*read_label_directory(directory, diagnostics))
