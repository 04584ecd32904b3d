"""XML formats: Pascal VOC, roLabelImg, MAR20 (also DIOR-R), FAIR1M and HRSC2016.

They share one reader, which selects the box encoding for each object, since a file may mix encodings.
"""

from functools import partial
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from pick_net.annotations.builder import AnnotationBuilder
from pick_net.annotations.files import read_file_bytes
from pick_net.annotations.formats.base import PerImageFormat
from pick_net.annotations.parsing import (
    parse_flag,
    parse_floats,
    polygon_to_quad,
    rotated_box_to_quad,
    validate_no_rotation,
    xyxy_to_quad,
)
from pick_net.errors import InputError
from pick_net.structures.class_map import ClassMap

_ROOT_TAGS = ("annotation", "HRSC_Image")
_OBJECT_TAGS = ("object", "HRSC_Object")
_XYXY_TAGS = ("xmin", "ymin", "xmax", "ymax")
_ROTATED_BOX_TAGS = ("cx", "cy", "w", "h", "angle")
_HRSC_BOX_TAGS = ("mbox_cx", "mbox_cy", "mbox_w", "mbox_h", "mbox_ang")
_VERTEX_NAMES = ("left_top", "right_top", "right_bottom", "left_bottom")
_VERTEX_TAGS = tuple(f"{axis}_{vertex}" for vertex in _VERTEX_NAMES for axis in "xy")


class _ObjectTreeBuilder(TreeBuilder):
    """A tree builder that records each object element with its line number."""

    def __init__(self) -> None:
        super().__init__()
        self.objects: list[tuple[int, Element]] = []
        self.parser = DefusedXMLParser(target=self)

    def start(self, tag: Any, attributes: Any) -> Element:
        element = super().start(tag, attributes)
        if tag in _OBJECT_TAGS:
            self.objects.append((self.parser.parser.CurrentLineNumber, element))
        return element


def _read_xml(builder: AnnotationBuilder) -> None:
    content = read_file_bytes(builder.label_path)
    builder.validate_object_count(sum(content.count(f"<{tag}>".encode()) for tag in _OBJECT_TAGS))
    root, objects = _parse_document(builder.label_path, content)
    width, height = (_get_text(root, f"size/{tag}") for tag in ("width", "height"))
    if width.isdecimal() and height.isdecimal():
        builder.check_image_size(float(width), float(height))
    for line_number, element in objects:
        try:
            quad = _parse_quad(element)
            class_id = _parse_class_id(element, builder.class_map)
            builder.add_object(line_number, quad, class_id, parse_flag(element.findtext("difficult")))
        except InputError as error:
            builder.add_error(line_number, error)


def _parse_document(path: Path, content: bytes) -> tuple[Element, list[tuple[int, Element]]]:
    """Return the root element, and the (line number, element) of each object."""
    tree_builder = _ObjectTreeBuilder()
    try:
        tree_builder.parser.feed(content)
        root = tree_builder.parser.close()
    except ParseError as error:
        raise InputError(f"{path}:{error.position[0]}: malformed XML ({error})") from error
    except DefusedXmlException as error:
        raise InputError(f"{path}: XML entities are not supported. Replace them with their text.") from error
    except (LookupError, ValueError) as error:
        raise InputError(f"{path}:1: {error}. Save the file as UTF-8.") from error
    if root.tag not in _ROOT_TAGS:
        raise InputError(f"{path}:1: expected the root element <annotation> or <HRSC_Image>, got <{root.tag}>")
    return root, tree_builder.objects


def _get_text(element: Element, xpath: str) -> str:
    return (element.findtext(xpath) or "").strip()


def _parse_class_id(element: Element, class_map: ClassMap) -> int:
    if element.tag == "HRSC_Object":
        fine_class_id = class_map.find_index(_get_text(element, "Class_ID"))
        return class_map.resolve_name("ship") if fine_class_id is None else fine_class_id
    class_name = (element.findtext("name") or element.findtext("possibleresult/name") or "").strip()
    if not class_name:
        raise InputError("the object has no <name>")
    return class_map.resolve_name(class_name)


def _parse_quad(element: Element) -> list[float]:
    if element.tag == "HRSC_Object":
        return rotated_box_to_quad(_parse_children(element, _HRSC_BOX_TAGS))
    points = element.findall("points/point")
    if points:
        return polygon_to_quad(parse_floats(token for point in points for token in (point.text or "").split(",")))
    rotated_box = element.find("robndbox")
    if rotated_box is not None:
        if rotated_box.find(_VERTEX_TAGS[0]) is not None:
            return _parse_children(rotated_box, _VERTEX_TAGS)
        return rotated_box_to_quad(_parse_children(rotated_box, _ROTATED_BOX_TAGS))
    axis_aligned_box = element.find("bndbox")
    if axis_aligned_box is None:
        raise InputError("the object has no <bndbox>, <robndbox> or <points>")
    validate_no_rotation(element.findtext("attributes/attribute[name='rotation']/value"))
    return xyxy_to_quad(*_parse_children(axis_aligned_box, _XYXY_TAGS))


def _parse_children(element: Element, tags: tuple[str, ...]) -> list[float]:
    for tag in tags:
        if element.find(tag) is None:
            raise InputError(f"<{element.tag}> has no <{tag}>")
    return parse_floats(element.findtext(tag) for tag in tags)


_define_format = partial(PerImageFormat, suffixes=(".xml",), read=_read_xml)

HRSC2016 = _define_format(name="hrsc2016", matches=lambda prefix: "<HRSC_Image" in prefix)
FAIR1M = _define_format(
    name="fair1m",
    directory_names=(r"labelXmls?([-_].*)?",),
    matches=lambda prefix: "FAIR1M" in prefix or "<points" in prefix,
)
MAR20 = _define_format(
    name="mar20",
    aliases=("dior-r",),
    directory_names=("(oriented|horizontal)( bounding boxes)?",),
    matches=lambda prefix: "<x_left_top" in prefix,
)
ROLABELIMG = _define_format(name="rolabelimg", matches=lambda prefix: "<robndbox" in prefix)
VOC = _define_format(name="voc", directory_names=("annotations?", "xml"))
