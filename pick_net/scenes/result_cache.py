"""An on-disk cache of finished scenes, from which an interrupted scan resumes."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

import pick_net
from pick_net.io.georeference import Georeference
from pick_net.scenes.config import ScanConfig
from pick_net.scenes.fingerprints import compute_digest, read_file_fingerprint, read_image_fingerprint
from pick_net.scenes.mosaic import Mosaic
from pick_net.scenes.result import SceneDetections
from pick_net.utils.filesystem import atomic_write

_CACHE_FORMAT = 3
"""Part of each cache key, so that an entry of another format is a cache miss. Increment it when entries change."""


class ResultCache:
    """One NPZ file for each scene of `image_paths`, by name, in the directory `<layer_path>.progress`.

    A cache key covers the scan parameters, and the fingerprints of the model, the AOI, the image and its neighbors in
    `mosaic`. The keys are computed on construction, so a file that changes during its scan is a miss in the next run.
    """

    def __init__(
        self, layer_path: Path, config: ScanConfig, image_paths: Mapping[str, Path], mosaic: Mosaic | None = None
    ) -> None:
        self._directory = layer_path.with_name(f"{layer_path.name}.progress")
        aoi_fingerprint = read_file_fingerprint(config.aoi) if config.aoi else None
        scan_key = (_CACHE_FORMAT, pick_net.__version__, config, read_file_fingerprint(config.model), aoi_fingerprint)
        fingerprints = {path.absolute(): read_image_fingerprint(path) for path in image_paths.values()}
        self._entry_paths = {}
        for name, path in image_paths.items():
            neighborhood = mosaic.get_neighborhood(name) if mosaic else None
            neighbor_keys = [fingerprints[sheet.path] for sheet in neighborhood.neighbors] if neighborhood else []
            key = compute_digest((scan_key, fingerprints[path.absolute()], neighbor_keys))
            self._entry_paths[name] = self._directory / f"{key}.npz"

    def save_scene(self, name: str, scene: SceneDetections) -> None:
        """Write the entry of the scene `name` atomically."""
        arrays = {"quads": scene.quads, "scores": scene.scores, "classes": scene.classes, "size": np.array(scene.size)}
        if scene.georeference:
            arrays["georeference"] = np.array(scene.georeference.to_json())
        if scene.thumbnail is not None:
            arrays["thumbnail"] = scene.thumbnail
        with atomic_write(self._entry_paths[name]) as temporary_path:
            np.savez(temporary_path, allow_pickle=False, **arrays)

    def load_scenes(self) -> dict[str, SceneDetections]:
        """Return the scenes that have a readable entry, by name."""
        entries = {name: _read_entry(path) for name, path in self._entry_paths.items()}
        return {name: scene for name, scene in entries.items() if scene is not None}

    def remove_directory(self) -> None:
        """Delete all entries, including those of other scan parameters."""
        shutil.rmtree(self._directory, ignore_errors=True)


def _read_entry(path: Path) -> SceneDetections | None:
    """Return None if the file is missing or damaged."""
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            return SceneDetections(
                quads=arrays["quads"],
                scores=arrays["scores"],
                classes=arrays["classes"],
                size=tuple(arrays["size"].tolist()),
                georeference=Georeference.from_json(str(arrays["georeference"])) if "georeference" in arrays else None,
                thumbnail=arrays.get("thumbnail"),
            )
    except (OSError, EOFError, ValueError, BadZipFile):
        return None
