"""The prediction files that `yolo val` writes. `samples` and `detections` have one entry per image."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from pick_net.evaluation.dota_task1 import write_task1
from pick_net.evaluation.report import Report
from pick_net.evaluation.submission_files import validate_unique_image_ids
from pick_net.io.image_files import open_image_source
from pick_net.structures.detections import Detections
from pick_net.structures.input_config import InputConfig
from pick_net.structures.sample import Sample
from pick_net.visualization.drawing import add_legend, build_contact_sheet, draw_thumbnail, save_image
from pick_net.yolo.results import build_results

_MAX_THUMBNAIL_COUNT = 9
_THUMBNAIL_SIZE = 640  # pixels


def write_dota_predictions(
    output_directory: Path, samples: Sequence[Sample], detections: Sequence[Detections], names: list[str]
) -> None:
    """Write one DOTA Task 1 file per class."""
    validate_unique_image_ids([sample.image_path for sample in samples])
    image_ids = [sample.image_path.stem for sample in samples]
    write_task1(output_directory, names, list(zip(image_ids, detections, strict=True)))


def write_yolo_predictions(
    output_directory: Path,
    samples: Sequence[Sample],
    detections: Sequence[Detections],
    names: list[str],
    include_scores: bool,
) -> None:
    """Write one YOLO-OBB label file per image that has detections."""
    names_by_id = dict(enumerate(names))
    for sample, image_detections in zip(samples, detections, strict=True):
        # Results needs only the image's shape, to normalize coordinates.
        placeholder_image = np.broadcast_to(np.uint8(0), (sample.header.height, sample.header.width, 3))
        results = build_results(image_detections, placeholder_image, str(sample.image_path), names_by_id)
        label_path = output_directory / f"{sample.image_path.stem}.txt"
        label_path.unlink(missing_ok=True)  # save_txt appends
        results.save_txt(label_path, include_scores)


def save_prediction_sheet(
    output_path: Path,
    samples: Sequence[Sample],
    detections: Sequence[Detections],
    report: Report,
    input_config: InputConfig,
) -> None:
    """Save a contact sheet of evenly spaced images, with their detections above `report.confidence`."""
    step = max(len(samples) // _MAX_THUMBNAIL_COUNT, 1)
    thumbnails = []
    for index in range(0, len(samples), step)[:_MAX_THUMBNAIL_COUNT]:
        confident_detections = detections[index][detections[index].scores > report.confidence]
        with open_image_source(samples[index].image_path, input_config) as source:
            thumbnails.append(
                draw_thumbnail(source, _THUMBNAIL_SIZE, confident_detections.quads, confident_detections.classes)
            )
    save_image(output_path, add_legend(build_contact_sheet(thumbnails), dict(enumerate(report.names))))
