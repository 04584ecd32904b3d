"""Transfer of the packaged DOTA weights to other sensors, without training or by fine-tuning on a few images.

python -m benchmarks.transfer                     # recall and precision on NWPU VHR-10's val split
python -m benchmarks.transfer --fine-tune nwpu    # against the same training from random weights

Without training, a detection is a true positive if its center is in a labeled box of its class, one detection per box.
IoU would measure the difference between the two data sets' labeling conventions.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from ultralytics import YOLO

from benchmarks.common.arguments import create_parser, parse_overrides
from benchmarks.common.datasets import DATASET_NAMES, SEED, open_dataset, sample_paths, write_subset_yaml
from benchmarks.common.models import DOTA_WEIGHTS
from benchmarks.common.paths import WORK_DIRECTORY
from benchmarks.common.reporting import ResultTable
from pick_net.io.image_files import open_image_source
from pick_net.runtime.detector import build_detector
from pick_net.runtime.loading import load_model
from pick_net.structures.detections import Detections
from pick_net.utils.resources import resolve_model_path


class TransferClass(NamedTuple):
    """A class that both DOTA and NWPU VHR-10 label."""

    dota_name: str
    nwpu_name: str
    target_recall: float


TRANSFER_CLASSES = [TransferClass("plane", "airplane", 0.95), TransferClass("ship", "ship", 0.80)]
TARGET_PRECISION = 0.75
TARGET_FINE_TUNING_GAIN = 10.0  # mAP50 points


def count_true_positives(detections: Detections, gt_quads: np.ndarray) -> int:
    """Match detections, by descending score, to the nearest unmatched of `gt_quads` (M, 4, 2) around their center."""
    gt_polygons = shapely.polygons(gt_quads)
    is_matched = np.zeros(len(gt_quads), dtype=bool)
    for center in detections.boxes[np.argsort(-detections.scores), :2]:
        gt_indices = np.flatnonzero(shapely.contains_xy(gt_polygons, *center) & ~is_matched)
        if len(gt_indices):
            distances = np.linalg.norm(gt_quads[gt_indices].mean(axis=1) - center, axis=1)
            is_matched[gt_indices[distances.argmin()]] = True
    return int(is_matched.sum())


def benchmark_without_training(weights: str) -> ResultTable:
    """Report recall and precision at the default confidence, against NWPU VHR-10's original boxes."""
    dataset = open_dataset("nwpu-hbb")
    detector = build_detector(load_model(resolve_model_path(weights)))
    results = []
    for sample in dataset.load_split("val"):
        with open_image_source(sample.image_path, detector.model.input_config) as source:
            results.append((detector.detect_objects(source), sample.ground_truth))

    table = ResultTable("Class", "Objects", "Detections", "Recall", "Precision", "Targets")
    for transfer_class in TRANSFER_CLASSES:
        model_class_id = detector.model.names.index(transfer_class.dota_name)
        gt_class_id = dataset.config.names.index(transfer_class.nwpu_name)
        gt_count = detection_count = true_positive_count = 0
        for detections, ground_truth in results:
            class_detections = detections[detections.classes == model_class_id]
            gt_quads = ground_truth.quads[ground_truth.classes == gt_class_id]
            gt_count += len(gt_quads)
            detection_count += len(class_detections)
            true_positive_count += count_true_positives(class_detections, gt_quads)
        recall = true_positive_count / gt_count
        precision = true_positive_count / max(detection_count, 1)
        table.add_row(
            transfer_class.nwpu_name,
            gt_count,
            detection_count,
            f"{recall:.1%}",
            f"{precision:.1%}",
            f"{transfer_class.target_recall:.0%}, {TARGET_PRECISION:.0%}",
            passed=recall >= transfer_class.target_recall and precision >= TARGET_PRECISION,
        )
    return table


def benchmark_fine_tuning(arguments: argparse.Namespace) -> ResultTable:
    """Train on the same random `train` images from both initializations, and score the last weights on `val`."""
    dataset = open_dataset(arguments.fine_tune)
    image_paths = {split: [sample.image_path for sample in dataset.load_split(split)] for split in ("train", "val")}
    image_paths["train"] = sample_paths(image_paths["train"], arguments.images, arguments.seed)
    subset_name = f"{arguments.fine_tune}-{arguments.images}-images-seed-{arguments.seed}"
    train_args = {
        "data": write_subset_yaml(subset_name, dataset.config, image_paths),
        "time": arguments.minutes / 60,
        "seed": arguments.seed,
        "val": False,
        "plots": False,
        "project": WORK_DIRECTORY / subset_name,
        **parse_overrides(arguments.overrides),
    }

    table = ResultTable("Initialization", "mAP50", "mAP50-95", "Target")
    map50_points = []
    for label, model in ((Path(arguments.weights).name, arguments.weights), ("Random weights", "picknet-n.yaml")):
        report = YOLO(model).train(name=Path(model).stem, **train_args).report
        map50_points.append(100 * report.map50)
        table.add_row(label, f"{100 * report.map50:.1f}", f"{100 * report.map50_95:.1f}")
    gain = map50_points[0] - map50_points[1]
    table.add_row("Difference", f"{gain:+.1f}", "", TARGET_FINE_TUNING_GAIN, passed=gain >= TARGET_FINE_TUNING_GAIN)
    return table


def main() -> None:
    """Run the benchmark and print its table."""
    parser = create_parser(__doc__)
    parser.add_argument("--weights", default=DOTA_WEIGHTS, help="a checkpoint trained on DOTA (default: %(default)s)")
    parser.add_argument("--fine-tune", choices=DATASET_NAMES, help="the data set to fine-tune on")
    parser.add_argument("--images", type=int, default=50, help="the number of training images (default: %(default)s)")
    parser.add_argument("--minutes", type=float, default=10, help="the duration of each run (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=SEED, help="for the images and the runs (default: %(default)s)")
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE", help="arguments of yolo train")
    arguments = parser.parse_intermixed_args()
    table = benchmark_fine_tuning(arguments) if arguments.fine_tune else benchmark_without_training(arguments.weights)
    table.exit_process()


if __name__ == "__main__":
    main()
