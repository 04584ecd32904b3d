"""`picknet submit`: a submission file for the DOTA or FAIR1M evaluation server."""

import argparse

from pick_net.cli.arguments import (
    Subparsers,
    add_detection_arguments,
    add_output_arguments,
    add_subcommand,
    get_detection_options,
)
from pick_net.structures.scores import EVALUATION_CONFIDENCE


def add_parser(subparsers: Subparsers) -> argparse.ArgumentParser:
    """Add and return the parser of `picknet submit`."""
    examples = ["best.pt dota/test/images --to dota --out task1.zip", "best.pt fair1m/test --to fair1m --out test.zip"]
    parser = add_subcommand(subparsers, "submit", "Scan full scenes and write a benchmark submission.", examples)
    add_detection_arguments(parser, EVALUATION_CONFIDENCE)
    parser.add_argument("--to", choices=["dota", "fair1m"], required=True, help="dota is Task 1")
    add_output_arguments(parser, "a zip file or a directory")
    return parser


def run_command(args: argparse.Namespace) -> int:
    """Scan the scenes and write the submission."""
    from pick_net.scenes import scan
    from pick_net.scenes.config import ScanConfig
    from pick_net.scenes.submission import reserve_submission, select_class_names, write_submission

    with reserve_submission(args.source, args.out, args.overwrite):
        # A model without the benchmark's classes is rejected before the scan, which can take hours.
        select_class_names(ScanConfig(args.model, device=args.device).build_detector().model.names, args.to)
        result = scan(args.model, args.source, separate=True, **get_detection_options(args))
        write_submission(result, benchmark=args.to, output_path=args.out)
    print(f"Wrote {args.out}: {result.counts.total()} detections in {len(result.scenes)} images")
    return 0
