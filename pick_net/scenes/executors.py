"""The executor interface, and the executor that runs tiles in this process."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Protocol

from pick_net.io.image_source import ImageSource
from pick_net.ops.tiling import Tile
from pick_net.runtime.detector import Detector, TileCandidates, TileReadCallback

_PREFETCHED_BATCHES_PER_STREAM = 2


class TileExecutor(Protocol):
    """Reads tiles and runs the model on them. Several threads may use one executor, each for a different scene.

    Attributes:
        reads_locally: Whether tiles are read in this process. Only then is `on_tile_read` called.
    """

    reads_locally: bool

    @property
    def concurrency(self) -> int:
        """The number of tasks that keeps the executor busy."""

    def predict_tiles(
        self, path: Path, view: ImageSource, tiles: list[Tile], on_tile_read: TileReadCallback | None = None
    ) -> Iterator[TileCandidates]:
        """Yield the candidates of each tile that has data, in order. `view` is a view of the file `path`."""

    def close(self) -> None:
        """Cancel pending tasks. Scenes in progress end with an exception."""


class LocalExecutor:
    """A `TileExecutor` that reads tiles in the calling thread while a thread pool runs the model's streams."""

    reads_locally = True

    def __init__(self, detector: Detector) -> None:
        self.concurrency = detector.model.stream_count
        self._detector = detector
        self._pool = ThreadPoolExecutor(self.concurrency)

    def predict_tiles(
        self, path: Path, view: ImageSource, tiles: list[Tile], on_tile_read: TileReadCallback | None = None
    ) -> Iterator[TileCandidates]:
        futures: deque[Future[list[TileCandidates]]] = deque()
        for batch in self._detector.batch_tiles(self._detector.read_tiles(view, tiles, on_tile_read)):
            futures.append(self._pool.submit(self._detector.predict_batch, batch))
            if len(futures) > _PREFETCHED_BATCHES_PER_STREAM * self.concurrency:
                yield from futures.popleft().result()
        for future in futures:
            yield from future.result()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
