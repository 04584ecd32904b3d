"""Per-parameter learning rate scales for the layers of the RoI extractor that saturate at the base rate."""

from torch import Tensor, nn

from pick_net.nn.dcp import DCP
from pick_net.nn.dop import DOP
from pick_net.nn.dsp import DSP

# AdamW's step has the same magnitude for every weight, so a layer's output changes in proportion to its fan-in.
# DOP's offset layer has hundreds of inputs, and the first steps would saturate its tanh. It is scaled to this fan-in.
_DOP_EFFECTIVE_FAN_IN = 40
# At the base learning rate, DSP and DCP saturate on untrained features, and disable levels and channels.
_GATE_LR_SCALE = 0.1


def compute_lr_scales(model: nn.Module) -> dict[Tensor, float]:
    """Return the learning rate scale of each parameter of `model` that needs one, for `Muon`."""
    lr_scales: dict[Tensor, float] = {}
    for module in model.modules():
        if isinstance(module, DOP) and module.shift is not None:
            lr_scales[module.shift.weight] = _DOP_EFFECTIVE_FAN_IN / module.shift.in_features
        elif isinstance(module, DSP | DCP):
            lr_scales |= dict.fromkeys(module.parameters(), _GATE_LR_SCALE)
    return lr_scales
