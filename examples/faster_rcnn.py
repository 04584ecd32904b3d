"""`PerceptionExtractor` as the RoI pooler of torchvision's Faster R-CNN. This example does not need Ultralytics."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from torchvision.models.detection import FasterRCNN
from torchvision.models.detection.backbone_utils import resnet_fpn_backbone
from torchvision.ops import MultiScaleRoIAlign, box_convert

from pick_net.nn.perception import PerceptionExtractor, sparsity


class PerceptionPooler(MultiScaleRoIAlign):
    """An RoI pooler with DSP, DCP and DOP. `FasterRCNN` requires the base class.

    Attributes:
        sparsity: The mean sparsity loss (eq. 18) of the last call, which can be added to the training loss.
    """

    def __init__(self, channels: int) -> None:
        super().__init__(["0", "1", "2", "3"], output_size=9, sampling_ratio=0)
        self.extractor = PerceptionExtractor(channels, strides=[4, 8, 16, 32])

    def forward(self, x: dict[str, Tensor], boxes: list[Tensor], image_shapes: list[tuple[int, int]]) -> Tensor:
        """Return the features (total RoI count, C, 9, 9) for the xyxy `boxes` of each image."""
        padded_boxes = box_convert(pad_sequence(boxes, batch_first=True), "xyxy", "cxcywh")
        rois = nn.functional.pad(padded_boxes, (0, 1))  # appends the angle 0
        image_masks = [torch.ones_like(image_boxes[:, 0], dtype=torch.bool) for image_boxes in boxes]
        valid_mask = pad_sequence(image_masks, batch_first=True)
        output = self.extractor([x[name] for name in self.featmap_names], rois)
        self.sparsity = sparsity(output)[valid_mask].mean()
        return output.features[valid_mask].transpose(1, 2).unflatten(2, self.output_size)


def build_model(class_count: int, **options: object) -> FasterRCNN:
    """Return an untrained ResNet-18 Faster R-CNN with a `PerceptionPooler`. `options` are passed to `FasterRCNN`."""
    backbone = resnet_fpn_backbone(
        backbone_name="resnet18", weights=None, norm_layer=nn.BatchNorm2d, trainable_layers=5
    )
    return FasterRCNN(backbone, class_count, box_roi_pool=PerceptionPooler(backbone.out_channels), **options)
