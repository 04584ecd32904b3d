"""Result tables."""

import platform
import sys
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

import numpy as np

from pick_net.utils.cpu import get_thread_count

_REPORTED_PACKAGES = ("torch", "ultralytics", "onnxruntime", "openvino")
_STATUS_TEXT = {None: "", True: "passed", False: "FAILED"}


def format_range(values: np.ndarray, format_spec: str = ".1f") -> str:
    """Format the median of `values` with their minimum and maximum. The result is empty if any value is NaN."""
    if np.isnan(values).any():
        return ""
    median = f"{np.median(values):{format_spec}}"
    if len(values) == 1:
        return median
    return f"{median} ({values.min():{format_spec}} to {values.max():{format_spec}})"


class ResultTable:
    """A Markdown table whose rows are printed as they are added. Its last column says whether a target was reached."""

    def __init__(self, *headings: str) -> None:
        self._column_count = len(headings)
        self._has_failure = False
        self._lines: list[str] = []
        packages = ", ".join(f"{name} {version(name)}" for name in _REPORTED_PACKAGES if find_spec(name))
        self._print_line(f"{platform.machine()}, {get_thread_count()} cores; {packages}. Medians, with their range.\n")
        self._print_cells([*headings, "Status"])
        self._print_cells(["---"] * (self._column_count + 1))

    def add_row(self, *cells: object, passed: bool | np.bool_ | None = None) -> None:
        """Print a row, padded with empty cells. `passed` is None for a row without a target."""
        status = None if passed is None else bool(passed)
        self._has_failure |= status is False
        padding = [""] * (self._column_count - len(cells))
        self._print_cells([*cells, *padding, _STATUS_TEXT[status]])

    def save(self, path: Path) -> None:
        """Write the lines printed so far to `path`."""
        path.write_text("".join(f"{line}\n" for line in self._lines), encoding="utf-8")

    def exit_process(self) -> NoReturn:
        """Exit with status 1 if any row failed its target, and with 0 otherwise."""
        sys.exit(int(self._has_failure))

    def _print_cells(self, cells: Sequence[object]) -> None:
        self._print_line(f"| {' | '.join(map(str, cells))} |")

    def _print_line(self, line: str) -> None:
        self._lines.append(line)
        print(line, flush=True)


class SpeedupTable(ResultTable):
    """A table of PICK-Net's time, a baseline's time, and their ratio."""

    def __init__(self, picknet_label: str, baseline_label: str) -> None:
        super().__init__("Workload", f"{picknet_label}, ms", f"{baseline_label}, ms", "Speedup", "Target")

    def add_speedup(
        self, workload: str, seconds: Mapping[str, np.ndarray], item_count: int = 1, target: float | None = None
    ) -> None:
        """Add a row of the time per item, from the `seconds` per round of "picknet" and optionally "baseline".

        The speedup is the median of the rounds' ratios, which can differ from the ratio of the two medians.
        """
        latencies = {name: format_range(1000 * durations / item_count) for name, durations in seconds.items()}
        if "baseline" not in seconds:
            self.add_row(workload, latencies["picknet"])
            return
        speedups = seconds["baseline"] / seconds["picknet"]
        cells = [latencies["picknet"], latencies["baseline"], format_range(speedups, ".2f"), target or ""]
        self.add_row(workload, *cells, passed=None if target is None else np.median(speedups) >= target)
