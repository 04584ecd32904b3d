"""The integration with Ultralytics. No other package imports `ultralytics`.

Every Python process imports this file at start-up, so it must import nothing.
"""

CHECKPOINT_ENTRY_MODULE = "ultralytics.picknet"
"""The name under which the import hook serves `checkpoint_entry.py`. Checkpoints store it, so it must not change."""
