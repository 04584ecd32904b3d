import pytest
from training_helpers import write_box_scenes

from pick_net.training.oblique_view import find_vertical_class


@pytest.mark.parametrize(
    ("boxes", "image_count", "expected"),
    [
        pytest.param([[50, 50, 20, 9, 1.5], [90, 50, 20, 9, 1.7]], 20, 0, id="oriented"),
        pytest.param([[50, 50, 9, 20, 0]], 20, 0, id="axis-aligned"),
        pytest.param([[50, 50, 20, 9, 1.5]], 19, None, id="too-few-images"),
        pytest.param([[50, 50, 20, 9, 1.5], [90, 50, 20, 9, 0.8]], 20, None, id="mixed-angles"),
        pytest.param([[50, 50, 20, 9, 0]], 20, None, id="horizontal"),
        pytest.param([[50, 50, 20, 19.5, 1.57]], 20, None, id="square"),
    ],
)
def test_find_vertical_class_requires_vertical_long_axes_in_many_images(tmp_path, boxes, image_count, expected):
    samples, _ = write_box_scenes(tmp_path, boxes, size=(120, 100))
    assert find_vertical_class(samples * image_count) == expected
