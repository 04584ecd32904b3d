"""`picknet explain`: plots of the activations of DSP, DCP, DOP and PIC."""

import argparse
from pathlib import Path

from pick_net.cli.arguments import Subparsers, add_subcommand


def add_parser(subparsers: Subparsers) -> argparse.ArgumentParser:
    """Add and return the parser of `picknet explain`."""
    summary = "Plot the activations of the model's DSP, DCP, DOP and PIC modules."
    examples = ["best.pt harbor.jpg", "best.pt data.yaml --out activations"]
    parser = add_subcommand(subparsers, "explain", summary, examples)
    parser.add_argument("model", type=Path, help="a PICK-Net checkpoint")
    parser.add_argument("source", help="an image; or a directory or data YAML, for a summary plot of its images")
    parser.add_argument(
        "--out", type=Path, default=Path("runs/explain"), help="the output directory (default: %(default)s)"
    )
    return parser


def run_command(args: argparse.Namespace) -> int:
    """Write the plots of one image, or the summary plot of several."""
    from tqdm import tqdm

    from pick_net.cli.datasets import is_data_yaml, open_dataset
    from pick_net.explain import Explainer
    from pick_net.explain.plots import save_image_plots, save_summary_plot
    from pick_net.scenes.discovery import find_image_paths

    if is_data_yaml(args.source):
        image_paths = [sample.image_path for sample in open_dataset(args.source).load_split("val")]
    else:
        image_paths = list(find_image_paths(Path(args.source)).values())
    explainer = Explainer(args.model)
    if len(image_paths) == 1:
        output_paths = save_image_plots(explainer(image_paths[0]), explainer.names, args.out / image_paths[0].stem)
    else:
        activations = [explainer(path).regions for path in tqdm(image_paths, desc="Explaining")]
        output_paths = [save_summary_plot(activations, explainer.names, args.out / Path(args.source).absolute().stem)]
    print("Wrote " + ", ".join(map(str, output_paths)))
    return 0
