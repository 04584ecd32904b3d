"""Generated GeoTIFF inputs."""

from pathlib import Path

import rasterio
from rasterio.io import DatasetWriter

_CRS = "EPSG:32633"
_TRANSFORM = rasterio.Affine(0.3, 0, 500_000, 0, -0.3, 5_000_000)  # 0.3 meters per pixel


def create_geotiff(path: Path, width: int, height: int, dtype: str, **creation_options: object) -> DatasetWriter:
    """Open a georeferenced three-band raster for writing."""
    return rasterio.open(path, "w", "GTiff", width, height, 3, _CRS, _TRANSFORM, dtype, **creation_options)
