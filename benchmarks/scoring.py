"""The evaluator against a per-pair Shapely loop, its scaling with the input, and `picknet check` on 20,000 files.

python -m benchmarks.scoring
"""

import time
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import shapely

from benchmarks.common.arguments import create_parser
from benchmarks.common.paths import prepare_work_path
from benchmarks.common.reporting import SpeedupTable, format_range
from benchmarks.common.timing import measure_process, time_interleaved
from pick_net.evaluation.report import compute_report
from pick_net.ops.boxes import boxes_to_quads
from pick_net.structures.detections import Detections
from pick_net.structures.ground_truth import GroundTruth
from pick_net.structures.scores import DEFAULT_CONFIDENCE

CLASS_NAMES = list("abcde")
IOU_THRESHOLD = 0.5
IMAGE_COUNT = 300
OBJECTS_PER_IMAGE = 100
DETECTIONS_PER_OBJECT = 5  # near it, and as many again at random positions
DIFFICULT_FRACTION = 0.1
LABEL_FILE_COUNT = 20_000
OBJECTS_PER_LABEL_FILE = 15

TARGET_SPEEDUP = 10.0
MAX_MAP50_DIFFERENCE = 1e-6
MAX_TENFOLD_COST_RATIO = 13.0
MAX_CHECK_SECONDS = 15.0


def generate_evaluation_input(image_count: int) -> tuple[list[Detections], list[GroundTruth]]:
    """Return random detections and ground truth for each image."""
    rng = np.random.default_rng(0)
    object_indices = np.arange(OBJECTS_PER_IMAGE)
    box_count = OBJECTS_PER_IMAGE * (1 + DETECTIONS_PER_OBJECT)
    source_indices = np.append(object_indices.repeat(DETECTIONS_PER_OBJECT), np.arange(OBJECTS_PER_IMAGE, box_count))
    detections = []
    ground_truths = []
    for _ in range(image_count):
        boxes = rng.uniform([0, 0, 20, 8, 0], [1024, 1024, 80, 30, np.pi], (box_count, 5))
        classes = rng.integers(0, len(CLASS_NAMES), box_count)
        is_difficult = rng.random(OBJECTS_PER_IMAGE) < DIFFICULT_FRACTION
        ground_truths.append(GroundTruth(boxes_to_quads(boxes[object_indices]), classes[object_indices], is_difficult))
        noise = rng.normal(0, [2, 2, 2, 1, 0.1], (len(source_indices), 5))
        scores = rng.random(len(source_indices))
        detections.append(Detections(boxes[source_indices] + noise, scores, classes[source_indices]))
    return detections, ground_truths


def match_pairwise(detections: Detections, ground_truth: GroundTruth) -> list[tuple[float, bool]]:
    """Return (score, is true positive) for the evaluated detections of one image and class, by DOTA's rules."""
    gt_polygons = [shapely.Polygon(quad) for quad in ground_truth.quads]
    matched_indices = set()
    outcomes = []
    for index in np.argsort(-detections.scores):
        polygon = shapely.Polygon(detections.quads[index])
        best_index = -1
        best_iou = IOU_THRESHOLD
        for gt_index, gt_polygon in enumerate(gt_polygons):
            intersection_area = polygon.intersection(gt_polygon).area
            iou = intersection_area and intersection_area / (polygon.area + gt_polygon.area - intersection_area)
            if iou > best_iou:
                best_index = gt_index
                best_iou = iou
        if best_index >= 0 and ground_truth.difficult[best_index]:
            continue
        outcomes.append((detections.scores[index], best_index >= 0 and best_index not in matched_indices))
        matched_indices.add(best_index)
    return outcomes


def compute_baseline_ap(detections: list[Detections], ground_truths: list[GroundTruth], class_id: int) -> float:
    """Return the AP50 of one class, as the area under the precision-recall curve."""
    outcomes = []
    gt_count = 0
    for image_detections, ground_truth in zip(detections, ground_truths, strict=True):
        class_ground_truth = ground_truth[ground_truth.classes == class_id]
        outcomes += match_pairwise(image_detections[image_detections.classes == class_id], class_ground_truth)
        gt_count += int(np.count_nonzero(~class_ground_truth.difficult))
    is_true_positive = np.array([outcome for _, outcome in sorted(outcomes, reverse=True)])
    precisions = is_true_positive.cumsum() / np.arange(1, len(outcomes) + 1)
    interpolated_precisions = np.maximum.accumulate(precisions[::-1])[::-1]
    return float(interpolated_precisions[is_true_positive].sum() / gt_count)


