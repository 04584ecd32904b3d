"""Tile merge: removal of duplicates, and merging of truncated boxes, at tile boundaries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import shapely

from pick_net.ops.boxes import fit_min_area_rects, quads_to_xyxy
from pick_net.ops.iou import compute_clipped_iou
from pick_net.ops.spatial_index import find_nearby_pairs
from pick_net.ops.tiling import Tile
from pick_net.postprocess.config import PostprocessConfig, TileMergeConfig
from pick_net.postprocess.segment_merge import find_possible_segments
from pick_net.structures.detections import Detections


@dataclass(frozen=True)
class TiledDetections:
    """N detections in image coordinates, each with the tile that predicted it.

    Attributes:
        detections: The boxes, scores and classes.
        tile_indices: (N,).
        windows: The tile's window (N, 4) as xyxy. For a merged object, the bounds of its segments' windows.
        valid_regions: The tile's valid region (N, 4), likewise.
    """

    detections: Detections
    tile_indices: np.ndarray
    windows: np.ndarray
    valid_regions: np.ndarray

    def __getitem__(self, index: np.ndarray) -> Self:
        return type(self)(
            self.detections[index], self.tile_indices[index], self.windows[index], self.valid_regions[index]
        )

    @classmethod
    def from_tiles(cls, tiles: Sequence[Tile], detections_by_tile: Sequence[Detections]) -> Self:
        """Concatenate the detections of `tiles`."""
        counts = np.array([len(detections) for detections in detections_by_tile], dtype=np.int64)
        tile_indices = np.repeat(np.arange(len(tiles)), counts)
        bounds = np.array(tiles, dtype=float).reshape(-1, 2, 4)[tile_indices]
        return cls(Detections.concatenate(detections_by_tile), tile_indices, bounds[:, 0], bounds[:, 1])

    @classmethod
    def concatenate(cls, items: Sequence[Self]) -> Self:
        """Concatenate one or more `items` that refer to the same tiles."""
        return cls(
            detections=Detections.concatenate([item.detections for item in items]),
            tile_indices=np.concatenate([item.tile_indices for item in items]),
            windows=np.concatenate([item.windows for item in items]),
            valid_regions=np.concatenate([item.valid_regions for item in items]),
        )


def find_centers_inside(detections: Detections, xyxy: np.ndarray, margin: float = 0) -> np.ndarray:
    """Return a mask (N,) of the detections whose center is inside `xyxy` (4,) or (N, 4), grown by `margin`."""
    centers = detections.boxes[:, :2]
    return np.all((centers >= xyxy[..., :2] - margin) & (centers < xyxy[..., 2:] + margin), axis=1)


def remove_margin_duplicates(segments: TiledDetections, config: TileMergeConfig) -> TiledDetections:
    """Remove the segments outside their tile's valid region that the tile owning that position also reports.

    Each duplicate would bias its merged box towards the tile boundary.
    """
    detections = segments.detections
    is_owned = find_centers_inside(detections, segments.valid_regions)
    if is_owned.all():
        return segments
    owned_indices = np.flatnonzero(is_owned)
    margin_indices = np.flatnonzero(~is_owned)
    centers = shapely.points(detections.boxes[:, :2])
    tree = shapely.STRtree(centers[owned_indices])
    margin_rows, owned_rows = tree.query(centers[margin_indices], "dwithin", config.valid_region_margin)
    is_same_class = detections.classes[margin_indices[margin_rows]] == detections.classes[owned_indices[owned_rows]]
    keep_mask = np.ones(len(detections), dtype=bool)
    keep_mask[margin_indices[margin_rows[is_same_class]]] = False
    return segments[keep_mask]


def compute_cluster_bounds(xyxy: np.ndarray, seed_indices: np.ndarray) -> np.ndarray:
    """Return `xyxy` (N, 4) with each seed's row enclosing its cluster. `seed_indices` (N,) gives the clusters."""
    bounds = xyxy.copy()
    np.minimum.at(bounds[:, :2], seed_indices, xyxy[:, :2])
    np.maximum.at(bounds[:, 2:], seed_indices, xyxy[:, 2:])
    return bounds


