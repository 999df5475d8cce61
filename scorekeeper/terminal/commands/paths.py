"""Files as the user names them. Windows' shells and our own prompt expand neither * nor ~."""

import glob
import os
import stat
import sys
from pathlib import Path

from scorekeeper.game.refusals import NotAllowed
from scorekeeper.notation.text import LARGEST_FILE
from scorekeeper.storage.atomic import write_atomically
from scorekeeper.storage.gamefile import StorageError, saving
from scorekeeper.terminal.output.console import ask_yes_or_no
from scorekeeper.terminal.output.streams import at_a_terminal, write_bytes

STREAM = Path("-")


def name_of(path: Path) -> str:
    """Return what to call a file in a message."""
    return "standard input" if path == STREAM else str(path)


def expand_home(name: str) -> Path:
    return Path(name if os.path.lexists(name) else os.path.expanduser(name))  # noqa: PTH111 (Path's raises)


def expand_wildcards(name: str) -> list[Path]:
    """Return the files that a name with * or ? in it matches, or else the name as it stands."""
    path = expand_home(name)
    if os.path.lexists(path):
        return [path]
    return sorted(map(Path, glob.glob(str(path).replace("[", "[[]")))) or [path]  # noqa: PTH207


def contents_of(path: Path) -> bytes:
    """Return a file's bytes, or standard input's, but no more than shows that it is too large."""
    try:
        if path == STREAM:
            return sys.stdin.buffer.read(LARGEST_FILE + 1)
        with path.open("rb") as stream:
            return stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise StorageError(f"{error.strerror}. Check the name and try again.") from None


def save(path: Path, data: bytes, *, force: bool) -> bool:
    """Write data to a file or to standard output, and return whether it went to a file.

    An existing file is replaced only with `force`, or if the user agrees.
    """
    if path == STREAM:
        write_bytes(data)
        return False
    with saving(path):
        if path.exists() and not path.is_file():
            raise NotAllowed(f"{path} is not a file. Give a file's name.")
        if not path.resolve().parent.is_dir():
            raise NotAllowed(f"There is no folder {path.parent}. Make it, or choose another.")
        if path.exists() and not (force or (at_a_terminal() and ask_yes_or_no(f"Replace {path}?"))):
            raise NotAllowed(f"{path} already exists. Choose another name, or add --force.")
        mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
        write_atomically(path.resolve(), data, mode)
    return True
