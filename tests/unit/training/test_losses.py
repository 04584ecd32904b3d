import pytest
import torch
from network_helpers import build_ground_truth, build_head, generate_pyramid

from pick_net.training.loss_targets import LossTargets
from pick_net.training.losses import LossWeights, TwoStageLoss

NO_BOXES = build_ground_truth()
ONE_BOX = build_ground_truth((0, 1, 40, 30, 30, 12, 0.4))
MIRRORED_BOXES = build_ground_truth((0, 1, 40, 30, 30, 12, 0.4), (1, 1, 56, 30, 30, 12, -0.4))
LOG_COLUMNS = ["box_loss", "cls_loss", "ibox_loss", "icls_loss", "spars_loss", "cons_loss"]


def compute_background_losses(class_weights=None):
    head = build_head()
    targets = LossTargets(NO_BOXES, NO_BOXES, has_paired_view=False)
    return TwoStageLoss(head, LossWeights(), class_weights)(head(generate_pyramid()), targets)


@pytest.mark.parametrize("options", [{}, {"instance": False, "local": True}], ids=str)
def test_loss_after_three_steps_reaches_every_zero_initialized_layer(options):
    head = build_head(**options)
    levels = generate_pyramid(image_shape=(128, 128))
    criterion = TwoStageLoss(head, LossWeights())
    optimizer = torch.optim.SGD(head.parameters(), 0.05)
    for _ in range(3):
        sum(criterion(head(levels), LossTargets(ONE_BOX, NO_BOXES, has_paired_view=False)).values()).backward()
        optimizer.step()
    assert [name for name, parameter in head.named_parameters() if not parameter.grad.any()] == []


@pytest.mark.parametrize("disabled_option", ["dsp", "dcp", "dop", "rotate", "offsets", "instance", None])
@pytest.mark.parametrize("ground_truth", [NO_BOXES, MIRRORED_BOXES], ids=["empty", "labeled"])
def test_loss_in_bf16_with_any_option_disabled_gives_finite_gradients(disabled_option, ground_truth):
    channels = (16, 24, 32)
    head = build_head(channels=channels, **({disabled_option: False} if disabled_option else {}))
    levels = generate_pyramid(channels=channels)
    criterion = TwoStageLoss(head, LossWeights(sparsity=0.1, consistency=0.05))
    with torch.autocast("cpu", torch.bfloat16):
        terms = criterion(head(levels), LossTargets(ground_truth, NO_BOXES, has_paired_view=True))
    sum(terms.values()).backward()
    assert list(terms) == (LOG_COLUMNS[:2] if disabled_option == "instance" else LOG_COLUMNS)
    assert all(parameter.grad.isfinite().all() for parameter in head.parameters())
    assert head.eval()(levels).shape == (2, 7, 126)


def test_loss_with_default_weights_logs_zero_regularizers():
    terms = compute_background_losses()
    assert [terms["spars_loss"].item(), terms["cons_loss"].item()] == [0, 0]


def test_loss_with_class_weights_scales_classification_in_both_stages():
    unweighted_terms = compute_background_losses()
    weighted_terms = compute_background_losses(torch.tensor([3.0, 3.0]))
    for name in ("cls_loss", "icls_loss"):
        assert weighted_terms[name].item() == pytest.approx(3 * unweighted_terms[name].item())


def test_loss_with_ignored_box_gives_no_gradient_to_its_class_inside_it():
    head = build_head()
    dense_output = head(generate_pyramid())
    targets = LossTargets(NO_BOXES, build_ground_truth((0, 1, 44, 28, 30, 12, 0)), has_paired_view=False)
    terms = TwoStageLoss(head, LossWeights())(dense_output, targets)
    [gradient] = torch.autograd.grad(terms["cls_loss"], dense_output.logits)
    center_index = 3 * 12 + 5
    assert gradient[0, 1, center_index] == 0
    assert min(gradient[0, 0, center_index], gradient[1, 1, center_index], gradient[0, 1, 0]) > 0


def test_loss_with_class_mask_gives_no_gradient_to_unlabeled_classes():
    head = build_head()
    targets = LossTargets(ONE_BOX, NO_BOXES, has_paired_view=False, class_mask=torch.tensor([[False, True]] * 2))
    sum(TwoStageLoss(head, LossWeights())(head(generate_pyramid()), targets).values()).backward()
    for layer in (*head.predictors, head.instance.classify):
        assert (layer.bias.grad[-2:] != 0).tolist() == [False, True]
