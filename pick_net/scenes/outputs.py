"""The output files of a scan: one or two layers, and a preview image."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pick_net.errors import InputError
from pick_net.scenes.preview import PREVIEW_SUFFIX, draw_preview
from pick_net.scenes.result import ScanResult
from pick_net.scenes.writer import list_sidecar_paths, write_layer
from pick_net.utils.filesystem import atomic_write, lock_output, validate_output_path
from pick_net.visualization.drawing import save_image


@contextmanager
def reserve_outputs(layer_path: Path, overwrite: bool) -> Iterator[None]:
    """Lock the outputs for the duration of a scan, and raise before it starts if `write_outputs` would fail."""
    layer_paths = _list_layer_paths(layer_path)
    with lock_output(layer_path):
        for path in layer_paths:
            if path.is_dir():
                raise InputError(f"{path} is a directory. Choose another name for the layer.")
            validate_output_path(path, overwrite)
        yield


def write_outputs(result: ScanResult, layer_path: Path, overwrite: bool) -> list[Path]:
    """Replace all files of a previous scan with the layer and the preview image in one transaction. Return their paths.

    If only some scenes are georeferenced, the others are written to a second layer, `<stem>.pixels<suffix>`.
    """
    georeferenced_scenes = {name: scene for name, scene in result.scenes.items() if scene.georeference}
    pixel_scenes = {name: scene for name, scene in result.scenes.items() if not scene.georeference}
    scenes_by_path = {layer_path: georeferenced_scenes or pixel_scenes}
    if georeferenced_scenes and pixel_scenes:
        scenes_by_path[_get_pixel_layer_path(layer_path)] = pixel_scenes
    preview = draw_preview(result)
    preview_path = layer_path.with_name(layer_path.name + PREVIEW_SUFFIX)
    stale_paths = [path for path in (*_list_layer_paths(layer_path), preview_path) if path != layer_path]
    # Another program may have created a file during the scan, so the paths are validated again.
    with reserve_outputs(layer_path, overwrite), atomic_write(layer_path, stale_paths) as temporary_path:
        for path, scenes in scenes_by_path.items():
            write_layer(temporary_path.with_name(path.name), scenes, result.names)
        if preview is not None:
            save_image(temporary_path.with_name(preview_path.name), preview)
    return [*scenes_by_path] if preview is None else [*scenes_by_path, preview_path]


def _get_pixel_layer_path(layer_path: Path) -> Path:
    return layer_path.with_stem(f"{layer_path.stem}.pixels")


def _list_layer_paths(layer_path: Path) -> list[Path]:
    """Return the paths of both layers and of their sidecar files."""
    main_paths = (layer_path, _get_pixel_layer_path(layer_path))
    return [path for main_path in main_paths for path in (main_path, *list_sidecar_paths(main_path))]
