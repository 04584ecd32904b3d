"""The parameters of post-processing. Lengths are in input pixels."""

from dataclasses import dataclass
from typing import Self

from pick_net.ops.nms import NestingRule
from pick_net.structures.input_config import InputConfig
from pick_net.structures.scores import DEFAULT_CONFIDENCE

_ROTATED_IOU_THRESHOLD = 0.3
_AXIS_ALIGNED_IOU_THRESHOLD = 0.5  # higher, because the axis-aligned boxes of diagonal neighbors overlap
_CROSS_CLASS_IOU_THRESHOLD = 0.6  # one object predicted as two classes; a vehicle inside a harbor is far below it
_NESTING_RULE = NestingRule(min_containment=0.9, max_area_ratio=0.85, min_size_difference=10)


@dataclass(frozen=True)
class VotingConfig:
    """Which candidates vote on a detection's box.

    Attributes:
        min_iou: With the detection.
        min_score_ratio: Relative to the detection's score.
        search_scale: Voters are searched in the detection's box, scaled by this factor about its center. A box whose
            center lies outside that region cannot reach `min_iou`.
    """

    min_iou: float = 0.7
    min_score_ratio: float = 0.35
    search_scale: float = 0.5


@dataclass(frozen=True)
class SegmentMergeConfig:
    """Which candidates are segments of a long object, and which segments belong to the same object.

    Attributes:
        min_length: A shorter box is a complete object.
        min_aspect_ratio: Of a segment's length to its width.
        min_seed_score: A cluster grows only from a segment that scores above this.
        min_segment_score_ratio: Minimum score of any segment, relative to `min_seed_score`.
        min_member_score_ratio: Minimum score of a cluster's member, relative to the score of its seed.
        max_angle_sine: Sine of the angle between a segment and its cluster.
        max_lateral_offset: Distance of a segment's center from the cluster's axis, in cluster widths.
        max_log_width_ratio: Absolute log ratio of a segment's width to the cluster's.
        min_axial_overlap: Fraction of a segment's length that the cluster must cover. Two objects that lie end to end
            have no overlap.
        min_link_score_ratio: A cluster is split wherever the segments that connect two parts score less than this,
            relative to the best segment of the weaker part.
        min_split_score: A part whose best segment scores less is no evidence of a second object.
        end_decay_length: A segment's weight in the estimate of an endpoint decays exponentially with its distance from
            the outermost segment. This is the decay length, in mean segment lengths.
    """

    min_length: float = 192
    min_aspect_ratio: float = 1.8
    min_seed_score: float = 0.05
    min_segment_score_ratio: float = 0.35
    min_member_score_ratio: float = 0.35
    max_angle_sine: float = 0.1
    max_lateral_offset: float = 0.25
    max_log_width_ratio: float = 0.3
    min_axial_overlap: float = 0.3
    min_link_score_ratio: float = 0.6
    min_split_score: float = 0.5
    end_decay_length: float = 0.25


@dataclass(frozen=True)
class TileMergeConfig:
    """How detections are merged across tile boundaries.

    Attributes:
        valid_region_margin: Distance by which two tiles may disagree on the center of an object.
        truncation_margin: A box this close to an interior edge of its window may be truncated.
        min_clipped_iou: Of two boxes of one object, within the intersection of their windows.
        min_score_ratio: Of the lower score to the higher, so that a false positive cannot extend a correct box.
    """

    valid_region_margin: float = 8
    truncation_margin: float = 4
    min_clipped_iou: float = 0.5
    min_score_ratio: float = 0.5


@dataclass(frozen=True)
class PostprocessConfig:
    """The parameters of `merge_tile_detections`.

    Attributes:
        confidence: Detections must score above this.
        iou_threshold: NMS threshold for two boxes of the same class.
        cross_class_iou_threshold: NMS threshold for two boxes of different classes.
        nesting: When two boxes of different classes are nested objects, which NMS keeps. None for class-agnostic NMS.
        candidate_score_ratio: Decoding keeps candidates above this fraction of `confidence`, because they can still
            vote, or extend a long object.
        merge_segments: Whether the model predicts long objects as segments.
    """

    confidence: float = DEFAULT_CONFIDENCE
    iou_threshold: float = _ROTATED_IOU_THRESHOLD
    cross_class_iou_threshold: float = _CROSS_CLASS_IOU_THRESHOLD
    nesting: NestingRule | None = _NESTING_RULE
    candidate_score_ratio: float = 0.35
    merge_segments: bool = True
    voting: VotingConfig = VotingConfig()
    segment_merge: SegmentMergeConfig = SegmentMergeConfig()
    tile_merge: TileMergeConfig = TileMergeConfig()

    @classmethod
    def from_input_config(
        cls,
        input_config: InputConfig,
        confidence: float,
        iou_threshold: float | None = None,
        class_agnostic: bool = False,
    ) -> Self:
        """Return the configuration for a model. `class_agnostic` applies `iou_threshold` across classes too."""
        if iou_threshold is None:
            iou_threshold = get_default_iou_threshold(input_config)
        cross_class_threshold = iou_threshold if class_agnostic else max(iou_threshold, _CROSS_CLASS_IOU_THRESHOLD)
        return cls(
            confidence=confidence,
            iou_threshold=iou_threshold,
            cross_class_iou_threshold=cross_class_threshold,
            nesting=None if class_agnostic else _NESTING_RULE,
            merge_segments=input_config.segments and not input_config.axis_aligned,
        )


def get_default_iou_threshold(input_config: InputConfig) -> float:
    """Return the default NMS threshold for two boxes of the same class."""
    return _AXIS_ALIGNED_IOU_THRESHOLD if input_config.axis_aligned else _ROTATED_IOU_THRESHOLD
