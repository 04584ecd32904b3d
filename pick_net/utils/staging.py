"""The hidden directory in which an output is written, and the transaction that moves it into place."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

STAGING_PREFIX = ".partial-"
_DIGEST_LENGTH = 16


class StagingArea:
    """The staging directory of one output path. The caller must hold the lock on `lock_path`.

    Its name depends only on the output's, so the next writer finds what a killed process left. It is beside the output,
    or inside it if that is an existing directory, which may be a mount point or the working directory.

    Attributes:
        lock_path: The lock file.
        staged_path: The path at which to write the output.
    """

    def __init__(self, path: Path) -> None:
        self._is_merged = path.is_dir()
        self._path = path.resolve() if self._is_merged else path.absolute()
        self._target_directory = self._path if self._is_merged else self._path.parent
        digest = hashlib.sha256(os.fsencode(self._path.name)).hexdigest()[:_DIGEST_LENGTH]
        directory = self._target_directory / f"{STAGING_PREFIX}{digest}"
        self._new_directory = directory / "new"
        self._backup_directory = directory / "backup"
        self._journal_path = directory / "journal.json"
        self.lock_path = directory / "lock"
        self.staged_path = self._new_directory / self._path.name
        self._source_directory = self.staged_path if self._is_merged else self._new_directory

    def create_directories(self) -> None:
        """Create the parent directory of `staged_path`."""
        self._new_directory.mkdir()

    def list_files(self) -> list[Path]:
        """Return the files that have been staged."""
        return [path for path in self._new_directory.rglob("*") if path.is_file()]

    def commit(self, stale_paths: Iterable[Path]) -> None:
        """Move the staged entries into place, and the entries that they replace and `stale_paths` into the backup.

        The main entry is the first to leave and the last to arrive, so it is never beside sidecars of another version.
        """
        for path in self.list_files():
            with path.open("rb+") as file:
                os.fsync(file.fileno())
        if self._is_merged and not self.staged_path.is_dir():
            raise IsADirectoryError("it is a directory")
        names = sorted(self._list_entries(Path()), key=lambda name: name == Path(self._path.name))
        old_paths = [self._target_directory / name for name in reversed(names)]
        has_sidecars = sum(name.stem == self._path.stem for name in names) > 1
        if self.staged_path.is_file() and not has_sidecars:
            old_paths.remove(self._path)  # the last rename replaces it atomically
        old_paths = [path for path in (*old_paths, *stale_paths) if os.path.lexists(path)]
        if len(names) > 1 or old_paths:
            self._write_journal(names, old_paths)
        for index, path in enumerate(old_paths):
            with suppress(FileNotFoundError):  # listed twice
                path.rename(self._backup_directory / str(index))
        for name in names:
            (self._source_directory / name).replace(self._target_directory / name)
        self._journal_path.unlink(missing_ok=True)

    def clear(self) -> None:
        """Roll back an unfinished commit, also that of a killed process, and delete the staged files and the backup."""
        if self._journal_path.exists():
            self._roll_back()
            self._journal_path.unlink()
        self._journal_path.with_suffix(".tmp").unlink(missing_ok=True)
        shutil.rmtree(self._new_directory, ignore_errors=True)
        shutil.rmtree(self._backup_directory, ignore_errors=True)

    def _list_entries(self, directory: Path) -> Iterator[Path]:
        """Yield the relative paths to move. In a merge, a subdirectory that exists in the target is merged too."""
        for entry in (self._source_directory / directory).iterdir():
            name = directory / entry.name
            if self._is_merged and entry.is_dir() and (self._target_directory / name).is_dir():
                yield from self._list_entries(name)
            else:
                yield name

    def _write_journal(self, names: list[Path], old_paths: list[Path]) -> None:
        old_names = [
            os.path.relpath(path.parent.resolve() / path.name, self._target_directory.resolve()) for path in old_paths
        ]
        self._backup_directory.mkdir()
        temporary_path = self._journal_path.with_suffix(".tmp")
        temporary_path.write_text(json.dumps({"new": list(map(str, names)), "old": old_names}))
        temporary_path.replace(self._journal_path)

    def _roll_back(self) -> None:
        """Undo the renames of `commit` in reverse order. It can be repeated after an interruption."""
        journal = json.loads(self._journal_path.read_text())
        moved_names = [name for name in journal["new"] if not os.path.lexists(self._source_directory / name)]
        if len(moved_names) == len(journal["new"]):  # the commit is complete
            return
        for name in reversed(moved_names):
            with suppress(FileNotFoundError):
                (self._target_directory / name).rename(self._source_directory / name)
        for index, name in reversed(list(enumerate(journal["old"]))):
            with suppress(FileNotFoundError):
                (self._backup_directory / str(index)).replace(self._target_directory / name)
