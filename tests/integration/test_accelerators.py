"""The model's requirements on a GPU. Most are checked on the CPU and on meta tensors; the rest need CUDA."""

from copy import deepcopy

import numpy as np
import pytest
import torch
from helpers import compute_reference_iou, generate_wide_scene
from network_helpers import generate_training_batch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves
from ultralytics import YOLO

from pick_net.data.synthetic import generate_scene
from pick_net.ops.boxes import boxes_to_quads
from pick_net.training.lr_scales import compute_lr_scales
from pick_net.training.muon import Muon
from pick_net.yolo.backend import load_backend, wrap_backend, wrap_torch_model
from pick_net.yolo.graphed_step import GraphedTrainingStep, pad_labels
from pick_net.yolo.model import PickNetModel

requires_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="CUDA is not available")
DEVICES = ["cpu", pytest.param("cuda", marks=requires_cuda)]


@pytest.fixture(autouse=True)
def enable_cuda_graphs(monkeypatch):
    monkeypatch.setenv("PICKNET_CUDA_GRAPHS", "1")


class HostTensorRecorder(TorchDispatchMode):
    """Records the operations that receive a non-scalar CPU tensor."""

    def __init__(self):
        super().__init__()
        self.operations = []

    def __torch_dispatch__(self, operation, types, args=(), kwargs=None):
        if any(torch.is_tensor(leaf) and leaf.is_cpu and leaf.ndim for leaf in tree_leaves((args, kwargs))):
            self.operations.append(operation)
        return operation(*args, **kwargs or {})


def build_model(name="picknet-n.yaml"):
    return PickNetModel(name, nc=3, verbose=False).train()


def build_graphed_step(model):
    return GraphedTrainingStep(model, torch.amp.GradScaler(enabled=False))


def flatten_tensors(tensors):
    return torch.cat([tensor.detach().flatten().cpu() for tensor in tensors])


@pytest.fixture(scope="module", params=["picknet-n.yaml", "picknet-npu-n.yaml", "picknet-yolo26n.yaml"])
def meta_model(request):
    """Meta tensors have no values, so any operation that would synchronize with a GPU raises."""
    return build_model(request.param).to("meta")


@pytest.mark.slow
def test_training_step_with_padded_labels_uses_no_host_tensor(meta_model):
    batch = pad_labels(generate_training_batch(9, device="meta"), 16)
    meta_model.train().loss(batch)  # the warmup run, which copies the constants
    with HostTensorRecorder() as recorder:
        meta_model.loss(batch)[0].sum().backward()
    assert recorder.operations == []


@pytest.mark.slow
@pytest.mark.parametrize("training", [True, False])
def test_forward_pass_never_synchronizes(meta_model, training):
    output = meta_model.train(training)(torch.empty(2, 3, 64, 96, device="meta"))
    assert (output["dense"].logits if training else output[0]).shape == (2, 3 if training else 8, 126)


@pytest.mark.slow
@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("box_counts", [(0, 0, 0), (3, 40, 17, 600, 5)], ids=str)
def test_graphed_steps_accumulate_the_gradients_of_eager_steps(checkpoint_path, device, box_counts, monkeypatch):
    monkeypatch.setattr(torch, "randn_like", lambda boxes: boxes.sin())  # the same jitter for both models
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", False)
    eager_model = build_model().to(device)
    eager_model.load(YOLO(checkpoint_path).model)
    graphed_model = deepcopy(eager_model)
    run_graphed_step = build_graphed_step(graphed_model)
    for seed, box_count in enumerate(box_counts):
        if seed == 1:
            eager_model.zero_grad()
            graphed_model.zero_grad()
        loss, terms = eager_model.loss(generate_training_batch(box_count, seed, device, image_size=96))
        loss.sum().backward()
        actual = run_graphed_step(generate_training_batch(box_count, seed, device, image_size=96))
        torch.testing.assert_close(actual, (loss, terms), rtol=1e-3, atol=1e-4)
    expected_gradients = flatten_tensors(parameter.grad for parameter in eager_model.parameters())
    actual_gradients = flatten_tensors(parameter.grad for parameter in graphed_model.parameters())
    assert (actual_gradients - expected_gradients).norm() < 1e-2 * expected_gradients.norm()


