"""Evaluation: matching, average precision, reports and benchmark submission formats."""
