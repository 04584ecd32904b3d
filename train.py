"""Train PICK-Net with the arguments of `yolo train`: `python train.py data=dota.yaml epochs=50`."""

import sys

import ultralytics.cfg
from ultralytics.utils import ARGV

import pick_net  # noqa: F401  (patches Ultralytics if the start-up hook is disabled)

if __name__ == "__main__":
    ARGV[1:] = ["train", "model=picknet.yaml", *sys.argv[1:]]
    ultralytics.cfg.entrypoint()  # looked up after patching