def test_deepcopy_of_model_with_graphed_step_computes_an_eager_loss():
    model = build_model()
    model.training_step = build_graphed_step(model)
    assert model(generate_training_batch(5))[0].is_leaf
    assert not deepcopy(model)(generate_training_batch(5))[0].is_leaf


def test_graphed_step_after_freezing_a_layer_gives_it_no_gradient():
    model = build_model()
    graphed_step = build_graphed_step(model)
    graphed_step(generate_training_batch(5))
    model.zero_grad()
    model.model[1].requires_grad_(False)
    graphed_step.invalidate_stale_graphs()
    graphed_step(generate_training_batch(5))
    assert model.model[1].conv.weight.grad is None
    assert model.model[2].conv.weight.grad is not None


@pytest.mark.slow
@pytest.mark.parametrize("training", [True, False])
@torch.no_grad()
def test_model_compiles_to_one_graph_with_equal_output(checkpoint_path, training):
    model = YOLO(checkpoint_path).model.train(training)
    images = torch.rand(2, 3, 64, 96)
    outputs = [model(images), torch.compile(model, fullgraph=True, backend="eager")(images)]
    expected, actual = (output["dense"].box_encodings if training else output[0] for output in outputs)
    torch.testing.assert_close(actual, expected)


@pytest.mark.slow
@pytest.mark.parametrize("device", DEVICES)
def test_fp16_model_far_from_the_origin_matches_fp32_boxes_and_scores(checkpoint_path, device):
    pixels = generate_wide_scene()[None]
    model = load_backend(YOLO(checkpoint_path).model, torch.device(device)).model
    expected = wrap_torch_model(model).run(pixels)[0].T.copy()
    actual = wrap_torch_model(model.half()).run(pixels)[0].T
    is_confident = expected[:, 4:-1].max(1) > 0.5
    assert is_confident.sum() > 2
    assert expected[is_confident, 0].min() > 3700  # where fp16 has a resolution of 2 px
    np.testing.assert_allclose(actual[is_confident, 4:-1], expected[is_confident, 4:-1], atol=0.01)
    quads = [boxes_to_quads(output[is_confident][:, [0, 1, 2, 3, -1]].astype(float)) for output in (actual, expected)]
    assert min(map(compute_reference_iou, *quads)) > 0.99


@requires_cuda
def test_muon_on_cuda_matches_cpu_updates():
    cpu_model = build_model().to(memory_format=torch.channels_last)
    initial_values = flatten_tensors(cpu_model.parameters())
    updates = []
    for model in (deepcopy(cpu_model).cuda(), cpu_model):
        optimizer = Muon(model.parameters(), 0.01, 0.9, 0.05, compute_lr_scales(model))
        generator = torch.Generator().manual_seed(0)
        for _ in range(4):
            for parameter in model.parameters():
                parameter.grad = torch.randn(parameter.shape, generator=generator).to(parameter.device)
            optimizer.step()
        updates.append(flatten_tensors(model.parameters()) - initial_values)
    cuda_update, cpu_update = updates
    assert (cuda_update - cpu_update).norm() < 0.03 * cpu_update.norm()


@requires_cuda
def test_graphed_inference_on_changing_images_matches_eager_inference(checkpoint_path):
    backend = load_backend(YOLO(checkpoint_path).model, torch.device("cuda"))
    graphed_model = wrap_backend(backend)
    eager_model = wrap_torch_model(backend.model)
    batches = [generate_scene(np.random.default_rng(seed), 320 + 64 * (seed % 2), 96)[0][None] for seed in range(16)]
    graphed_outputs = [graphed_model.run(batch) for batch in batches]
    for graphed_output, batch in zip(graphed_outputs, batches, strict=True):
        np.testing.assert_allclose(graphed_output, eager_model.run(batch), atol=1e-3)


@requires_cuda
@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [{}, {"compile": True}, {"amp": False, "channels_last": False}, {"amp": "fp16", "batch": 8, "nbs": 16}],
    ids=str,
)
def test_training_on_cuda_learns_the_synthetic_dataset(synthetic_dataset, tmp_path, options):
    arguments = {"epochs": 4, "imgsz": 128, "augmentations": [{"crops": 1280}], **options}
    metrics = YOLO("picknet-n.yaml").train(data=str(synthetic_dataset), device="cuda", project=tmp_path, **arguments)
    assert metrics.box.map50 > 0.9
