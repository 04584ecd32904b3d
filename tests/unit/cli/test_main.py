import logging
import shutil

import numpy as np
import pytest
from helpers import STORED, run_program, write_file, write_raster

from pick_net.cli.commands import check
from pick_net.cli.main import main


@pytest.mark.parametrize(
    ("command", "expected_message"),
    [
        ("scan missing.pt a.tif --out a.gpkg", "picknet-n-dota.pt"),
        pytest.param("scan corrupt.pt a.tif --out a.gpkg", "corrupt.pt is corrupt", marks=pytest.mark.slow),
        pytest.param("scan a.tif best.onnx --out a.gpkg", "a.tif is corrupt", marks=pytest.mark.slow),
        pytest.param("scan best.onnx a.tif --out a.gpkg --device 99", "device 99 is not", marks=pytest.mark.slow),
        ("scan best.onnx corrupt.tif --out a.gpkg", "corrupt.tif: cannot be read"),
        ("scan best.onnx a.tif --out a.gpkg --bands 7", "has no band 7"),
        ("benchmark best.onnx --imgsz -5", "a multiple of 32 from 64 to 8192, got -5"),
        ("convert data.yaml --to yolo --out tiles --tile 32", "--tile must be at least 64, got 32"),
        ("convert data.yaml --to yolo --out tiles --tile 64 --overlap 33", "half of --tile (32), got 33"),
        ("check a.tif", "data YAML"),
    ],
)
def test_main_with_invalid_input_prints_one_line(tmp_path, monkeypatch, capsys, command, expected_message):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")  # restores the variable, which Ultralytics sets
    shutil.copy(STORED / "export-2.onnx", "best.onnx")
    write_raster(tmp_path / "a.tif", np.full((64, 64, 3), 200, np.uint8))
    for filename in ("corrupt.pt", "corrupt.tif"):
        write_file(tmp_path / filename, "corrupt")
    assert main(command.split()) == 1
    [line] = [line for line in capsys.readouterr().err.splitlines() if line and not line.startswith("Scanning")]
    assert expected_message in line


def test_main_with_yolo_mode_suggests_yolo_command(capsys):
    with pytest.raises(SystemExit) as raised:
        main(["train"])
    assert raised.value.code == 2
    assert capsys.readouterr().err == "picknet: no command `train`. Use `yolo train model=…`.\n"


def test_main_shows_info_records_on_stderr_only_during_command(monkeypatch, capsys):
    logger = logging.getLogger("pick_net.data.dataset")

    def log_records(_args):
        logger.debug("debug record")
        logger.info("info record")
        return 0

    monkeypatch.setattr(check, "run_command", log_records)
    assert main(["check", "data.yaml"]) == 0
    logger.info("record after the command")
    assert capsys.readouterr() == ("", "info record\n")


@pytest.mark.slow
def test_main_with_help_shows_default_confidence_without_importing_numpy():
    output = run_program("picknet", "submit", "--help", PYTHONPROFILEIMPORTTIME="1", COLUMNS="200")
    assert "(default: 0.002)" in output
    assert "pick_net.cli.main" in output
    assert "numpy" not in output
