"""The activations of the DSP, DCP, DOP and PIC modules, as arrays and as plots."""

from pick_net.explain.explainer import Explainer
from pick_net.explain.explanation import Explanation

__all__ = ["Explainer", "Explanation"]
