"""An exclusive advisory file lock, which the operating system releases if its process is killed."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

_UNSUPPORTED_ERRNOS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)


def acquire_file_lock(path: Path) -> int | None:
    """Create and lock the file `path`, and return its descriptor, or None if it is locked already.

    The directory of `path` is created too. On a file system without locks, the call always succeeds.
    """
    while True:
        with suppress(FileExistsError):
            path.parent.mkdir()
        try:
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        except FileNotFoundError:  # the previous owner removed the directory
            continue
        if not _lock_descriptor(descriptor):
            os.close(descriptor)
            return None
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(descriptor), path.stat()):
                return descriptor
        os.close(descriptor)  # the previous owner unlinked this file after it was opened here


def release_file_lock(path: Path, descriptor: int) -> None:
    """Unlock and remove the file `path`, and remove its directory if that is then empty."""
    if sys.platform == "win32":  # an open file cannot be removed
        os.close(descriptor)
    with suppress(OSError):
        path.unlink()
    if sys.platform != "win32":
        os.close(descriptor)
    with suppress(OSError):
        path.parent.rmdir()


def _lock_descriptor(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno in _UNSUPPORTED_ERRNOS
    return True