def merge_truncated_boxes(tiled: TiledDetections, config: PostprocessConfig) -> Detections:
    """Merge each box that a window truncates with the boxes that other tiles predict for the same object.

    A merged detection has the score and provenance of its highest-scoring member.
    """
    detections = tiled.detections
    edge_distances = (quads_to_xyxy(detections.quads) - tiled.windows) * [1, 1, -1, -1]
    is_interior_edge = tiled.windows != tiled.valid_regions
    is_truncated = np.any((edge_distances < config.tile_merge.truncation_margin) & is_interior_edge, axis=1)
    is_complete = ~is_truncated & ~find_possible_segments(detections, config.segment_merge)
    indices1, indices2 = _match_truncated_boxes(tiled, np.flatnonzero(is_truncated), config.tile_merge)

    boxes = detections.boxes.copy()
    score_indices = np.arange(len(detections))
    keep_mask = np.ones(len(detections), dtype=bool)
    for group in _group_pairs(indices1, indices2, tiled.tile_indices):
        # Enclosing a complete box together with another tile's estimate would only add the error of that estimate.
        enclosed_indices = [index for index in group if is_complete[index]][:1] or group
        boxes[group[0]] = fit_min_area_rects(detections.quads[enclosed_indices].reshape(1, -1, 2))[0]
        score_indices[group[0]] = group[detections.scores[group].argmax()]
        keep_mask[group[1:]] = False
    return replace(detections[score_indices[keep_mask]], boxes=boxes[keep_mask])


def _match_truncated_boxes(
    tiled: TiledDetections, truncated_indices: np.ndarray, config: TileMergeConfig
) -> tuple[np.ndarray, np.ndarray]:
    """Return the index pairs (truncated box, box of the same object in another tile), by descending clipped IoU."""
    detections = tiled.detections
    rows, indices2 = find_nearby_pairs(detections.quads[truncated_indices], detections.quads)
    indices1 = truncated_indices[rows]
    lower_scores, higher_scores = np.sort([detections.scores[indices1], detections.scores[indices2]], axis=0)
    is_eligible = (
        (detections.classes[indices1] == detections.classes[indices2])
        & (lower_scores >= config.min_score_ratio * higher_scores)
        & (tiled.tile_indices[indices1] != tiled.tile_indices[indices2])
    )
    indices1 = indices1[is_eligible]
    indices2 = indices2[is_eligible]
    shared_windows = _intersect_windows(tiled.windows[indices1], tiled.windows[indices2])
    ious = compute_clipped_iou(detections.quads[indices1], detections.quads[indices2], shared_windows)
    order = np.argsort(-ious)[: np.count_nonzero(ious > config.min_clipped_iou)]
    return indices1[order], indices2[order]


def _intersect_windows(windows1: np.ndarray, windows2: np.ndarray) -> np.ndarray:
    """Return the intersections (N, 4) of two sets of windows (N, 4), at least one pixel wide and high."""
    top_left = np.maximum(windows1[:, :2], windows2[:, :2])
    bottom_right = np.maximum(np.minimum(windows1[:, 2:], windows2[:, 2:]), top_left + 1)
    return np.concatenate([top_left, bottom_right], axis=1)


def _group_pairs(indices1: np.ndarray, indices2: np.ndarray, tile_indices: np.ndarray) -> list[list[int]]:
    """Unite the groups of each pair in order, unless the union would contain two boxes of one tile."""
    group_by_index: dict[int, list[int]] = {}
    for index1, index2 in zip(indices1.tolist(), indices2.tolist(), strict=True):
        group = group_by_index.get(index1, [index1]) + group_by_index.get(index2, [index2])
        if len(set(tile_indices[group])) == len(group):
            group_by_index.update(dict.fromkeys(group, group))
    return [group for index, group in group_by_index.items() if index == group[0]]
