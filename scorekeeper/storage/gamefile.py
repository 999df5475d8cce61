"""One game's file, opened afresh for each transaction: a long-lived TinyDB handle goes stale."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from tinydb import TinyDB
from tinydb.table import Document

from scorekeeper.game.refusals import Refusal
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game
from scorekeeper.storage import format
from scorekeeper.storage.atomic import AtomicStorage


class StorageError(Refusal):
    """A file could not be read or saved."""


class Stored(NamedTuple):
    id: str
    game: Game
    day: date
    source: str | None


@contextmanager
def saving(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(
            f"Not saved: {error.strerror or error} ({place}). "
            "Check the folder's permissions and free space, then try again."
        ) from None


class GameFile:
    def __init__(self, path: Path, game_id: str) -> None:
        self.path = path
        self.id = game_id
        self._db = TinyDB(path, storage=AtomicStorage)

    def read(self) -> Stored:
        try:
            return Stored(self.id, *format.load(self._db.storage.read() or {}))
        except OSError as error:
            fault = f"can't be read: {error.strerror}. Check its permissions."
        except format.NewerFormat:
            fault = "is from a newer scorekeeper. Upgrade to open it."
        except format.DAMAGE:
            fault = 'is damaged, and was left as it is. Restore a backup, or use "scorekeeper new".'
        raise StorageError(f"Game {self.id} ({self.path}) {fault}")

    def append(self, entry: Entry, revision: int) -> None:
        with saving(self.path):
            self._db.table("log").insert(Document(format.dump_entry(entry), doc_id=revision))

    def write(self, game: Game, day: date, source: str | None) -> Stored:
        """The whole game in one step, so that a crash can't leave half of it."""
        with saving(self.path):
            self._db.storage.write(format.dump(format.Contents(game, day, source)))
        return Stored(self.id, game, day, source)
