"""The data folder's own small files, such as the one that names the current game."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from scorekeeper.storage.atomic import write_atomically
from scorekeeper.storage.gamefile import StorageError, saving

_DIGEST_LENGTH = 32


class Digests(Counter[bytes]):
    """How often each digest is in a file."""

    def take(self, thing: object) -> bool:
        """Return whether this thing was noted, and count it off if so."""
        digest = _digest(thing)
        if self[digest] < 1:
            return False
        self[digest] -= 1
        return True


class DigestFile:
    """A file that remembers things after their games have gone, by a digest of each."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> Digests:
        with reading_if_there(self.path):
            # A line that a crash cut short has the next digest at its end.
            return Digests(line[-_DIGEST_LENGTH:] for line in self.path.read_bytes().split())
        return Digests()

    def __contains__(self, thing: object) -> bool:
        return self.read().take(thing)

    def add(self, *things: object) -> None:
        with saving(self.path), self.path.open("ab") as file:
            file.write(b"".join(_digest(thing) + b"\n" for thing in things))


def _digest(thing: object) -> bytes:
    return sha256(ascii(thing).encode()).hexdigest()[:_DIGEST_LENGTH].encode()


def read_note(path: Path) -> str:
    """Return the short text in one of the folder's own files, or "" if it is missing."""
    with reading_if_there(path):
        return path.read_bytes()[:100].decode("ascii", "replace").strip()
    return ""


def write_note(path: Path, text: str) -> None:
    with saving(path):
        write_atomically(path, f"{text}\n".encode())


@contextmanager
def reading_if_there(path: Path) -> Iterator[None]:
    """Ignore a missing file inside the `with` block, and turn any other failure to read
    into a refusal.
    """
    try:
        yield
    except FileNotFoundError:
        pass
    except OSError as error:
        raise StorageError(f"Can't read {path}: {error.strerror}. Check the folder.") from None
