"""Greedy NMS, one box at a time, on Shapely's polygons."""

import numpy as np
import shapely


def apply_reference_nms(quads, scores, classes, iou_threshold, cross_class_iou_threshold):
    """Return the indices of the kept quads, by descending score."""
    polygons = shapely.polygons(quads)
    keep_indices = []
    for index in np.argsort(-scores, kind="stable"):
        intersections = shapely.area(shapely.intersection(polygons[keep_indices], polygons[index]))
        ious = intersections / (shapely.area(polygons[keep_indices]) + polygons[index].area - intersections)
        thresholds = np.where(classes[keep_indices] == classes[index], iou_threshold, cross_class_iou_threshold)
        if not np.any(ious > thresholds):
            keep_indices.append(index)
    return keep_indices
