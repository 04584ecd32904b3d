"""One adapter for each inference runtime."""
