"""Output path validation, output locks and atomic writes."""

import os
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pick_net.errors import NO_SPACE_ERRNOS, InputError, OutputError
from pick_net.utils.file_lock import acquire_file_lock, release_file_lock
from pick_net.utils.staging import STAGING_PREFIX, StagingArea

_LOCK_POLL_INTERVAL_SECONDS = 0.05
_PROBE_BYTE_COUNT = 1 << 16

_held_locks: set[tuple[int, Path]] = set()  # (thread id, lock path)


def escape_undecodable_bytes(text: str) -> str:
    """Replace the bytes of a file name that are not UTF-8, which no layer or terminal accepts, by escape sequences."""
    return text.encode(errors=sys.getfilesystemencodeerrors()).decode(errors="backslashreplace")


def validate_output_path(path: Path, overwrite: bool) -> None:
    """Raise `InputError` if `path` exists and `overwrite` is false. An empty directory counts as absent."""
    if not overwrite and has_content(path):
        raise InputError(f"{path} exists already. Choose another name, or pass --overwrite.")


def has_content(path: Path) -> bool:
    """Return whether `path` is a file, or a directory with an entry other than a staging directory."""
    if path.is_dir():
        return any(not entry.name.startswith(STAGING_PREFIX) for entry in path.iterdir())
    return path.exists()


@contextmanager
def lock_output(path: Path) -> Iterator[None]:
    """Reserve `path` for the calling thread, and clean up after a killed writer of it.

    Raises:
        InputError: If another process or thread has reserved `path`, or is writing it.
        OutputError: If its directory is not writable.
    """
    with _lock_staging_area(path, blocking=False):
        yield


@contextmanager
def atomic_write(path: Path, stale_paths: Iterable[Path] = ()) -> Iterator[Path]:
    """Yield a temporary path with the same name, and move it to `path` if the block succeeds.

    The block writes a file or a directory there, and raises if it fails verification. Entries that it writes beside the
    temporary path are moved too, in the same transaction. If `path` is an existing directory, the new files are merged
    into it. A concurrent writer of `path` waits for its turn.

    Args:
        path: The output file or directory.
        stale_paths: Files of the previous output, which the transaction deletes unless it replaces them.

    Raises:
        OutputError: If a write fails. The previous output is then unchanged, as after any other exception.
    """
    with _lock_staging_area(path, blocking=True) as staging_area:
        try:
            staging_area.create_directories()
            yield staging_area.staged_path
            staging_area.commit(stale_paths)
        except InputError:
            raise
        except Exception as error:
            is_no_space_error = isinstance(error, OSError) and error.errno in NO_SPACE_ERRNOS
            cause = error if is_no_space_error else _probe_free_space(staging_area) or error
            if isinstance(cause, OSError):
                raise _build_output_error(path, cause) from error
            raise
        finally:
            staging_area.clear()


@contextmanager
def _lock_staging_area(path: Path, blocking: bool) -> Iterator[StagingArea]:
    """Yield the cleared staging area of `path`, under a lock that is reentrant within a thread."""
    staging_area = StagingArea(path)
    key = (threading.get_ident(), staging_area.lock_path)
    if key in _held_locks:
        yield staging_area
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        while (descriptor := acquire_file_lock(staging_area.lock_path)) is None:
            if not blocking:
                raise InputError(f"another job is writing {path}. Wait for it to finish, or choose another name.")
            time.sleep(_LOCK_POLL_INTERVAL_SECONDS)
    except OSError as error:
        raise _build_output_error(path, error) from error
    _held_locks.add(key)
    try:
        staging_area.clear()
        yield staging_area
    finally:
        _held_locks.remove(key)
        release_file_lock(staging_area.lock_path, descriptor)


def _probe_free_space(staging_area: StagingArea) -> OSError | None:
    """Return the error of extending the largest staged file. GDAL, torch and OpenVINO do not report the errno."""
    try:
        largest_path = max(staging_area.list_files(), key=os.path.getsize, default=None)
        if largest_path:
            with largest_path.open("ab") as file:
                file.write(bytes(_PROBE_BYTE_COUNT))
    except OSError as error:
        return error if error.errno in NO_SPACE_ERRNOS else None
    return None


def _build_output_error(path: Path, cause: OSError) -> OutputError:
    """Return the error for `path`. It names the file of `cause` unless that is a temporary one."""
    reason = cause.strerror or str(cause)
    if cause.filename and STAGING_PREFIX not in str(cause.filename) and cause.errno not in NO_SPACE_ERRNOS:
        reason = f"{reason} ({cause.filename})"
    return OutputError(cause.errno, reason, str(path))
