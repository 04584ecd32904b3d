import pytest
import torch
from torch.nn import functional

from pick_net.nn.cigam import CIGAM

pytestmark = [pytest.mark.parametrize("pic", [False, True]), pytest.mark.parametrize("gcam", [False, True])]


def test_cigam_at_initialization_is_the_identity(pic, gcam):
    features = torch.randn(4, 48, 8, 8)
    assert torch.equal(CIGAM(48, pic=pic, gcam=gcam)(features), features)


def test_cigam_after_four_steps_has_a_gradient_for_every_parameter(pic, gcam):
    torch.manual_seed(0)
    block = CIGAM(48, pic=pic, gcam=gcam)
    features = torch.randn(4, 48, 8, 8)
    optimizer = torch.optim.SGD(block.parameters(), 0.5)
    for _ in range(4):
        optimizer.zero_grad()
        functional.mse_loss(block(features), features.roll(1, 2)).backward()
        optimizer.step()
    assert [name for name, parameter in block.named_parameters() if not parameter.grad.any()] == []
