"""Plots of an evaluation report."""

from dataclasses import replace
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pick_net.evaluation.report import RECALL_GRID, Report
from pick_net.visualization.figures import format_figure_labels, save_figure

_MAX_ANNOTATED_CLASSES = 20
_MIN_ANNOTATED_FRACTION = 0.005  # a smaller entry of the confusion matrix would print as 0.00
_MAX_FIGURE_INCHES = 30
_DPI = 110


def save_plots(report: Report, output_directory: Path) -> list[Path]:
    """Write the precision-recall, confusion and subset plots as PNG files, and return their paths."""
    report = replace(report, names=format_figure_labels(report.names))
    matrix_inches = 6 + len(report.names) / 6
    plots = [
        ("precision_recall.png", _plot_precision_recall, (8, 5)),
        ("confusion_matrix.png", _plot_confusion_matrix, (matrix_inches + 1, matrix_inches)),
        ("confused_pairs.png", _plot_confused_pairs, (8, 5)),
        ("buckets.png", _plot_subsets, (6, 4)),
    ]
    with matplotlib.rc_context({"text.parse_math": False}):  # a "$" in a class name is literal text
        for filename, draw_plot, (width, height) in plots:
            figure_size = (min(width, _MAX_FIGURE_INCHES), min(height, _MAX_FIGURE_INCHES))
            figure = Figure(figsize=figure_size, layout="constrained")
            draw_plot(report, figure.subplots())
            save_figure(figure, output_directory / filename, _DPI)
    return [output_directory / filename for filename, _, _ in plots]


def _plot_precision_recall(report: Report, axes: Axes) -> None:
    class_ids = np.flatnonzero(report.gt_counts)
    lines = [axes.plot(RECALL_GRID, report.precision_curves[class_id])[0] for class_id in class_ids]
    if 0 < len(class_ids) <= _MAX_ANNOTATED_CLASSES:
        labels = [f"{report.names[class_id]} {report.ap[class_id, 0]:.3f}" for class_id in class_ids]
        axes.legend(lines, labels, loc="upper left", bbox_to_anchor=(1, 1))
    axes.set(xlabel="recall", ylabel="precision", xlim=(0, 1), ylim=(0, 1.02), title=f"mAP50 {report.map50:.3f}")


def _plot_confusion_matrix(report: Report, axes: Axes) -> None:
    fractions = report.confusion_matrix
    ticks = range(len(report.names))
    axes.figure.colorbar(axes.imshow(fractions, cmap="Blues", vmin=0, vmax=1), shrink=0.7)
    axes.set_xticks(ticks, report.names, rotation=90)
    axes.set_yticks(ticks, report.names)
    axes.set(xlabel="predicted", ylabel="ground truth", title="Fraction of each class's detected objects")
    if len(report.names) > _MAX_ANNOTATED_CLASSES:
        return
    for row, column in np.argwhere(fractions >= _MIN_ANNOTATED_FRACTION):
        color = "white" if fractions[row, column] > 0.5 else "black"
        axes.text(column, row, f"{fractions[row, column]:.2f}", ha="center", va="center", color=color)


def _plot_confused_pairs(report: Report, axes: Axes) -> None:
    pairs = report.find_confused_pairs()[::-1]
    labels = [f"{pair['truth']} → {pair['predicted']} ({pair['count']})" for pair in pairs]
    axes.barh(labels, [pair["share"] for pair in pairs])
    axes.set(xlabel="fraction of the true class's detected objects", title="Most confused pairs")


def _plot_subsets(report: Report, axes: Axes) -> None:
    axes.bar_label(axes.bar(list(report.subset_map50), list(report.subset_map50.values())), fmt="%.3f")
    axes.set(ylabel="mAP50", ylim=(0, 1.05))
