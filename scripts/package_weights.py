"""Copy a finished checkpoint into the package, in fp16 and without local paths.

python scripts/package_weights.py runs/obb/train/weights/last.pt picknet-n-dota.pt
"""

import argparse
from pathlib import Path

import torch
from ultralytics import YOLO

import pick_net
from pick_net.utils.filesystem import atomic_write

WEIGHTS_DIRECTORY = Path(pick_net.__file__).with_name("weights")
PATH_ARGUMENTS = ("data", "model", "pretrained", "project", "name", "save_dir", "resume", "cfg")


def main() -> None:
    """Parse the command line and write the packaged checkpoint."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkpoint", type=Path, help="the last.pt or best.pt of a finished run")
    parser.add_argument("name", help="the file name in pick_net/weights, such as picknet-n-dota.pt")
    arguments = parser.parse_args()
    if Path(arguments.name).name != arguments.name or not arguments.name.endswith(".pt"):
        parser.error(f"name must be a file name that ends in .pt, got {arguments.name!r}")
    if not arguments.checkpoint.is_file():
        parser.error(f"checkpoint {arguments.checkpoint} is not a file")

    checkpoint = YOLO(arguments.checkpoint).ckpt
    if checkpoint.get("position"):
        parser.error(f"checkpoint {arguments.checkpoint} belongs to an unfinished run")
    train_args = {key: value for key, value in checkpoint["train_args"].items() if key not in PATH_ARGUMENTS}
    with atomic_write(WEIGHTS_DIRECTORY / arguments.name) as temporary_path:
        torch.save(checkpoint | {"model": checkpoint["model"].half(), "train_args": train_args}, temporary_path)


if __name__ == "__main__":
    main()
