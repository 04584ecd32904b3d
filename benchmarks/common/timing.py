"""Measurement of time and memory."""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.common.paths import WORK_DIRECTORY, prepare_work_path

Workload = Callable[[], object]

_POLL_INTERVAL_SECONDS = 0.005


class ProcessUsage(NamedTuple):
    """The wall time and the peak resident memory of a process."""

    seconds: float
    peak_gigabytes: float


def time_interleaved(
    workloads: Mapping[str, Workload], round_count: int, cooldown_seconds: float = 0.0
) -> dict[str, np.ndarray]:
    """Return each workload's seconds (round_count,), after one warm-up round.

    The workloads alternate, so that a drift in the machine's speed affects all of them equally. `cooldown_seconds`
    lets one runtime's idle threads stop spinning before the next one is timed.
    """
    seconds: dict[str, list[float]] = {name: [] for name in workloads}
    for _ in range(round_count + 1):
        for name, workload in workloads.items():
            time.sleep(cooldown_seconds)
            start_time = time.perf_counter()
            workload()
            seconds[name].append(time.perf_counter() - start_time)
    return {name: np.array(durations[1:]) for name, durations in seconds.items()}


def measure_process(program: object, *arguments: object) -> ProcessUsage:
    """Run a program of this Python environment, such as `yolo`, from start to exit. Requires Linux."""
    command = [str(Path(sys.executable).with_name(str(program))), *map(str, arguments)]
    log_path = prepare_work_path("command.log")
    peak_bytes = 0
    start_time = time.perf_counter()
    with log_path.open("w") as log, subprocess.Popen(command, stdout=log, stderr=log, cwd=WORK_DIRECTORY) as process:
        while process.poll() is None:
            # getrusage would include the memory of this process, which the child has until its exec.
            match = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{process.pid}/status").read_text())
            if match:
                peak_bytes = int(match[1]) * 1024
            time.sleep(_POLL_INTERVAL_SECONDS)
    if process.returncode:
        sys.exit(f"`{' '.join(command)}` exited with status {process.returncode}. See {log_path}.")
    return ProcessUsage(time.perf_counter() - start_time, peak_bytes / 1e9)
