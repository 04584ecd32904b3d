"""Paths of the packaged configurations and pretrained weights."""

from pathlib import Path

from pick_net.errors import InputError

_PACKAGE_DIRECTORY = Path(__file__).parent.parent
_WEIGHTS_DIRECTORY = _PACKAGE_DIRECTORY / "weights"


def get_resource_path(directory_name: str) -> Path:
    """Return a resource directory such as `cfg`: inside the package in a wheel, next to it in a checkout."""
    wheel_directory = _PACKAGE_DIRECTORY / "_bundled"
    return (wheel_directory if wheel_directory.is_dir() else _PACKAGE_DIRECTORY.parent) / directory_name


def resolve_model_path(name: str | Path) -> Path:
    """Resolve the bare file name of packaged weights. Any other name, or an existing path, is returned unchanged."""
    path = Path(name)
    packaged_path = _WEIGHTS_DIRECTORY / path.name
    if str(name) == path.name and packaged_path.is_file() and not path.exists():
        return packaged_path
    return path


def build_missing_model_error(name: str | Path) -> InputError:
    """Return the error for a model that does not exist, with the list of packaged weights."""
    packaged_names = ", ".join(sorted(path.name for path in _WEIGHTS_DIRECTORY.glob("*.pt")))
    return InputError(f"{name}: no such model. Pass the path of a model, or one of {packaged_names}.")
