"""The results of a scan."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pick_net.io.georeference import Georeference
from pick_net.structures.detections import PolygonDetections


@dataclass(frozen=True, kw_only=True)
class SceneDetections(PolygonDetections):
    """The detections of one scene, in the pixel coordinates of its file.

    Attributes:
        size: The (width, height) of the scene in pixels.
        georeference: None if the scene is not georeferenced.
        thumbnail: Pixels (H, W, C) of a scene that is shown in the preview image, and otherwise None.
    """

    size: tuple[int, int]
    georeference: Georeference | None
    thumbnail: np.ndarray | None = field(default=None, repr=False)


@dataclass
class ScanResult:
    """The return value of `scan`. A scene's name is its path relative to the source directory.

    Attributes:
        names: The class names, by class index.
        scenes: The detections, by scene name.
        failures: The error message of each scene that could not be scanned, by scene name.
        resumed_count: The number of scenes that were loaded from the result cache of an earlier run.
        merged_count: The number of detections that were removed because another sheet has the same object.
        output_paths: The layer files and the preview image that were written.
    """

    names: list[str]
    scenes: dict[str, SceneDetections] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)
    resumed_count: int = 0
    output_paths: list[Path] = field(default_factory=list)
    merged_count: int = 0

    @property
    def counts(self) -> Counter[str]:
        """The number of detections in all scenes, by class name."""
        return Counter(self.names[class_id] for scene in self.scenes.values() for class_id in scene.classes)
