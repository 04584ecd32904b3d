import math

import numpy as np
import torch
from helpers import box_strategy, compute_reference_iou
from hypothesis import given

from pick_net.nn.box_coder import apply_deltas, decode_boxes, encode_boxes, encode_deltas
from pick_net.ops.boxes import boxes_to_quads

ANCHOR_POINT = torch.tensor([4.0, 12.0])
STRIDE = torch.tensor(8.0)
target_strategy = box_strategy.map(lambda box: torch.tensor(box + np.array([0, 0, 2, 2, 0])).float())


def compute_iou(box1, box2):
    return compute_reference_iou(boxes_to_quads(box1.double().numpy()), boxes_to_quads(box2.double().numpy()))


@given(target_strategy)
def test_decode_boxes_of_any_encoding_restores_the_rectangle(box):
    encoding = encode_boxes(box, ANCHOR_POINT, STRIDE)
    assert compute_iou(decode_boxes(encoding, ANCHOR_POINT, STRIDE[None], is_axis_aligned=False), box) > 0.99


@given(target_strategy, box_strategy)
def test_apply_deltas_of_encoded_deltas_restores_the_target(target_box, perturbation):
    roi = torch.tensor([*(target_box[:2].numpy() + perturbation[:2] / 40), 12, 10, perturbation[4]]).float()
    assert compute_iou(apply_deltas(roi, encode_deltas(roi, target_box), is_axis_aligned=False), target_box) > 0.99


def test_encode_boxes_of_a_square_encodes_the_angle_modulo_90_degrees():
    squares = torch.tensor([[0, 0, 20, 20, angle] for angle in (0.3, 0.3 + math.pi / 2, 0.8)])
    encoding, equivalent_encoding, different_encoding = encode_boxes(squares, ANCHOR_POINT, STRIDE)
    torch.testing.assert_close(encoding, equivalent_encoding)
    assert (encoding - different_encoding).norm() > 1
