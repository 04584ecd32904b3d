"""The two-stage head, with the interface that Ultralytics expects of an OBB head."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from ultralytics.nn.modules.head import OBB

from pick_net.nn.head import TwoStageHead
from pick_net.nn.head_config import HeadConfig

DYNAMIC_SHAPE_FORMATS = ("onnx", "openvino")
"""The export formats that support dynamic input sizes and a variable number of proposals."""


class PickOBB(TwoStageHead, OBB):
    """The head of a PICK-Net model.

    Ultralytics infers the task from the class name, and sets export flags only on subclasses of its own heads. Exports
    store the class name, so it must equal `model_config.HEAD_NAME`.
    """

    cv2 = None  # Ultralytics checks this attribute for a branch to remove when it fuses a model

    def __init__(self, channels: Sequence[int], strides: Sequence[float], class_count: int, config: HeadConfig) -> None:
        super().__init__(channels, strides, class_count, config)
        self.nc = class_count
        self.nl = len(self.level_strides)
        self.stride = torch.tensor(self.level_strides)

    def forward(self, pyramid: Sequence[Tensor]) -> Any:
        """Return the raw outputs in training, the predictions in export, and otherwise both, as upstream heads do.

        The predictions have shape `(B, 4 + class_count + 1, N)`: box, class scores and angle.
        """
        dense_output = self.predict_dense(pyramid)
        raw_outputs = {"feats": dense_output.levels, "dense": dense_output}
        if self.training:
            return raw_outputs
        predictions = self.detect_objects(dense_output)
        return predictions if self.export else (predictions, raw_outputs)

    def supports_variable_count(self, device: torch.device) -> bool:
        """Return whether the number of proposals may depend on the input."""
        if self.export:
            return self.format in DYNAMIC_SHAPE_FORMATS
        return super().supports_variable_count(device)

    @property
    def end2end(self) -> bool:
        """Always False, because this head needs NMS."""
        return False

    @end2end.setter
    def end2end(self, value: bool) -> None:
        """Ignore `value`. Ultralytics sets this attribute on every head."""

    def bias_init(self) -> None:
        """Do nothing: the constructor initializes the biases."""
