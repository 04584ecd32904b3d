"""Polygon NMS against Ultralytics' rotated NMS on a trained model's candidates, and its scaling with their number.

python -m benchmarks.nms
"""

import math

import numpy as np
import torch
from ultralytics.utils.metrics import batch_probiou
from ultralytics.utils.nms import TorchNMS

from benchmarks.common.arguments import create_parser
from benchmarks.common.datasets import LARGE_SCENE_IDS, prepare_large_scenes
from benchmarks.common.models import DOTA_WEIGHTS
from benchmarks.common.reporting import SpeedupTable, format_range
from benchmarks.common.timing import time_interleaved
from pick_net.io.image_files import open_image_source
from pick_net.runtime.detector import Detector
from pick_net.scenes import ScanConfig
from pick_net.structures.detections import Detections
from pick_net.structures.scores import EVALUATION_CONFIDENCE
from pick_net.utils.cpu import get_thread_count
from pick_net.utils.resources import resolve_model_path

TILE_SIZE = 1024
SMALL_COUNT = 3000  # the maximum; a tile may have fewer candidates
LARGE_COUNT = 100_000
GRID_SPACING = 1100  # pixels between copies of a tile's candidates, so that the copies do not overlap
ULTRALYTICS_CLASS_OFFSET = 7680  # pixels per class index, by which Ultralytics separates the classes
ULTRALYTICS_IOU_THRESHOLD = 0.7
TARGET_SPEEDUP = 5.0
MAX_COST_RATIO = 2.0  # of the time per candidate, LARGE_COUNT over SMALL_COUNT


def predict_densest_tile(detector: Detector) -> Detections:
    """Return the best `SMALL_COUNT` candidates of the tile that has the most, in a scene of a marina."""
    [image_path] = prepare_large_scenes().glob(f"images/{LARGE_SCENE_IDS[0]}.*")
    with open_image_source(image_path, detector.model.input_config) as source:
        view = detector.resample_source(source)
        tile_candidates = [candidates for _, candidates in detector.predict_tiles(view, detector.compute_tiles(view))]
    candidates = max(tile_candidates, key=len)
    return candidates[np.argsort(-candidates.scores)[:SMALL_COUNT]]


def replicate_candidates(candidates: Detections, count: int) -> Detections:
    """Return `count` candidates, as translated copies of `candidates` on a square grid."""
    grid_size = math.ceil(math.sqrt(count / len(candidates)))
    offsets = [GRID_SPACING * np.array([column, row, 0, 0, 0]) for row, column in np.ndindex(grid_size, grid_size)]
    copies = [Detections(candidates.boxes + offset, candidates.scores, candidates.classes) for offset in offsets]
    return Detections.concatenate(copies)[:count]


def main() -> None:
    """Run the benchmark and print its table."""
    create_parser(__doc__).parse_args()
    config = ScanConfig(resolve_model_path(DOTA_WEIGHTS), confidence=EVALUATION_CONFIDENCE, tile=TILE_SIZE)
    detector = config.build_detector()
    small_set = predict_densest_tile(detector)
    large_set = replicate_candidates(small_set, LARGE_COUNT)

    torch.set_num_threads(get_thread_count())
    boxes = torch.tensor(small_set.boxes).float()
    boxes[:, :2] += torch.tensor(small_set.classes)[:, None] * ULTRALYTICS_CLASS_OFFSET
    scores = torch.tensor(small_set.scores).float()
    # Slicing makes a new object, so that no round reuses the cached quads of an earlier one.
    workloads = {
        "picknet": lambda: detector.apply_nms(small_set[:]),
        "baseline": lambda: TorchNMS.fast_nms(boxes, scores, ULTRALYTICS_IOU_THRESHOLD, iou_func=batch_probiou),
        "large": lambda: detector.apply_nms(large_set[:]),
    }
    seconds = time_interleaved(workloads, round_count=9, cooldown_seconds=0.05)
    cost_ratio = np.median((seconds["large"] / len(large_set)) / (seconds["picknet"] / len(small_set)))

    table = SpeedupTable("PICK-Net", "Ultralytics")
    table.add_speedup(f"{len(small_set):,} candidates of the densest tile", seconds, target=TARGET_SPEEDUP)
    table.add_row(
        f"{len(large_set):,} candidates",
        format_range(1000 * seconds["large"], ".0f"),
        "",
        f"{cost_ratio:.2f} times the time per candidate",
        f"at most {MAX_COST_RATIO}",
        passed=cost_ratio <= MAX_COST_RATIO,
    )
    table.exit_process()


if __name__ == "__main__":
    main()
