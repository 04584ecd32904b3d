"""`picknet check`: data set statistics and diagnostics."""

import argparse
from pathlib import Path

from pick_net.cli.arguments import Subparsers, add_subcommand
from pick_net.errors import InputError, OutputError

_SHEET_SUFFIXES = (".jpg", ".jpeg", ".png")


def add_parser(subparsers: Subparsers) -> argparse.ArgumentParser:
    """Add and return the parser of `picknet check`."""
    summary = "Read a data set and report its statistics, errors and warnings."
    parser = add_subcommand(subparsers, "check", summary, examples=["data.yaml"])
    parser.add_argument("data", help="a data YAML")
    parser.add_argument("--sheet", type=Path, help="the contact sheet to write (default: runs/check/NAME.jpg)")
    return parser


def run_command(args: argparse.Namespace) -> int:
    """Print the statistics and diagnostics, and write the contact sheet. The exit status is 1 for any error."""
    from pick_net.cli.datasets import open_dataset
    from pick_net.data.preview import draw_dataset_preview
    from pick_net.data.splits import find_shared_images
    from pick_net.data.statistics import format_statistics
    from pick_net.visualization.drawing import save_image

    dataset = open_dataset(args.data)
    config = dataset.config
    diagnostics = dataset.diagnostics
    sheet_path = args.sheet or Path("runs", "check", f"{config.file.stem}.jpg")
    if sheet_path.suffix.lower() not in _SHEET_SUFFIXES:
        raise InputError(f"--sheet must be a .jpg or .png file, got {sheet_path}")
    splits = {name: dataset.read_split(name) for name in dataset.split_names}
    print(format_statistics(splits, config.names))
    diagnostics.warnings.extend(find_shared_images(splits, diagnostics))
    if any(splits.values()):
        try:
            save_image(sheet_path, draw_dataset_preview(splits, config.names, config.bands))
            print(f"Contact sheet: {sheet_path}")
        except InputError as error:
            diagnostics.errors.append(str(error))
        except OutputError as error:
            messages = diagnostics.errors if args.sheet else diagnostics.warnings
            messages.append(f"{error}. Choose another path with --sheet.")

    unique_errors = list(dict.fromkeys(diagnostics.errors))
    print(f"\n{len(unique_errors)} errors, {len(diagnostics.warnings)} warnings")
    for message in unique_errors:
        print(f"error: {message}")
    for message in diagnostics.warnings:
        print(f"warning: {message}")
    return 1 if unique_errors else 0
