"""Argument definitions that several subcommands share."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

Subparsers: TypeAlias = "argparse._SubParsersAction[Any]"


def add_subcommand(subparsers: Subparsers, name: str, summary: str, examples: Sequence[str]) -> argparse.ArgumentParser:
    """Add and return the parser of a subcommand. Each of `examples` is an argument string for its help text."""
    epilog = "examples:\n" + "\n".join(f"  picknet {name} {example}" for example in examples)
    return subparsers.add_parser(
        name, help=summary, description=summary, epilog=epilog, formatter_class=argparse.RawDescriptionHelpFormatter
    )


def add_output_arguments(parser: argparse.ArgumentParser, output_help: str) -> None:
    """Add `--out` and `--overwrite`."""
    parser.add_argument("--out", type=Path, required=True, help=output_help)
    parser.add_argument("--overwrite", action="store_true", help="replace the output if it exists")


def add_detection_arguments(parser: argparse.ArgumentParser, default_confidence: float) -> None:
    """Add `model`, `source` and the options that `get_detection_options` reads."""
    parser.add_argument("model", type=Path, help="a PICK-Net checkpoint or export, or an Ultralytics YOLO-OBB model")
    parser.add_argument("source", type=Path, help="an image, a raster that GDAL can open, or a directory")
    group = parser.add_argument_group("detection (omitted options use the model's defaults)")
    group.add_argument("--conf", type=float, default=default_confidence, help="score threshold (default: %(default)s)")
    group.add_argument("--iou", type=float, help="NMS IoU threshold for boxes of one class")
    group.add_argument("--tile", type=int, metavar="PX", help="maximum tile size")
    group.add_argument("--overlap", type=int, metavar="PX", help="overlap between tiles")
    group.add_argument("--bands", type=int, nargs="+", metavar="N", help="bands to read, counted from 1, such as 3 2 1")
    group.add_argument("--gsd", type=float, metavar="M", help="resample georeferenced rasters to M meters per pixel")
    group.add_argument(
        "--scales", type=float, nargs="+", default=[1.0], metavar="X", help="scan at each scale and merge with NMS"
    )
    group.add_argument("--flips", action="store_true", help="flip test-time augmentation, at three times the cost")
    group.add_argument("--device", help="a torch device such as cpu or 0")
    group.add_argument("--scheduler", metavar="ADDRESS", help="distribute the tiles over this Dask cluster")


def get_detection_options(args: argparse.Namespace) -> dict[str, Any]:
    """Return the detection options as keyword arguments of `pick_net.scenes.scan`."""
    return {
        "confidence": args.conf,
        "iou": args.iou,
        "tile": args.tile,
        "overlap": args.overlap,
        "bands": args.bands,
        "gsd": args.gsd,
        "scales": args.scales,
        "flips": args.flips,
        "device": args.device,
        "scheduler": args.scheduler,
    }
