"""Time and peak memory of every command, from process start to exit, on a small and a large input.

python -m benchmarks.commands [FILTER ...]
"""

import shutil
from pathlib import Path

import cv2
import numpy as np

from benchmarks.common.arguments import create_parser
from benchmarks.common.datasets import DOTA_SUBSET, prepare_data_yaml, prepare_large_scenes, read_rgb_image
from benchmarks.common.models import DOTA_WEIGHTS, format_runtime_script, prepare_export
from benchmarks.common.paths import get_data_directory, prepare_work_path
from benchmarks.common.rasters import create_geotiff
from benchmarks.common.reporting import ResultTable
from benchmarks.common.timing import measure_process

MOSAIC_GRID_SIZE = 8
MOSAIC_CELL_SIZE = 1000  # pixels
EVALUATE_ROW = "picknet evaluate"

Command = list[object]


def prepare_large_raster() -> Path:
    """Return a mosaic of FAIR1M images as 16-bit bands in LZW strips, a layout that no other benchmark covers."""
    path = prepare_work_path("strips.tif")
    if path.exists():
        return path
    image_paths = sorted((get_data_directory() / "fair1m/train/part1/images").iterdir())[: MOSAIC_GRID_SIZE**2]
    cells = [cv2.resize(read_rgb_image(image_path), (MOSAIC_CELL_SIZE,) * 2) for image_path in image_paths]
    rows = [np.hstack(cells[start : start + MOSAIC_GRID_SIZE]) for start in range(0, len(cells), MOSAIC_GRID_SIZE)]
    mosaic = np.vstack(rows)
    with create_geotiff(path, mosaic.shape[1], mosaic.shape[0], "uint16", compress="lzw") as raster:
        raster.write(mosaic.transpose(2, 0, 1).astype(np.uint16) * 8)
    return path


def list_labeled_directories() -> list[Path]:
    """Return a small and a large directory that have `images` and `labelTxt` with DOTA's classes."""
    return [prepare_large_scenes(), get_data_directory() / "dota/val"]


def get_predictions_path(labeled_directory: Path) -> Path:
    """Return the path of the Task 1 archive for one of the labeled directories."""
    return prepare_work_path(f"predictions-{labeled_directory.name}.zip")


def prepare_predictions(onnx_path: Path) -> None:
    """Write the Task 1 files that `picknet evaluate` is timed on."""
    for directory in list_labeled_directories():
        output_path = get_predictions_path(directory)
        if not output_path.exists():
            measure_process("picknet", "submit", onnx_path, directory / "images", "--to", "dota", "--out", output_path)


def build_commands(onnx_path: Path, output_directory: Path) -> dict[str, list[Command]]:
    """Return the command for the small input and that for the large input, by row name."""
    nwpu_directory = get_data_directory() / "nwpu/train/images"
    large_raster = prepare_large_raster()
    images = [min((get_data_directory() / "hit-uav/val/images").iterdir()), large_raster]
    nwpu_yaml = prepare_data_yaml("nwpu")
    subset_yaml = prepare_data_yaml(DOTA_SUBSET)
    run_location = [f"project={output_directory}", "name=run"]
    export_command: Command = ["yolo", "export", f"model={DOTA_WEIGHTS}", "format=onnx"]
    models = {"checkpoint": DOTA_WEIGHTS, "ONNX": onnx_path}

    commands: dict[str, list[Command]] = {}
    for label, model in models.items():
        commands[f"yolo predict, {label}"] = [
            ["yolo", "predict", f"model={model}", f"source={image}", *run_location] for image in images
        ]
    for label, model in models.items():
        commands[f"picknet scan, {label}"] = [
            ["picknet", "scan", model, image, "--out", output_directory / "layer.gpkg"] for image in images
        ]
    return commands | {
        "runtime.Model": [["python", "-c", format_runtime_script(onnx_path, image)] for image in images],
        "picknet explain": [
            ["picknet", "explain", DOTA_WEIGHTS, image, "--out", output_directory]
            for image in (min(nwpu_directory.iterdir()), large_raster)
        ],
        "picknet submit": [
            ["picknet", "submit", onnx_path, directory, "--to", "dota", "--out", output_directory / "task1.zip"]
            for directory in (prepare_large_scenes() / "images", nwpu_directory)
        ],
        EVALUATE_ROW: [
            ["picknet", "evaluate", get_predictions_path(directory), directory / "labelTxt"]
            for directory in list_labeled_directories()
        ],
        "picknet check": [
            ["picknet", "check", data_yaml, "--sheet", output_directory / "sheet.jpg"]
            for data_yaml in (nwpu_yaml, "dota.yaml")
        ],
        "picknet convert": [
            ["picknet", "convert", data_yaml, "--to", "yolo", "--tile", 1024, "--out", output_directory]
            for data_yaml in (prepare_data_yaml("hit-uav"), subset_yaml)
        ],
        "yolo val": [
            ["yolo", "val", f"model={DOTA_WEIGHTS}", f"data={subset_yaml}", f"split={split}", *run_location]
            for split in ("val", "train")
        ],
        "yolo export": [export_command, [*export_command, "quantize=8", f"data={subset_yaml}"]],
        "picknet benchmark": [["picknet", "benchmark", model] for model in (onnx_path, DOTA_WEIGHTS)],
        "picknet --help": [["picknet", "--help"]],
    }


def main() -> None:
    """Run the benchmark and print its table."""
    parser = create_parser(__doc__)
    parser.add_argument("filters", nargs="*", metavar="FILTER", help="run only the rows whose name contains one")
    filters = parser.parse_args().filters
    onnx_path = prepare_export(DOTA_WEIGHTS, format="onnx")
    output_directory = prepare_work_path("commands")

    table = ResultTable("Command", "Small input", "Large input")
    for row_name, commands in build_commands(onnx_path, output_directory).items():
        if filters and not any(text in row_name for text in filters):
            continue
        if row_name == EVALUATE_ROW:
            prepare_predictions(onnx_path)
        cells = []
        for command in commands:
            shutil.rmtree(output_directory, ignore_errors=True)
            usage = measure_process(*command)
            cells.append(f"{usage.seconds:.1f} s, {usage.peak_gigabytes:.2f} GB")
        table.add_row(row_name, *cells)


if __name__ == "__main__":
    main()
