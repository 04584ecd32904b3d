"""Objects longer than the receptive field: split into segments for training, and merged from segments at inference."""

import math
from dataclasses import replace

import numpy as np
import shapely

from pick_net.ops.boxes import boxes_to_quads, normalize_boxes, rotate_vectors
from pick_net.ops.spatial_index import build_index_geometries
from pick_net.postprocess.config import SegmentMergeConfig
from pick_net.structures.detections import Detections

# Training targets. The minimums exceed those of SegmentMergeConfig, so that an imprecise prediction is still merged.
_MIN_TARGET_LENGTH = 224  # input pixels
_MIN_TARGET_ASPECT_RATIO = 2.2
_MAX_TARGET_SPACING = 40  # input pixels between the centers of consecutive segments

_GROWTH_END_DECAY_LENGTH = 1e-9  # while a cluster grows, its outermost segments alone determine its endpoints


def split_into_segments(boxes: np.ndarray, max_length: float) -> tuple[np.ndarray, np.ndarray]:
    """Split each elongated box longer than `max_length` into overlapping segments, which are the training targets.

    Args:
        boxes: Normalized boxes (N, 5), in input pixels.
        max_length: The length of a segment, unless that is too short or too wide to be merged again.

    Returns:
        The segments (M, 5), and the index (M,) of the box of each. A box that is not split is its own segment.
    """
    max_lengths = np.maximum(max(max_length, _MIN_TARGET_LENGTH), _MIN_TARGET_ASPECT_RATIO * boxes[:, 3])
    segment_lengths = np.minimum(boxes[:, 2], max_lengths)
    excess_lengths = boxes[:, 2] - segment_lengths
    segment_counts = np.ceil(excess_lengths / _MAX_TARGET_SPACING).astype(int) + 1
    box_indices = np.repeat(np.arange(len(boxes)), segment_counts)
    index_in_box = np.arange(len(box_indices)) - (segment_counts.cumsum() - segment_counts)[box_indices]
    relative_positions = index_in_box / np.maximum(segment_counts[box_indices] - 1, 1) - 0.5
    axial_offsets = excess_lengths[box_indices] * relative_positions
    x, y, _, widths, angles = boxes[box_indices].T
    centers = [x + axial_offsets * np.cos(angles), y + axial_offsets * np.sin(angles)]
    return np.column_stack([*centers, segment_lengths[box_indices], widths, angles]), box_indices


def find_possible_segments(detections: Detections, config: SegmentMergeConfig) -> np.ndarray:
    """Return a mask (N,) of the detections that may be a segment of a longer object."""
    lengths = detections.boxes[:, 2:4].max(axis=1)
    widths = detections.boxes[:, 2:4].min(axis=1)
    return (
        (lengths >= config.min_length)
        & (lengths > config.min_aspect_ratio * widths)
        & (detections.scores >= config.min_segment_score_ratio * config.min_seed_score)
    )


def merge_segments(
    segments: Detections, confidence: float, config: SegmentMergeConfig
) -> tuple[Detections, np.ndarray]:
    """Cluster collinear segments by greedy region growing, from seeds in order of descending score.

    Args:
        segments: N candidates from before NMS, which would remove the ones that connect a cluster.
        confidence: A segment that does not score above this is never a seed.
        config: The clustering thresholds.

    Returns:
        `segments` with each box replaced by the box of its cluster, and the index (N,) of each segment's seed.
        A segment in no cluster is its own seed.
    """
    seed_indices = np.arange(len(segments))
    seed_count = np.count_nonzero(segments.scores > max(confidence, config.min_seed_score))
    if seed_count == 0:
        return segments, seed_indices
    tree = shapely.STRtree(build_index_geometries(segments.quads))
    segments = replace(segments, boxes=normalize_boxes(segments.boxes))
    merged_boxes = segments.boxes.copy()
    is_unassigned = np.ones(len(segments), dtype=bool)
    is_on_object = np.zeros(len(segments), dtype=bool)  # extends an earlier cluster, but was too weak to join it
    for seed_index in np.argsort(-segments.scores, kind="stable")[:seed_count]:
        if not is_unassigned[seed_index]:
            continue
        seed_score = segments.scores[seed_index]
        is_weak_link = is_on_object & (segments.scores < config.min_link_score_ratio * seed_score)
        cluster, rejected_indices = _grow_cluster(seed_index, segments, is_unassigned & ~is_weak_link, tree, config)
        is_unassigned[cluster] = False
        is_on_object[rejected_indices] = True
        for members in _split_at_weak_links(cluster, segments, config):
            scores = segments.scores[members]
            seed_indices[members] = members[scores.argmax()]
            if len(members) > 1:
                merged_boxes[members] = _fit_box(segments.boxes[members], scores, config.end_decay_length)
    return replace(segments, boxes=merged_boxes), seed_indices