def prepare_label_files() -> Path:
    """Return the data YAML of `LABEL_FILE_COUNT` small images with DOTA label files."""
    yaml_path = prepare_work_path("label-files/data.yaml")
    if yaml_path.exists():
        return yaml_path
    rng = np.random.default_rng(0)
    for index in range(LABEL_FILE_COUNT):
        split = "val" if index % 5 == 0 else "train"
        pixels = rng.integers(0, 256, (64, 64, 3), np.uint8)
        cv2.imwrite(prepare_work_path(f"label-files/{split}/images/{index}.jpg"), pixels)
        boxes = rng.uniform([0, 0, 5, 3, 0], [64, 64, 20, 9, 3], (OBJECTS_PER_LABEL_FILE, 5))
        label_path = prepare_work_path(f"label-files/{split}/labelTxt/{index}.txt")
        np.savetxt(label_path, boxes_to_quads(boxes).reshape(-1, 8), fmt="%.1f " * 8 + "a 0")
    yaml_path.write_text("train: train/images\nval: val/images\nnames: [a]\n")
    return yaml_path


def benchmark_evaluator(table: SpeedupTable) -> None:
    """Time the full report against the per-pair loop, and check that their mAP50 agrees."""
    small_input = generate_evaluation_input(IMAGE_COUNT // 10)
    large_input = generate_evaluation_input(IMAGE_COUNT)
    evaluate_small = partial(compute_report, *small_input, CLASS_NAMES, DEFAULT_CONFIDENCE)
    evaluate_large = partial(compute_report, *large_input, CLASS_NAMES, DEFAULT_CONFIDENCE)
    seconds = time_interleaved({"small": evaluate_small, "picknet": evaluate_large}, round_count=3)
    start_time = time.perf_counter()
    baseline_map50 = np.mean([compute_baseline_ap(*large_input, class_id) for class_id in range(len(CLASS_NAMES))])
    seconds["baseline"] = np.array([time.perf_counter() - start_time])

    object_count = IMAGE_COUNT * OBJECTS_PER_IMAGE
    workload = f"{object_count:,} objects, {2 * DETECTIONS_PER_OBJECT * object_count:,} detections"
    table.add_speedup(f"{workload} (the loop computes only mAP50, once)", seconds, target=TARGET_SPEEDUP)
    difference = abs(baseline_map50 - evaluate_large().map50)
    cells = ["", "", f"{difference:.1e}", f"below {MAX_MAP50_DIFFERENCE}"]
    table.add_row("Difference in mAP50", *cells, passed=difference < MAX_MAP50_DIFFERENCE)
    cost_ratios = seconds["picknet"] / seconds["small"]
    cells = ["", "", format_range(cost_ratios), f"at most {MAX_TENFOLD_COST_RATIO}"]
    table.add_row("Time ratio for 10 times the input", *cells, passed=np.median(cost_ratios) <= MAX_TENFOLD_COST_RATIO)


def benchmark_check(table: SpeedupTable) -> None:
    """Time `picknet check` from process start to exit."""
    command = ["picknet", "check", prepare_label_files(), "--sheet", prepare_work_path("label-files/sheet.jpg")]
    seconds = time_interleaved({"check": partial(measure_process, *command)}, round_count=2)["check"]
    workload = f"`picknet check`, {LABEL_FILE_COUNT:,} files of {OBJECTS_PER_LABEL_FILE} objects"
    cells = [format_range(1000 * seconds, ".0f"), "", "", f"at most {MAX_CHECK_SECONDS} s"]
    table.add_row(workload, *cells, passed=seconds.max() <= MAX_CHECK_SECONDS)


def main() -> None:
    """Run the benchmark and print its table."""
    create_parser(__doc__).parse_args()
    table = SpeedupTable("PICK-Net", "Per-pair loop")
    benchmark_evaluator(table)
    benchmark_check(table)
    table.exit_process()


if __name__ == "__main__":
    main()
