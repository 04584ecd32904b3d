"""`picknet convert`: conversion of a data set to another annotation format."""

import argparse
from pathlib import Path

from pick_net.cli.arguments import Subparsers, add_subcommand
from pick_net.errors import InputError
from pick_net.ops.tiling import TILE_SIZE_RANGE

_DEFAULT_OVERLAP_DIVISOR = 5


def add_parser(subparsers: Subparsers) -> argparse.ArgumentParser:
    """Add and return the parser of `picknet convert`."""
    summary = "Write a data set in another format, as full images or as tiles."
    examples = ["data.yaml --to coco --out ships-coco", "dota.yaml --to yolo --tile 1024 --out dota-tiles"]
    parser = add_subcommand(subparsers, "convert", summary, examples)
    parser.add_argument("data", help="a data YAML")
    parser.add_argument(
        "--to",
        choices=["yolo", "dota", "coco"],
        required=True,
        help="yolo is YOLO-OBB, which has no difficult flag and needs boxes clipped to the image",
    )
    parser.add_argument("--out", type=Path, required=True, help="a new or empty directory")
    parser.add_argument("--tile", type=int, metavar="PX", help="split the images into tiles of at most this size")
    parser.add_argument("--overlap", type=int, metavar="PX", help="overlap between tiles (default: a fifth of --tile)")
    return parser


def run_command(args: argparse.Namespace) -> int:
    """Write the converted data set, and print what was written or changed."""
    from pick_net.cli.datasets import log_warnings, open_dataset
    from pick_net.data.convert import convert_dataset

    tile_overlap = _resolve_tile_overlap(args.tile, args.overlap)
    dataset = open_dataset(args.data)
    counts = convert_dataset(
        dataset,
        output_directory=args.out,
        output_format=args.to,
        tile_size=args.tile,
        tile_overlap=tile_overlap,
    )
    log_warnings(dataset.diagnostics)
    for description, count in counts.items():
        print(f"{count} {description}")
    print(f"Wrote {args.out / 'data.yaml'}")
    return 0


def _resolve_tile_overlap(tile_size: int | None, tile_overlap: int | None) -> int:
    """Validate `--tile` and `--overlap`, and return the overlap in pixels."""
    if tile_size is None:
        return 0
    if tile_size < TILE_SIZE_RANGE[0]:
        raise InputError(f"--tile must be at least {TILE_SIZE_RANGE[0]}, got {tile_size}")
    if tile_overlap is None:
        return tile_size // _DEFAULT_OVERLAP_DIVISOR
    if not 0 <= tile_overlap <= tile_size // 2:
        raise InputError(f"--overlap must be from 0 to half of --tile ({tile_size // 2}), got {tile_overlap}")
    return tile_overlap
