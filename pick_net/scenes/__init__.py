"""Tiled inference on large images and rasters, with the detections written as a GIS layer."""

from pick_net.scenes.config import ScanConfig
from pick_net.scenes.result import ScanResult, SceneDetections
from pick_net.scenes.scanner import scan

__all__ = ["ScanConfig", "ScanResult", "SceneDetections", "scan"]
