"""Discovery of the image files to scan."""

from pathlib import Path

from pick_net.data.image_listing import list_images
from pick_net.errors import InputError
from pick_net.scenes.preview import PREVIEW_SUFFIX
from pick_net.utils.filesystem import escape_undecodable_bytes


def find_image_paths(source: Path) -> dict[str, Path]:
    """Return the image file `source`, or the images below that directory, by relative path.

    Preview images of earlier scans are excluded from a directory.
    """
    if not source.exists():
        raise InputError(f"{source}: no such file or directory")
    if source.is_file():
        return {escape_undecodable_bytes(source.name): source}
    image_paths = [path for path in list_images(source) if not path.name.endswith(PREVIEW_SUFFIX)]
    if not image_paths:
        raise InputError(f"{source} contains no images")
    return {escape_undecodable_bytes(path.relative_to(source).as_posix()): path for path in image_paths}
