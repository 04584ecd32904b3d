"""The benchmarks behind docs/benchmarks.md. Run each from the repository root as `python -m benchmarks.<name>`.

A benchmark prints a Markdown table, and exits with status 1 if it fails a target. Environment variables:

- PICKNET_DATA: the directory of the data sets.
- PICKNET_WORK: the directory for runs, exports and generated inputs (default: runs/benchmarks).
- PICKNET_BASELINE: a yolo26n-obb checkpoint that was trained on DOTA.
- YOLO_VERBOSE=true: show Ultralytics' log and progress bars.
"""

import os

# Ultralytics reads these when it is imported, and this module runs before every other one in the package.
os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false")
os.environ.setdefault("YOLO_VERBOSE", "false")
