"""Training configuration, data loading, losses, optimization, hard example mining and calibration."""
