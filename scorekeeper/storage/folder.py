"""The data folder: every game, which of them is current, and the lock that guards both."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import Ambiguous, NotAllowed
from scorekeeper.game.table.replay import Game
from scorekeeper.storage.atomic import sync_folder, write_atomically
from scorekeeper.storage.gamefile import GameFile, StorageError, Stored, saving

LOCK_SECONDS = 10.0

# The date is in the name so that games can be sorted and picked by date without being read.
_FILE_NAME = re.compile(r"(\d{4}-\d\d-\d\d)_([1-9]\d*)\.json", re.ASCII)


class NoGame(NotAllowed):
    """No game is current."""


class Listing(NamedTuple):
    """A game as its file's name tells it. These sort from oldest to newest."""

    day: str
    number: int

    @property
    def id(self) -> str:
        return str(self.number)

    @property
    def file_name(self) -> str:
        return f"{self.day}_{self.number}.json"


def _listing(file_name: str) -> Listing | None:
    parts = _FILE_NAME.fullmatch(file_name)
    return Listing(parts[1], int(parts[2])) if parts else None


def data_folder() -> Path:
    if chosen := os.environ.get("SCOREKEEPER_HOME"):
        return Path(chosen).expanduser()
    return user_data_path("red-dog-scorekeeper", appauthor=False)


class Folder:
    """Reading needs no lock, since files are replaced whole. Every change needs `locked`."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._games = self.folder / "games"
        self._current = self.folder / "current"
        self._last_id = self.folder / "last-id"

    @contextmanager
    def locked(self, name: str = "games") -> Iterator[None]:
        """Hold this for a whole read, check and write, and never while waiting for input."""
        lock = FileLock(self.folder / f"{name}.lock")
        with saving(self.folder):
            self._games.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire(timeout=LOCK_SECONDS, poll_interval=0.005)
            except Timeout:
                raise StorageError(
                    f"Not saved: another scorekeeper has held {lock.lock_file} for "
                    f"{LOCK_SECONDS:g} seconds. Close it, then try again."
                ) from None
        try:
            yield
        finally:
            lock.release()

    def listings(self) -> list[Listing]:
        """Newest first."""
        names = []
        with _reading_if_there(self._games):
            names = os.listdir(self._games)  # noqa: PTH208 (a Path for each costs more than all this)
        return sorted(filter(None, map(_listing, names)), reverse=True)

    def find(self, game_id: str | None = None) -> Listing:
        """The game with this id or, with none, the current one."""
        if game_id is None:
            return self.current() or self._explain_no_game()
        match [each for each in self.listings() if each.id == game_id.strip()]:
            case [listing]:
                return listing
            case [one, other, *_]:
                raise Ambiguous(
                    f"{one.file_name} and {other.file_name} in {self._games} have the same id. "
                    "Give one of them an unused number."
                )
        raise NotAllowed(f'There is no game {quoted(game_id)}. "scorekeeper games" lists them.')

    def current(self) -> Listing | None:
        listing = _listing(_read_note(self._current))
        return listing if listing and (self._games / listing.file_name).exists() else None

    def _explain_no_game(self) -> Listing:
        if listings := self.listings():
            raise NoGame(
                f'No game is current. "scorekeeper resume {listings[0].id}" picks up the newest, '
                'and "scorekeeper new Ann Bob" starts another.'
            )
        raise NoGame('There is no game yet. Start one with "scorekeeper new Ann Bob".')

    def open(self, listing: Listing) -> GameFile:
        return GameFile(self._games / listing.file_name, listing.id)

    def load(self, game_id: str | None = None) -> Stored:
        return self.open(self.find(game_id)).read()

    def load_each(
        self, listings: Iterable[Listing], on_damage: Callable[[StorageError], None]
    ) -> Iterator[Stored]:
        """One game at a time. A damaged file is reported, and hides no other."""
        for listing in listings:
            try:
                yield self.open(listing).read()
            except StorageError as error:
                on_damage(error)

    def add(self, game: Game, day: date, source: str | None = None) -> Stored:
        # The note outlives deleted games, so that an id is never used again.
        noted = _read_note(self._last_id)
        used = [each.number for each in self.listings()]
        listing = Listing(day.isoformat(), max([int(noted) if noted.isdecimal() else 0, *used]) + 1)
        self._write_note(self._last_id, listing.id)
        return self.open(listing).write(game, day, source)

    def make_current(self, stored: Stored) -> None:
        self._write_note(self._current, self.find(stored.id).file_name)

    def remove(self, listing: Listing) -> None:
        with saving(self._games):
            (self._games / listing.file_name).unlink()
        sync_folder(self._games)

    def _write_note(self, path: Path, text: str) -> None:
        with saving(path):
            write_atomically(path, f"{text}\n".encode())


def _read_note(path: Path) -> str:
    """The short text in one of the folder's own files. A lost one can be done without."""
    with _reading_if_there(path):
        return path.read_bytes()[:100].decode("ascii", "replace").strip()
    return ""


@contextmanager
def _reading_if_there(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        pass
    except OSError as error:
        raise StorageError(f"Can't read {path}: {error.strerror}. Check the folder.") from None
