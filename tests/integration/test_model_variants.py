"""The packaged model YAMLs other than the default, and the examples."""

import runpy

import pytest
import torch
from helpers import ROOT
from network_helpers import generate_training_batch
from ultralytics import YOLO

from pick_net.nn.head_config import HeadConfig
from pick_net.training.box_overlap import compute_box_iou
from pick_net.training.lr_scales import compute_lr_scales
from pick_net.training.muon import Muon
from pick_net.yolo.model import PickNetModel

YOLO11_EXAMPLE = str(ROOT / "examples/yolo11n-pick.yaml")
VARIANTS = ["picknet-s.yaml", "picknet-yolo26n.yaml", pytest.param(YOLO11_EXAMPLE, id="yolo11n-pick.yaml")]


def record_head_inputs(model, images):
    calls = []
    with model.model[-1].register_forward_pre_hook(lambda _, inputs: calls.append(list(inputs[0]))):
        model.eval()(images)
    return calls[0]


def list_feature_tensors(model):
    """Return the state of the backbone and the neck, without the CIGAM blocks."""
    return [tensor for layer in model.model[:-1] if layer.type != "CIGAM" for tensor in layer.state_dict().values()]


@pytest.mark.slow
@pytest.mark.parametrize("name", VARIANTS)
def test_variant_overfitted_to_one_batch_detects_its_boxes(name):
    torch.manual_seed(0)
    model = PickNetModel(name, nc=3, verbose=False).train()
    optimizer = Muon(model.parameters(), 0.002, 0.9, 0, compute_lr_scales(model))
    gt_boxes = torch.tensor([[20, 20, 30, 16, 0.3], [44, 28, 28, 20, 1.2], [28, 44, 36, 18, 2], [36, 36, 24, 16, 0]])
    labels = {"boxes": gt_boxes, "batch_idx": torch.arange(4), "ignored": torch.zeros(4, dtype=torch.bool)}
    batch = generate_training_batch(4) | labels
    for _ in range(20):
        optimizer.zero_grad()
        model.loss(batch)[0].sum().backward()
        optimizer.step()

    # In training mode, since the running statistics of batch normalization have not converged yet.
    predictions = model.head.detect_objects(model(batch["img"])["dense"]).detach()
    best_predictions = predictions[range(4), :, predictions[:, 4:-1].amax(1).argmax(1)]
    assert best_predictions[:, 4:-1].argmax(1).tolist() == batch["cls"].tolist()
    assert compute_box_iou(best_predictions[:, [0, 1, 2, 3, -1]], gt_boxes).min() > 0.6


@pytest.mark.slow
@pytest.mark.parametrize("name", VARIANTS[1:])
def test_variant_with_upstream_backbone_trains_reloads_and_exports(tmp_path, minimal_train_args, name):
    YOLO(name).train(**minimal_train_args, project=tmp_path)
    model = YOLO(tmp_path / "train/weights/last.pt")
    assert YOLO(model.export(format="torchscript", imgsz=96)).names == model.names


@pytest.mark.slow
@torch.no_grad()
def test_yolo26_variant_loaded_from_upstream_model_has_identical_features():
    torch.manual_seed(0)
    upstream_model = YOLO("yolo26n-obb.yaml").model
    upstream_model.train()(torch.rand(2, 3, 64, 64))  # updates the batch normalization statistics
    model = PickNetModel("picknet-yolo26n.yaml", verbose=False)
    model.load(upstream_model)
    images = torch.rand(1, 3, 64, 64)
    expected_features = record_head_inputs(upstream_model, images)
    torch.testing.assert_close(record_head_inputs(model, images), expected_features, atol=0, rtol=0)
    torch.testing.assert_close(list_feature_tensors(model), list_feature_tensors(upstream_model), atol=0, rtol=0)


@pytest.mark.slow
def test_yolo26_variant_at_scale_s_has_the_parameter_count_of_the_paper():
    assert 10e6 < sum(parameter.numel() for parameter in YOLO("picknet-yolo26-s.yaml").parameters()) <= 12.5e6


def test_yolo11_example_lists_the_default_head_options():
    assert YOLO(YOLO11_EXAMPLE).model.head.config == HeadConfig()


@pytest.mark.slow
def test_faster_rcnn_example_trains_its_pooler_and_predicts():
    torch.manual_seed(0)
    build_model = runpy.run_path(str(ROOT / "examples/faster_rcnn.py"))["build_model"]
    model = build_model(3, min_size=64, max_size=64, box_batch_size_per_image=8, rpn_post_nms_top_n_test=8)
    target = {"boxes": torch.tensor([[8.0, 8, 40, 30]]), "labels": torch.tensor([1])}
    pooler = model.roi_heads.box_roi_pool
    losses = model(torch.rand(2, 3, 64, 64), [target] * 2)
    (sum(losses.values()) + 0.1 * pooler.sparsity).backward()
    assert all(parameter.grad.any() for parameter in pooler.parameters())
    assert model.eval()(torch.rand(1, 3, 64, 64))[0]["boxes"].shape[1] == 4
