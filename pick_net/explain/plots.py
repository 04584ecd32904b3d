"""Plots of a model's activations, modeled on figures 9 to 14 of the DyPerceiver-Det paper."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Polygon

from pick_net.errors import InputError
from pick_net.explain.explanation import Explanation, PICSampling, RoIActivations
from pick_net.structures.detections import Detections
from pick_net.visualization.figures import format_figure_labels, save_figure

_DPI = 90
_ROWS_PER_PAGE = 8
_MAX_PAGE_COUNT = 12
_ROW_HEIGHT_INCHES = 2.2
_MARGIN_INCHES = 0.3
_COLUMN_TITLES = ("DOP: template (cyan), with offsets (red)", "DSP: level weights", "DCP: channel gates")
_CROP_RADIUS = 0.9  # in box lengths
_MAX_LABELED_TILE_COUNT = 20
_ARROWS_PER_IMAGE_EDGE = 40
_PLAIN_TEXT_RC: Any = {"text.parse_math": False}  # a class name may contain "$"


def save_image_plots(explanation: Explanation, class_names: list[str], path_prefix: Path) -> list[Path]:
    """Write the plots of one image, and return their paths.

    `<path_prefix>-detections-<page>.png` shows the highest-scoring detections, one per row. `<path_prefix>-pic.png`
    shows the gates and offsets of each PIC module.
    """
    plotted_count = min(len(explanation.regions.detections), _MAX_PAGE_COUNT * _ROWS_PER_PAGE)
    paths = []
    with matplotlib.rc_context(_PLAIN_TEXT_RC):
        for page_number, start in enumerate(range(0, plotted_count, _ROWS_PER_PAGE), 1):
            indices = range(start, min(start + _ROWS_PER_PAGE, plotted_count))
            figure = _plot_detection_page(explanation, indices, format_figure_labels(class_names))
            paths.append(_save_figure(figure, path_prefix, f"detections-{page_number}"))
        if explanation.sampling:
            paths.append(_save_figure(_plot_pic_modules(explanation), path_prefix, "pic"))
    return paths


def save_summary_plot(activations: Sequence[RoIActivations], class_names: list[str], path_prefix: Path) -> Path:
    """Write `<path_prefix>-summary.png`: level weights by object size and mean gates by class, over many images."""
    detections = Detections.concatenate([image.detections for image in activations])
    if not len(detections):
        raise InputError(f"there are no detections to plot in {len(activations)} images")
    level_weights = np.concatenate([image.level_weights for image in activations])
    gates = np.concatenate([image.gates for image in activations])
    class_ids = np.unique(detections.classes)
    object_sizes = np.sqrt(detections.boxes[:, 2] * detections.boxes[:, 3])
    with matplotlib.rc_context(_PLAIN_TEXT_RC):
        figure = Figure(figsize=(14, 3.5 + len(class_ids) / 6), layout="constrained")
        weight_axes, gate_axes = figure.subplots(1, 2)
        for level_number, weights in enumerate(level_weights.T, 1):
            weight_axes.scatter(object_sizes, weights, s=5, label=f"level {level_number}")
        weight_axes.set(xlabel="√area, px", ylabel="weight", title="DSP: level weights, finest first")
        weight_axes.legend()
        if gates.size:
            mean_gates = [gates[detections.classes == class_id].mean(axis=0) for class_id in class_ids]
            figure.colorbar(gate_axes.imshow(mean_gates, vmin=0, vmax=1, aspect="auto"))
            gate_axes.set_yticks(range(len(class_ids)), format_figure_labels([class_names[i] for i in class_ids]))
        gate_axes.set(xlabel="channel", title="DCP: mean gates")
        return _save_figure(figure, path_prefix, "summary")


def _save_figure(figure: Figure, path_prefix: Path, name: str) -> Path:
    path = path_prefix.with_name(f"{path_prefix.name}-{name}.png")
    save_figure(figure, path, _DPI)
    return path


def _show_image_region(axes: Axes, explanation: Explanation, xyxy: np.ndarray) -> None:
    """Show the region `xyxy` (4,) of the image, in source pixels. It may extend beyond the image."""
    scale = np.tile(np.divide(explanation.thumbnail.shape[1::-1], explanation.size), 2)
    clipped_xyxy = xyxy.clip(0, np.tile(explanation.size, 2))
    left, top, right, bottom = (clipped_xyxy * scale + (0, 0, 1, 1)).astype(int)
    crop = explanation.thumbnail[top:bottom, left:right]
    left, top, right, bottom = np.array([left, top, left + crop.shape[1], top + crop.shape[0]]) / scale
    axes.imshow(crop, extent=(left, right, bottom, top))
    axes.set(xlim=xyxy[[0, 2]], ylim=xyxy[[3, 1]], xticks=[], yticks=[])


def _plot_detection_page(explanation: Explanation, indices: range, class_names: list[str]) -> Figure:
    height = _ROW_HEIGHT_INCHES * len(indices) + _MARGIN_INCHES
    figure = Figure(figsize=(11, height))
    # The margins are fixed, because a layout engine would render the figure twice.
    figure.subplots_adjust(left=0.03, bottom=_MARGIN_INCHES / height, right=0.99, top=1 - _MARGIN_INCHES / height)
    rows = figure.subplots(len(indices), len(_COLUMN_TITLES), squeeze=False, width_ratios=[1, 1, 2])
    for row, index in zip(rows, indices, strict=True):
        _plot_detection_row(row, explanation, index, class_names)
    for axes, title in zip(rows[0], _COLUMN_TITLES, strict=True):
        axes.set_title(title, size=10)
    return figure


def _plot_detection_row(row: Sequence[Axes], explanation: Explanation, index: int, class_names: list[str]) -> None:
    image_axes, weight_axes, gate_axes = row
    regions = explanation.regions
    detections = regions.detections
    center = detections.boxes[index, :2]
    radius = _CROP_RADIUS * detections.boxes[index, 2:4].max()
    _show_image_region(image_axes, explanation, np.append(center - radius, center + radius))
    image_axes.add_patch(Polygon(detections.quads[index], fill=False, color="yellow"))
    template = regions.template[index]
    points = regions.points[index]
    image_axes.plot(*np.stack([template, points]).transpose(2, 0, 1), color="white", linewidth=0.6)
    image_axes.scatter(template[:, 0], template[:, 1], s=10, color="cyan", zorder=3)
    image_axes.scatter(points[:, 0], points[:, 1], s=10, color="red", zorder=3)
    image_axes.set_ylabel(f"{class_names[detections.classes[index]]} {detections.scores[index]:.2f}")
    weight_axes.bar([f"stride {stride:g}" for stride in explanation.strides], regions.level_weights[index])
    gate_axes.stairs(regions.gates[index], fill=True)
    for axes in (weight_axes, gate_axes):
        axes.set(ylim=(0, 1), yticks=[0, 1])


def _plot_pic_modules(explanation: Explanation) -> Figure:
    module_names = list(dict.fromkeys(sampling.block for sampling in explanation.sampling))
    figure = Figure(figsize=(7 * len(module_names), 7), layout="constrained")
    [row] = figure.subplots(1, len(module_names), squeeze=False)
    for module_name, axes in zip(module_names, row, strict=True):
        tiles = [sampling for sampling in explanation.sampling if sampling.block == module_name]
        _show_image_region(axes, explanation, np.array([0, 0, *explanation.size]))
        _plot_offsets(axes, tiles, spacing=max(explanation.size) / _ARROWS_PER_IMAGE_EDGE)
        for tile in tiles[:: len(tiles) // _MAX_LABELED_TILE_COUNT + 1]:
            label = " ".join(f"{gate:.2f}" if gate else "closed" for gate in tile.gates)
            axes.text(*tile.window[:2], label, va="top", size=8, color="white", backgroundcolor="black")
        axes.set_title(f"PIC in row {module_name.split('.')[1]}: gates, and each open group's mean offset")
    return figure


def _plot_offsets(axes: Axes, tiles: list[PICSampling], spacing: float) -> None:
    """Draw each group's offsets in its own color, in the tiles where its gate is open."""
    for group_index in range(len(tiles[0].gates)):
        arrows = [_compute_arrows(tile, group_index, spacing) for tile in tiles if tile.gates[group_index]]
        if arrows:
            x, y, dx, dy = np.concatenate(arrows).T
            axes.quiver(x, y, dx, dy, color=f"C{group_index}", angles="xy", scale_units="xy", scale=1, width=0.002)


def _compute_arrows(tile: PICSampling, group_index: int, spacing: float) -> np.ndarray:
    """Return rows (N, 4) of x, y and the group's mean offset, about `spacing` source pixels apart."""
    height, width = tile.offsets.shape[2:4]
    origin = tile.window[:2]
    window_size = tile.window[2:] - origin
    cell_centers = np.stack(np.meshgrid(np.arange(width), np.arange(height)), axis=-1) + 0.5
    positions = cell_centers / (width, height) * window_size + origin
    step = max(round(spacing * width / window_size[0]), 1)
    return np.concatenate([positions, tile.offsets[group_index].mean(axis=0)], axis=2)[::step, ::step].reshape(-1, 4)
