"""`yolo export`: Ultralytics' converters, with PICK-Net's metadata, INT8 quantization and export verification."""

import os
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from ultralytics.engine.exporter import Exporter as UpstreamExporter
from ultralytics.engine.exporter import export_formats
from ultralytics.utils import LOGGER, MACOS, YAML

from pick_net.errors import InputError, OutputError
from pick_net.export.calibration_data import create_blank_tile, generate_synthetic_tile, read_object_tiles
from pick_net.export.verification import BF16_TOLERANCE, FLOAT_TOLERANCE, INT8_TOLERANCE, verify_parity
from pick_net.nn.local_perception import LocalPerception
from pick_net.nn.offsets import OffsetPredictor
from pick_net.nn.roi_head import RoIHead
from pick_net.runtime.metadata import METADATA_KEY, serialize_metadata
from pick_net.runtime.node_patterns import list_required_patterns
from pick_net.structures.sample import Sample
from pick_net.utils.filesystem import atomic_write
from pick_net.yolo.backend import load_torch_model, wrap_torch_model
from pick_net.yolo.datasets import open_dataset
from pick_net.yolo.export_constraints import validate_export_arguments
from pick_net.yolo.inference_args import convert_imgsz
from pick_net.yolo.model import PickNetModel
from pick_net.yolo.upstream import override_attributes

_CALIBRATION_TILE_COUNT = 64
_VERIFICATION_TILE_COUNT = 3
_FORMAT_ALIASES = {"tflite": "litert", "tfjs": "litert"}
_VERIFIABLE_FORMATS = ("onnx", "openvino", "torchscript", "litert", "ncnn", "engine", "mnn", "paddle", "executorch")
_TENSORFLOW_FORMATS = ("saved_model", "pb", "edgetpu")  # Ultralytics chains their converters through one directory
# Ultralytics derives a directory name by replacing the checkpoint's suffix anywhere in its path, so it must be unique.
_STAGED_CHECKPOINT_SUFFIX = ".picknet-staged"


