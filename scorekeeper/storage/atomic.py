"""Writing a file so that a crash leaves either the old one or the new one, whole."""

import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from tinydb import Storage

Tables = dict[str, dict[str, Any]]

_PATIENCE = (0.01, 0.05, 0.2)  # seconds: Windows can't replace a file while something reads it


def write_atomically(path: Path, data: bytes, mode: int | None = None) -> None:
    """Write a file by way of a draft, so that a crash leaves the old one or the new one whole.

    `mode` is its permissions, if not the usual ones.
    """
    # Always the same draft for one file, so that crashes leave no pile of them.
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.unlink(missing_ok=True)
        at_first = 0o666 if mode is None else 0o600
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, at_first)) as file:
            if mode is not None:
                with suppress(OSError):  # Some drives have no permissions.
                    draft.chmod(mode)
            file.write(data)
            file.flush()
            _sync(file.fileno())
        move_into_place(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)


def _sync(descriptor: int) -> None:
    """Wait until what was written to this open file is on the disk itself."""
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # as on a network drive, where fsync is the most there is
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def move_into_place(draft: Path, path: Path) -> None:
    """Move a file over another, trying again for a moment if Windows has the other in use."""
    for pause in _PATIENCE:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def sync_folder(folder: Path) -> None:
    """Wait until a change to the folder's list of files is on the disk, where that is possible."""
    # Windows and some network drives can't sync a folder. The change is made all the same.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


class AtomicStorage(Storage):
    """A TinyDB storage that replaces its file whole, and reads it once for each transaction.

    TinyDB's own overwrites in place, and takes an empty file for a new database.
    """

    def __init__(self, path: Path, data: bytes | None = None) -> None:
        self._path = path
        self._data = data
        self._contents: Tables | None = None

    def read(self) -> Tables:
        if self._contents is None:
            self._contents = json.loads(self._data or self._path.read_bytes())
        return self._contents

    def write(self, data: Tables) -> None:
        write_atomically(self._path, json.dumps(data, check_circular=False).encode())
        self._contents = data
