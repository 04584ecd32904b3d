"""The task that a Dask worker runs, and the detector and image sources that it caches between tasks."""

import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pick_net.errors import InputError
from pick_net.io.image_files import open_image_source
from pick_net.io.image_source import ImageSource
from pick_net.io.warping import warp_to_ground
from pick_net.ops.tiling import Tile
from pick_net.runtime.detector import Detector, TileCandidates
from pick_net.scenes.config import ScanConfig
from pick_net.scenes.executors import LocalExecutor
from pick_net.scenes.halo import Halo, HaloView

_MAX_OPEN_SOURCES = 2


class _WorkerCache:
    """The detector and the most recently used image sources of one scan."""

    def __init__(self) -> None:
        self._scan_id: str | None = None
        self._detector: Detector | None = None
        self._sources: dict[Path, ImageSource] = {}  # least recently used first
        self._views: dict[Path, ImageSource] = {}

    def load_detector(self, scan_id: str, config: ScanConfig) -> Detector:
        """Return the scan's detector. A new `scan_id` clears the cache, since the files may have changed."""
        if self._detector is None or scan_id != self._scan_id:
            self._evict_sources(keep_count=0)
            self._detector = config.build_detector()
            self._scan_id = scan_id
        return self._detector

    def open_view(self, path: Path, size: tuple[int, int], open_source: Callable[[Path], ImageSource]) -> ImageSource:
        """Return a view of the image file `path` at `size` (width, height)."""
        source = self._sources.pop(path, None) or warp_to_ground(open_source(path))
        self._sources[path] = source
        self._evict_sources(keep_count=_MAX_OPEN_SOURCES)
        if path not in self._views or self._views[path].size != size:
            self._views[path] = source.resample(size)
        return self._views[path]

    def _evict_sources(self, keep_count: int) -> None:
        while len(self._sources) > keep_count:
            path = next(iter(self._sources))
            self._views.pop(path, None)
            self._sources.pop(path).close()


_cache = _WorkerCache()
# A worker runs one task at a time: the backends use every core, and a raster handle is not thread-safe.
_task_lock = threading.Lock()


@dataclass(frozen=True)
class TileTask:
    """Tiles of one image file. Submit the bound method, since Dask would rebuild the tuples in plain arguments."""

    scan_id: str
    config: ScanConfig
    path: Path
    view_size: tuple[int, int]
    halo: Halo | None
    tiles: list[Tile]

    def predict_tiles(self) -> list[TileCandidates]:
        """Return the candidates of each tile that has data."""
        try:
            with _task_lock, ExitStack() as stack:
                detector = _cache.load_detector(self.scan_id, self.config)
                input_config = detector.model.input_config
                open_source = partial(open_image_source, input_config=input_config, crs=self.config.crs)
                view = _cache.open_view(self.path, self.view_size, open_source)
                if self.halo:
                    view = stack.enter_context(HaloView(view, self.halo, input_config.channels, open_source))
                executor = stack.enter_context(closing(LocalExecutor(detector)))
                return list(executor.predict_tiles(self.path, view, self.tiles))
        except InputError as error:
            message = str(error)
        # Raised outside the handler, so that no GDAL exception is chained to it: the client cannot unpickle those.
        raise InputError(message)
