"""Hard example mining: the current model's false positives and false negatives on full training scenes."""

import numpy as np

from pick_net.evaluation.matching import match_detections
from pick_net.ops.boxes import measure_lengths
from pick_net.runtime.inference_model import InferenceModel
from pick_net.structures.detections import Detections
from pick_net.structures.ground_truth import GroundTruth
from pick_net.training.crop_sampler import HARD_EXAMPLES_PER_SCENE, compute_sampling_weights, count_class_objects
from pick_net.training.crop_stream import CropStream
from pick_net.training.scene_regions import build_region_detector, read_regions

MIN_MINING_PROGRESS = 0.1  # of the run; before it, nearly every object is a false negative
_MIN_SCORE = 0.1  # a weaker false positive is not hard, and an object with only a weaker detection is a false negative
_MATCH_IOU_THRESHOLD = 0.5
_FALSE_NEGATIVE_WEIGHT = 0.5  # a false positive's weight is its score


def find_hard_examples(detections: Detections, ground_truth: GroundTruth, class_counts: np.ndarray) -> np.ndarray:
    """Return one image's false positives and false negatives, as (N, 4): x, y, length and descending weight."""
    matches = match_detections([detections], [ground_truth])
    is_true_positive, is_evaluated = matches.classify_detections(_MATCH_IOU_THRESHOLD, matches.difficult)
    is_false_positive = is_evaluated & ~is_true_positive
    is_false_negative = ~ground_truth.difficult
    is_false_negative[matches.gt_indices[is_true_positive]] = False
    quads = np.concatenate([matches.detections.quads[is_false_positive], ground_truth.quads[is_false_negative]])
    class_ids = np.concatenate([matches.detections.classes[is_false_positive], ground_truth.classes[is_false_negative]])
    weights = np.append(matches.scores[is_false_positive], np.full(is_false_negative.sum(), _FALSE_NEGATIVE_WEIGHT))
    weights *= compute_sampling_weights(class_ids, class_counts)
    return np.column_stack([quads.mean(axis=1), measure_lengths(quads), weights])[np.argsort(-weights, kind="stable")]


class HardExampleMiner:
    """Scans the scenes of `stream` cyclically, and updates the hard examples of its sampler.

    Attributes:
        position: The number of scenes scanned so far.
    """

    def __init__(self, stream: CropStream) -> None:
        self._stream = stream
        self.position = 0

    @property
    def examples(self) -> np.ndarray:
        """The sampler's `hard_examples`."""
        return self._stream.sampler.hard_examples

    def mine_examples(self, model: InferenceModel, pixel_budget: float, device_type: str) -> None:
        """Replace the hard examples of the next scenes, until they exhaust `pixel_budget` or all are scanned."""
        cache = self._stream.cache
        detector = build_region_detector(model, _MIN_SCORE, device_type)
        class_counts = count_class_objects(cache.scenes, len(model.names)).clip(min=1)
        for region in read_regions(cache, self._stream.seed, self.position):
            detections = detector.detect_objects(region.image)
            examples = find_hard_examples(detections, region.ground_truth, class_counts)[:HARD_EXAMPLES_PER_SCENE]
            examples[:, :2] += region.origin
            self.examples[region.scene_index] = 0
            self.examples[region.scene_index, : len(examples)] = examples
            self.position += 1
            pixel_budget -= region.pixel_count
            if pixel_budget <= 0:
                break

    def restore_examples(self, position: int, examples: np.ndarray) -> None:
        """Continue from a stored state. It is discarded if the number of scenes has changed."""
        if examples.shape == self.examples.shape:
            self.position = position
            self.examples[:] = examples