def _grow_cluster(
    seed_index: int, segments: Detections, is_unassigned: np.ndarray, tree: shapely.STRtree, config: SegmentMergeConfig
) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices of the seed and the segments that transitively extend it, and of those too weak to do so."""
    cluster = np.array([seed_index])
    cluster_box = segments.boxes[seed_index]
    is_available = is_unassigned.copy()
    min_score = config.min_member_score_ratio * segments.scores[seed_index]
    while True:
        is_available[cluster] = False
        neighbors = tree.query(build_index_geometries(boxes_to_quads(cluster_box[None]))[0])
        neighbors = neighbors[is_available[neighbors] & (segments.classes[neighbors] == segments.classes[seed_index])]
        if len(neighbors):
            neighbors = neighbors[_find_collinear_segments(cluster_box, segments.boxes[neighbors], config)]
        is_member = segments.scores[neighbors] >= min_score
        if not is_member.any():
            return cluster, neighbors
        cluster = np.append(cluster, neighbors[is_member])
        cluster_box = _fit_box(segments.boxes[cluster], segments.scores[cluster], _GROWTH_END_DECAY_LENGTH)


def _split_at_weak_links(cluster: np.ndarray, segments: Detections, config: SegmentMergeConfig) -> list[np.ndarray]:
    """Split the indices `cluster`, seed first, so that a weak candidate across two objects in line cannot join them."""
    boxes = segments.boxes[cluster]
    positions = rotate_vectors(boxes[:, :2], -boxes[0, 4])[:, 0]
    order = np.argsort(positions, kind="stable")
    positions = positions[order]
    lengths = boxes[order, 2]
    scores = segments.scores[cluster[order]]

    axial_overlaps = np.add.outer(lengths, lengths) / 2 - np.abs(np.subtract.outer(positions, positions))
    is_linked = axial_overlaps > config.min_axial_overlap * np.minimum.outer(lengths, lengths)
    pair_scores = np.minimum.outer(scores, scores) * is_linked
    # For the cut after each segment: the best link across it, and the best segment on each side.
    link_scores = np.triu(np.maximum.accumulate(pair_scores, axis=0), 1).max(axis=1)[:-1]
    scores_before = np.maximum.accumulate(scores)[:-1]
    scores_after = np.maximum.accumulate(scores[::-1])[::-1][1:]
    part_scores = np.minimum(scores_before, scores_after)
    is_cut = (part_scores >= config.min_split_score) & (link_scores < config.min_link_score_ratio * part_scores)
    return [cluster[np.sort(rows)] for rows in np.split(order, np.flatnonzero(is_cut) + 1)]


def _find_collinear_segments(box: np.ndarray, segments: np.ndarray, config: SegmentMergeConfig) -> np.ndarray:
    """Return a mask (N,) of the `segments` (N, 5) that extend `box` (5,) along its long axis."""
    _, _, box_length, box_width, box_angle = box
    _, _, lengths, widths, angles = segments.T
    axial_offsets, lateral_offsets = rotate_vectors(segments[:, :2] - box[:2], -box_angle).T
    axial_overlaps = (box_length + lengths) / 2 - np.abs(axial_offsets)
    return (
        (np.abs(np.sin(angles - box_angle)) < config.max_angle_sine)
        & (np.abs(lateral_offsets / box_width) < config.max_lateral_offset)
        & (np.abs(np.log(widths / box_width)) < config.max_log_width_ratio)
        & (axial_overlaps > config.min_axial_overlap * lengths)
    )


def _fit_box(segments: np.ndarray, scores: np.ndarray, end_decay_length: float) -> np.ndarray:
    """Return the box (5,) along the principal axis of `segments` (N, 5), with their weighted mean width.

    An enclosing rectangle would accumulate the errors of all segments instead of averaging them.
    """
    _, _, lengths, widths, angles = segments.T
    weights = scores**2 / (scores @ scores)
    centroid = weights @ segments[:, :2]
    offsets = segments[:, :2] - centroid
    x, y = offsets.T

    # The principal axis follows from the second central moments. Each segment is a line of variance length² / 12.
    variances = lengths**2 / 12
    moment_xx_minus_yy = weights @ (x * x - y * y + variances * np.cos(2 * angles))
    twice_moment_xy = weights @ (2 * x * y + variances * np.sin(2 * angles))
    angle = math.atan2(twice_moment_xy, moment_xx_minus_yy) / 2
    direction = np.array([math.cos(angle), math.sin(angle)])

    axial_offsets = offsets @ direction * [[1], [-1]]  # (2, N): forward and backward
    distances_to_outermost = axial_offsets.max(axis=1, keepdims=True) - axial_offsets
    end_weights = weights * np.exp(-distances_to_outermost / (end_decay_length * lengths.mean()))
    forward_extent, backward_extent = np.average(axial_offsets + lengths / 2, axis=1, weights=end_weights)
    center = centroid + direction * (forward_extent - backward_extent) / 2
    return np.array([*center, forward_extent + backward_extent, weights @ widths, angle])
