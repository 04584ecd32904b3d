"""`picknet benchmark`: a table of a model's latency, memory, file size and mAP in each installed runtime."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from pick_net.cli.arguments import Subparsers, add_subcommand
from pick_net.errors import InputError
from pick_net.ops.tiling import STRIDE, TILE_SIZE_RANGE
from pick_net.utils.resources import build_missing_model_error, resolve_model_path
from pick_net.utils.tables import format_row

if TYPE_CHECKING:
    from pick_net.data.dataset import Dataset
    from pick_net.export.profiling import ModelProfile

_COLUMN_HEADERS = ("runtime", "tile", "ms (quartiles)", "memory, MB", "size, MB", "mAP50", "mAP50-95")
_COLUMN_WIDTHS = (14, 11, 25, 10, 8, 6, 8)


def add_parser(subparsers: Subparsers) -> argparse.ArgumentParser:
    """Add and return the parser of `picknet benchmark`."""
    summary = "Measure latency, memory, file size and mAP in each installed runtime."
    parser = add_subcommand(subparsers, "benchmark", summary, examples=["best.pt", "best.onnx --data data.yaml"])
    parser.add_argument("model", type=Path, help="a checkpoint, which is exported to each runtime, or one export")
    parser.add_argument("--data", help="a data YAML, for mAP on its val split and for INT8 calibration")
    parser.add_argument("--imgsz", type=int, metavar="PX", help="the tile size (default: the model's)")
    return parser


def run_command(args: argparse.Namespace) -> int:
    """Print one table row per runtime. The exit status is 1 if a supported export failed."""
    from pick_net.cli.datasets import open_dataset
    from pick_net.export.profiling import ModelProfiler

    model_path = resolve_model_path(args.model)
    if not model_path.exists():
        raise build_missing_model_error(model_path)
    if args.imgsz is not None and args.imgsz not in TILE_SIZE_RANGE[::STRIDE]:
        limits = f"from {TILE_SIZE_RANGE[0]} to {TILE_SIZE_RANGE[-1]}"
        raise InputError(f"--imgsz must be a multiple of {STRIDE} {limits}, got {args.imgsz}")
    dataset = open_dataset(args.data) if args.data else None
    print(format_row(_COLUMN_HEADERS, _COLUMN_WIDTHS))
    if model_path.suffix.lower() == ".pt":
        return _print_checkpoint_profiles(model_path, args.imgsz, dataset)
    _print_profile("as exported", ModelProfiler(args.imgsz, dataset).profile_file(model_path))
    return 0


def _print_checkpoint_profiles(checkpoint_path: Path, tile_size: int | None, dataset: "Dataset | None") -> int:
    """Print one row per runtime, and return 1 if a supported export failed."""
    from pick_net.export.profiling import ExportFailedError, ModelProfiler, UnsupportedExportError, list_export_options
    from pick_net.yolo.api import export_quietly
    from pick_net.yolo.backend import load_picknet_checkpoint

    profiler = ModelProfiler(tile_size or load_picknet_checkpoint(checkpoint_path).input_config.tile_size, dataset)
    _print_profile("pytorch", profiler.profile_file(checkpoint_path))
    exit_status = 0
    for runtime_name, options in list_export_options(dataset.config.file if dataset else None).items():
        try:
            _print_profile(runtime_name, profiler.profile_export(checkpoint_path, export_quietly, options))
        except UnsupportedExportError as error:
            _print_error(runtime_name, error)
        except ExportFailedError as error:
            _print_error(runtime_name, error)
            exit_status = 1
    return exit_status


def _print_profile(runtime_name: str, profile: "ModelProfile") -> None:
    width, height = profile.tile_size
    lower_quartile, median, upper_quartile = profile.latency_quartiles_ms
    cells = [
        runtime_name,
        f"{width}×{height}",
        f"{median:.1f} ({lower_quartile:.1f} to {upper_quartile:.1f})",
        f"{profile.memory_bytes / 1e6:.0f}",
        f"{profile.file_bytes / 1e6:.1f}",
        *("-" if value is None else f"{value:.3f}" for value in (profile.map50, profile.map50_95)),
    ]
    print(format_row(cells, _COLUMN_WIDTHS), flush=True)


def _print_error(runtime_name: str, error: Exception) -> None:
    print(format_row([runtime_name, error], [_COLUMN_WIDTHS[0], 0]), flush=True)
