"""`yolo val`: the predictor's detector, evaluated by polygon IoU on full images."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from ultralytics.engine.validator import BaseValidator
from ultralytics.utils import LOGGER, RANK, TQDM, callbacks
from ultralytics.utils.torch_utils import select_device

from pick_net.errors import InputError
from pick_net.evaluation.evaluator import EvaluationResult, evaluate_detector
from pick_net.runtime.detector import Detector
from pick_net.runtime.inference_model import InferenceModel
from pick_net.structures.class_map import match_class_names
from pick_net.structures.input_config import InputConfig
from pick_net.structures.sample import Sample
from pick_net.structures.scores import DEFAULT_CONFIDENCE, EVALUATION_CONFIDENCE
from pick_net.utils.filesystem import atomic_write
from pick_net.yolo.backend import load_backend, wrap_backend, wrap_torch_model
from pick_net.yolo.datasets import get_class_names, open_dataset, read_splits
from pick_net.yolo.inference_args import build_detector_from_args
from pick_net.yolo.metrics import ValidationMetrics
from pick_net.yolo.validation_outputs import save_prediction_sheet, write_dota_predictions, write_yolo_predictions

_METRIC_DECIMALS = 5


class _ValidationSet(NamedTuple):
    samples: list[Sample]
    names: list[str]
    class_mapping: np.ndarray  # for each class of the model, its index in `names`, or -1 to exclude it


class Validator(BaseValidator):
    """Evaluates a model on `samples`, which use the model's class indices, or else on `args["data"]`."""

    device: torch.device
    speed: dict[str, float]

    def __init__(
        self,
        samples: list[Sample] | None = None,
        save_dir: Path | None = None,
        args: Any = None,
        _callbacks: Any = None,
    ) -> None:
        upstream_args = {**args, "task": "obb"}
        if upstream_args.get("conf") is None:
            upstream_args["conf"] = EVALUATION_CONFIDENCE
        imgsz = upstream_args.pop("imgsz")  # may be a pair or None, but the base class accepts only one number
        super().__init__(None, save_dir, upstream_args, _callbacks)
        self.args.imgsz = imgsz
        self.samples = samples
        self.metrics = ValidationMetrics()

    def __call__(self, trainer: Any = None, model: Any = None) -> dict[str, float] | None:
        """Evaluate the EMA model of `trainer`, or else `model`. Return the metrics, or None if `RANK > 0`."""
        if RANK > 0:
            return None
        self.training = trainer is not None
        inference_model = wrap_torch_model(trainer.ema.ema) if self.training else self._load_model(model)
        validation_set = self._load_validation_set(inference_model.names)
        detector = self._build_detector(inference_model, validation_set.class_mapping)

        self.run_callbacks("on_val_start")
        result = evaluate_detector(
            detector,
            self._iterate_samples(validation_set.samples),
            validation_set.names,
            validation_set.class_mapping,
            confidence=max(DEFAULT_CONFIDENCE, self.args.conf),
            max_detections=self.args.max_det,
        )
        self._update_metrics(result)
        report = result.report
        if self.training:
            LOGGER.info(
                f"mAP50 {report.map50:.3f}  mAP50-95 {report.map50_95:.3f}  counting error {report.counting_error:.1%}"
            )
        else:
            LOGGER.info(f"{report.format_summary()}\n{self.speed['inference']:.1f} ms per image, from file to boxes")
            self._save_outputs(result, validation_set.samples, inference_model.input_config)
        self.run_callbacks("on_val_end")
        return {name: round(value, _METRIC_DECIMALS) for name, value in self.metrics.results_dict.items()}

    def _load_model(self, model: Any) -> InferenceModel:
        callbacks.add_integration_callbacks(self)
        backend = load_backend(model or self.args.model, self.device or select_device(self.args.device), self.args)
        self.device = backend.device
        return wrap_backend(backend)

    def _load_validation_set(self, model_names: list[str]) -> _ValidationSet:
        if self.samples is not None:
            class_mapping = np.arange(len(model_names))
            if not self.args.single_cls:
                class_mapping = self._apply_classes_arg(class_mapping)
            return _ValidationSet(self.samples, model_names, class_mapping)
        if not self.args.data:
            raise InputError("there is no data to validate on. Pass data=path/to/data.yaml.")
        dataset = open_dataset(self.args.data)
        [samples] = read_splits(dataset, [self.args.split], self.args)
        names = get_class_names(dataset.config, self.args)
        if self.args.single_cls and (self.args.classes is None or len(model_names) == 1):
            return _ValidationSet(samples, names, np.zeros(len(model_names), dtype=np.int64))
        class_mapping = self._apply_classes_arg(match_class_names(model_names, dataset.config.names))
        return _ValidationSet(samples, names, class_mapping.clip(max=0) if self.args.single_cls else class_mapping)

    def _apply_classes_arg(self, class_mapping: np.ndarray) -> np.ndarray:
        """Exclude the model classes that do not map to `args.classes`, which holds indices of the dataset."""
        if self.args.classes is None:
            return class_mapping
        is_selected = np.isin(class_mapping, self.args.classes)
        if not is_selected.any():
            raise InputError(f"the model has none of classes={self.args.classes}, which index the data YAML's names")
        return np.where(is_selected, class_mapping, -1)

    def _build_detector(self, model: InferenceModel, class_mapping: np.ndarray) -> Detector:
        """Build a detector that drops the excluded classes before NMS, so that they suppress no other object."""
        batch_size = 1 if self.device.type == "cpu" else max(self.args.batch, 1)
        detector = build_detector_from_args(model, self.args, batch_size)
        is_included = class_mapping >= 0
        return replace(
            detector,
            class_ids=None if is_included.all() else np.flatnonzero(is_included).tolist(),
            class_agnostic=detector.class_agnostic or self.args.single_cls,
        )

    def _iterate_samples(self, samples: list[Sample]) -> Iterator[Sample]:
        """Yield each sample between its two callbacks, with a progress bar."""
        for index, sample in enumerate(TQDM(samples, desc="Validating")):
            self.batch_i = index
            self.run_callbacks("on_val_batch_start")
            yield sample
            self.run_callbacks("on_val_batch_end")

    def _update_metrics(self, result: EvaluationResult) -> None:
        self.seen = len(result.detections)
        self.speed = {**self.speed, "inference": result.detection_seconds * 1000 / self.seen}
        self.metrics.set_report(result.report)
        self.metrics.speed = self.speed
        self.metrics.save_dir = self.save_dir

    def _save_outputs(self, result: EvaluationResult, samples: list[Sample], input_config: InputConfig) -> None:
        report, detections, _ = result
        with atomic_write(self.save_dir / "report.json") as temporary_path:
            temporary_path.write_text(json.dumps(report.to_dict(), indent=1))
        if self.args.save_json:
            write_dota_predictions(self.save_dir / "predictions", samples, detections, report.names)
        if self.args.save_txt:
            write_yolo_predictions(self.save_dir / "labels", samples, detections, report.names, self.args.save_conf)
        if self.args.plots:
            from pick_net.evaluation.plots import save_plots  # imports Matplotlib

            sheet_path = self.save_dir / "val_predictions.jpg"
            save_prediction_sheet(sheet_path, samples, detections, report, input_config)
            for path in [*save_plots(report, self.save_dir), sheet_path]:
                self.on_plot(path)
        LOGGER.info(f"Results saved to {self.save_dir}")
