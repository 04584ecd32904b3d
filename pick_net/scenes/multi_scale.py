"""Multi-scale inference on one scene."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

import numpy as np

from pick_net.errors import InputError
from pick_net.io.georeference import Georeference
from pick_net.io.image_files import open_image_source
from pick_net.io.image_source import ArraySource, ImageSource
from pick_net.io.input_size import compute_input_size
from pick_net.io.raster_source import RasterSource
from pick_net.io.warping import map_to_file_pixels, warp_to_ground
from pick_net.ops.boxes import xyxy_to_quads
from pick_net.ops.tiling import Tile, Window
from pick_net.runtime.detector import Detector, TileCandidates, TileReadCallback
from pick_net.scenes.aoi import AreaOfInterest
from pick_net.scenes.executors import TileExecutor
from pick_net.scenes.halo import Halo, HaloView, find_owned_detections
from pick_net.scenes.mosaic import Neighborhood
from pick_net.scenes.progress import ScanProgress
from pick_net.scenes.result import SceneDetections
from pick_net.scenes.thumbnail import ThumbnailBuilder
from pick_net.structures.detections import Detections
from pick_net.structures.input_config import FILL_VALUE
from pick_net.visualization.drawing import compute_thumbnail_size, read_thumbnail

MAX_COARSE_IMAGE_BYTES = 128_000_000
"""The largest coarse image that is assembled in memory. A larger one is read from the raster, tile by tile."""


@dataclass(frozen=True)
class _OpenScene:
    """An image file. `source` is `file_source` after any warp, and `neighborhood` is set for a sheet of a mosaic."""

    path: Path
    file_source: ImageSource
    source: ImageSource
    georeference: Georeference | None
    neighborhood: Neighborhood | None


@dataclass(frozen=True)
class MultiScaleScanner:
    """Detects objects at each of `scales`, relative to the model's input size, and merges the passes with NMS."""

    detector: Detector
    executor: TileExecutor
    progress: ScanProgress
    scales: Sequence[float] = (1.0,)
    aoi: AreaOfInterest | None = None
    default_crs: str | None = None

    def scan_scene(
        self, path: Path, max_thumbnail_size: int | None = None, neighborhood: Neighborhood | None = None
    ) -> SceneDetections:
        """Return the detections in an image file, with a thumbnail if its maximum edge length is given.

        With a `neighborhood`, an object on the image's edge is completed with the pixels of its neighbors.
        """
        with self._open_source(path) as source:
            georeference = source.georeference if isinstance(source, RasterSource) else None
            if self.aoi and not georeference:
                raise InputError(f"{path} is not georeferenced, so `aoi` cannot be applied to it")
            scene = _OpenScene(path, source, warp_to_ground(source), georeference, neighborhood)
            return self._scan_scales(scene, max_thumbnail_size)

    def _open_source(self, path: Path) -> ImageSource:
        return open_image_source(path, self.detector.model.input_config, self.default_crs)

    def _scan_scales(self, scene: _OpenScene, max_thumbnail_size: int | None) -> SceneDetections:
        source = scene.source
        source_size = (source.width, source.height)
        base_size = np.array(compute_input_size(source, self.detector.model.input_config, self.detector.tile_size))
        pass_detections = []
        thumbnail = None
        for pass_number, scale in enumerate(sorted(self.scales), 1):
            is_finest_pass = pass_number == len(self.scales)
            thumbnail_size = None
            if max_thumbnail_size and is_finest_pass and source is scene.file_source:
                thumbnail_size = compute_thumbnail_size(source, max_thumbnail_size)
            view = self.detector.resample_source(source, scale)
            if scene.neighborhood:
                detections = self._scan_with_halo(scene, view, Halo.from_neighborhood(scene.neighborhood, view, scale))
            else:
                detections, thumbnail = self._scan_view(scene, view, np.array([0, 0, *source_size]), thumbnail_size)
            pass_detections.append(detections.rescale(*base_size / view.size))
        if max_thumbnail_size and thumbnail is None:
            thumbnail = read_thumbnail(scene.file_source, max_thumbnail_size)

        detections = pass_detections[0]
        if len(pass_detections) > 1:
            detections = self.detector.apply_nms(Detections.concatenate(pass_detections))
        quads = map_to_file_pixels(source, detections.quads / base_size * source_size)
        keep_mask = np.ones(len(quads), dtype=bool)
        if self.aoi and scene.georeference:
            keep_mask = self.aoi.contains_points(quads.mean(axis=1), scene.georeference)
        return SceneDetections(
            quads=quads[keep_mask],
            scores=detections.scores[keep_mask],
            classes=detections.classes[keep_mask],
            size=scene.file_source.size,
            georeference=scene.georeference,
            thumbnail=thumbnail,
        )

    def _scan_with_halo(self, scene: _OpenScene, view: ImageSource, halo: Halo) -> Detections:
        """Return the detections in the pixels of `view`, except those that belong to a neighbor."""
        bounds = np.multiply(halo.widths, (-1, -1, 1, 1)) + np.array([0, 0, *view.size])
        with closing(HaloView(view, halo, self.detector.model.input_config.channels, self._open_source)) as halo_view:
            detections, _ = self._scan_view(scene, halo_view, bounds / np.tile(view.scale, 2), None)
        detections = replace(detections, boxes=detections.boxes + np.pad(bounds[:2], (0, 3)))
        margin = self.detector.postprocess_config.tile_merge.valid_region_margin
        return detections[find_owned_detections(detections, view, halo, margin)]

    def _scan_view(
        self, scene: _OpenScene, view: ImageSource, bounds: np.ndarray, thumbnail_size: tuple[int, int] | None
    ) -> tuple[Detections, np.ndarray | None]:
        """Return the detections in the pixels of `view`, and the thumbnail if the tiles were sufficient to build it.

        `bounds` (4,) is the xyxy extent of `view` in the pixels of `scene.source`.
        """
        all_tiles = self.detector.compute_tiles(view)
        tiles = self._select_aoi_tiles(scene, view, bounds, all_tiles)
        thumbnail_builder = None
        coarse_builder = None
        if self.executor.reads_locally and len(tiles) == len(all_tiles):
            thumbnail_builder = self._create_builder(view, thumbnail_size)
            coarse_builder = self._create_builder(view, self._get_in_memory_coarse_size(view))

        def on_tile_read(window: Window, pixels: np.ndarray | None) -> None:
            for builder in (thumbnail_builder, coarse_builder):
                if builder:
                    builder.add_tile(window, pixels)

        def predict_coarse_tiles(
            coarse_view: ImageSource, coarse_tiles: list[Tile], callback: TileReadCallback | None
        ) -> Iterable[TileCandidates]:
            coarse_tiles = self._select_aoi_tiles(scene, coarse_view, bounds, coarse_tiles)
            if coarse_builder:
                coarse_tiles = [tile for tile in coarse_tiles if _has_data(coarse_view, tile.window)]
            return self.executor.predict_tiles(scene.path, coarse_view, coarse_tiles, callback)

        candidates = self.executor.predict_tiles(scene.path, view, tiles, on_tile_read)
        detections = self.detector.merge_candidates(self.progress.track_pass(candidates, len(tiles)))
        coarse_image = ArraySource(view.name, coarse_builder.pixels) if coarse_builder else None
        detections = self.detector.add_coarse_pass(detections, view, predict_coarse_tiles, coarse_image)
        return detections, thumbnail_builder.pixels if thumbnail_builder else None

    def _select_aoi_tiles(
        self, scene: _OpenScene, view: ImageSource, bounds: np.ndarray, tiles: list[Tile]
    ) -> list[Tile]:
        """Return the `tiles` of `view`, whose extent is `bounds`, that intersect the AOI."""
        if not (self.aoi and scene.georeference):
            return tiles
        relative_quads = xyxy_to_quads(np.array([tile.window for tile in tiles])) / view.size
        tile_quads = map_to_file_pixels(scene.source, bounds[:2] + relative_quads * (bounds[2:] - bounds[:2]))
        return list(compress(tiles, self.aoi.intersects_quads(tile_quads, scene.georeference)))

    def _create_builder(self, view: ImageSource, size: tuple[int, int] | None) -> ThumbnailBuilder | None:
        """Return None if `size` is None, or if it would require upsampling the tiles of `view`."""
        if size is None or size[0] > view.size[0] or size[1] > view.size[1]:
            return None
        return ThumbnailBuilder(view.size, size, self.detector.model.input_config.channels)

    def _get_in_memory_coarse_size(self, view: ImageSource) -> tuple[int, int] | None:
        """Return the size of the coarse image if it should be assembled from the tiles of `view`."""
        if isinstance(view, ArraySource):  # already in memory
            return None
        size = self.detector.compute_coarse_size(view)
        if size is None or size[0] * size[1] * self.detector.model.input_config.channels > MAX_COARSE_IMAGE_BYTES:
            return None
        return size


def _has_data(view: ImageSource, window: Window) -> bool:
    """Return whether `window` of an assembled image differs from the fill value of nodata tiles."""
    pixels = view.read_window(window)
    return pixels is not None and bool((pixels != FILL_VALUE).any())
