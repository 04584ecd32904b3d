"""`picknet evaluate`: evaluation of DOTA Task 1 files against ground truth."""

import argparse
import json
from pathlib import Path

from pick_net.cli.arguments import Subparsers, add_subcommand
from pick_net.errors import InputError
from pick_net.structures.scores import DEFAULT_CONFIDENCE


def add_parser(subparsers: Subparsers) -> argparse.ArgumentParser:
    """Add and return the parser of `picknet evaluate`."""
    examples = ["results.zip val/labelTxt --protocol dota", "runs/obb/val/predictions data.yaml --json scores.json"]
    parser = add_subcommand(subparsers, "evaluate", "Evaluate any detector's DOTA Task 1 files.", examples)
    parser.add_argument("predictions", type=Path, help="a directory or zip file of Task1_<class>.txt files")
    parser.add_argument("truth", help="the ground truth: a directory of label files, or a data YAML")
    parser.add_argument(
        "--protocol",
        choices=["area", "dota"],
        default="area",
        help="AP as the area under the precision-recall curve (default), or as DOTA's 11-point mean",
    )
    parser.add_argument("--split", default="val", help="the split of a data YAML (default: %(default)s)")
    parser.add_argument(
        "--conf",
        type=float,
        default=DEFAULT_CONFIDENCE,
        help="score threshold for the counts and the confusion matrix (default: %(default)s)",
    )
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the metrics to this file")
    parser.add_argument("--plots", type=Path, metavar="DIRECTORY", help="also write the plots to this directory")
    return parser


def run_command(args: argparse.Namespace) -> int:
    """Print the evaluation report, and write it as JSON or plots if requested."""
    from pick_net.annotations.diagnostics import Diagnostics
    from pick_net.cli.datasets import is_data_yaml, log_warnings, open_dataset
    from pick_net.evaluation.dota_task1 import group_detections_by_image, read_task1
    from pick_net.evaluation.ground_truth_set import load_directory_ground_truth, load_split_ground_truth
    from pick_net.evaluation.report import compute_report
    from pick_net.utils.filesystem import atomic_write

    task1_files = read_task1(args.predictions)
    if is_data_yaml(args.truth):
        dataset = open_dataset(args.truth)
        diagnostics = dataset.diagnostics
        ground_truth_set = load_split_ground_truth(dataset, args.split)
    else:
        diagnostics = Diagnostics()
        ground_truth_set = load_directory_ground_truth(Path(args.truth), diagnostics)
    ground_truths = list(ground_truth_set.by_image.values())
    if not any(len(ground_truth) for ground_truth in ground_truths):
        raise InputError(f"{args.truth} contains no ground truth objects")
    detections = group_detections_by_image(task1_files, ground_truth_set, diagnostics)
    log_warnings(diagnostics)

    report = compute_report(detections, ground_truths, ground_truth_set.names, args.conf, args.protocol)
    print(report.format_summary())
    if args.json:
        with atomic_write(args.json) as temporary_path:
            temporary_path.write_text(json.dumps(report.to_dict(), indent=1))
    if args.plots:
        from pick_net.evaluation.plots import save_plots  # imports Matplotlib

        save_plots(report, args.plots)
    return 0
