"""Images that GDAL reads window by window: GeoTIFF, COG, VRT, JPEG 2000, and files that OpenCV cannot handle."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import numpy as np
import rasterio
from rasterio.enums import MaskFlags, Resampling
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from pick_net.errors import InputError
from pick_net.io.georeference import Georeference
from pick_net.io.image_source import ImageSource
from pick_net.io.nodata import is_opacity, remove_untagged_fill
from pick_net.io.pixels import PixelSample
from pick_net.io.radiometry import Radiometry, measure_radiometry
from pick_net.io.raster_bands import (
    find_alpha_band,
    get_common_dtype,
    is_min_is_white,
    list_data_bands,
    read_max_value,
    read_palette,
    read_scaling,
    select_raster_bands,
)
from pick_net.io.tiff_pages import build_pages_vrt
from pick_net.ops.tiling import Window
from pick_net.structures.image_header import ImageHeader
from pick_net.structures.input_config import InputConfig, StretchRange

_MIN_BLOCK_CACHE_BYTES = 256 << 20  # GDAL's default is 5% of the physical memory
_MAX_BLOCK_CACHE_BYTES = 1 << 30
_CACHED_ROW_COUNT = 1536
_ALPHA_GRID_SIZE = 64
_MAX_AVERAGE_SCALE = 0.5  # below it, bilinear resampling is replaced by area averaging
_MAX_NEAREST_SCALE = 1 / 16  # below it, by nearest neighbor: only thumbnails are that small
# Without these, GDAL's whole-image PNG decoder and libjpeg both accept a truncated file.
_STRICT_DECODING_OPTIONS = {"GDAL_ERROR_ON_LIBJPEG_WARNING": True, "GDAL_PNG_WHOLE_IMAGE_OPTIM": False}
_warning_filter_lock = threading.Lock()  # warning filters are process-wide


class RasterSource(ImageSource):
    """A raster file that stays on disk. It is not thread-safe. `crs` applies if the file has no CRS of its own."""

    def __init__(self, path: Path, input_config: InputConfig, crs: str | None = None) -> None:
        dataset = open_raster(path)
        try:
            self._reader = _RasterReader(path, dataset, input_config, crs)
        except InputError:
            dataset.close()
            raise
        super().__init__(str(path), dataset.width, dataset.height)

    @property
    def georeference(self) -> Georeference | None:
        """The mapping from source pixels to map coordinates, if the raster has one."""
        return self._reader.georeference

    def compute_gsd(self) -> tuple[float, float] | None:
        if self.georeference is None:
            return None
        return self.georeference.compute_gsd(self.width / 2, self.height / 2)

    def read_physical_sample(self, grid_size: int) -> PixelSample:
        """Return the values, after scale and offset, on a grid of at most `grid_size` pixels along each axis."""
        sample, _ = remove_untagged_fill(self._reader.read_sample(grid_size))
        return self._reader.scaling.scale_sample(sample) if self._reader.scaling else sample

    def read_window(self, window: Window) -> np.ndarray | None:
        scale_x, scale_y = self.scale
        source_window = rasterio.windows.Window(
            window.left / scale_x, window.top / scale_y, window.width / scale_x, window.height / scale_y
        )
        resampling = _select_resampling(max(scale_x, scale_y))
        return self._reader.read_pixels(source_window, (window.height, window.width), resampling)

    def close(self) -> None:
        self._reader.dataset.close()


class _RasterReader:
    """The state that a raster and its views share, so that the stretch range is measured only once."""

    def __init__(self, path: Path, dataset: rasterio.DatasetReader, input_config: InputConfig, crs: str | None) -> None:
        self.dataset = dataset
        self._path = path
        self._crs = crs
        self._training_range = input_config.stretch_range
        self._bands = select_raster_bands(path, dataset, input_config)
        self.scaling = read_scaling(dataset, self._bands)
        self._dtype = get_common_dtype(dataset, self._bands)
        self._max_value = read_max_value(dataset, self._bands[0])
        self._is_inverted = is_min_is_white(dataset)
        self._palette = read_palette(dataset)
        self._alpha_band = find_alpha_band(dataset, self._bands)
        self._mask_flags = {flag for band in self._bands for flag in dataset.mask_flag_enums[band - 1]}
        self._block_cache_bytes = _compute_block_cache_bytes(dataset)

    @cached_property
    def georeference(self) -> Georeference | None:
        return Georeference.from_dataset(self.dataset, self._crs)

    @cached_property
    def _radiometry(self) -> Radiometry:
        if self._palette is not None:
            return Radiometry()
        has_physical_units = self.scaling is not None and self._training_range is not None
        if self._dtype != np.uint8 or has_physical_units:
            return measure_radiometry(str(self._path), self.read_sample, self._training_range, self.scaling)
        if self._max_value != np.iinfo(np.uint8).max:
            return Radiometry(StretchRange([0], [self._max_value], "uint8"))
        return Radiometry()

    @cached_property
    def _is_alpha_a_mask(self) -> bool:
        shape = self._get_sample_shape(_ALPHA_GRID_SIZE)
        return is_opacity(self.dataset.read(self._alpha_band, out_shape=shape))

    def read_sample(self, grid_size: int) -> PixelSample:
        values, valid_mask, nodata_mask = self._read_values(None, self._get_sample_shape(grid_size), Resampling.nearest)
        return PixelSample(values, valid_mask if nodata_mask is None else valid_mask & ~nodata_mask)

    def read_pixels(
        self, window: rasterio.windows.Window, shape: tuple[int, int], resampling: Resampling
    ) -> np.ndarray | None:
        """Return `window` as uint8 (H, W, C) at `shape` (H, W), or None if all of it is nodata."""
        if self._palette is not None:
            resampling = Resampling.nearest  # palette indices cannot be interpolated
        values, valid_mask, nodata_mask = self._read_values(window, shape, resampling)
        if self._palette is not None:
            colors = self._palette[values[..., 0]]
            values = colors[..., : min(len(self._bands), 3)]
            valid_mask &= colors[..., 3] > 0
        return self._radiometry.convert_to_uint8(values, valid_mask, nodata_mask)

    def _get_sample_shape(self, grid_size: int) -> tuple[int, int]:
        return min(self.dataset.height, grid_size), min(self.dataset.width, grid_size)

    def _read_values(
        self, window: rasterio.windows.Window | None, shape: tuple[int, int], resampling: Resampling
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray | None]:
        """Return the arguments of `Radiometry.convert_to_uint8`: stored values, `valid_mask` and `nodata_mask`."""
        values = np.empty((*shape, len(self._bands)), self._dtype)
        valid_mask = np.ones(shape, dtype=bool)
        nodata_mask = None
        with _configure_gdal(self._path, self._block_cache_bytes):
            if len(set(self.dataset.dtypes)) == 1:
                self.dataset.read(self._bands, out=values.transpose(2, 0, 1), window=window, resampling=resampling)
            else:  # rasterio reads only one dtype per call
                for channel, band in enumerate(self._bands):
                    values[..., channel] = self.dataset.read(
                        band, out_shape=shape, window=window, resampling=resampling
                    )
            if not self._mask_flags & {MaskFlags.all_valid, MaskFlags.alpha}:
                gdal_mask = self.dataset.read_masks(self._bands, out_shape=shape, window=window).any(axis=0)
                if MaskFlags.nodata in self._mask_flags:
                    nodata_mask = ~gdal_mask
                else:
                    valid_mask = gdal_mask
            if self._alpha_band:
                alpha = self.dataset.read(self._alpha_band, out_shape=shape, window=window)
                if not alpha.all() and self._is_alpha_a_mask:
                    valid_mask &= alpha > 0
        if values.dtype.kind == "f":
            valid_mask &= np.isfinite(values).all(axis=2)
        if self._is_inverted:
            np.subtract(self._max_value, values, out=values)
        return values, valid_mask, nodata_mask


def open_raster(path: Path) -> rasterio.DatasetReader:
    """Open a raster with rasterio. The pages of a grayscale multi-page TIFF become its bands. The caller closes it.

    Raises:
        InputError: If the file is unreadable, has no bands, or has complex values.
    """
    with (
        _warning_filter_lock,
        _configure_gdal(path),
        warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning),
    ):
        dataset = rasterio.open(path.absolute())
        if pages_vrt := build_pages_vrt(dataset):
            dataset.close()
            dataset = rasterio.open(pages_vrt)
    if not dataset.count:
        dataset.close()
        raise InputError(f"{path} has no bands of its own. Extract one of its subdatasets with gdal_translate.")
    if dataset.dtypes[0].startswith("complex"):
        dataset.close()
        raise InputError(f"{path} has complex values. Convert it to amplitude first.")
    return dataset


def read_raster_header(path: Path) -> ImageHeader:
    """Read a raster's size and pixel format. Values of more than 8 bits with a scale or offset count as float32."""
    with open_raster(path) as dataset:
        bands = list_data_bands(dataset) or list(dataset.indexes)
        dtype = get_common_dtype(dataset, bands).name
        if dtype != "uint8" and read_scaling(dataset, bands):
            dtype = "float32"
        return ImageHeader(dataset.width, dataset.height, len(bands), dtype, is_raster=True)


