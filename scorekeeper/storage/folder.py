"""The data folder: every game, and which of them is current."""

import os
import re
import shutil
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NoReturn

from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import Ambiguous, NotAllowed
from scorekeeper.game.table.replay import Game
from scorekeeper.shell import command_line, path_argument
from scorekeeper.storage.atomic import move_into_place, sync_folder, write_atomically
from scorekeeper.storage.format import Metadata
from scorekeeper.storage.gamefile import GameFile, StorageError, Stored, icloud_original, saving
from scorekeeper.storage.listing import Listing, listing_of
from scorekeeper.storage.location import data_folder
from scorekeeper.storage.locks import holding
from scorekeeper.storage.small_files import DigestFile, read_note, reading_if_there, write_note

_PRIVATE = 0o700

# What Syncthing, Windows, editors and our own drafts leave beside files.
LITTER = re.compile(
    r"^[.~]|Zone\.Identifier$|\.tmp$|~$|^(?:desktop\.ini|Thumbs\.db)$", re.IGNORECASE
)


class NoGame(NotAllowed):
    """No game is current."""


class Folder:
    """The data folder. Reading needs no lock, since files are replaced whole. Every change does."""

    def __init__(self, path: Path | None = None) -> None:
        """Name the files of the data folder at `path`, or of the usual one. Nothing is read yet."""
        self.path = path or data_folder()
        self.games = self.path / "games"
        self._current = self.path / "current"
        self._last_id = self.path / "last-id"
        self.deleted = DigestFile(self.path / "deleted")  # games that an import must not bring back
        self.started = DigestFile(self.path / "started")  # requests that have started a game
        self.replaced = self.path / "replaced"
        self.answers = self.path / "answers"  # the options with which sheets were imported

    @contextmanager
    def locked(self, name: str = "games") -> Iterator[None]:
        """Hold one of the data folder's locks for a `with` block, or refuse if it can't be had.

        Hold it for a whole read, check and write, and never while waiting for input.
        """
        with saving(self.path):
            self.path.mkdir(_PRIVATE, parents=True, exist_ok=True)
            self.games.mkdir(exist_ok=True)
        with holding(self.path / f"{name}.lock"):
            yield

    def _file_names(self) -> list[str]:
        """Return the names in the games folder, including files that iCloud has not downloaded."""
        with reading_if_there(self.games):
            names = os.listdir(self.games)  # noqa: PTH208 (a Path for each costs more than all this)
            return list({icloud_original(name) or name for name in names})
        return []

    def listings(self, days: Container[str] | None = None) -> list[Listing]:
        """Return the stored games, newest first, without reading them.

        `days` limits their dates.
        """
        every = filter(None, map(listing_of, self._file_names()))
        return sorted((each for each in every if days is None or each.day in days), reverse=True)

    def strays(self) -> list[Path]:
        """Return the files that look like games but are misnamed, such as a sync tool's copies."""
        names = (name for name in self._file_names() if ".json" in name and not LITTER.search(name))
        return sorted(self.games / name for name in names if not listing_of(name))

    def clashes(self) -> list[Listing]:
        """Return each stored game that has the same id as an older one, as can happen
        when two data folders are copied together.
        """
        listings = self.listings()
        oldest = {each.number: each for each in listings}
        return [each for each in reversed(listings) if oldest[each.number] != each]

    @property
    def how_to_tidy(self) -> str:
        command = command_line(["scorekeeper", "import", path_argument(self.path)])
        return f"To sort it out, run: {command}"

    def find(self, game_id: str | None = None) -> Listing:
        """Return the listing of the game with this id or, with none, of the current game."""
        if game_id is None:
            return self.current() or self._refuse_for_no_game()
        match [each for each in self.listings() if each.id == game_id.strip()]:
            case [listing]:
                return listing
            case [one, other, *_]:
                raise Ambiguous(
                    f"The games of {other.day} and {one.day} both have the id {one.id}.",
                    remedy=self.how_to_tidy,
                )
        raise NotAllowed(
            f"There is no game {quoted(game_id)}.", remedy='"scorekeeper games" lists them.'
        )

    def current(self) -> Listing | None:
        """Return the listing of the current game, or None if there is none or it has gone."""
        listing = listing_of(read_note(self._current))
        is_there = listing and (
            (self.games / listing.file_name).exists() or listing in self.listings()
        )
        return listing if is_there else None

    def _refuse_for_no_game(self) -> NoReturn:
        """Raise NoGame, with advice on starting a game or resuming one."""
        if listings := self.listings():
            raise NoGame(
                "No game is current.",
                remedy=f'"scorekeeper resume {listings[0].id}" picks up the newest, '
                'and "scorekeeper new Ann Bob" starts another.',
            )
        raise NoGame("There is no game yet.", remedy='Start one with "scorekeeper new Ann Bob".')

    def open(self, listing: Listing) -> GameFile:
        return GameFile(self.games / listing.file_name, listing.id)

    def load(self, game_id: str | None = None) -> Stored:
        return self.open(self.find(game_id)).read()

    def load_each(
        self, listings: Iterable[Listing], on_damage: Callable[[StorageError], None]
    ) -> Iterator[Stored]:
        """Yield the games one at a time. A damaged file goes to `on_damage`, and hides no other."""
        for listing in listings:
            try:
                yield self.open(listing).read()
            except StorageError as error:
                on_damage(error)

    def reserve_ids(self, count: int) -> range:
        """Return `count` ids that no game has ever had, and mark them as used."""
        # The note outlives deleted games, so that an id is never used again.
        noted = read_note(self._last_id)
        used = [each.number for each in self.listings()]
        last = max([int(noted) if noted.isdecimal() else 0, *used])
        write_note(self._last_id, str(last + count))
        return range(last + 1, last + count + 1)

    def add(self, game: Game, metadata: Metadata) -> Stored:
        [number] = self.reserve_ids(1)
        return self.open(Listing.of(number, metadata)).write(game, metadata)

    def add_all(self, games: Iterable[tuple[int, Game, Metadata]]) -> Sequence[Stored]:
        """Store several games, none of which appears until all have been written.

        The caller reserves their ids, and holds the "import" lock.
        """
        waiting, added = self.path / "incoming", []
        try:
            with saving(waiting):
                shutil.rmtree(waiting, ignore_errors=True)
                waiting.mkdir()
                for number, game, metadata in games:
                    name = Listing.of(number, metadata).file_name
                    added.append(GameFile(waiting / name, str(number)).write(game, metadata))
                for stored in added:
                    move_into_place(waiting / stored.file_name, self.games / stored.file_name)
        finally:
            shutil.rmtree(waiting, ignore_errors=True)
        sync_folder(self.games)
        return added

    def renumber(self, listing: Listing) -> Listing:
        """Give a stored game a new id, and return its new listing."""
        with suppress(StorageError):  # A format 1 game's identity comes from its id, so fix it now.
            stored = self.open(listing).read()
            self.open(listing).write(stored.game, stored.metadata)
        [number] = self.reserve_ids(1)
        return self._move(listing, listing._replace(number=number))

    def rewrite(self, listing: Listing, game: Game, metadata: Metadata) -> Stored:
        """Overwrite the stored game in `listing` with this game and metadata, keeping its id.

        The file is renamed if the date has changed.
        """
        stored = self.open(listing).write(game, metadata)
        if listing.day != str(metadata.day):
            listing = self._move(listing, Listing.of(listing.number, metadata))
        return stored._replace(file_name=listing.file_name)

    def _move(self, old: Listing, new: Listing) -> Listing:
        """Rename a game's file, and keep it the current game if it was."""
        was_current = self.current() == old
        with saving(self.games):
            move_into_place(self.games / old.file_name, self.games / new.file_name)
        sync_folder(self.games)
        if was_current:
            self.make_current(new.file_name)
        return new

    def make_current(self, file_name: str) -> None:
        write_note(self._current, file_name)

    def stamp(self) -> str:
        """Return a text that changes whenever a game does, without reading any game."""
        current, marks = read_note(self._current), []
        for path in self.games, self.games / current:
            with suppress(OSError, ValueError):
                about = path.stat()
                marks.append((about.st_mtime_ns, about.st_size, about.st_ino))
        return f"{current} {marks}"

    def remove(self, listing: Listing) -> None:
        with saving(self.games):
            (self.games / listing.file_name).unlink()
        sync_folder(self.games)

    def keep_a_copy(self, listing: Listing) -> None:
        """Copy a game's file to the "replaced" folder, before it is overwritten.

        An earlier copy of it is kept too, under a name with a number in it.
        """
        with saving(self.replaced):
            self.replaced.mkdir(exist_ok=True)
            data = (self.games / listing.file_name).read_bytes()
            copy = self.replaced / listing.file_name
            if copy.exists():
                names = (copy.with_suffix(f".{number}.json") for number in count(1))
                move_into_place(copy, next(name for name in names if not name.exists()))
            write_atomically(copy, data)
