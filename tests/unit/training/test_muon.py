import pytest
import torch
from torch import nn

from pick_net.training.muon import Muon, orthogonalize_matrices


@pytest.mark.parametrize("use_bf16", [False, True])
@pytest.mark.parametrize("shape", [(48, 432), (200, 64)], ids=str)
def test_orthogonalize_matrices_brings_singular_values_close_to_one(shape, use_bf16):
    torch.manual_seed(0)
    matrix = torch.randn(shape) * torch.logspace(0, -1, shape[1])
    singular_values = torch.linalg.svdvals(orthogonalize_matrices(matrix[None], use_bf16))
    assert 0.6 < singular_values.min() < singular_values.max() < 1.3


@pytest.mark.parametrize("use_bf16", [False, True])
def test_orthogonalize_matrices_of_low_rank_stays_bounded(use_bf16):
    torch.manual_seed(0)
    matrix = torch.randn(128, 2) @ torch.randn(2, 300)
    assert torch.linalg.svdvals(orthogonalize_matrices(matrix[None], use_bf16)).max() < 1.3


def test_muon_puts_only_large_matrices_in_its_second_group():
    model = nn.Sequential(nn.Conv2d(4, 32, 3), nn.Linear(32, 8))
    groups = Muon(model.parameters(), 0.01, 0.9, 0.05).param_groups
    assert [(group["matrices"], group["weight_decay"]) for group in groups] == [(False, 0), (True, 0.05)]
    assert [parameter.shape for parameter in groups[1]["params"]] == [(32, 4, 3, 3)]


def test_muon_with_lr_scale_shortens_the_step_of_that_parameter():
    parameters = [nn.Parameter(torch.zeros(1)) for _ in range(2)]
    optimizer = Muon(parameters, 0.01, 0.9, 0.05, lr_scales={parameters[1]: 0.1})
    sum(parameters).backward()
    optimizer.step()
    assert [parameter.item() for parameter in parameters] == pytest.approx([-0.01, -0.001], rel=1e-5)
