"""The dataset statistics that `picknet check` prints."""

import numpy as np

from pick_net.data.splits import Splits
from pick_net.ops.boxes import fit_min_area_rects
from pick_net.structures.ground_truth import GroundTruth
from pick_net.utils.tables import format_table

_ANGLE_BIN_DEGREES = 30


def format_statistics(splits: Splits, class_names: list[str]) -> str:
    """Return the counts by split and class, and the distributions of object size and angle."""
    ground_truths = {
        split: GroundTruth.concatenate(sample.ground_truth for sample in samples) for split, samples in splits.items()
    }
    all_ground_truth = GroundTruth.concatenate(ground_truths.values())
    boxes = fit_min_area_rects(all_ground_truth.quads)
    lines = [
        _format_split_table(splits, ground_truths),
        "",
        _format_class_table(ground_truths, boxes, all_ground_truth.classes, class_names),
        "",
        "Sizes are the 5th / 50th / 95th percentile.",
    ]
    if all_ground_truth.is_axis_aligned:
        lines.append("All boxes are axis-aligned, so training gives an axis-aligned detector.")
    lines.append(_format_angle_histogram(boxes[:, 4]))
    return "\n".join(lines)


def _format_split_table(splits: Splits, ground_truths: dict[str, GroundTruth]) -> str:
    rows: list[list[object]] = [["split", "images", "without objects", "objects", "difficult", "long side, px"]]
    for split, samples in splits.items():
        ground_truth = ground_truths[split]
        empty_count = sum(len(sample.ground_truth) == 0 for sample in samples)
        image_sizes = _format_percentiles(np.array([max(sample.header.size) for sample in samples]))
        rows.append([split, len(samples), empty_count, len(ground_truth), ground_truth.difficult.sum(), image_sizes])
    return format_table(rows)


def _format_class_table(
    ground_truths: dict[str, GroundTruth], boxes: np.ndarray, class_ids: np.ndarray, class_names: list[str]
) -> str:
    """`boxes` (N, 5) and `class_ids` (N,) cover all splits."""
    split_counts = [
        np.bincount(ground_truth.classes, minlength=len(class_names)) for ground_truth in ground_truths.values()
    ]
    rows: list[list[object]] = [["class", *ground_truths, "length, px", "width, px"]]
    for class_id, class_name in enumerate(class_names):
        lengths, widths = boxes[class_ids == class_id, 2:4].T
        counts = [class_counts[class_id] for class_counts in split_counts]
        rows.append([class_name, *counts, _format_percentiles(lengths), _format_percentiles(widths)])
    return format_table(rows)


def _format_angle_histogram(angles: np.ndarray) -> str:
    bin_count = 180 // _ANGLE_BIN_DEGREES
    bin_indices = ((np.degrees(angles) + _ANGLE_BIN_DEGREES / 2) % 180 // _ANGLE_BIN_DEGREES).astype(int) % bin_count
    fractions = np.bincount(bin_indices, minlength=bin_count) / max(len(angles), 1)
    bins = ", ".join(f"{_ANGLE_BIN_DEGREES * index}° {fraction:.0%}" for index, fraction in enumerate(fractions))
    return f"Long axes, to the nearest {_ANGLE_BIN_DEGREES}° clockwise from horizontal: {bins}"


def _format_percentiles(values: np.ndarray) -> str:
    if len(values) == 0:
        return "-"
    return " / ".join(f"{value:.0f}" for value in np.percentile(values, [5, 50, 95]))
