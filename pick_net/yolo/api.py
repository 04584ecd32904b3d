"""The subclass of `YOLO` for PICK-Net models. It is the only layer that can tell user arguments from defaults."""

from pathlib import Path
from typing import Any

from ultralytics.cfg import TASK2DATA
from ultralytics.models.yolo.model import YOLO
from ultralytics.nn.backends.base import BaseBackend
from ultralytics.utils import LOGGER, YAML
from ultralytics.utils.checks import check_yaml

from pick_net.runtime.metadata import parse_input_config
from pick_net.structures.input_config import InputConfig
from pick_net.utils.resources import get_resource_path
from pick_net.yolo.command_line import is_command_default
from pick_net.yolo.head import DYNAMIC_SHAPE_FORMATS
from pick_net.yolo.inference_args import get_prediction_defaults
from pick_net.yolo.model import PickNetModel
from pick_net.yolo.predictor import Predictor


class PickNetYOLO(YOLO):
    """A `YOLO` object with PICK-Net's trainer, validator, predictor, exporter and default arguments.

    The modules for training, validation and export are imported on first use, so that prediction starts sooner.
    """

    overrides: dict[str, Any]

    @property
    def input_config(self) -> InputConfig:
        """The preprocessing that the model was trained with."""
        if isinstance(self.model, PickNetModel):
            return self.model.input_config
        if "_export_input_config" not in vars(self):
            self._export_input_config = parse_input_config(BaseBackend.read_metadata(self.model)) or InputConfig()
        return self._export_input_config

    def predict(self, source: Any = None, stream: bool = False, predictor: Any = None, **kwargs: Any) -> Any:
        """Predict as `YOLO.predict` does, with tiling and no limit on the number of detections."""
        return super().predict(source, stream, predictor, **self._add_prediction_defaults(kwargs))

    def val(self, validator: Any = None, **kwargs: Any) -> Any:
        """Validate as `YOLO.val` does, with the defaults of `predict`."""
        return super().val(validator, **self._add_prediction_defaults(kwargs))

    def train(self, trainer: Any = None, **kwargs: Any) -> Any:
        """Train as `YOLO.train` does. `cfg` may name a packaged file; `data` defaults to the synthetic set."""
        from pick_net.yolo.checkpoint_manager import validate_resumable
        from pick_net.yolo.datasets import SYNTHETIC_DATA_NAME

        if kwargs.get("cfg"):
            kwargs = _load_train_args(kwargs["cfg"]) | kwargs
        kwargs.pop("cfg", None)
        if kwargs.get("data") == TASK2DATA["obb"] and is_command_default(kwargs["data"]):
            LOGGER.info(f"PICK-Net's default is data={SYNTHETIC_DATA_NAME}, which needs no download.")
            del kwargs["data"]
        if kwargs.get("resume") is True:
            validate_resumable(self.ckpt, self.model_name)
        elif not kwargs.get("resume") and not kwargs.get("data"):
            kwargs["data"] = SYNTHETIC_DATA_NAME
        return super().train(trainer, **kwargs)

    def export(self, **kwargs: Any) -> str:
        """Export as `YOLO.export` does, and verify the result against the checkpoint.

        Without `imgsz`, ONNX and OpenVINO exports have dynamic shapes, so they tile an image as the checkpoint does.
        """
        from pick_net.yolo.exporter import Exporter

        self._check_is_pytorch_model()
        defaults = {
            "imgsz": self.input_config.tile_size,
            "dynamic": str(kwargs.get("format")).lower() in DYNAMIC_SHAPE_FORMATS and "imgsz" not in kwargs,
            "batch": 1,
            "data": None,
            "device": None,
            "verbose": False,
        }
        args = {**self.overrides, **defaults, **kwargs, "mode": "export"}
        return Exporter(args, self.callbacks, training_data=self.overrides.get("data"))(self.model)

    def _add_prediction_defaults(self, arguments: dict[str, Any]) -> dict[str, Any]:
        defaults = get_prediction_defaults(self.input_config)
        return {name: self.overrides.get(name, value) for name, value in defaults.items()} | arguments

    def _smart_load(self, key: str) -> type:
        if key == "trainer":
            from pick_net.yolo.trainer import Trainer

            return Trainer
        if key == "validator":
            from pick_net.yolo.validator import Validator

            return Validator
        return {"model": PickNetModel, "predictor": Predictor}[key]

    @staticmethod
    def _reset_ckpt_args(args: dict[str, Any]) -> dict[str, Any]:
        """Also drop `imgsz`: the training crop size is not a default for any other mode."""
        return {name: value for name, value in YOLO._reset_ckpt_args(args).items() if name != "imgsz"}

    def _val_data(self) -> str | None:
        """Return the training data, without Ultralytics' fallback to a downloaded data set."""
        return self.overrides.get("data")


def _load_train_args(name: str | Path) -> dict[str, Any]:
    """Load a YAML of training arguments. A local file takes precedence over a packaged file of the same name."""
    packaged_path = get_resource_path("cfg") / Path(name).name
    if packaged_path.is_file() and not Path(name).exists():
        return YAML.load(packaged_path)
    return YAML.load(check_yaml(name))


def patch_model_class(yolo: Any) -> None:
    """Make `yolo` an instance of `PickNetYOLO`, keeping the methods of a user's subclass.

    The caller has constructed the object already. Ultralytics assigns `__class__` likewise for YOLO-World and YOLOE.
    """
    if isinstance(yolo, PickNetYOLO):
        return
    original_class = type(yolo)
    if issubclass(PickNetYOLO, original_class):
        yolo.__class__ = PickNetYOLO
    else:
        yolo.__class__ = type(original_class.__name__, (original_class, PickNetYOLO), {})


def export_quietly(checkpoint_path: Path, **options: Any) -> Path:
    """Export a checkpoint without Ultralytics' log, and return the path of the export."""
    log_level = LOGGER.level
    LOGGER.setLevel("CRITICAL")
    try:
        return Path(YOLO(checkpoint_path).export(**options))
    finally:
        LOGGER.setLevel(log_level)
