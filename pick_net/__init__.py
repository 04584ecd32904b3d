"""PICK-Net: rotated-object detection in overhead imagery. Importing the package registers it with Ultralytics."""

from pick_net.yolo.import_hook import install_import_hook

__version__ = "0.8.0"

install_import_hook()
