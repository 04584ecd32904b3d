from collections import Counter

import pytest
from helpers import write_file
from label_examples import DOTA_LINE, LABEL_EXAMPLES

from pick_net.annotations.label_directory import scan_label_directory
from pick_net.annotations.registry import LABEL_FORMATS, PER_IMAGE_FORMATS, find_format


def detect_format_name(directory):
    [source] = scan_label_directory(directory)
    return source.format.name


def test_registry_names_and_aliases_equal_documented_values():
    names = [name for label_format in LABEL_FORMATS for name in (label_format.name, *label_format.aliases)]
    assert " ".join(sorted(names)) == "coco dior-r dota fair1m gis hrsc2016 mar20 nwpu rolabelimg voc yolo"


def test_registry_has_one_default_format_for_each_suffix():
    default_counts = Counter(suffix for entry in PER_IMAGE_FORMATS if not entry.matches for suffix in entry.suffixes)
    assert default_counts == {suffix: 1 for entry in PER_IMAGE_FORMATS for suffix in entry.suffixes}


def test_find_format_with_uppercase_alias_returns_format():
    assert find_format("DIOR-R").name == "mar20"


@pytest.mark.parametrize("example_name", [name for name in LABEL_EXAMPLES if not name.startswith("coco")])
def test_detect_format_in_neutral_directory_uses_content(tmp_path, example_name):
    example = LABEL_EXAMPLES[example_name]
    write_file(tmp_path / f"a{example.relative_path[-4:]}", example.content)
    assert detect_format_name(tmp_path) == example_name.partition("-")[0]


def test_detect_format_in_reserved_directory_ignores_content(tmp_path):
    write_file(tmp_path / "labelTxt-v1.5/a.txt", LABEL_EXAMPLES["nwpu"].content)
    assert detect_format_name(tmp_path / "labelTxt-v1.5") == "dota"


def test_detect_format_skips_blank_files_and_class_list(tmp_path):
    write_file(tmp_path / "a.txt", " \n")
    write_file(tmp_path / "classes.txt", "plane\n")
    write_file(tmp_path / "d.txt", DOTA_LINE)
    assert detect_format_name(tmp_path) == "dota"


@pytest.mark.parametrize(("file_name", "expected"), [("a.txt", "yolo"), ("a.xml", "voc"), ("a.gpkg", "gis")])
def test_detect_format_with_only_blank_files_returns_default(tmp_path, file_name, expected):
    write_file(tmp_path / file_name, "")
    assert detect_format_name(tmp_path) == expected
