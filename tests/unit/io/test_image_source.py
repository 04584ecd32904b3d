import numpy as np
import pytest

from pick_net.errors import InputError
from pick_net.io.image_source import ArraySource, source_from_array
from pick_net.structures.input_config import InputConfig, StretchRange

PIXELS = np.random.default_rng(0).integers(0, 256, (40, 80, 3), np.uint8)


def test_resample_returns_view_and_leaves_source_unchanged():
    source = ArraySource("image", PIXELS)
    view = source.resample((40, 10))
    assert (view.width, view.height, view.size) == (80, 40, (40, 10))
    assert view.scale.tolist() == [0.5, 0.25]
    assert view.read_all().shape == (10, 40, 3)
    assert np.array_equal(source.read_all(), PIXELS)


def test_resample_of_view_interpolates_source_pixels():
    view = ArraySource("image", PIXELS).resample((8, 4))
    assert np.array_equal(view.resample((80, 40)).read_all(), PIXELS)


def test_source_size_assignment_raises():
    with pytest.raises(AttributeError):
        ArraySource("image", PIXELS).size = (1, 1)


@pytest.mark.parametrize(("channel_count", "dtype"), [(3, "uint8"), (4, "uint8"), (4, "uint16")])
def test_source_from_array_with_bgr_reverses_first_three_channels(channel_count, dtype):
    values = np.tile(np.arange(1, channel_count + 1, dtype=dtype), (8, 8, 1))
    input_config = InputConfig(stretch_range=StretchRange([0], [255], "uint16"))
    assert source_from_array("image", values, input_config, bgr=True).read_all()[0, 0].tolist() == [3, 2, 1]


@pytest.mark.parametrize("bgr", [False, True])
def test_source_from_array_with_grayscale_frame_replicates_it(bgr):
    source = source_from_array("image", PIXELS[..., 0], InputConfig(), bgr)
    assert np.array_equal(source.read_all(), PIXELS[..., [0, 0, 0]])


def test_source_from_array_with_nan_fills_pixel():
    source = source_from_array("image", np.array([[0, np.nan, 1]]), InputConfig(channels=1))
    assert source.read_all().ravel().tolist() == [0, 114, 255]


@pytest.mark.parametrize("shape", [(8,), (0, 8, 3), (1, 8, 8, 3)])
def test_source_from_array_with_invalid_shape_raises(shape):
    with pytest.raises(InputError, match="got an array of shape"):
        source_from_array("image", np.zeros(shape, np.uint8), InputConfig())


@pytest.mark.parametrize("band_indices", [[0], [0, 1, 2], [0, 1, 2, 0]])
def test_source_from_array_with_bands_first_transposes_it(band_indices):
    values = PIXELS[..., band_indices]
    expected = source_from_array("image", values, InputConfig()).read_all()
    assert np.array_equal(source_from_array("image", values.transpose(2, 0, 1), InputConfig()).read_all(), expected)
