"""Detection of zero-filled JPEG data, as an interrupted download leaves it. libjpeg decodes it as pixels."""

import io
import re

from PIL import JpegImagePlugin

JPEG_SIGNATURE = b"\xff\xd8"
JPEG_END_MARKER = b"\xff\xd9"

_HUFFMAN_MARKER = re.compile(b"\xff\xc4")
_HUFFMAN_HEADER_SIZE = 17  # a table's identifier, and its number of codes of each length
_LUMINANCE_AC_TABLE = 0x10
_END_OF_BLOCK = b"\x00"
_ZERO_RUN = bytes(512)  # a disk sector that was never written


def is_zero_filled_jpeg(content: bytes) -> bool:
    """Return whether `content` is a JPEG whose pixel data ends in zeros, or has an implausible run of them."""
    if not content.startswith(JPEG_SIGNATURE) or not (content.endswith(bytes(2)) or _ZERO_RUN in content):
        return False
    file = io.BytesIO(content)
    image = JpegImagePlugin.JpegImageFile(file)
    start = file.tell()  # of the pixel data, after any embedded thumbnail
    end = content.find(JPEG_END_MARKER, start)
    if end < 0:
        return True
    if "progressive" in image.info or content.find(_ZERO_RUN, start, end) < 0:
        return False
    # Zero bits repeat the first symbol of each Huffman table. That encodes a constant region only if it ends a block.
    return _read_first_ac_symbol(content[:start]) != _END_OF_BLOCK


def _read_first_ac_symbol(header: bytes) -> bytes | None:
    """Return the symbol with the shortest code in the last luminance AC table of `header`."""
    symbol = None
    for marker in _HUFFMAN_MARKER.finditer(header):
        segment_size = int.from_bytes(header[marker.end() : marker.end() + 2])
        tables = header[marker.end() + 2 : marker.end() + segment_size]
        while tables:
            if tables[0] == _LUMINANCE_AC_TABLE:
                symbol = tables[_HUFFMAN_HEADER_SIZE : _HUFFMAN_HEADER_SIZE + 1]
            tables = tables[_HUFFMAN_HEADER_SIZE + sum(tables[1:_HUFFMAN_HEADER_SIZE]) :]
    return symbol