def verify_raster(path: Path) -> None:
    """Decode the last block of each band, which a truncated file lacks.

    Raises:
        InputError: If a block cannot be decoded.
    """
    with open_raster(path) as dataset, _configure_gdal(path):
        last_pixel = rasterio.windows.Window(dataset.width - 1, dataset.height - 1, 1, 1)
        for band in dataset.indexes:
            dataset.read(band, window=last_pixel)


def read_georeference(path: Path, source: ImageSource, crs: str | None = None) -> Georeference | None:
    """Return the georeference of the `source` that was opened from `path`. A JPEG or PNG may have a world file."""
    if isinstance(source, RasterSource):
        return source.georeference
    with open_raster(path) as dataset:
        return Georeference.from_dataset(dataset, crs)


@contextmanager
def _configure_gdal(path: Path, block_cache_bytes: int = _MIN_BLOCK_CACHE_BYTES) -> Iterator[None]:
    """Enable strict decoding, limit the block cache, and convert rasterio's errors to `InputError`."""
    try:
        with rasterio.Env(GDAL_CACHEMAX=block_cache_bytes, **_STRICT_DECODING_OPTIONS):
            yield
    except RasterioError as error:
        raise InputError(f"{path}: cannot be read as an image ({error.__cause__ or error})") from error
    except UnicodeEncodeError as error:
        raise InputError(f"{str(path)!a}: GDAL cannot open a path that is not valid UTF-8. Rename it.") from error


def _select_resampling(scale: float) -> Resampling:
    if scale < _MAX_NEAREST_SCALE:
        return Resampling.nearest
    return Resampling.average if scale < _MAX_AVERAGE_SCALE else Resampling.bilinear


def _compute_block_cache_bytes(dataset: rasterio.DatasetReader) -> int:
    """Return a cache size for one row of tiles. With less, every tile of a striped file decodes its strips again."""
    row_bytes = dataset.block_shapes[0][1] * dataset.count * np.dtype(dataset.dtypes[0]).itemsize
    return min(max(row_bytes * _CACHED_ROW_COUNT, _MIN_BLOCK_CACHE_BYTES), _MAX_BLOCK_CACHE_BYTES)
