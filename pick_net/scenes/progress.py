"""The progress bar of a scan."""

import threading
from collections.abc import Iterable, Iterator

from tqdm import tqdm

from pick_net.runtime.detector import TileCandidates


class ScanProgress:
    """A thread-safe progress bar that counts tiles.

    A pass is one scene at one scale. Its tile count is known only once it starts, so the total is extrapolated from
    the passes that have started.
    """

    def __init__(self, pass_count: int, is_enabled: bool) -> None:
        self._pass_count = pass_count
        self._started_pass_count = 0
        self._planned_tile_count = 0
        self._lock = threading.Lock()
        self._bar = tqdm(desc="Scanning", unit="tile", disable=not is_enabled)

    def track_pass(self, candidates: Iterable[TileCandidates], tile_count: int) -> Iterator[TileCandidates]:
        """Yield the `candidates` of a pass over `tile_count` tiles, and advance the bar."""
        with self._lock:
            self._started_pass_count += 1
            self._planned_tile_count += tile_count
            self._bar.total = self._planned_tile_count * self._pass_count // self._started_pass_count
        remaining_count = tile_count
        for tile_candidates in candidates:
            self._advance_bar(1)
            remaining_count -= 1
            yield tile_candidates
        self._advance_bar(remaining_count)  # nodata tiles yield no candidates

    def clear_line(self) -> None:
        """Erase the bar until its next update, so that a log record can use the line."""
        self._bar.clear()

    def mark_complete(self) -> None:
        """Replace the extrapolated total, which includes failed scenes, with the number of processed tiles."""
        self._bar.total = self._bar.n

    def close(self) -> None:
        self._bar.close()

    def _advance_bar(self, tile_count: int) -> None:
        with self._lock:
            self._bar.update(tile_count)
