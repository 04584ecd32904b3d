"""Datasets: the data YAML, splits, statistics and conversion. This package does not import torch."""
