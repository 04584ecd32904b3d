"""Frozen gate statistics, weight transfer and calibration, starting from a trained checkpoint."""

import pytest
import torch
from training_helpers import SimulatedInterrupt
from ultralytics import YOLO

from pick_net.nn.cigam import CIGAM
from pick_net.nn.pic import PIC
from pick_net.yolo.model import PickNetModel


@torch.no_grad()
def measure_long_range_dependence(model):
    """Return how much the coarsest features at the left of a wide image change with its right half."""
    images = torch.rand(1, 3, 64, 2048, generator=torch.Generator().manual_seed(0)).repeat(2, 1, 1, 1)
    images[1, ..., 1024:] = 1
    features = model(images)[1]["feats"][-1][..., :4]
    return float((features[0] - features[1]).abs().max())


def test_frozen_gate_statistics_make_features_independent_of_distant_pixels(checkpoint_path):
    model = YOLO(checkpoint_path).model
    generator = torch.Generator().manual_seed(0)
    for module in model.modules():
        if isinstance(module, PIC):  # so that the gates have an effect, regardless of the trained weights
            module.gate.weight.data.normal_(generator=generator)
            module.gate.bias.data.zero_()
        elif isinstance(module, CIGAM):
            module.widen.norm.weight.data.fill_(1)
    assert measure_long_range_dependence(model) < 1e-5
    model.unfreeze_gate_statistics()
    assert measure_long_range_dependence(model) > 1e-3


def test_load_of_all_weights_transfers_frozen_gate_statistics(checkpoint_path):
    source = YOLO(checkpoint_path).model
    target = PickNetModel(YOLO(checkpoint_path).model.yaml, nc=3, verbose=False).eval()
    target.load(source)
    images = torch.rand(1, 3, 64, 64)
    torch.testing.assert_close(target(images)[0], source(images)[0])


def test_load_with_other_classes_transfers_outputs_by_class_name(checkpoint_path):
    source = YOLO(checkpoint_path).model
    target = PickNetModel("picknet-n.yaml", nc=2, verbose=False)
    target.names = {0: "Court", 1: "tank"}
    target.load(source)
    assert torch.equal(target.model[1].conv.weight, source.model[1].conv.weight)
    assert torch.equal(target.head.instance.classify.weight[0], source.head.instance.classify.weight[2])
    assert torch.equal(target.head.predictors[1].weight[:7], source.head.predictors[1].weight[:7])


def test_forward_pass_without_loss_uses_cpu_bf16_only_in_training():
    """With `compile=True`, the trainer calls the forward pass and the loss separately."""
    model = PickNetModel("picknet-n.yaml", verbose=False)
    model.cpu_bf16 = True
    images = torch.rand(2, 3, 64, 64)
    assert model.train()(images)["feats"][0].dtype == torch.bfloat16
    assert model.eval()(images)[1]["feats"][0].dtype == torch.float32


@pytest.mark.slow
def test_fine_tuning_starts_with_unfrozen_gate_statistics(checkpoint_path, minimal_train_args, tmp_path):
    def interrupt_training(trainer):
        raise SimulatedInterrupt

    model = YOLO(checkpoint_path)
    model.add_callback("on_train_start", interrupt_training)
    with pytest.raises(SimulatedInterrupt):
        model.train(**minimal_train_args, project=tmp_path)
    assert [pool.settled for pool in model.trainer.ema.ema.gate_pools] == [None] * 4


@pytest.mark.slow
def test_fine_tuning_of_low_confidence_model_calibrates_both_checkpoints(checkpoint_path, synthetic_dataset, tmp_path):
    model = YOLO(checkpoint_path)
    assert model.model.head.logit_bias != 0
    with torch.no_grad():
        model.model.head.instance.classify.bias -= 7  # the proposals still pass the first stage's `min_score`
    assert model.val(data=synthetic_dataset, plots=False).report.counting_error > 0.4
    model.save(tmp_path / "low-confidence.pt")
    model = YOLO(tmp_path / "low-confidence.pt")
    no_learning = {"epochs": 1, "lr0": 1e-9, "augmentations": [{"crops": 128}]}
    metrics = model.train(data=str(synthetic_dataset), imgsz=128, project=tmp_path, plots=False, **no_learning)
    assert metrics.report.counting_error < 0.15
    assert YOLO(model.trainer.last).model.head.logit_bias == YOLO(model.trainer.best).model.head.logit_bias
