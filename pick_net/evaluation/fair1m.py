"""The FAIR1M submission format: one XML file per image."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pick_net.evaluation.submission_files import ImageResults, write_submission_files
from pick_net.structures.detections import AnyDetections


def write_fair1m(output_path: Path, names: list[str], results: ImageResults) -> None:
    """Write `test/<image id>.xml` for each image, into a directory or a zip archive."""
    content_by_name = {
        f"test/{image_id}.xml": _serialize_image(image_id, names, detections) for image_id, detections in results
    }
    write_submission_files(output_path, content_by_name, "test/*.xml")


def _serialize_image(image_id: str, names: list[str], detections: AnyDetections) -> bytes:
    root = Element("annotation")
    _add_text_elements(SubElement(root, "source"), filename=f"{image_id}.tif", origin="GF2/GF3")
    _add_text_elements(
        SubElement(root, "research"),
        version="1.0",
        provider="PICK-Net",
        author="PICK-Net",
        pluginname="FAIR1M",
        pluginclass="object detection",
    )
    objects = SubElement(root, "objects")
    for class_id, score, quad in zip(detections.classes, detections.scores, detections.quads, strict=True):
        element = SubElement(objects, "object")
        _add_text_elements(element, coordinate="pixel", type="rectangle", description="None")
        _add_text_elements(SubElement(element, "possibleresult"), name=names[class_id], probability=f"{score:.6f}")
        points = SubElement(element, "points")
        for x, y in (*quad, quad[0]):  # a closed ring
            _add_text_elements(points, point=f"{x:.2f},{y:.2f}")
    indent(root)
    return tostring(root, encoding="utf-8", xml_declaration=True)


def _add_text_elements(parent: Element, **text_by_tag: str) -> None:
    for tag, text in text_by_tag.items():
        SubElement(parent, tag).text = text
