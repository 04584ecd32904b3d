"""The RoI head: the second stage, which classifies each proposal and refines its box."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from pick_net.nn.grid_sampling import sample_bilinear
from pick_net.nn.head_config import HeadConfig
from pick_net.nn.layers import zero_init_
from pick_net.nn.patch_encoder import PatchEncoder
from pick_net.nn.perception import PerceptionExtractor, PerceptionOutput

_INITIAL_CLASS_LOGIT = -3.0  # a prior probability of 0.05
_REFERENCE_BOX_SIZE = 32  # in pixels
_POSE_ENCODING_SIZE = 4
_BOX_DELTA_SIZE = 5


class RoIOutput(NamedTuple):
    """The output of the RoI head."""

    logits: Tensor  # (B, R, classes)
    deltas: Tensor  # (B, R, 5), for `apply_deltas`
    perception: PerceptionOutput


class RoIHead(nn.Module):
    """Predicts class logits and box deltas from each RoI's features, its pose and, optionally, its image patch."""

    def __init__(
        self,
        channels: int,
        strides: Sequence[float],
        class_count: int,
        config: HeadConfig,
        patch_encoder: PatchEncoder | None,
    ) -> None:
        super().__init__()
        self.extractor = PerceptionExtractor(
            channels,
            strides,
            side=config.side,
            reach=config.reach,
            points=config.points,
            reduction=config.reduction,
            dsp=config.dsp,
            dcp=config.dcp,
            dop=config.dop,
            rotate=config.rotate,
            offsets=config.offsets,
            gamma=config.gamma,
            sampling_ratio=config.sampling_ratio,
        )
        width = config.hidden
        self.content = nn.Linear(config.side**2 * channels, width)
        self.glimpse = patch_encoder
        self.pose = nn.Linear(_POSE_ENCODING_SIZE, width, bias=False)
        self.body = nn.Sequential(nn.LayerNorm(width), nn.ReLU(), nn.Linear(width, width), nn.ReLU())
        self.classify = nn.Linear(width, class_count)
        nn.init.constant_(self.classify.bias, _INITIAL_CLASS_LOGIT)
        self.correct = zero_init_(nn.Linear(width, _BOX_DELTA_SIZE))

    def forward(self, levels: list[Tensor], rois: Tensor, pixels: Tensor | None) -> RoIOutput:
        """Predict for `rois` (B, R, 5), from L `levels` (B, C, H, W) and the image `pixels` (B, bands, h, w)."""
        perception = self.extractor(levels, rois)
        pose = _encode_pose(rois)
        embeddings = self.content(perception.features.flatten(2)) + self.pose(pose.to(levels[0].dtype))
        if self.glimpse is not None and pixels is not None:
            patch_grid = self.extractor.map_to_sampling_grid(self.glimpse.grid, rois, levels)
            embeddings = embeddings + self.glimpse(sample_bilinear(pixels, patch_grid))
        embeddings = self.body(embeddings)
        return RoIOutput(self.classify(embeddings).float(), self.correct(embeddings).float(), perception)


def _encode_pose(rois: Tensor) -> Tensor:
    """Return the log size and the direction (B, R, 4) of `rois`, which resampling removes from their features."""
    log_sizes = (rois[..., 2:4] / _REFERENCE_BOX_SIZE).log()
    return torch.cat([log_sizes, rois[..., 4:].cos(), rois[..., 4:].sin()], -1)
