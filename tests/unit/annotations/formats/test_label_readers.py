"""Behavior that all label formats share."""

import numpy as np
import pytest
from helpers import compute_reference_iou, read_split, write_file, write_image
from hypothesis import given
from hypothesis import strategies as st
from label_examples import AXIS_ALIGNED_QUAD, BNDBOX, DOTA_LINE, LABEL_EXAMPLES, format_coco, format_voc

from pick_net.errors import InputError

CVAT_ROTATION = "<attributes><attribute><name>rotation</name><value>30.0</value></attribute></attributes>"
TEXT_VARIANTS = {
    "unchanged": lambda text: text,
    "bom-crlf": lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n"),
    "tabs": lambda text: text if text[0] in "<{" else text.replace(" ", "\t "),
    "class-spelling": lambda text: text.replace("small-vehicle", "Small Vehicle"),
}


@pytest.mark.parametrize("variant", TEXT_VARIANTS)
@pytest.mark.parametrize("example_name", LABEL_EXAMPLES)
def test_reader_with_valid_file_returns_expected_box(tmp_path, example_name, variant):
    example = LABEL_EXAMPLES[example_name]
    root = tmp_path / "données d'été"
    write_image(root / "images/a.png")
    write_file(root / example.relative_path, TEXT_VARIANTS[variant](example.content))
    [sample] = read_split(root, names=["plane", "ship" if example_name == "hrsc2016" else "small-vehicle"])
    assert sample.ground_truth.classes.tolist() == [1]
    assert compute_reference_iou(sample.ground_truth.quads[0], example.expected_quad) > 0.9999
    assert sample.ground_truth.is_axis_aligned == (example.expected_quad is AXIS_ALIGNED_QUAD)


@given(st.sampled_from(list(LABEL_EXAMPLES)), st.integers(0, 400), st.integers(0, 12), st.binary(max_size=4))
def test_reader_with_corrupt_file_returns_finite_boxes_or_input_error(
    tmp_path_factory, example_name, offset, length, replacement
):
    root = tmp_path_factory.mktemp("corrupt")
    example = LABEL_EXAMPLES[example_name]
    content = example.content.encode()
    offset %= len(content)
    write_image(root / "images/a.png")
    write_file(root / example.relative_path, content[:offset] + replacement + content[offset + length :])
    try:
        assert np.isfinite(read_split(root)[0].ground_truth.quads).all()
    except InputError as error:
        assert str(root) in str(error)


@pytest.mark.parametrize(
    ("flag", "expected"), [(0, False), ("0", False), (False, False), (None, False), (1, True), ("1", True)]
)
@pytest.mark.parametrize("example_name", ["voc", "coco-bbox"])
def test_reader_with_any_flag_spelling_sets_difficult(tmp_path, example_name, flag, expected):
    contents = {
        "voc": format_voc(f"{BNDBOX}<difficult>{flag}</difficult>"),
        "coco-bbox": format_coco(bbox=[1, 2, 3, 4], iscrowd=flag),
    }
    write_image(tmp_path / "images/a.png")
    write_file(tmp_path / LABEL_EXAMPLES[example_name].relative_path, contents[example_name])
    assert read_split(tmp_path)[0].ground_truth.difficult.tolist() == [expected]


@pytest.mark.parametrize(
    ("relative_path", "content", "message"),
    [
        ("labelTxt/a.txt", DOTA_LINE + "1 2 3 plane\n", "a.txt:2: expected eight coordinates"),
        ("labelTxt/a.txt", "\n\n" + DOTA_LINE.replace("small-vehicle", "tank"), "a.txt:3: unknown class 'tank'"),
        ("labelTxt/a.txt", DOTA_LINE.replace("25.0", "nan"), "a.txt:1: expected a finite number .* got nan"),
        ("labelTxt/a.txt", DOTA_LINE.encode("utf-16"), "a.txt:1: the file is not UTF-8"),
        ("labels/a.txt", "2 0.5 0.5 0.1 0.1", "a.txt:1: unknown class 2"),
        ("labels/a.txt", "0 100 50 20 20", "a.txt:1: .* not pixels, got 100"),
        ("labels/a.txt", "0 0,5 0,5 0,1 0,1", "a.txt:1: expected a number, got '0,5'"),
        ("ground_truth/a.txt", "(1,2),(3,4),0", "a.txt:1: unknown class 0"),
        ("Annotations/a.xml", format_voc(BNDBOX, "tank"), "a.xml:3: unknown class 'tank'"),
        ("Annotations/a.xml", format_voc(BNDBOX)[:-5], "a.xml:4: malformed XML"),
        (
            "Annotations/a.xml",
            '<!DOCTYPE a [<!ENTITY e "plane">]>' + format_voc(BNDBOX, "&e;"),
            "a.xml: XML entities are not supported",
        ),
        ("Annotations/a.xml", format_voc(BNDBOX + CVAT_ROTATION), "a.xml:3: .* rotation=30"),
        ("annotations/a.json", format_coco(bbox=[1, 2, 3]), "a.json:annotation 1: expected a segmentation"),
        ("annotations/a.json", format_coco()[:-9], r"a.json:\d+: malformed JSON"),
        ("annotations/a.json", format_coco(bbox=[1, 2, 3, 4], attributes={"rotation": 30}), "rotation=30"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_reader_with_invalid_object_reports_file_and_location(tmp_path, relative_path, content, message):
    write_image(tmp_path / "images/a.png")
    write_file(tmp_path / relative_path, content)
    with pytest.raises(InputError, match=message):
        read_split(tmp_path)
