"""Mosaic merge: one detection for each object that several sheets have detected, in whole or in part."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import shapely

from pick_net.ops.boxes import fit_min_area_rects
from pick_net.ops.spatial_index import find_nearby_pairs
from pick_net.postprocess.config import PostprocessConfig
from pick_net.postprocess.pipeline import suppress_duplicates
from pick_net.scenes.mosaic import Mosaic
from pick_net.scenes.result import SceneDetections
from pick_net.structures.detections import Detections

_INNER_HALO_FRACTION = 0.5  # a box that ends within this part of the halo is not truncated by its outer edge
_MIN_HIDDEN_AREA_RATIO = 1e-3  # of an object beyond a sheet's halo, for that sheet's box to count as truncated


def merge_sheets(
    scenes: Mapping[str, SceneDetections], mosaic: Mosaic, config: PostprocessConfig
) -> dict[str, SceneDetections]:
    """Return `scenes` with each object of `mosaic` in only one of them: the sheet with its highest score.

    An object that is longer than the halos is joined from its truncated boxes. Other duplicates are removed by NMS.
    """
    names = [name for name, scene in scenes.items() if len(scene) and mosaic.get_neighborhood(name)]
    merged_scenes = dict(scenes)
    if len(names) < 2:
        return merged_scenes
    counts = [len(scenes[name]) for name in names]
    sheet_indices = np.repeat(np.arange(len(names)), counts)
    detections = Detections(
        boxes=fit_min_area_rects(np.concatenate([mosaic.project_pixels(name, scenes[name].quads) for name in names])),
        scores=np.concatenate([scenes[name].scores for name in names]),
        classes=np.concatenate([scenes[name].classes for name in names]),
        candidate_indices=np.arange(len(sheet_indices)),
    )
    pairs = _match_truncated_boxes(detections, sheet_indices, names, mosaic, config)
    joined = _join_truncated_boxes(detections, *pairs)
    scale = 1 / min(map(mosaic.get_pixel_size, names))  # the lengths in `config` are in input pixels
    kept = suppress_duplicates(joined.rescale(scale, scale), config)

    keep_mask = np.zeros(len(detections), dtype=bool)
    keep_mask[kept.candidate_indices] = True
    map_quads = detections.quads.copy()
    map_quads[kept.candidate_indices] = kept.quads / scale
    is_joined = np.zeros(len(detections), dtype=bool)
    is_joined[np.concatenate(pairs)] = True
    for name, rows in zip(names, np.split(np.arange(len(detections)), np.cumsum(counts)[:-1]), strict=True):
        scene = scenes[name]
        quads = scene.quads.copy()
        if is_joined[rows].any():
            georeference = mosaic.sheets[name].georeference
            quads[is_joined[rows]] = georeference.map_to_pixels(map_quads[rows[is_joined[rows]]], mosaic.crs)
        is_kept = keep_mask[rows]
        merged_scenes[name] = replace(
            scene, quads=quads[is_kept], scores=scene.scores[is_kept], classes=scene.classes[is_kept]
        )
    return merged_scenes


def _match_truncated_boxes(
    detections: Detections, sheet_indices: np.ndarray, names: list[str], mosaic: Mosaic, config: PostprocessConfig
) -> tuple[np.ndarray, np.ndarray]:
    """Return the index pairs (truncated box, another sheet's box of the same object that extends beyond its halo).

    Two boxes are of one object if they agree in the region that both sheets have scanned.
    """
    polygons = shapely.polygons(detections.quads)
    inner_extents = np.array([mosaic.buffer_footprint(name, _INNER_HALO_FRACTION) for name in names])
    shapely.prepare(inner_extents)
    edge_indices = np.flatnonzero(~shapely.contains(inner_extents[sheet_indices], polygons))
    rows, indices2 = find_nearby_pairs(detections.quads[edge_indices], detections.quads)
    indices1 = edge_indices[rows]
    is_eligible = (detections.classes[indices1] == detections.classes[indices2]) & (
        sheet_indices[indices1] != sheet_indices[indices2]
    )
    indices1, indices2 = indices1[is_eligible], indices2[is_eligible]

    extents = np.array([mosaic.buffer_footprint(name) for name in names])
    clipped1 = shapely.intersection(polygons[indices1], extents[sheet_indices[indices2]])
    clipped2 = shapely.intersection(polygons[indices2], extents[sheet_indices[indices1]])
    intersections = shapely.area(shapely.intersection(clipped1, clipped2))
    unions = shapely.area(clipped1) + shapely.area(clipped2) - intersections
    is_same_object = intersections > config.tile_merge.min_clipped_iou * unions
    is_truncated = shapely.area(clipped2) < (1 - _MIN_HIDDEN_AREA_RATIO) * shapely.area(polygons[indices2])
    return indices1[is_same_object & is_truncated], indices2[is_same_object & is_truncated]


def _join_truncated_boxes(detections: Detections, truncated_indices: np.ndarray, partners: np.ndarray) -> Detections:
    """Replace each connected component of the index pairs by its highest-scoring member, with the object's full box."""
    is_truncated = np.zeros(len(detections), dtype=bool)
    is_truncated[truncated_indices] = True
    boxes = detections.boxes.copy()
    keep_mask = np.ones(len(detections), dtype=bool)
    for members in _find_connected_components(truncated_indices, partners):
        members.sort(key=lambda index: -detections.scores[index])
        enclosed_indices = [index for index in members if not is_truncated[index]][:1] or members
        boxes[members[0]] = fit_min_area_rects(detections.quads[enclosed_indices].reshape(1, -1, 2))[0]
        keep_mask[members[1:]] = False
    return replace(detections, boxes=boxes)[keep_mask]


def _find_connected_components(indices1: np.ndarray, indices2: np.ndarray) -> list[list[int]]:
    """Return the nodes of each connected component of the graph with the edges (`indices1`, `indices2`)."""
    components: dict[int, list[int]] = {}
    for index1, index2 in zip(indices1.tolist(), indices2.tolist(), strict=True):
        component = components.setdefault(index1, [index1])
        other_component = components.setdefault(index2, [index2])
        if component is not other_component:
            component += other_component
            components.update(dict.fromkeys(other_component, component))
    return [component for index, component in components.items() if index == component[0]]