class Exporter(UpstreamExporter):
    """Exports a `PickNetModel`.

    Args:
        overrides: The export arguments. `data` is withheld from Ultralytics, which would calibrate INT8 on
            downscaled validation images.
        callbacks: The model's callbacks by event. They are not modified.
        training_data: The data YAML of the checkpoint, which provides verification tiles if `data` is not set.
    """

    file: Path

    def __init__(
        self, overrides: dict[str, Any], callbacks: Mapping[str, list[Callable[..., Any]]], training_data: str | None
    ) -> None:
        copied_callbacks = defaultdict(list, {event: list(functions) for event, functions in callbacks.items()})
        super().__init__(overrides={**overrides, "data": None}, _callbacks=copied_callbacks)
        # add_callback would append it, and the user's callbacks must see the complete metadata.
        self.callbacks["on_export_start"].insert(0, Exporter._add_metadata)
        export_format = self.args.format.lower()
        self.args.format = _FORMAT_ALIASES.get(export_format, export_format)
        self._calibration_data = overrides.get("data")
        self._training_data = training_data
        self._is_int8 = self.args.quantize == 8
        self._samples: list[Sample] = []

    def __call__(self, model: PickNetModel) -> str:
        """Export `model` and return the path. A previous export is replaced only once the new one is verified."""
        validate_export_arguments(model, self.args, has_calibration_data=bool(self._calibration_data))
        self._samples = self._load_training_samples()
        if self._is_int8:
            self.args.quantize = None  # Ultralytics exports in float, and export_onnx quantizes the result
        # Wrapping the converters, and not this call, gives Ultralytics' summary and `on_export_end` the final path.
        converters = {
            f"export_{export_format}": getattr(self, f"export_{export_format}")
            for export_format in export_formats()["Argument"]
            if export_format not in _TENSORFLOW_FORMATS and hasattr(self, f"export_{export_format}")
        }
        wrappers = {name: partial(self._export_atomically, model, converters, name) for name in converters}
        with override_attributes(self, **wrappers):
            return super().__call__(model)

    def _export_atomically(
        self, model: PickNetModel, converters: Mapping[str, Callable[[], str]], method_name: str
    ) -> str:
        """Run one of `converters` in a staging directory, verify its output, and move that beside the checkpoint."""
        export_format = method_name.removeprefix("export_")
        try:
            with atomic_write(self.file.with_suffix(f".{export_format}")) as temporary_path:
                # One converter may call another, which must not be wrapped.
                with override_attributes(
                    self, file=temporary_path.with_suffix(_STAGED_CHECKPOINT_SUFFIX), **converters
                ):
                    staged_name = str(converters[method_name]())
                staged_path = Path(staged_name)
                path = self.file.parent / staged_path.resolve().relative_to(temporary_path.parent.resolve())
                if export_format != "onnx":
                    temporary_path.with_suffix(".onnx").unlink(missing_ok=True)  # an unverified intermediate export
                if export_format in _VERIFIABLE_FORMATS or (export_format == "coreml" and MACOS):
                    self._verify_export(model, staged_path)
                else:
                    LOGGER.warning(f"{path} cannot run here, so it was not verified. Run `yolo val` on the device.")
        except OutputError as error:
            raise OutputError(error.errno, error.strerror, f"the {export_format} export of {self.file}") from error
        return f"{path}{os.sep}" if staged_name.endswith(("/", os.sep)) else str(path)

    def export_onnx(self) -> str:
        """Write the ONNX file, with static INT8 quantization if `quantize=8`."""
        if not self._is_int8:
            return super().export_onnx()
        from pick_net.export.quantization import quantize_onnx

        output_path = self.file.with_name(f"{self.file.stem}_int8.onnx")
        with self._use_temporary_directory():
            float_path = Path(super().export_onnx())
            LOGGER.info(f"Calibrating INT8 on training tiles of {self._calibration_data}")
            tiles = self._read_tiles(_CALIBRATION_TILE_COUNT)
            quantize_onnx(float_path, output_path, tiles, self.args.batch, _list_float_patterns(self.model))
        return str(output_path)

    def export_openvino(self) -> str:
        """Write the OpenVINO directory, from the quantized ONNX graph if `quantize=8`."""
        if not self._is_int8:
            return super().export_openvino()
        import openvino

        output_directory = self.file.with_name(f"{self.file.stem}_int8_openvino_model")
        graph_path = output_directory / f"{self.file.stem}.xml"
        with self._use_temporary_directory():
            openvino.save_model(openvino.convert_model(self.export_onnx()), graph_path, compress_to_fp16=False)
        graph_path.write_bytes(graph_path.read_bytes().replace(b"\t", b""))  # indentation is 5% of the export's size
        YAML.save(output_directory / "metadata.yaml", self.metadata)
        return str(output_directory)

    @contextmanager
    def _use_temporary_directory(self) -> Iterator[None]:
        """Redirect intermediate exports, so that they do not overwrite an export beside the checkpoint."""
        with (
            tempfile.TemporaryDirectory() as directory,
            override_attributes(self, file=Path(directory, self.file.name)),
        ):
            yield

    def _add_metadata(self) -> None:
        self.metadata[METADATA_KEY] = serialize_metadata(self.model.input_config)
        self.metadata["description"] = f"PICK-Net model {self.pretty_name}"  # the upstream text contains local paths
        self.metadata["args"]["quantize"] = 8 if self._is_int8 else self.args.quantize

    def _load_training_samples(self) -> list[Sample]:
        """Return the training split of `data`, or else of the checkpoint's data set if that is still available."""
        if self._calibration_data:
            return open_dataset(self._calibration_data).load_split("train")
        if not self._training_data:
            return []
        try:
            return open_dataset(self._training_data).load_split("train")
        except InputError:
            return []

    def _read_tiles(self, tile_count: int) -> Iterable[np.ndarray]:
        return read_object_tiles(self._samples, self.model.input_config, convert_imgsz(self.imgsz), tile_count)

    def _verify_export(self, model: PickNetModel, path: Path) -> None:
        tile_size = convert_imgsz(self.imgsz)
        channel_count = model.input_config.channels
        tiles = list(self._read_tiles(_VERIFICATION_TILE_COUNT)) if self._samples else []
        description = f"{len(tiles)} training tiles" if tiles else "a synthetic tile"
        if not tiles:
            tiles.append(generate_synthetic_tile(tile_size, channel_count))
        tiles.append(create_blank_tile(tile_size, channel_count))

        reference = wrap_torch_model(deepcopy(model).float().eval().to(self.device))
        export = load_torch_model(path, str(self.device))
        float_tolerance = BF16_TOLERANCE if export.uses_bf16 else FLOAT_TOLERANCE
        result = verify_parity(reference, export, tiles, INT8_TOLERANCE if self._is_int8 else float_tolerance)
        if not result.passed:
            raise RuntimeError(
                f"{path.name} does not match its checkpoint, so it was not saved. On {description}: {result}."
            )
        LOGGER.info(f"Verified against the checkpoint on {description} and a blank tile: {result}.")


def _list_float_patterns(model: PickNetModel) -> Iterable[str]:
    """Return the node patterns of the layers of `model` that INT8 must leave in float, selected by module type."""
    modules = list(model.modules())
    return list_required_patterns(
        has_offsets=any(isinstance(module, OffsetPredictor) for module in modules),
        has_roi_head=any(isinstance(module, RoIHead) for module in modules),
        has_local_routing=any(isinstance(module, LocalPerception) and len(module.routes) > 0 for module in modules),
    )
