"""Files written by released versions. They stand for what users have on disk, and are never regenerated."""

import json
import shutil

import numpy as np
import onnx
import pytest
import torch
from helpers import STORED
from ultralytics import YOLO

from pick_net.data.synthetic import generate_scene
from pick_net.runtime.loading import load_model

REFERENCE_OUTPUTS = {
    **{f"format-{version}.pt": f"format-{version}.npz" for version in range(1, 6)},
    "format-1.onnx": "format-1.npz",
    "export-1_openvino_model": "format-4.npz",
    "export-2.onnx": "format-5.npz",
    "upstream-cigam.pt": "upstream-cigam.npz",
}


def predict_tiled_scene(name):
    pixels = generate_scene(np.random.default_rng(3), 700, 500)[0]
    return YOLO(STORED / name).predict(pixels[..., ::-1], imgsz=256)[0].obb.data.numpy()


def list_float_layers(output_directory, dataset):
    """Return the names of the layers with weights that an INT8 export does not quantize."""
    checkpoint = YOLO(shutil.copy(STORED / "shapes.pt", output_directory))
    graph = onnx.load(checkpoint.export(format="onnx", quantize=8, data=dataset, imgsz=160)).graph
    float_weights = {tensor.name for tensor in graph.initializer if tensor.data_type == onnx.TensorProto.FLOAT}
    return sorted(
        node.name for node in graph.node if node.op_type == "Conv" and node.input[1] in float_weights
    ) + sorted(
        node.name for node in graph.node if node.op_type in ("MatMul", "Gemm") and node.input[1] in float_weights
    )


@pytest.mark.parametrize("name", REFERENCE_OUTPUTS)
def test_stored_model_reproduces_raw_output(name):
    model = load_model(STORED / name)
    with np.load(STORED / REFERENCE_OUTPUTS[name]) as reference:
        np.testing.assert_allclose(model.run(reference["pixels"]), reference["output"], atol=2e-3)
    if not name.startswith("upstream"):
        assert (model.names, model.input_config.zoom) == (["ship", "car", "court"], 0.75)


@pytest.mark.parametrize("name", ["format-1.pt", "format-4.pt", "format-5.pt", "shapes.pt"])
def test_stored_model_on_tiled_scene_reproduces_final_detections(name):
    with np.load(STORED / "tiled-detections.npz") as reference:
        expected = reference[name]
    actual = predict_tiled_scene(name)
    assert len(actual) == len(expected) > 5
    nearest_indices = np.linalg.norm(expected[:, None, :2] - actual[:, :2], axis=2).argmin(axis=1)
    np.testing.assert_allclose(actual[nearest_indices], expected, atol=0.02)


def test_stored_unfinished_run_resumes_its_optimizer_and_linear_decay(minimal_train_args, tmp_path):
    model, steps = YOLO(shutil.copy(STORED / "format-4-unfinished.pt", tmp_path / "last.pt")), []
    stored_state = model.ckpt["optimizer"]["state"]
    expected_momenta = {index: state["exp_avg"].clone() for index, state in stored_state.items()}

    def record_step(trainer):
        if not steps:
            momenta = {index: state["exp_avg"] for index, state in trainer.optimizer.state_dict()["state"].items()}
            torch.testing.assert_close(momenta, expected_momenta, check_stride=False)
        steps.append((trainer.epoch, trainer.optimizer.param_groups[0]["lr"] / 0.006))

    model.add_callback("on_train_batch_start", record_step)
    model.train(resume=True, data=minimal_train_args["data"], save_dir=str(tmp_path / "run"))
    np.testing.assert_allclose(steps, [(1, 0.02 + 0.98 / 4), (1, 0.02)])


@pytest.mark.slow
def test_int8_export_leaves_offsets_gates_and_outputs_in_float(synthetic_dataset, tmp_path):
    assert list_float_layers(tmp_path, synthetic_dataset) == json.loads((STORED / "int8-float-layers.json").read_text())
