"""The files beside an image that hold its georeference. Importing this module does not load GDAL."""

import os
from pathlib import Path

_AUX_XML_MARKERS = (b"<GeoTransform", b"<GCPList", b'domain="RPC"', b"<GeodataXform")


def has_georeference_sidecar(image_path: Path) -> bool:
    """Return whether the image has a world file, an RPC file, or an `.aux.xml` with a georeference."""
    return any(_maps_pixels(path) for path in list_georeference_sidecars(image_path))


def list_georeference_sidecars(image_path: Path) -> list[Path]:
    """Return the existing sidecar files of the image. Their suffixes may be in lower or upper case."""
    stem, suffix = os.path.splitext(image_path)  # noqa: PTH122 - constructing a Path costs more than the system call
    world_file_suffixes = (f"{suffix[:2]}{suffix[-1:]}w", f"{suffix}w", ".wld")
    candidates = [
        stem + change_case(sidecar_suffix)
        for sidecar_suffix in (*world_file_suffixes, ".prj", ".rpb", "_rpc.txt")
        for change_case in (str.lower, str.upper)
    ]
    return [Path(path) for path in (*candidates, f"{image_path}.aux.xml") if os.access(path, os.F_OK)]


def find_projection_file(image_path: Path) -> Path | None:
    """Return the image's `.prj` file, which GDAL does not read for JPEG, PNG or TIFF."""
    return next((path for path in list_georeference_sidecars(image_path) if path.suffix.lower() == ".prj"), None)


def _maps_pixels(sidecar_path: Path) -> bool:
    """Return whether the file maps pixels to coordinates. An `.aux.xml` often holds only band statistics."""
    if sidecar_path.suffix != ".xml":
        return sidecar_path.suffix.lower() != ".prj"
    try:
        content = sidecar_path.read_bytes()
    except OSError:  # GDAL ignores an unreadable file too
        return False
    return any(marker in content for marker in _AUX_XML_MARKERS)
