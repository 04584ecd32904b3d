"""Loading of datasets under Ultralytics' `data`, `fraction`, `classes` and `single_cls` arguments."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from ultralytics.data.utils import check_det_dataset
from ultralytics.utils import DATASETS_DIR, LOGGER, ROOT

from pick_net.annotations.diagnostics import format_messages
from pick_net.data.config import DataConfig, load_data_config
from pick_net.data.dataset import Dataset
from pick_net.data.mixture import read_included_samples
from pick_net.data.synthetic import generate_dataset
from pick_net.errors import InputError
from pick_net.structures.sample import Sample
from pick_net.utils.resources import get_resource_path

SYNTHETIC_DATA_NAME = "shapes.yaml"
"""The synthetic dataset, which is generated in Ultralytics' datasets directory on first use."""


def open_dataset(name: str | Path) -> Dataset:
    """Open a data YAML: a path, a packaged one, the synthetic dataset, or one of Ultralytics' own."""
    if not Path(name).exists():
        if str(name) == SYNTHETIC_DATA_NAME:
            name = generate_dataset(DATASETS_DIR / "shapes")
            LOGGER.info(f"Using the generated dataset {name}")
        elif _is_upstream_dataset(name):
            name = check_det_dataset(name)["yaml_file"]  # downloads the images
    return Dataset(load_data_config(name, [DATASETS_DIR]))


def get_class_names(config: DataConfig, args: SimpleNamespace) -> list[str]:
    """Return the dataset's class names, or Ultralytics' one name under `single_cls`."""
    return ["item"] if args.single_cls else config.names


def read_splits(dataset: Dataset, splits: Sequence[str], args: SimpleNamespace) -> list[list[Sample]]:
    """Return the samples of each of `splits`, after applying `fraction`, `classes` and `single_cls`.

    Raises:
        InputError: With the annotation errors of all splits.
    """
    split_samples = [dataset.read_split(split) for split in splits]
    dataset.diagnostics.raise_errors()
    if dataset.diagnostics.warnings:
        LOGGER.warning(format_messages(dataset.diagnostics.warnings))
    fractions = dict(zip(("train", "val", "test"), np.atleast_1d(args.fraction).tolist(), strict=False))
    return [
        [_apply_class_args(sample, args) for sample in _take_fraction(samples, fractions.get(split, 1))]
        for split, samples in zip(splits, split_samples, strict=True)
    ]


def read_included_splits(config: DataConfig, args: SimpleNamespace) -> list[Sample]:
    """Return the training samples of the data YAML's `include:` entries."""
    if config.include and (args.single_cls or args.classes is not None):
        raise InputError(f"single_cls and classes cannot be combined with `include:`. Remove it from {config.file}.")
    return read_included_samples(config, open_dataset)


def _is_upstream_dataset(name: str | Path) -> bool:
    """Return whether Ultralytics ships a data YAML `name` that no packaged one shadows."""
    return (ROOT / "cfg" / "datasets" / name).is_file() and not (get_resource_path("datasets") / name).is_file()


def _take_fraction(samples: list[Sample], fraction: float) -> list[Sample]:
    """Return the first samples, at least one. A `fraction` above 1 is a count."""
    sample_count = round(fraction if fraction > 1 else fraction * len(samples))
    return samples[: max(sample_count, 1)]


def _apply_class_args(sample: Sample, args: SimpleNamespace) -> Sample:
    ground_truth = sample.ground_truth
    if args.classes is not None:
        ground_truth = ground_truth[np.isin(ground_truth.classes, args.classes)]
    if args.single_cls:
        ground_truth = replace(ground_truth, classes=np.zeros_like(ground_truth.classes))
    return replace(sample, ground_truth=ground_truth)
