import pytest

from pick_net.postprocess.config import PostprocessConfig
from pick_net.structures.input_config import InputConfig


@pytest.mark.parametrize(
    ("input_config", "options", "expected"),
    [
        (InputConfig(), {}, (0.3, 0.6, True)),
        (InputConfig(segments=False), {}, (0.3, 0.6, False)),
        (InputConfig(axis_aligned=True), {}, (0.5, 0.6, False)),
        (InputConfig(), {"iou_threshold": 0.8}, (0.8, 0.8, True)),
        (InputConfig(), {"class_agnostic": True}, (0.3, 0.3, True)),
    ],
)
def test_from_input_config_resolves_thresholds_and_segment_merging(input_config, options, expected):
    config = PostprocessConfig.from_input_config(input_config, 0.25, **options)
    assert (config.iou_threshold, config.cross_class_iou_threshold, config.merge_segments) == expected
