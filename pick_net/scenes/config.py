"""The parameters of a scan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pick_net.errors import InputError
from pick_net.io.crs import parse_crs
from pick_net.runtime.detector import Detector, build_detector
from pick_net.runtime.loading import load_model
from pick_net.structures.scores import DEFAULT_CONFIDENCE
from pick_net.utils.resources import resolve_model_path

# Two streams on half of the cores each are faster than one on all cores. Each stream holds one tile's activations.
_STREAM_COUNT = 2
_MAX_SCALE = 8


@dataclass(frozen=True)
class ScanConfig:
    """The parameters that determine a scan's detections. `scan` documents each field.

    Paths are stored as absolute paths and sequences as tuples, so that an instance is hashable and has the same
    meaning on a Dask worker.
    """

    model: Path
    confidence: float = DEFAULT_CONFIDENCE
    iou: float | None = None
    tile: int | None = None
    overlap: int | None = None
    bands: Sequence[int] | None = None
    gsd: float | None = None
    scales: Sequence[float] = (1.0,)
    flips: bool = False
    aoi: Path | None = None
    crs: str | None = None
    separate: bool = False
    device: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "model", resolve_model_path(self.model).absolute())
        object.__setattr__(self, "aoi", Path(self.aoi).absolute() if self.aoi else None)
        object.__setattr__(self, "bands", tuple(self.bands) if self.bands else None)
        object.__setattr__(self, "scales", tuple(self.scales))
        self._validate_ranges()
        if self.crs is not None:
            parse_crs(self.crs)

    def _validate_ranges(self) -> None:
        if not 0 <= self.confidence <= 1:
            raise InputError(f"`confidence` must be from 0 to 1, got {self.confidence}")
        if self.iou is not None and not 0 <= self.iou <= 1:
            raise InputError(f"`iou` must be from 0 to 1, got {self.iou}")
        if self.overlap is not None and not self.overlap >= 0:
            raise InputError(f"`overlap` must be at least 0, got {self.overlap}")
        if self.gsd is not None and not self.gsd > 0:
            raise InputError(f"`gsd` must be above 0, got {self.gsd}")
        if not self.scales or not all(0 < scale <= _MAX_SCALE for scale in self.scales):
            raise InputError(f"`scales` must be values above 0 and at most {_MAX_SCALE}, got {list(self.scales)}")

    def build_detector(self) -> Detector:
        """Load the model and return a detector with these parameters."""
        model = load_model(self.model, self.device, _STREAM_COUNT)
        input_config = replace(
            model.input_config,
            bands=list(self.bands) if self.bands else model.input_config.bands,
            gsd=self.gsd or model.input_config.gsd,
        )
        return build_detector(
            replace(model, input_config=input_config),
            self.confidence,
            iou_threshold=self.iou,
            tile_size=self.tile,
            tile_overlap=self.overlap,
            flip_tta=self.flips,
        )
