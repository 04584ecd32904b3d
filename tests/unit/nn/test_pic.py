import pytest
import torch
from network_helpers import randomize_parameters
from reference.paper_equations import compute_reference_pic

from pick_net.nn.grid_sampling import sample_bilinear
from pick_net.nn.pic import PIC


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("training", [False, True])
@pytest.mark.parametrize("fixed", [False, True])
@torch.no_grad()
def test_pic_with_open_and_closed_gates_matches_equations_1_to_3(shared, training, fixed):
    pic = randomize_parameters(PIC(8, threshold=0.5, shared=shared, fixed=fixed)).train(training)
    images = torch.randn(2, 8, 5, 6) + torch.randn(2, 8, 1, 1)
    assert 0 < pic.compute_gates(images).count_nonzero() < 8
    expected = torch.stack([compute_reference_pic(pic, image) for image in images])
    torch.testing.assert_close(pic(images), expected, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("open_count", [0, 1, 4])
@torch.no_grad()
def test_pic_on_cpu_samples_only_open_groups_and_matches_its_trace(open_count, monkeypatch):
    pic = randomize_parameters(PIC(8))
    images = torch.randn(1, 8, 6, 6)
    traced_pic = torch.jit.trace(pic, images)
    pic.gate.bias.copy_(torch.where(torch.arange(4) < open_count, 20.0, -20.0))
    sampled_group_counts = []

    def sample_and_count(features, points):
        sampled_group_counts.append(len(features))
        return sample_bilinear(features, points)

    monkeypatch.setattr("pick_net.nn.pic.sample_bilinear", sample_and_count)
    torch.testing.assert_close(pic(images), traced_pic(images))
    assert sampled_group_counts == [open_count]


def test_pic_with_closed_gates_outputs_zero_but_trains_the_gates():
    pic = randomize_parameters(PIC(8)).train()
    torch.nn.init.constant_(pic.gate.bias, -5)
    output = pic(torch.randn(2, 8, 6, 6))
    output.sum().backward()
    assert not output.any()
    assert pic.gate.bias.grad.all()


def test_pic_at_initialization_has_zero_offsets():
    assert not PIC(8).offsets(torch.randn(1, 8, 3, 3)).any()


def test_pic_with_indivisible_channels_raises():
    with pytest.raises(ValueError, match="10 channels and 4 groups"):
        PIC(10)
