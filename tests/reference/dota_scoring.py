"""DOTA's evaluation rules, one pair of polygons at a time. It shares no code with the package."""

import numpy as np
import shapely


def compute_reference_ap(detections, ground_truths, class_id, iou_threshold, protocol):
    """Return the AP of one class, given the detections and the ground truth of each image."""
    objects_by_image = [
        [
            (shapely.Polygon(quad), is_difficult)
            for quad, gt_class_id, is_difficult in zip(gt.quads, gt.classes, gt.difficult, strict=True)
            if gt_class_id == class_id
        ]
        for gt in ground_truths
    ]
    gt_count = sum(not is_difficult for objects in objects_by_image for _, is_difficult in objects)
    if gt_count == 0:
        return float("nan")
    predictions = [
        (score, image_index, shapely.Polygon(quad))
        for image_index, image in enumerate(detections)
        for quad, predicted_class_id, score in zip(image.quads, image.classes, image.scores, strict=True)
        if predicted_class_id == class_id
    ]

    matched_objects = set()
    false_positive_count = 0
    recalls = []
    precisions = []
    for _, image_index, polygon in sorted(predictions, key=lambda prediction: -prediction[0]):
        objects = objects_by_image[image_index]
        gt_index, iou = _find_best_object(polygon, [gt_polygon for gt_polygon, _ in objects])
        if iou > iou_threshold and objects[gt_index][1]:
            continue
        if iou > iou_threshold and (image_index, gt_index) not in matched_objects:
            matched_objects.add((image_index, gt_index))
        else:
            false_positive_count += 1
        recalls.append(len(matched_objects) / gt_count)
        precisions.append(len(matched_objects) / (len(matched_objects) + false_positive_count))
    return (_compute_11_point_ap if protocol == "dota" else _compute_area_ap)(recalls, precisions)


def _find_best_object(polygon, gt_polygons):
    best_index = None
    best_iou = 0.0
    for index, gt_polygon in enumerate(gt_polygons):
        intersection = polygon.intersection(gt_polygon).area
        iou = intersection / (polygon.area + gt_polygon.area - intersection)
        if iou > best_iou:
            best_index = index
            best_iou = iou
    return best_index, best_iou


def _compute_11_point_ap(recalls, precisions):
    curve = list(zip(recalls, precisions, strict=True))
    total = 0.0
    for min_recall in np.arange(0, 1.1, 0.1):
        total += max((precision for recall, precision in curve if recall >= min_recall), default=0)
    return total / 11


def _compute_area_ap(recalls, precisions):
    area = 0.0
    for index, recall in enumerate(recalls):
        previous_recall = recalls[index - 1] if index else 0
        area += (recall - previous_recall) * max(precisions[index:])
    return area
