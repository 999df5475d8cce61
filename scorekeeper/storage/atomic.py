"""Writing a file so that a crash leaves either the old one or the new one, whole."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from tinydb import Storage

Tables = dict[str, dict[str, Any]]

_PATIENCE = (0.01, 0.05, 0.2)  # seconds: Windows can't replace a file while something reads it


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    # Always the same draft for one file, so that crashes leave no pile of them.
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.unlink(missing_ok=True)
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)


def _replace(draft: Path, path: Path) -> None:
    for pause in _PATIENCE:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def sync_folder(folder: Path) -> None:
    # Windows and some network drives can't sync a folder. The change is made all the same.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


class AtomicStorage(Storage):
    """TinyDB's own storage overwrites in place, and takes an empty file for a new database.

    One of these serves one transaction, so it need read the file only once.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._contents: Tables | None = None

    def read(self) -> Tables:
        if self._contents is None:
            self._contents = json.loads(self._path.read_bytes())
        return self._contents

    def write(self, data: Tables) -> None:
        write_atomically(self._path, json.dumps(data, check_circular=False).encode())
        self._contents = data
