"""Validation of export arguments against the model and the format, before any file is written."""

from typing import Any

from pick_net.errors import InputError
from pick_net.nn.pic import PIC
from pick_net.yolo.model import PickNetModel

_MIN_GRID_SAMPLE_OPSET = 16
_FORMATS_WITHOUT_GRID_SAMPLE = (
    *("ncnn", "rknn", "hailo", "edgetpu", "imx"),
    *("axelera", "deepx", "qnn", "xilinx", "ascend"),
)
_FORMATS_FOR_UPSTREAM_HEADS_ONLY = ("rknn", "hailo")
_INT8_FORMATS = ("onnx", "openvino")


def validate_export_arguments(model: PickNetModel, args: Any, has_calibration_data: bool) -> None:
    """Raise `InputError` if `model` cannot be exported with `args.format`, `nms`, `opset` or `quantize`."""
    uses_grid_sample = _uses_grid_sample(model)
    if uses_grid_sample and args.format in _FORMATS_WITHOUT_GRID_SAMPLE:
        raise InputError(
            f"format={args.format} cannot run GridSample, TopK or Gather, which this model uses. "
            "Train picknet-npu.yaml instead, and pass this checkpoint as pretrained=."
        )
    if args.format in _FORMATS_FOR_UPSTREAM_HEADS_ONLY:
        raise InputError(
            f"Ultralytics' {args.format} export supports only its own heads. Export with format=onnx, and pass that "
            "file to the vendor's compiler."
        )
    if args.nms:
        raise InputError("nms=True would embed ProbIoU and a limit on detections. Omit it: prediction applies NMS.")
    if uses_grid_sample and args.opset and args.opset < _MIN_GRID_SAMPLE_OPSET:
        raise InputError(
            f"this model uses GridSample, which needs opset={_MIN_GRID_SAMPLE_OPSET} or later, got opset={args.opset}."
        )
    _validate_precision(args.format, args.quantize, has_calibration_data)


def _uses_grid_sample(model: PickNetModel) -> bool:
    has_learned_offsets = any(isinstance(module, PIC) and module.offsets is not None for module in model.modules())
    return has_learned_offsets or model.head.instance is not None


def _validate_precision(export_format: str, quantize: int | str | None, has_calibration_data: bool) -> None:
    if quantize == 8 and not has_calibration_data:
        raise InputError("quantize=8 (INT8) needs calibration images. Pass data=path/to/data.yaml.")
    is_supported_int8 = quantize == 8 and export_format in _INT8_FORMATS
    if quantize not in (None, 16, 32) and not is_supported_int8:
        raise InputError(
            f"quantize={quantize} is not available for format={export_format}, where it would quantize the box "
            f"coordinates. INT8 is for {' and '.join(_INT8_FORMATS)}."
        )
    if quantize == 16 and export_format == "onnx":
        raise InputError("ONNX in fp16 cannot represent pixel coordinates. Omit quantize=16, or pass quantize=8.")
