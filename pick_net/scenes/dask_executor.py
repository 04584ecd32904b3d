"""An executor that distributes tiles over a Dask cluster whose workers share the client's file system."""

from collections.abc import Iterator
from pathlib import Path

from pick_net.errors import InputError
from pick_net.io.image_source import ImageSource
from pick_net.ops.tiling import Tile
from pick_net.runtime.detector import TileCandidates, TileReadCallback
from pick_net.scenes.config import ScanConfig
from pick_net.scenes.dask_worker import TileTask
from pick_net.scenes.halo import HaloView

_TILES_PER_TASK = 8
_TASKS_PER_WORKER = 2  # one running and one queued
_CONNECT_TIMEOUT_SECONDS = 10


class DaskExecutor:
    """A `TileExecutor` whose workers open the model and the image files themselves."""

    reads_locally = False

    def __init__(self, scheduler_address: str, config: ScanConfig) -> None:
        try:
            from distributed import Client
        except ImportError as error:
            raise InputError("`scheduler` requires Dask: pip install distributed") from error
        try:
            self._client = Client(scheduler_address, timeout=_CONNECT_TIMEOUT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"cannot connect to a Dask scheduler at {scheduler_address} ({error})") from error
        self._config = config

    @property
    def concurrency(self) -> int:
        return _TASKS_PER_WORKER * max(len(self._client.nthreads()), 1)

    def predict_tiles(
        self, path: Path, view: ImageSource, tiles: list[Tile], on_tile_read: TileReadCallback | None = None
    ) -> Iterator[TileCandidates]:
        chunks = [tiles[start : start + _TILES_PER_TASK] for start in range(0, len(tiles), _TILES_PER_TASK)]
        view, halo = (view.sheet_view, view.halo) if isinstance(view, HaloView) else (view, None)
        tasks = [TileTask(self._client.id, self._config, path.absolute(), view.size, halo, chunk) for chunk in chunks]
        futures = [self._client.submit(task.predict_tiles, pure=False) for task in tasks]
        for future in futures:
            yield from future.result()

    def close(self) -> None:
        self._client.close()
