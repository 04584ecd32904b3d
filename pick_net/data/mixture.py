"""Dataset mixtures: included datasets, each of which supervises only the classes that it labels."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from pick_net.data.config import DataConfig, IncludedData
from pick_net.data.dataset import Dataset
from pick_net.errors import InputError
from pick_net.structures.class_map import ClassMap
from pick_net.structures.sample import Sample, SampleSource


def read_included_samples(config: DataConfig, open_dataset: Callable[[str | Path], Dataset]) -> list[Sample]:
    """Return the `train` samples of every `include:` entry of `config`, with the class indices of `config`."""
    samples = []
    for included in config.include:
        dataset = open_dataset(included.data)
        try:
            class_mapping = _build_class_mapping(included, dataset.config.names, config.names)
        except InputError as error:
            raise InputError(f"{config.file}: `include:` {included.data}: {error}") from error
        class_ids = tuple(np.unique(class_mapping[class_mapping >= 0]).tolist())
        source = SampleSource(str(dataset.config.file), included.fraction, class_ids)
        included_samples = [_remap_sample(sample, class_mapping, source) for sample in dataset.load_split("train")]
        if all(sample.ground_truth.difficult.all() for sample in included_samples):
            raise InputError(f"{config.file}: `include:` {included.data} has no training objects of the mapped classes")
        samples += included_samples
    return samples


def _remap_sample(sample: Sample, class_mapping: np.ndarray, source: SampleSource) -> Sample:
    ground_truth = replace(sample.ground_truth, classes=class_mapping[sample.ground_truth.classes])
    return replace(sample, ground_truth=ground_truth[ground_truth.classes >= 0], source=source)


def _build_class_mapping(included: IncludedData, source_names: list[str], target_names: list[str]) -> np.ndarray:
    """Return the index into `target_names` of each of `source_names`, or -1. By default, equal names match."""
    source_classes = ClassMap(source_names)
    target_classes = ClassMap(target_names)
    default_mapping = {name: [name] for name in source_names if target_classes.find_index(name) is not None}
    class_mapping = np.full(len(source_names), -1)
    for target_name, names in (included.classes or default_mapping).items():
        for name in names:
            source_index = source_classes.resolve_name(name)
            if class_mapping[source_index] >= 0:
                raise InputError(f"the class {name!r} is mapped twice")
            class_mapping[source_index] = target_classes.resolve_name(target_name)
    return class_mapping
