"""The properties of an image file that are known without decoding it."""

from typing import NamedTuple


class ImageHeader(NamedTuple):
    """The properties of an image file. The size is in pixels, after any EXIF rotation."""

    width: int
    height: int
    band_count: int  # excluding alpha
    dtype: str
    is_raster: bool  # read in windows by GDAL, instead of decoded in full by OpenCV

    @property
    def size(self) -> tuple[int, int]:
        """(width, height)."""
        return self.width, self.height
