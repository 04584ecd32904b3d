"""Mean ablation: replace the output of each input-dependent module with its mean over `val`, and evaluate again.

python -m benchmarks.mean_ablation dota picknet-n-dota.pt

All rows use the same weights, so no difference is due to the seed. The result shows what this model relies on. A model
that is trained without the module may compensate for it.
"""

from contextlib import ExitStack
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.utils.hooks import RemovableHandle
from ultralytics import YOLO

from benchmarks.common.arguments import create_parser
from benchmarks.common.datasets import DATASET_NAMES, prepare_data_yaml
from benchmarks.common.paths import prepare_work_path
from benchmarks.common.reporting import ResultTable


class Component(NamedTuple):
    """The modules whose names end in `name_suffix`. `sample_axes` of their output index images, locations or RoIs."""

    name_suffix: str
    sample_axes: tuple[int, ...]


COMPONENTS = {
    "PIC offsets, in feature-map pixels": Component(".pic.offsets", (0, 3)),
    "CIGAM's GCAM output": Component(".modulation", (0, 2, 3)),
    "DSP level weights": Component(".dsp", (0, 1)),
    "DCP gates": Component(".dcp", (0, 1)),
    "DOP offsets, before tanh": Component(".dop.shift", (0, 1)),
    "Patch encoder": Component(".glimpse", (0, 1)),
}


class OutputProbe:
    """Records the first two moments of a module's output, and can then replace that output with its mean."""

    def __init__(self, module: nn.Module, sample_axes: tuple[int, ...]) -> None:
        self._module = module
        self._sample_axes = sample_axes
        self._moments: list[Tensor] = []

    def register_recording_hook(self) -> RemovableHandle:
        def record_moments(_module: nn.Module, _inputs: object, output: Tensor) -> None:
            moments = [(output**power).mean(self._sample_axes, keepdim=True) for power in (1, 2)]
            self._moments.append(torch.stack(moments))

        return self._module.register_forward_hook(record_moments)

    def register_replacing_hook(self) -> RemovableHandle:
        mean, _ = torch.stack(self._moments).mean(0)
        return self._module.register_forward_hook(lambda _module, _inputs, output: mean.expand_as(output))

    def clear_moments(self) -> None:
        self._moments.clear()

    def compute_standard_deviation(self) -> float:
        mean, mean_square = torch.stack(self._moments).mean(0)
        return float((mean_square - mean**2).mean().clamp(min=0).sqrt())


def evaluate_with_hooks(model: YOLO, data_yaml: str, handles: list[RemovableHandle]) -> list[str]:
    """Return the formatted mAP50 and mAP50-95, and remove the hooks of `handles` afterwards."""
    with ExitStack() as stack:
        for handle in handles:
            stack.enter_context(handle)
        report = model.val(data=data_yaml, plots=False, project=prepare_work_path("val"), exist_ok=True).report
    return [f"{100 * report.map50:.1f}", f"{100 * report.map50_95:.1f}"]


def main() -> None:
    """Run the benchmark and print its table."""
    parser = create_parser(__doc__)
    parser.add_argument("data", choices=DATASET_NAMES)
    parser.add_argument("weights", help="a PICK-Net checkpoint")
    arguments = parser.parse_args()
    data_yaml = prepare_data_yaml(arguments.data)
    model = YOLO(arguments.weights)
    probes_by_label = {
        label: [OutputProbe(module, axes) for name, module in model.model.named_modules() if name.endswith(suffix)]
        for label, (suffix, axes) in COMPONENTS.items()
    }
    all_probes = [probe for probes in probes_by_label.values() for probe in probes]

    def discard_warmup_outputs(_validator: object) -> None:
        for probe in all_probes:
            probe.clear_moments()

    table = ResultTable("Replaced by its mean", "Standard deviation", "mAP50", "mAP50-95")
    model.add_callback("on_val_start", discard_warmup_outputs)
    scores = evaluate_with_hooks(model, data_yaml, [probe.register_recording_hook() for probe in all_probes])
    model.clear_callback("on_val_start")
    table.add_row("Nothing", "", *scores)
    for label, probes in probes_by_label.items():
        if not probes:
            continue
        deviations = ", ".join(f"{probe.compute_standard_deviation():.3f}" for probe in probes)
        scores = evaluate_with_hooks(model, data_yaml, [probe.register_replacing_hook() for probe in probes])
        table.add_row(label, deviations, *scores)


if __name__ == "__main__":
    main()
