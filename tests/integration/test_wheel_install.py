"""The built wheel, in a virtual environment with only the dependencies of the light runtime."""

import shutil
import subprocess
import venv
from importlib.metadata import distribution
from pathlib import Path

import pytest
from helpers import ROOT, STORED, run_program, write_file, write_image

from pick_net.runtime import Model

LIGHT_DEPENDENCIES = ["numpy", "opencv-python", "pillow", "pyyaml", "shapely", "onnxruntime"]
PREDICTION_SCRIPT = """
import sys
assert "pick_net.yolo.import_hook" in sys.modules
from pick_net.runtime import Model
from pick_net.utils.resources import get_resource_path, resolve_model_path
assert (get_resource_path("cfg") / "picknet.yaml").is_file()
assert (get_resource_path("datasets") / "dota.yaml").is_file()
assert resolve_model_path("picknet-n-dota.pt").is_file()
print(len(Model(sys.argv[1], confidence=0.01)(sys.argv[2])))
"""


def build_wheel(source_directory, output_directory):
    script = "import os, sys, hatchling.build; os.chdir(sys.argv[1]); hatchling.build.build_wheel(sys.argv[2])"
    run_program("python", "-c", script, source_directory, output_directory)
    return next(output_directory.glob("*.whl"))


def create_light_environment(directory):
    """Return the interpreter and `site-packages`. Dependencies are symlinked, so that no network is needed."""
    venv.create(directory)
    [site_packages] = directory.glob("lib/*/site-packages")
    for dependency in map(distribution, LIGHT_DEPENDENCIES):
        for name in {file.parts[0] for file in dependency.files} - {"..", "__pycache__"}:
            (site_packages / name).symlink_to(Path(dependency.locate_file(name)))
    (site_packages / "placeholder.txt").touch()  # pip removes a directory that has no other regular file
    return directory / "bin/python", site_packages


@pytest.mark.slow
def test_wheel_in_light_environment_runs_export_and_uninstalls_completely(tmp_path):
    source_directory = shutil.copytree(ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "runs", "tests"))
    write_file(source_directory / "datasets/custom/images/private.jpg", "user data")
    wheel_path = build_wheel(source_directory, tmp_path)
    python_path, site_packages = create_light_environment(tmp_path / "environment")
    initial_entries = set(site_packages.iterdir())
    pip_command = ["python", "-m", "pip", "--python", python_path]

    run_program(*pip_command, "install", "--no-deps", "--no-index", "--no-compile", wheel_path)
    assert not list(site_packages.glob("pick_net/**/private.jpg"))

    model_path = STORED / "export-2.onnx"
    image_path = write_image(tmp_path / "a.png")
    output = subprocess.check_output([python_path, "-c", PREDICTION_SCRIPT, model_path, image_path], cwd=tmp_path)
    assert int(output) == len(Model(model_path, confidence=0.01)(image_path)) > 0

    run_program(*pip_command, "uninstall", "--yes", "pick-net")
    assert set(site_packages.iterdir()) == initial_entries
