"""Runs the manual's commands and Python snippets, page by page, and checks its links and references."""

import dataclasses
import inspect
import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest
import ultralytics.cfg
import yaml
from helpers import ROOT, write_raster
from ultralytics.utils.callbacks import default_callbacks

from pick_net.cli.main import main
from pick_net.data.synthetic import generate_dataset, generate_scene
from pick_net.nn.head_config import HeadConfig
from pick_net.scenes import scan
from pick_net.training.extra_options import EXTRA_OPTIONS
from pick_net.visualization.drawing import save_image

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SKIPPED_COMMAND_PREFIXES = ("pip ", "scripts/", "python ")  # these install packages or need real data
SHORT_RUN_ARGUMENTS = ["epochs=1", "imgsz=64", "batch=4", "plots=False", "augmentations=[{'crops':16}]"]

# The files that the commands of each page must write.
EXPECTED_OUTPUTS = {
    "README.md": ["runs/obb/predict/photo.jpg", "runs/obb/train/weights/best.onnx", "ships.gpkg"],
    "api.md": ["port.gpkg"],
    "data.md": ["runs/check/data.jpg", "harbors-coco/data.yaml", "harbors-tiles/data.yaml"],
    "export.md": ["best_int8_openvino_model/best.xml"],
    "method.md": ["runs/explain"],
    "prediction.md": ["runs/obb/predict/harbor.jpg"],
    "scenes.md": ["ships.gpkg", "ships.gpkg.preview.jpg"],
    "scoring.md": ["runs/obb/val/report.json", "scores.json", "plots", "task1.zip", "test.zip"],
    "training.md": [
        "runs/obb/train/weights/stable.pt",
        "runs/obb/predict/harbor.jpg",
        "runs/obb/train-3/weights/best.pt",
    ],
}


class SimulatedInterrupt(Exception):
    """Ends a training run before its first epoch is saved."""


def read_page(page):
    return page.read_text(encoding="utf-8")


def list_code_blocks(page):
    """Return (language, source) for each shell and Python block."""
    return re.findall(r"^```(sh|python)\n(.*?)^```", read_page(page), re.S | re.M)


def list_commands(shell_source):
    lines = [line for line in shell_source.splitlines() if not line.startswith(SKIPPED_COMMAND_PREFIXES)]
    return [shlex.split(line, comments=True) for line in lines]


def has_runnable_code(page):
    return any(language == "python" or list_commands(source) for language, source in list_code_blocks(page))


def read_first_table(page_name, heading):
    """Return the rows, without the header, of the first table under `heading`, by the name in their first cell."""
    section = re.split(rf"^#+ {heading}\n", read_page(ROOT / "docs" / page_name), flags=re.M)[1]
    lines = re.search(r"(^\|.*\n)+", section, re.M)[0].splitlines()[2:]
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
    return {name: row for row in rows for name in re.findall(r"`(\w+)`", row[0])}


def raise_interrupt(trainer):
    raise SimulatedInterrupt


def list_extra_arguments(command):
    """Return the arguments that make `command` quick. Of two values for one key, Ultralytics takes the last."""
    subcommand = command[1]
    if subcommand == "train" and "resume" not in command:
        return SHORT_RUN_ARGUMENTS
    if any(argument.startswith("epochs=") for argument in command):
        return ["epochs=2"]
    if "quantize=8" in command:
        return ["imgsz=128", "dynamic=True"]
    if subcommand == "benchmark":
        return ["--imgsz", "128"]
    if subcommand == "predict":
        return ["save=True"]  # the default only in a process that was started as `yolo`
    return []


def run_command(command):
    program, *arguments = [*command, *list_extra_arguments(command)]
    if program == "picknet":
        assert main(arguments) == 0, command
        return
    assert program == "yolo"
    ultralytics.cfg.entrypoint(" ".join([program, *arguments]))


def run_shell_block(source):
    """Run each command. One that the next command resumes is interrupted."""
    commands = list_commands(source)
    for command, next_command in zip(commands, [*commands[1:], []], strict=False):
        if "resume" not in next_command:
            run_command(command)
            continue
        with pytest.MonkeyPatch.context() as patch, pytest.raises(SimulatedInterrupt):
            patch.setitem(default_callbacks, "on_train_epoch_end", [raise_interrupt])
            run_command(command)


@pytest.fixture
def scene_pixels():
    return generate_scene(np.random.default_rng(1), 200, 160)[0]


@pytest.fixture
def example_directory(tmp_path, monkeypatch, checkpoint_path, onnx_path, scene_pixels):
    """A working directory with the input files that the manual names."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ultralytics.cfg, "TESTS_RUNNING", False)  # or Ultralytics saves runs in its own package
    monkeypatch.setattr(ultralytics.cfg, "SETTINGS", {**ultralytics.cfg.SETTINGS, "runs_dir": str(tmp_path / "runs")})
    # One class takes a FAIR1M name, because `submit` rejects a model that has none.
    generated_yaml = generate_dataset(tmp_path, train_count=3, val_count=2, image_size=96)
    (tmp_path / "data.yaml").write_text(generated_yaml.read_text().replace("court", "Bridge"))
    model = ultralytics.YOLO(checkpoint_path)
    model.model.names[2] = "Bridge"
    model.save("best.pt")
    shutil.copy(onnx_path, "best.onnx")
    for name in ("photo.jpg", "harbor.jpg", "dota/test/images/P1.png", "fair1m/test/images/1.png"):
        save_image(tmp_path / name, scene_pixels)
    for name in ("harbor.tif", "scenes/harbor.tif"):
        write_raster(tmp_path / name, scene_pixels)
    return tmp_path


@pytest.mark.slow
@pytest.mark.parametrize("page", list(filter(has_runnable_code, PAGES)), ids=lambda page: page.name)
def test_code_blocks_run_in_order_write_expected_files(page, example_directory, scene_pixels):
    for language, source in list_code_blocks(page):
        if language == "python":
            exec(source, {"frame": scene_pixels[..., ::-1]})
        else:
            run_shell_block(source)
    assert [name for name in EXPECTED_OUTPUTS.get(page.name, []) if not (example_directory / name).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read_page(page)):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", read_page(path), re.M)
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert anchor in anchors, f"{target}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_source_references_name_existing_files(page):
    paths = map(Path, re.findall(r"`([\w-]+/[\w/-]+\.(?:py|yaml))`", read_page(page)))
    assert [path for path in paths if not ((ROOT / path).exists() or (ROOT / "pick_net" / path).exists())] == []


def test_head_option_table_matches_head_config_defaults():
    rows = read_first_table("models.md", "Head options")
    documented = {name: yaml.safe_load(row[2].strip("`").replace("None", "null")) for name, row in rows.items()}
    defaults = dataclasses.asdict(HeadConfig())
    assert documented == defaults | {"glimpse_widths": list(defaults["glimpse_widths"])}


def test_scan_table_lists_every_parameter():
    assert set(read_first_table("api.md", "scan")) == set(inspect.signature(scan).parameters)


def test_settings_table_lists_every_augmentations_key():
    assert set(read_first_table("training.md", "Further settings")) == set(EXTRA_OPTIONS)
