"""Quantizing, verifying and profiling exports."""
