"""The preprocessing configuration of a model. Training determines it; checkpoints and exports store it."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Literal, Self

FILL_VALUE = 114
"""The gray level of padding and of no-data pixels."""

# Stored key -> InputConfig field. The keys are part of the checkpoint and export formats, and must not change.
# Checkpoint formats 1 to 4 and export format 1 lack the keys from "segments" on, which then take the defaults.
_FIELD_BY_STORED_KEY = {
    "zoom": "zoom",
    "tile": "tile_size",
    "overlap": "tile_overlap",
    "gsd": "gsd",
    "channels": "channels",
    "bands": "bands",
    "levels": "stretch_range",
    "upright": "axis_aligned",
    "segments": "segments",
    "coarse_scale": "coarse_scale",
    "coarse_min_length": "coarse_min_length",
    "gsd_range": "gsd_range",
}


@dataclass(frozen=True)
class StretchRange:
    """The per-band values that a linear contrast stretch maps to 0 and 255, and the data type of those values."""

    low: list[float]
    high: list[float]
    dtype: str

    def to_dict(self) -> dict[str, Any]:
        """Serialize to the stored format."""
        return {"low": list(self.low), "high": list(self.high), "dtype": self.dtype}

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        """Deserialize the result of `to_dict`."""
        return cls(low=stored["low"], high=stored["high"], dtype=stored["dtype"])


@dataclass(frozen=True)
class InputConfig:
    """How an image is converted to model input. *Input pixels* are pixels after resampling.

    Attributes:
        zoom: Input pixels per image pixel, or "fit" to resize each image to one tile.
        tile_size: Input size of a fixed-shape export, and the base size of larger tiles, in input pixels.
        tile_overlap: Overlap of tiles of `tile_size`, in input pixels.
        gsd: Ground sample distance, in meters per pixel, to which georeferenced rasters are resampled before `zoom`.
        channels: Number of input channels.
        bands: One-based indices of the raster bands to read.
        stretch_range: Contrast stretch for high bit depths. None for a model trained on 8-bit images.
        axis_aligned: Whether the model predicts boxes at angle 0.
        segments: Whether the model predicts a long object as segments, which post-processing merges.
        coarse_scale: Scale of the coarse pass for long objects, relative to the input size. None disables the pass.
        coarse_min_length: The coarse pass reports only objects longer than this, in input pixels.
        gsd_range: Meters per pixel. If `gsd` is None, a raster outside this range is resampled into it.
    """

    zoom: float | Literal["fit"] = 1.0
    tile_size: int = 1024
    tile_overlap: int = 128
    gsd: float | None = None
    channels: int = 3
    bands: list[int] | None = None
    stretch_range: StretchRange | None = None
    axis_aligned: bool = False
    segments: bool = True
    coarse_scale: float | None = None
    coarse_min_length: float = 0.0
    gsd_range: list[float] | None = None

    def compute_coarse_size(self, input_size: tuple[int, int]) -> tuple[int, int]:
        """Return the (width, height) of the coarse pass over an image of `input_size`."""
        scale = self.coarse_scale or 1
        return max(round(input_size[0] * scale), 1), max(round(input_size[1] * scale), 1)

    @classmethod
    def create_for_display(cls, band_count: int, bands: list[int] | None = None) -> Self:
        """Return a configuration that reads three bands of an image, or one as grayscale if there are fewer."""
        if bands:
            return cls(bands=bands[:3] if len(bands) >= 3 else bands[:1])
        return cls(bands=None if band_count >= 3 else [1])

    def to_dict(self) -> dict[str, Any]:
        """Serialize to the format that checkpoints and exports store."""
        stored = {key: deepcopy(getattr(self, field_name)) for key, field_name in _FIELD_BY_STORED_KEY.items()}
        if self.stretch_range is not None:
            stored["levels"] = self.stretch_range.to_dict()
        return stored

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        """Deserialize the result of `to_dict` from this or an earlier version."""
        fields = {_FIELD_BY_STORED_KEY[key]: value for key, value in stored.items()}
        if stored["levels"] is not None:
            fields["stretch_range"] = StretchRange.from_dict(stored["levels"])
        return cls(**fields)
