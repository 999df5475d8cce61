"""One game's file, opened afresh for each transaction: a long-lived TinyDB handle goes stale."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from tinydb import TinyDB
from tinydb.table import Document

from scorekeeper.game.refusals import Refusal
from scorekeeper.game.rules.declared import Setup
from scorekeeper.game.table.log import Entry
from scorekeeper.game.table.replay import Game, newcomers, replay
from scorekeeper.storage import format, older_formats
from scorekeeper.storage.atomic import AtomicStorage
from scorekeeper.storage.format import Metadata

NOT_DOWNLOADED = "is in iCloud, and not on this computer. In Finder, choose Download Now."


class StorageError(Refusal):
    """A file could not be read or saved."""


class _NewerFormat(Exception):
    """The file was written by a later release."""


class Stored(NamedTuple):
    """A game as it is kept in the data folder."""

    id: str
    game: Game
    metadata: Metadata
    file_name: str

    @property
    def day(self) -> date:
        return self.metadata.day

    @property
    def is_from_a_file(self) -> bool:
        """Whether it came with no identity, as from a sheet, and so was begun at no table."""
        return bool(self.metadata.source or self.metadata.as_imported)


@contextmanager
def saving(place: Path) -> Iterator[None]:
    """Turn a failure to write to `place` inside the `with` block into a refusal that
    says what to check.
    """
    try:
        yield
    except OSError as error:
        # Windows says "permission denied" of a file that Excel has open.
        held = isinstance(error, PermissionError) and place.is_file()
        remedy = "If another program has it open, close it. Otherwise check" if held else "Check"
        raise StorageError(
            f"Not saved: {error.strerror or error} ({place}). "
            f"{remedy} the folder's permissions and free space, then try again."
        ) from None


def icloud_original(name: str) -> str | None:
    """Return the name of the file that an iCloud placeholder stands for, or None if it is none."""
    return name[1:].removesuffix(".icloud") if name[0] == "." and name.endswith(".icloud") else None


def _require_readable(data: object, reads_back: Callable[[Any], bool]) -> None:
    """Refuse to save `data` unless `reads_back` accepts it after a trip through JSON.

    A bug in saving then costs one entry, and not a whole game.
    """
    with suppress(*format.DAMAGE):
        if reads_back(json.loads(json.dumps(data))):
            return
    raise StorageError("Not saved: it could not have been read back. The game is as it was.")


class GameFile:
    def __init__(self, path: Path, game_id: str, data: bytes | None = None) -> None:
        """Open a game's file. If it has been read already, `data` is its contents."""
        self.path = path
        self.id = game_id
        self._db = TinyDB(path, data, storage=AtomicStorage)
        self._version: int | None = None

    def read(self) -> Stored:
        """Return the stored game, or refuse a file that is unreadable, damaged or too new."""
        try:
            setup, entries, metadata = self._load_tables()
        except OSError as error:
            fault = f"can't be read: {error.strerror}. Check its permissions."
            if self.path.with_name(f".{self.path.name}.icloud").exists():
                fault = NOT_DOWNLOADED
        except _NewerFormat:
            fault = "is from a newer scorekeeper. Upgrade to open it."
        except format.DAMAGE:
            fault = 'is damaged, and was left as it is. Restore a backup, or use "scorekeeper new".'
        else:  # Outside the try: a fault in replay is ours, not the file's.
            return Stored(self.id, replay(setup, entries), metadata, self.path.name)
        raise StorageError(f"Game {self.id} ({self.path}) {fault}")

    def _load_tables(self) -> tuple[Setup, list[Entry], Metadata]:
        """Return the game's setup, entries and metadata from the file's TinyDB tables,
        upgraded from an older format if need be.
        """
        header: format.Document
        [header] = self._db.table("game")
        self._version = header["format"]
        if header["format"] > format.VERSION:
            raise _NewerFormat
        by_revision = {doc.doc_id: doc for doc in self._db.table("log")}
        log: list[format.Document] = [
            by_revision[revision] for revision in range(1, len(by_revision) + 1)
        ]
        if self._version not in range(1, format.VERSION + 1) or "log" not in self._db.tables():
            raise ValueError(header)
        return format.load(*older_formats.upgrade(header, log, self.id))

    def append(self, stored: Stored) -> None:
        """Add the newest entry of `stored` to this file, which holds all of its earlier entries."""
        game, metadata = stored.game, stored.metadata
        if self._version != format.VERSION:
            self.write(game, metadata)
            return
        doc = format.dump_entry(game.log[-1]) | metadata.stamps(game.revision)
        names = [*game.setup.players, *newcomers(game.log)]
        known = dict(zip(names, names, strict=True))
        _require_readable(doc, lambda doc: format.load_entry(doc, known) == game.log[-1])
        with saving(self.path):
            self._db.table("log").insert(Document(doc, doc_id=game.revision))

    def write(self, game: Game, metadata: Metadata) -> Stored:
        """Save the whole game in one step, so that a crash can't leave half of it."""
        tables, whole = format.dump(game, metadata), (game.setup, list(game.log), metadata)
        parts = [tables["game"]["1"], list(tables["log"].values())]
        _require_readable(parts, lambda parts: format.load(*parts) == whole)
        with saving(self.path):
            self._db.storage.write(tables)
        return Stored(self.id, game, metadata, self.path.name)
