import numpy as np
import pytest

from pick_net.export.verification import FLOAT_TOLERANCE, verify_parity
from pick_net.runtime.inference_model import InferenceModel
from pick_net.structures.input_config import InputConfig

ANCHOR_COUNT = 20


def build_output(scores, x_offset=0):
    """Return the raw output (1, 6, N) for a row of separate 20 × 10 px boxes, repeating `scores`."""
    output = np.zeros((1, 6, ANCHOR_COUNT))
    output[0, 0] = 50 * np.arange(ANCHOR_COUNT) + x_offset
    output[0, 2] = 20
    output[0, 3] = 10
    output[0, 4] = np.resize(scores, ANCHOR_COUNT)
    return output


def compare_outputs(expected, actual):
    reference = InferenceModel(lambda _: expected, ["ship"], InputConfig())
    export = InferenceModel(lambda _: actual, ["ship"], InputConfig())
    return verify_parity(reference, export, [np.zeros((64, 64, 3), np.uint8)], FLOAT_TOLERANCE)


def test_parity_of_equal_outputs_matches_all_detections():
    result = compare_outputs(build_output(0.9), build_output(0.9))
    assert result.passed
    assert (result.matched_count, result.confident_count) == (40, 40)


def test_parity_with_shifted_boxes_fails():
    result = compare_outputs(build_output(0.9), build_output(0.9, x_offset=5))
    assert not result.passed
    assert result.box_iou == pytest.approx(0.6)
    assert result.matched_count == 0


def test_parity_with_missing_detections_fails():
    result = compare_outputs(build_output([0.9, 0, 0, 0]), build_output(0))
    assert not result.passed
    assert (result.score_error, result.matched_count, result.confident_count) == (0, 0, 5)


def test_parity_with_only_confident_detection_missing_fails():
    result = compare_outputs(build_output([0.9] + [0] * (ANCHOR_COUNT - 1)), build_output(0))
    assert (result.passed, result.matched_count, result.confident_count) == (False, 0, 1)


def test_parity_with_non_peak_factor_on_all_of_varied_scores_fails():
    scores = np.geomspace(1e-2, 1e-5, ANCHOR_COUNT)
    assert not compare_outputs(build_output(scores), build_output(0.7 * scores)).passed


def test_parity_with_one_remaining_peak_among_tied_scores_passes():
    assert compare_outputs(build_output(1e-4), build_output([1e-4] + [7e-5] * (ANCHOR_COUNT - 1))).passed


def test_parity_with_sigmoid_approximation_error_passes():
    assert compare_outputs(build_output(1e-7), build_output(0)).passed


def test_parity_with_swapped_peaks_among_tied_scores_passes():
    assert compare_outputs(build_output([1e-4, 7e-5]), build_output([7e-5, 1e-4])).passed


@pytest.mark.parametrize(
    ("expected_score", "actual_score"),
    [
        (1e-4, 8.5e-5),
        (1e-4, 0),
        (0, 1e-5),
        (1e-4, np.nan),
        (1e-4, 7e-5),
        (7e-5, 1e-4),
    ],
)
def test_parity_with_uniform_score_error_fails(expected_score, actual_score):
    assert not compare_outputs(build_output(expected_score), build_output(actual_score)).passed
