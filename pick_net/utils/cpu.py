"""Thread count of the current process."""

import math
import os
from pathlib import Path

_CGROUP_CPU_LIMIT_PATH = Path("/sys/fs/cgroup/cpu.max")


def get_thread_count() -> int:
    """Return `PICKNET_THREADS` if set, otherwise the available cores divided among the local DDP processes.

    `OMP_NUM_THREADS` is ignored, because Ultralytics sets it to 1 for itself and for its child processes.
    """
    requested_count = os.environ.get("PICKNET_THREADS", "")
    if requested_count.isdecimal():
        return max(int(requested_count), 1)
    process_count = int(os.environ.get("LOCAL_WORLD_SIZE", "1"))
    return max(_count_available_cores() // process_count, 1)


def _count_available_cores() -> int:
    """Return the number of cores in the affinity mask, limited by a container's cgroup quota."""
    core_count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if not _CGROUP_CPU_LIMIT_PATH.exists():
        return core_count
    quota, period = _CGROUP_CPU_LIMIT_PATH.read_text().split()
    if quota == "max":
        return core_count
    return min(core_count, math.ceil(int(quota) / int(period)))
