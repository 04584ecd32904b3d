"""The preview image of a scan: thumbnails of the first scenes with their detections, and the counts by class."""

from collections.abc import Sequence

import numpy as np

from pick_net.scenes.result import ScanResult
from pick_net.visualization.drawing import add_legend, build_contact_sheet, draw_polygons

PREVIEW_SUFFIX = ".preview.jpg"
_MAX_THUMBNAIL_COUNT = 9
_SINGLE_SCENE_THUMBNAIL_SIZE = 1600  # pixels
_MULTI_SCENE_THUMBNAIL_SIZE = 800


def select_thumbnail_sizes(scene_names: Sequence[str]) -> dict[str, int]:
    """Return the maximum thumbnail edge length in pixels for each scene that the preview shows."""
    size = _SINGLE_SCENE_THUMBNAIL_SIZE if len(scene_names) == 1 else _MULTI_SCENE_THUMBNAIL_SIZE
    return dict.fromkeys(scene_names[:_MAX_THUMBNAIL_COUNT], size)


def draw_preview(result: ScanResult) -> np.ndarray | None:
    """Return the RGB preview (H, W, 3), or None if no scene has a thumbnail."""
    images = [
        draw_polygons(scene.thumbnail, scene.quads * scene.thumbnail.shape[1::-1] / scene.size, scene.classes)
        for scene in result.scenes.values()
        if scene.thumbnail is not None
    ]
    if not images:
        return None
    legend = {result.names.index(name): f"{name} {count}" for name, count in result.counts.most_common()}
    return add_legend(build_contact_sheet(images), legend)
