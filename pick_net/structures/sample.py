"""A dataset sample: an image file with its header and ground truth."""

from dataclasses import dataclass
from pathlib import Path

from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.image_header import ImageHeader


@dataclass(frozen=True)
class SampleSource:
    """A dataset that is included in the training mixture of another dataset."""

    name: str
    fraction: float  # of the training crops
    class_ids: tuple[int, ...]  # the classes that it annotates; it provides no positives or negatives for the others


@dataclass(frozen=True)
class Sample:
    """An annotated image. `source` is None for samples of the main dataset."""

    image_path: Path
    header: ImageHeader
    ground_truth: GroundTruth
    source: SampleSource | None = None
