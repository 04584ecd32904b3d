"""`picknet scan`: detection in full scenes, written as a GIS layer."""

import argparse
import sys
from pathlib import Path

from pick_net.cli.arguments import (
    Subparsers,
    add_detection_arguments,
    add_output_arguments,
    add_subcommand,
    get_detection_options,
)
from pick_net.structures.scores import DEFAULT_CONFIDENCE


def add_parser(subparsers: Subparsers) -> argparse.ArgumentParser:
    """Add and return the parser of `picknet scan`."""
    examples = [
        "best.pt harbor.tif --out ships.gpkg",
        "best.onnx scenes/ --aoi port.geojson --bands 3 2 1 --out ships.csv",
    ]
    parser = add_subcommand(subparsers, "scan", "Detect the objects in full scenes and write a GIS layer.", examples)
    add_detection_arguments(parser, DEFAULT_CONFIDENCE)
    parser.add_argument("--aoi", type=Path, metavar="FILE", help="the area of interest: polygons in any CRS")
    parser.add_argument("--crs", help="the CRS of rasters that have a transform and no CRS, such as EPSG:32633")
    parser.add_argument(
        "--separate", action="store_true", help="keep each image's objects, as for several dates; do not mosaic them"
    )
    add_output_arguments(parser, "a .gpkg, .shp, .geojson or .csv file")
    return parser


def run_command(args: argparse.Namespace) -> int:
    """Scan the scenes and print the counts by class. The exit status is 1 if any scene failed."""
    from pick_net.scenes import scan

    result = scan(
        args.model,
        args.source,
        args.out,
        aoi=args.aoi,
        crs=args.crs,
        separate=args.separate,
        overwrite=args.overwrite,
        **get_detection_options(args),
    )
    counts = result.counts
    for name, count in counts.most_common():
        print(f"{count:>8}  {name}")
    resumed_note = f", {result.resumed_count} of them from an earlier run" if result.resumed_count else ""
    print(f"{counts.total():>8}  objects in {len(result.scenes)} scenes{resumed_note}")
    non_georeferenced_count = sum(scene.georeference is None for scene in result.scenes.values())
    if non_georeferenced_count:
        print(f"{non_georeferenced_count} scenes are not georeferenced, so their coordinates and sizes are in pixels.")
    print("Wrote " + ", ".join(map(str, result.output_paths)))
    if not result.failures:
        return 0
    print(f"{len(result.failures)} scenes failed: {', '.join(result.failures)}", file=sys.stderr)
    return 1
