import pytest
import torch

from pick_net.nn.offsets import build_ring_offsets, damp_gradient


def test_ring_offsets_are_point_symmetric_with_growing_radius():
    offsets = build_ring_offsets(4, 4)
    torch.testing.assert_close(offsets.norm(dim=-1), torch.arange(1.0, 5)[:, None].expand(4, 4))
    torch.testing.assert_close(offsets.roll(2, 1), -offsets)


def test_damp_gradient_keeps_values_and_scales_gradient_by_equation_8():
    offsets = torch.tensor([3.0, 4.0]).reshape(1, 1, 2, 1).requires_grad_()
    damped_offsets = damp_gradient(offsets, 0.5)
    damped_offsets.backward(torch.tensor([1.0, 2.0]).reshape(offsets.shape))
    assert torch.equal(damped_offsets, offsets)
    assert offsets.grad.flatten().tolist() == pytest.approx([1 / 13.5, 2 / 13.5])
