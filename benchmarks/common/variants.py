"""The papers' ablations, as changes to picknet-n.yaml. The suffix `+reg` adds the regularizers to a PICK-Net model."""

import sys
from dataclasses import dataclass, field
from typing import Any

import yaml

from benchmarks.common.paths import prepare_work_path
from pick_net.yolo.model_config import load_model_config, split_row_arguments

REGULARIZED_SUFFIX = "+reg"
_REGULARIZER_WEIGHTS = {"sparsity": 0.1, "consistency": 0.05}
_REPEATS, _MODULE, _ARGUMENTS = 1, 2, 3  # columns of a model YAML row


@dataclass(frozen=True)
class Variant:
    """Changes to a model YAML."""

    cigam_counts: tuple[int, int] | None = None  # the repeats of each CIGAM row; 0 removes the block
    cigam_options: dict[str, Any] = field(default_factory=dict)
    head_options: dict[str, Any] = field(default_factory=dict)


ABLATIONS = {
    "no-block": Variant(cigam_counts=(0, 0)),
    "pic": Variant(cigam_options={"gcam": False}),
    "gcam": Variant(cigam_options={"pic": False}),
    "dense-head": Variant(head_options={"instance": False}),
    "no-patch-encoder": Variant(head_options={"glimpse": 0, "side": 5, "trust": 0.5}),
    "plain-head": Variant(head_options={"dsp": False, "dcp": False, "dop": False}),
    "dsp": Variant(head_options={"dcp": False, "dop": False}),
    "dsp-dcp": Variant(head_options={"dop": False}),
}
CASCADES = {
    "cigam-1": Variant(cigam_counts=(0, 1)),
    "cigam-3": Variant(cigam_counts=(1, 2)),
    "cigam-4": Variant(cigam_counts=(2, 2)),
}


def prepare_model_file(name: str) -> str:
    """Return the YAML or checkpoint for a model name, writing the YAML if the name is a variant's."""
    base_name = name.removesuffix(REGULARIZED_SUFFIX)
    is_regularized = base_name != name
    variant = (ABLATIONS | CASCADES).get(base_name)
    if variant is None and not is_regularized:
        return name if name.endswith((".yaml", ".pt")) else f"{name}.yaml"

    config = load_model_config("picknet-n.yaml" if variant else f"{base_name}.yaml")
    if config is None:
        sys.exit(f"{REGULARIZED_SUFFIX} requires a PICK-Net model, got {base_name!r}")
    head_row = config["head"][-1]
    if variant:
        _update_cigam_rows(config["backbone"], variant)
        _update_row_options(head_row, variant.head_options)
    if is_regularized:
        _update_row_options(head_row, _REGULARIZER_WEIGHTS)
    del config["yaml_file"]
    path = prepare_work_path(f"models/{name}.yaml")
    path.write_text(yaml.safe_dump(config))
    return str(path)


def _update_cigam_rows(rows: list[list[Any]], variant: Variant) -> None:
    cigam_rows = [row for row in rows if row[_MODULE] == "CIGAM"]
    for row in cigam_rows:
        _update_row_options(row, variant.cigam_options)
    if variant.cigam_counts is None:
        return
    for row, count in zip(cigam_rows, variant.cigam_counts, strict=True):
        if count:
            row[_REPEATS] = count
        else:
            row[_MODULE] = "nn.Identity"


def _update_row_options(row: list[Any], options: dict[str, Any]) -> None:
    positional_arguments, row_options = split_row_arguments(row[_ARGUMENTS])
    row[_ARGUMENTS] = [*positional_arguments, row_options | options]
