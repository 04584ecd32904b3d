import pytest
import torch

from pick_net.errors import InputError
from pick_net.nn.box_coder import BOX_ENCODING_SIZE
from pick_net.yolo.model import PickNetModel


def build_model(names, inserted_rows=()):
    """Return a small model with random values in every parameter."""
    backbone = [[-1, 1, "Conv", [32, 8, 8, 0]], *inserted_rows, [-1, 1, "Conv", [32, 3, 2]]]
    head = [[[len(backbone) - 2, len(backbone) - 1], 1, "PickOBB", ["nc", {"hidden": 32}]]]
    model = PickNetModel({"nc": len(names), "backbone": backbone, "head": head}, verbose=False)
    model.names = dict(enumerate(names))
    for parameter in model.parameters():
        torch.nn.init.normal_(parameter)
    return model


def test_load_with_inserted_block_pairs_layers_by_type():
    source = build_model(["ship"])
    target = build_model(["ship"], inserted_rows=[[-1, 1, "ResConv", []]])
    target.load(source, verbose=False)
    assert torch.equal(target.model[2].conv.weight, source.model[1].conv.weight)


def test_load_with_other_classes_copies_box_and_shared_class_outputs():
    source = build_model(["ship", "car", "court"])
    target = build_model(["Car", "tank"])
    expected_dense = torch.cat(
        [source.head.predictors[0].bias[:BOX_ENCODING_SIZE], source.head.predictors[0].bias[-2:-1]]
    )
    expected_roi = torch.stack([source.head.instance.classify.weight[1], target.head.instance.classify.weight[1]])
    target.load(source, verbose=False)
    assert torch.equal(target.head.predictors[0].bias[:-1], expected_dense)
    assert torch.equal(target.head.instance.classify.weight, expected_roi)


def test_load_into_unnamed_model_of_same_shape_copies_names_and_calibration():
    source = build_model(["ship", "car"])
    source.head.logit_bias = 0.5
    target = build_model(["0", "1"])
    target.load(source, verbose=False)
    assert (target.names, target.head.logit_bias) == ({0: "ship", 1: "car"}, 0.5)


def test_load_of_fused_weights_raises():
    with pytest.raises(InputError, match="fused for inference"):
        build_model(["ship"]).load(build_model(["ship"]).fuse(verbose=False))
