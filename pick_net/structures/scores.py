"""Score constants. This module imports nothing, so that `picknet --help` can show them without loading NumPy."""

DEFAULT_CONFIDENCE = 0.25
"""The score threshold for prediction."""

EVALUATION_CONFIDENCE = 0.002
"""The score threshold for evaluation: low enough to cover the full precision-recall curve."""

NON_PEAK_SCORE_FACTOR = 0.7
"""The factor on the score of an anchor point that is not a local maximum, and so is probably a duplicate."""
