"""One object on a 200 × 100 image, written in every label format."""

import json
from typing import NamedTuple

import numpy as np

# 50 × 25 pixels, centered at (100, 50), rotated clockwise by atan(3/4).
ROTATED_QUAD = [[87.5, 25], [127.5, 55], [112.5, 75], [72.5, 45]]
AXIS_ALIGNED_QUAD = [[60, 30], [140, 30], [140, 70], [60, 70]]
_ROTATED_BOX = [100, 50, 50, 25, np.arctan2(3, 4)]
_COORDINATES = np.ravel(ROTATED_QUAD).tolist()
_VERTEX_NAMES = ("left_top", "right_top", "right_bottom", "left_bottom")

DOTA_COORDINATES = " ".join(map(str, _COORDINATES))
DOTA_LINE = f"{DOTA_COORDINATES} small-vehicle 0\n"
BNDBOX = "<bndbox><ymax>70</ymax><xmin>60</xmin><ymin>30</ymin><xmax>140</xmax></bndbox>"


class LabelExample(NamedTuple):
    """A label file for `images/a.png`, with one object of class 1."""

    relative_path: str
    content: str
    expected_quad: list


def format_voc(elements, class_name="small-vehicle"):
    return (
        f"<annotation>\n<filename>x.xml</filename>\n<object><name>{class_name}</name>{elements}</object>\n</annotation>"
    )


def format_coco(**annotation):
    content = {
        "images": [{"id": 7, "file_name": "a.png", "width": 200, "height": 100}],
        "categories": [{"id": 3, "name": "small-vehicle"}, {"id": 90, "name": "plane"}],
        "annotations": [{"id": 1, "image_id": 7, "category_id": 3, **annotation}],
    }
    return json.dumps(content, indent=1)


def format_yolo(points):
    return "1 " + " ".join(map(str, (np.array(points) / (200, 100)).ravel())) + "\n"


def _format_elements(tags, values):
    return "".join(f"<{tag}>{value}</{tag}>" for tag, value in zip(tags, values, strict=True))


_ROLABELIMG_BOX = _format_elements(["cx", "cy", "w", "h", "angle"], _ROTATED_BOX)
_MAR20_BOX = _format_elements([f"{axis}_{vertex}" for vertex in _VERTEX_NAMES for axis in "xy"], _COORDINATES)
_FAIR1M_POINTS = "".join(f"<point>{x},{y}</point>" for x, y in [*ROTATED_QUAD, ROTATED_QUAD[0]])
_FAIR1M_OBJECT = f"<possibleresult><name>small-vehicle</name></possibleresult><points>{_FAIR1M_POINTS}</points>"
_HRSC_OBJECT = _format_elements(
    ["Class_ID", "mbox_cx", "mbox_cy", "mbox_w", "mbox_h", "mbox_ang"], [100000013, *_ROTATED_BOX]
)

# Each key starts with the name of its format.
LABEL_EXAMPLES = {
    "yolo-obb": LabelExample("labels/a.txt", format_yolo(ROTATED_QUAD), ROTATED_QUAD),
    "yolo-xywh": LabelExample("labels/a.txt", "1 0.5 0.5 0.4 0.4\n", AXIS_ALIGNED_QUAD),
    "yolo-polygon": LabelExample("labels/a.txt", format_yolo([*ROTATED_QUAD, [80, 35], [100, 50]]), ROTATED_QUAD),
    "dota": LabelExample("labelTxt/a.txt", "imagesource:GoogleEarth\ngsd:null\n" + DOTA_LINE, ROTATED_QUAD),
    "nwpu": LabelExample("ground truth/a.txt", "( 60, 30),(140, 70),2 \n", AXIS_ALIGNED_QUAD),
    "voc": LabelExample("Annotation/xml/a.xml", format_voc(BNDBOX), AXIS_ALIGNED_QUAD),
    "rolabelimg": LabelExample("images/a.xml", format_voc(f"<robndbox>{_ROLABELIMG_BOX}</robndbox>"), ROTATED_QUAD),
    "mar20": LabelExample(
        "Annotations/Oriented Bounding Boxes/a.xml",
        format_voc(f"<robndbox>{_MAR20_BOX}</robndbox><angle>0</angle>"),
        ROTATED_QUAD,
    ),
    "fair1m": LabelExample(
        "labelXml/a.xml", f"<annotation><objects><object>{_FAIR1M_OBJECT}</object></objects></annotation>", ROTATED_QUAD
    ),
    "hrsc2016": LabelExample(
        "Annotations/a.xml", f"<HRSC_Image><HRSC_Object>{_HRSC_OBJECT}</HRSC_Object></HRSC_Image>", ROTATED_QUAD
    ),
    "coco-bbox": LabelExample(
        "annotations/instances.json", format_coco(bbox=[60, 30, 80, 40], segmentation=[]), AXIS_ALIGNED_QUAD
    ),
    "coco-polygon": LabelExample(
        "images/_annotations.coco.json",
        format_coco(bbox=[0, 0, 1, 1], segmentation=[[*_COORDINATES, 80, 35]]),
        ROTATED_QUAD,
    ),
}
