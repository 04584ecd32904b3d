import os
import shutil
import tempfile

# Before Ultralytics is imported: no network, no installs, and none of the user's settings.
os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false")
# The tests run in one process for each core. Idle OpenMP threads would spin against the other processes.
os.environ.update(OMP_NUM_THREADS="1", PICKNET_THREADS="1")
_settings = tempfile.TemporaryDirectory(prefix="picknet-tests-")
os.environ["YOLO_CONFIG_DIR"] = _settings.name

from pathlib import Path  # noqa: E402

import pytest  # noqa: E402
import ultralytics.cfg  # noqa: E402
from hypothesis import settings  # noqa: E402

from pick_net.data import synthetic  # noqa: E402

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def workspace(tmp_path_factory):
    """The working directory, which receives whatever Ultralytics writes by default."""
    directory = tmp_path_factory.mktemp("workspace")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(directory)
        patch.setattr("ultralytics.cfg.TESTS_RUNNING", False)  # otherwise it saves runs beside its own package
        patch.setattr("ultralytics.cfg.SETTINGS", {**ultralytics.cfg.SETTINGS, "runs_dir": str(directory / "runs")})
        yield directory


@pytest.fixture(scope="session")
def synthetic_dataset(workspace):
    return synthetic.generate_dataset(workspace / "shapes")


@pytest.fixture(scope="session")
def minimal_train_args(workspace):
    """Training arguments for a run of a few steps."""
    data = synthetic.generate_dataset(workspace / "tiny", train_count=4, val_count=2, image_size=96)
    return {"data": str(data), "epochs": 1, "imgsz": 64, "batch": 4, "augmentations": [{"crops": 8}], "plots": False}


@pytest.fixture(scope="session")
def checkpoint_path(workspace):
    """A copy of the stored picknet-n that has learned the generated set."""
    return Path(shutil.copy(Path(__file__).parent / "stored/shapes.pt", workspace / "best.pt"))


@pytest.fixture(scope="session")
def npu_checkpoint_path(workspace, synthetic_dataset, checkpoint_path):
    from ultralytics import YOLO

    model = YOLO("picknet-npu-n.yaml")
    short_run = {"epochs": 1, "imgsz": 128, "augmentations": [{"crops": 960}]}
    model.train(
        data=str(synthetic_dataset),
        pretrained=str(checkpoint_path),
        project=str(workspace / "runs"),
        plots=False,
        **short_run,
    )
    return model.trainer.best


@pytest.fixture(scope="session")
def onnx_path(checkpoint_path):
    from ultralytics import YOLO

    return Path(YOLO(checkpoint_path).export(format="onnx"))


@pytest.fixture(scope="session")
def real_data_directory():
    if not os.environ.get("PICKNET_DATA"):
        pytest.skip("PICKNET_DATA is not set")
    return Path(os.environ["PICKNET_DATA"])
