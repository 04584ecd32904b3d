"""The post-processing pipeline: NMS and box voting per tile, segment merge, tile merge, and global NMS."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from pick_net.ops.nms import apply_nms
from pick_net.ops.tiling import Tile
from pick_net.postprocess.box_voting import apply_box_voting
from pick_net.postprocess.config import PostprocessConfig
from pick_net.postprocess.segment_merge import find_possible_segments, merge_segments
from pick_net.postprocess.tile_merge import (
    TiledDetections,
    compute_cluster_bounds,
    find_centers_inside,
    merge_truncated_boxes,
    remove_margin_duplicates,
)
from pick_net.structures.detections import Detections


def merge_tile_detections(candidates: Iterable[tuple[Tile, Detections]], config: PostprocessConfig) -> Detections:
    """Reduce the candidates of all tiles of an image to one detection per object.

    An object shorter than the tile overlap is complete in the tile whose valid region contains its center, and the
    other tiles' boxes for it are discarded. A longer object has segments or truncated boxes, which are merged.

    Args:
        candidates: Each tile with its decoded boxes, in the coordinates of the full image. Consumed lazily.
        config: The parameters of all stages.

    Returns:
        The detections above `config.confidence`, by descending score. `candidate_indices` holds the row, in the
        concatenation of all candidates, of the one that each detection takes its score from.
    """
    tiles, short_objects, segments = _process_tiles(candidates, config)
    if len(tiles) > 1:
        segments = remove_margin_duplicates(segments, config.tile_merge)
    long_objects = _merge_long_objects(segments, config)
    if all(tile.window == tile.valid_region for tile in tiles):  # without an overlap, no truncated box can be matched
        detections = Detections.concatenate([long_objects.detections, short_objects.detections])
    else:
        long_objects = _suppress_within_tiles(long_objects, config)
        detections = merge_truncated_boxes(TiledDetections.concatenate([long_objects, short_objects]), config)
    return suppress_duplicates(detections, config)


def suppress_duplicates(detections: Detections, config: PostprocessConfig) -> Detections:
    """Return the detections that NMS keeps, by descending score. Also joins the results of several passes."""
    return detections[_compute_keep_indices(detections, config)]


def _compute_keep_indices(detections: Detections, config: PostprocessConfig) -> np.ndarray:
    thresholds = (config.iou_threshold, config.cross_class_iou_threshold)
    return apply_nms(detections.quads, detections.scores, detections.classes, *thresholds, config.nesting)


def _process_tiles(
    candidates: Iterable[tuple[Tile, Detections]], config: PostprocessConfig
) -> tuple[list[Tile], TiledDetections, TiledDetections]:
    """Return the tiles, the short objects and the segments. The other candidates are released tile by tile."""
    tiles = []
    short_objects = []
    segments = []
    candidate_count = 0
    for tile, tile_candidates in candidates:
        indexed_candidates = replace(
            tile_candidates, candidate_indices=candidate_count + np.arange(len(tile_candidates))
        )
        candidate_count += len(tile_candidates)
        tile_objects, tile_segments = _process_tile(tile, indexed_candidates, config)
        tiles.append(tile)
        short_objects.append(tile_objects)
        segments.append(tile_segments)
    return tiles, TiledDetections.from_tiles(tiles, short_objects), TiledDetections.from_tiles(tiles, segments)


def _process_tile(tile: Tile, candidates: Detections, config: PostprocessConfig) -> tuple[Detections, Detections]:
    """Return the short objects, after NMS and box voting, and the segments in the valid region of `tile`."""
    is_valid = find_centers_inside(candidates, np.array(tile.valid_region), config.tile_merge.valid_region_margin)
    is_segment = find_possible_segments(candidates, config.segment_merge) & config.merge_segments
    is_confident = candidates.scores > config.confidence
    short_objects = suppress_duplicates(candidates[is_valid & ~is_segment & is_confident], config)
    return apply_box_voting(short_objects, candidates, config.voting), candidates[is_valid & is_segment]


def _merge_long_objects(segments: TiledDetections, config: PostprocessConfig) -> TiledDetections:
    """Return one detection per cluster of segments above the confidence, assigned to the tile of its seed."""
    merged, seed_indices = merge_segments(segments.detections, config.confidence, config.segment_merge)
    clusters = TiledDetections(
        detections=merged,
        tile_indices=segments.tile_indices,
        windows=compute_cluster_bounds(segments.windows, seed_indices),
        valid_regions=compute_cluster_bounds(segments.valid_regions, seed_indices),
    )
    is_seed = seed_indices == np.arange(len(merged))
    return clusters[is_seed & (merged.scores > config.confidence)]


def _suppress_within_tiles(tiled: TiledDetections, config: PostprocessConfig) -> TiledDetections:
    """Apply NMS to each tile separately, so that the boxes of one object in different tiles can still be merged."""
    order = np.argsort(tiled.tile_indices, kind="stable")
    groups = np.split(order, np.flatnonzero(np.diff(tiled.tile_indices[order])) + 1)
    return tiled[np.concatenate([group[_compute_keep_indices(tiled.detections[group], config)] for group in groups])]
