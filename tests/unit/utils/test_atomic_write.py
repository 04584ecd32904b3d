import errno
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from helpers import run_program, write_file

from pick_net.errors import InputError, OutputError
from pick_net.utils.filesystem import atomic_write, lock_output

PREVIOUS_FILES = {"a.shp": "previous", "a.dbf": "previous", "a.qix": "previous"}
KILLED_WRITER = """
import os, sys
from pathlib import Path
from pick_net.utils.filesystem import atomic_write
path = Path(sys.argv[1])
replace = Path.replace
Path.replace = lambda source, target: os._exit(9) if target == path else replace(source, target)
with atomic_write(path, [path.with_suffix(".qix")]) as temporary_path:
    for suffix in (".shp", ".dbf", ".prj"):
        temporary_path.with_suffix(suffix).write_text("new")
"""
WRITER_WITHOUT_ERRNO = """
import contextlib, resource, sys
from pathlib import Path
from pick_net.utils.filesystem import atomic_write
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
with atomic_write(Path(sys.argv[1])) as temporary_path:
    with contextlib.suppress(OSError):
        temporary_path.write_bytes(bytes(2000))
    raise RuntimeError("unexpected position")
"""


def read_entries(directory):
    return {path.name: path.is_file() and path.read_text() for path in directory.iterdir()}


@pytest.fixture
def shapefile_path(tmp_path):
    for name, content in PREVIOUS_FILES.items():
        write_file(tmp_path / name, content)
    return tmp_path / "a.shp"


def replace_shapefile(path):
    with atomic_write(path, [path.with_suffix(".qix"), path.with_suffix(".dbf")]) as temporary_path:
        for suffix in (".shp", ".dbf", ".prj"):
            temporary_path.with_suffix(suffix).write_text("new")


def test_atomic_write_when_interrupted_keeps_previous_file(tmp_path):
    (tmp_path / "last.pt").write_text("previous")
    with pytest.raises(KeyboardInterrupt), atomic_write(tmp_path / "last.pt") as temporary_path:
        temporary_path.write_text("partial")
        raise KeyboardInterrupt
    assert read_entries(tmp_path) == {"last.pt": "previous"}


def test_atomic_write_replaces_sidecars_and_deletes_stale_files(shapefile_path):
    replace_shapefile(shapefile_path)
    assert read_entries(shapefile_path.parent) == {"a.shp": "new", "a.dbf": "new", "a.prj": "new"}


@pytest.mark.parametrize("failing_name", ["a.dbf", "a.prj", "a.shp"])
def test_atomic_write_with_failed_rename_restores_all_files(shapefile_path, monkeypatch, failing_name):
    original_replace = Path.replace

    def replace_or_fail(source, target):
        if source.name == failing_name:
            raise OSError(errno.ENOSPC, "No space left on device")
        return original_replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_or_fail)
    with pytest.raises(OutputError, match=r"a\.shp cannot be written: No space left on device$"):
        replace_shapefile(shapefile_path)
    assert read_entries(shapefile_path.parent) == PREVIOUS_FILES


def test_lock_output_after_killed_writer_restores_files_and_removes_staging_directory(shapefile_path):
    run_program("python", "-c", KILLED_WRITER, shapefile_path, check=False)
    assert not shapefile_path.exists()  # never beside the attributes of another version
    with lock_output(shapefile_path):
        pass
    assert read_entries(shapefile_path.parent) == PREVIOUS_FILES


@pytest.mark.skipif(sys.platform == "win32", reason="needs a file size limit")
def test_atomic_write_with_library_error_on_full_disk_names_the_cause(tmp_path):
    output = run_program("python", "-B", "-c", WRITER_WITHOUT_ERRNO, tmp_path / "last.pt", check=False)
    assert output.endswith("last.pt cannot be written: File too large\n")
    assert not read_entries(tmp_path)


def test_atomic_write_to_existing_directory_merges_files(tmp_path):
    for name in ("test/a.xml", "test/b.xml", "test/notes.txt"):
        write_file(tmp_path / name, "previous")
    with atomic_write(tmp_path, tmp_path.glob("test/*.xml")) as temporary_path:
        write_file(temporary_path / "test/a.xml", "new")
    assert read_entries(tmp_path) == {"test": False}
    assert read_entries(tmp_path / "test") == {"a.xml": "new", "notes.txt": "previous"}


def test_atomic_write_of_file_over_directory_raises(tmp_path):
    write_file(tmp_path / "a.json/notes.txt", "previous")
    with pytest.raises(OutputError, match="is a directory"), atomic_write(tmp_path / "a.json") as temporary_path:
        temporary_path.write_text("new")
    assert read_entries(tmp_path / "a.json") == {"notes.txt": "previous"}


def test_lock_output_rejects_second_job_until_released(tmp_path):
    def acquire_lock():
        with lock_output(tmp_path / "a.gpkg"):
            pass

    with ThreadPoolExecutor(1) as executor:
        with lock_output(tmp_path / "a.gpkg"), pytest.raises(InputError, match="another job"):
            executor.submit(acquire_lock).result()
        executor.submit(acquire_lock).result()
    assert not read_entries(tmp_path)
