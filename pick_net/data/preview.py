"""The contact sheet that `picknet check` writes."""

import numpy as np

from pick_net.data.splits import Splits
from pick_net.io.image_files import open_image_source
from pick_net.structures.input_config import InputConfig
from pick_net.structures.sample import Sample
from pick_net.utils.sampling import sample_evenly
from pick_net.visualization.drawing import add_legend, build_contact_sheet, draw_thumbnail

_MAX_THUMBNAIL_COUNT = 16
_THUMBNAIL_SIZE = 512  # pixels


def draw_dataset_preview(splits: Splits, class_names: list[str], bands: list[int] | None) -> np.ndarray:
    """Return an RGB contact sheet (H, W, 3) of evenly sampled images with their boxes. Difficult objects are gray.

    Images without objects are shown only if there are no others.
    """
    samples = [sample for split_samples in splits.values() for sample in split_samples]
    samples = [sample for sample in samples if len(sample.ground_truth)] or samples
    thumbnails = [_draw_sample(sample, bands) for sample in sample_evenly(samples, _MAX_THUMBNAIL_COUNT)]
    return add_legend(build_contact_sheet(thumbnails), dict(enumerate(class_names)))


def _draw_sample(sample: Sample, bands: list[int] | None) -> np.ndarray:
    ground_truth = sample.ground_truth
    input_config = InputConfig.create_for_display(sample.header.band_count, bands)
    with open_image_source(sample.image_path, input_config) as source:
        return draw_thumbnail(source, _THUMBNAIL_SIZE, ground_truth.quads, ground_truth.classes, ground_truth.difficult)
