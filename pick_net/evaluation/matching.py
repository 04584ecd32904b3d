"""Greedy matching of detections to ground truth, as in PASCAL VOC and DOTA."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from pick_net.ops.iou import compute_indexed_iou
from pick_net.ops.spatial_index import find_nearby_pairs
from pick_net.structures.detections import AnyDetections
from pick_net.structures.ground_truth import GroundTruth

MATCH_IOU_THRESHOLD = 0.5
"""The IoU threshold of mAP50, and of every metric that is reported at a single threshold."""

_MIN_OVERLAP_IOU = 1e-9
_IOU_TOLERANCE = 1e-12


@dataclass(frozen=True)
class QuadTable:
    """The quads (N, 4, 2) of all images of a dataset, with their class indices (N,) and image indices (N,)."""

    quads: np.ndarray
    classes: np.ndarray
    image_indices: np.ndarray

    def __len__(self) -> int:
        return len(self.classes)

    def __getitem__(self, index: np.ndarray) -> Self:
        return type(self)(self.quads[index], self.classes[index], self.image_indices[index])

    @classmethod
    def from_images(cls, images: Sequence[AnyDetections] | Sequence[GroundTruth]) -> Self:
        """Concatenate the detections or the ground truth of each image."""
        return cls(
            quads=np.concatenate([image.quads for image in images]),
            classes=np.concatenate([image.classes for image in images]),
            image_indices=np.repeat(np.arange(len(images)), [len(image) for image in images]),
        )


@dataclass(frozen=True)
class Matches:
    """The D detections of a dataset by descending score, each with the best of its G ground-truth objects.

    Attributes:
        image_count: Number of images, including empty ones.
        detections: D rows.
        scores: (D,).
        ground_truth: G rows.
        difficult: Mask (G,).
        gt_indices: The same-class object (D,) with the highest IoU, or the sentinel G if none overlaps.
        ious: The IoU (D,) with that object.
        agnostic_gt_indices: As `gt_indices`, among the objects of all classes.
        agnostic_ious: The IoU (D,) with that object.
    """

    image_count: int
    detections: QuadTable
    scores: np.ndarray
    ground_truth: QuadTable
    difficult: np.ndarray
    gt_indices: np.ndarray
    ious: np.ndarray
    agnostic_gt_indices: np.ndarray
    agnostic_ious: np.ndarray

    def classify_detections(self, iou_threshold: float, ignore_mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return masks (D,) of the true positives and of the evaluated detections.

        A detection that matches an object in `ignore_mask` (G,) is neither a true nor a false positive.
        """
        is_matched = exceeds_iou_threshold(self.ious, iou_threshold)
        is_evaluated = ~(is_matched & gather_gt_mask(ignore_mask, self.gt_indices))
        return match_greedily(self.gt_indices, is_matched & is_evaluated), is_evaluated


def match_detections(detections: Sequence[AnyDetections], ground_truths: Sequence[GroundTruth]) -> Matches:
    """Find the best-overlapping object of each detection. Both sequences have one item per image."""
    detection_table = QuadTable.from_images(detections)
    gt_table = QuadTable.from_images(ground_truths)
    pairs = _find_candidate_pairs(detections, ground_truths)
    pair_ious = compute_indexed_iou(detection_table.quads, gt_table.quads, pairs[0], pairs[1])

    def select_best_pairs(pair_mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the object index and IoU of each detection's best pair. A tie goes to the lower object index."""
        rows, columns = pairs[:, pair_mask]
        ious = pair_ious[pair_mask]
        best_ious = np.zeros(len(detection_table))
        np.maximum.at(best_ious, rows, ious)
        is_best = ious > best_ious[rows] - _IOU_TOLERANCE
        best_indices = np.full(len(detection_table), len(gt_table))
        np.minimum.at(best_indices, rows[is_best], columns[is_best])
        return best_indices, best_ious

    is_overlapping = pair_ious > _MIN_OVERLAP_IOU
    is_same_class = detection_table.classes[pairs[0]] == gt_table.classes[pairs[1]]
    gt_indices, ious = select_best_pairs(is_overlapping & is_same_class)
    agnostic_gt_indices, agnostic_ious = select_best_pairs(is_overlapping)
    scores = np.concatenate([image_detections.scores for image_detections in detections])
    order = np.argsort(-scores, kind="stable")
    return Matches(
        image_count=len(ground_truths),
        detections=detection_table[order],
        scores=scores[order],
        ground_truth=gt_table,
        difficult=np.concatenate([ground_truth.difficult for ground_truth in ground_truths]),
        gt_indices=gt_indices[order],
        ious=ious[order],
        agnostic_gt_indices=agnostic_gt_indices[order],
        agnostic_ious=agnostic_ious[order],
    )


def _find_candidate_pairs(detections: Sequence[AnyDetections], ground_truths: Sequence[GroundTruth]) -> np.ndarray:
    """Return the dataset-wide (detection, object) indices (2, P) of the same-image pairs with intersecting bounds."""
    pairs = [np.empty((2, 0), dtype=np.int64)]
    detection_offset = 0
    gt_offset = 0
    for image_detections, ground_truth in zip(detections, ground_truths, strict=True):
        if len(image_detections) and len(ground_truth):
            rows, columns = find_nearby_pairs(image_detections.quads, ground_truth.quads)
            pairs.append(np.stack([rows + detection_offset, columns + gt_offset]))
        detection_offset += len(image_detections)
        gt_offset += len(ground_truth)
    return np.concatenate(pairs, axis=1)


def gather_gt_mask(gt_mask: np.ndarray, gt_indices: np.ndarray, default: bool = False) -> np.ndarray:
    """Return `gt_mask` (G,) at `gt_indices` (D,), with `default` for the sentinel index G."""
    return np.append(gt_mask, default)[gt_indices]


def exceeds_iou_threshold(ious: np.ndarray, threshold: float) -> np.ndarray:
    """Return `ious > threshold`, with a tolerance: boxes with integer coordinates can meet a threshold exactly."""
    return ious > threshold + _IOU_TOLERANCE


def match_greedily(gt_indices: np.ndarray, is_eligible: np.ndarray) -> np.ndarray:
    """Return a mask (D,) of the first eligible detection of each object in `gt_indices` (D,)."""
    eligible_indices = np.flatnonzero(is_eligible)
    _, first_occurrences = np.unique(gt_indices[eligible_indices], return_index=True)
    is_first = np.zeros(len(gt_indices), dtype=bool)
    is_first[eligible_indices[first_occurrences]] = True
    return is_first
