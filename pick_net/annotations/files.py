"""Size-limited file reading, text decoding and file name comparison."""

import unicodedata
from pathlib import Path

from pick_net.errors import InputError

MAX_FILE_BYTES = 128 << 20
MAX_COLLECTION_BYTES = 2 << 30  # for one file that covers a split
PROBE_BYTES = 8192  # read from a file to detect its format


def read_file_bytes(path: Path, max_bytes: int = MAX_FILE_BYTES) -> bytes:
    """Return the content of `path`, or raise `InputError` without reading it if it exceeds `max_bytes`."""
    byte_count = path.stat().st_size
    if byte_count > max_bytes:
        raise InputError(f"{path}: the file size of {byte_count >> 20} MiB exceeds the limit of {max_bytes >> 20} MiB")
    return path.read_bytes()


def read_text_prefix(path: Path) -> str:
    """Return the first `PROBE_BYTES` of `path` as text, with invalid UTF-8 replaced."""
    with path.open("rb") as file:
        return file.read(PROBE_BYTES).decode("utf-8-sig", "replace")


def decode_lines(location: str | Path, content: bytes) -> list[str]:
    """Split UTF-8 `content`, with or without a byte-order mark, into lines. Errors are prefixed with `location`."""
    try:
        return content.decode("utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        line_number = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"{location}:{line_number}: the file is not UTF-8 text. Save it as UTF-8.") from error


def normalize_filename(name: str) -> str:
    """Return `name` in Unicode NFC, so that composed and decomposed accents compare equal."""
    return unicodedata.normalize("NFC", name)
