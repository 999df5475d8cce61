"""The data folder: every game, which of them is current, and the lock that guards both."""

import errno
import os
import re
import shutil
import sys
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple, NoReturn
from zlib import crc32

from filelock import FileLock, Timeout

from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import Ambiguous, NotAllowed
from scorekeeper.game.table.replay import Game
from scorekeeper.shell import command_line, path_argument
from scorekeeper.storage.atomic import move_into_place, sync_folder, write_atomically
from scorekeeper.storage.format import Metadata
from scorekeeper.storage.gamefile import GameFile, StorageError, Stored, icloud_original, saving

LOCK_SECONDS = 10.0
_FOLDER_NAME = "red-dog-scorekeeper"
_PRIVATE = 0o700
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP)

# The date is in the name so that games can be sorted and picked by date without being read.
_FILE_NAME = re.compile(r"(\d{4}-\d\d-\d\d)_([1-9]\d*)(_[\da-f]{8})?\.json", re.ASCII)
# What Syncthing, Windows, editors and our own drafts leave beside files.
LITTER = re.compile(
    r"^[.~]|Zone\.Identifier$|\.tmp$|~$|^(?:desktop\.ini|Thumbs\.db)$", re.IGNORECASE
)


class NoGame(NotAllowed):
    """No game is current."""


class Listing(NamedTuple):
    """A game as its file's name tells it. These sort from oldest to newest."""

    day: str
    number: int
    tag: str = ""  # keeps it apart from another computer's game of the same date and id

    @staticmethod
    def of(number: int, metadata: Metadata) -> "Listing":
        return Listing(
            metadata.day.isoformat(), number, f"_{crc32(metadata.identity.encode()):08x}"
        )

    @property
    def id(self) -> str:
        return str(self.number)

    @property
    def file_name(self) -> str:
        return f"{self.day}_{self.number}{self.tag}.json"


def listing_of(file_name: str) -> Listing | None:
    """Return the date, id and tag in a game file's name, or None if it is not such a name."""
    parts = _FILE_NAME.fullmatch(file_name)
    return Listing(parts[1], int(parts[2]), parts[3] or "") if parts else None


def data_folder() -> Path:
    """Return where games are kept: SCOREKEEPER_HOME, or else the system's place for user data."""
    if chosen := os.environ.get("SCOREKEEPER_HOME"):
        try:
            return Path(chosen).expanduser()
        except RuntimeError:
            raise NotAllowed(
                f"SCOREKEEPER_HOME is {quoted(chosen)}, and there is no such user. "
                f"For a folder in your own home, write ~/{chosen[1:]}"
            ) from None
    from platformdirs import user_data_path

    usual = user_data_path(_FOLDER_NAME, appauthor=False)
    if sys.platform == "darwin" and not usual.exists():
        # An older platformdirs kept the games here even if XDG_DATA_HOME was set.
        older = Path.home() / "Library" / "Application Support" / _FOLDER_NAME
        if older.exists():
            return older
    return usual


class DigestFile:
    """A file that remembers things after their games have gone, by a digest of each."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def __contains__(self, thing: object) -> bool:
        with _reading_if_there(self.path):
            return _digest(thing) in self.path.read_bytes()
        return False

    def add(self, thing: object) -> None:
        with saving(self.path), self.path.open("ab") as file:
            file.write(_digest(thing) + b"\n")


def _digest(thing: object) -> bytes:
    return sha256(ascii(thing).encode()).hexdigest()[:32].encode()


class Folder:
    """The data folder. Reading needs no lock, since files are replaced whole. Every change does."""

    def __init__(self, path: Path | None = None) -> None:
        """Name the files of the data folder at `path`, or of the usual one. Nothing is read yet."""
        self.path = path or data_folder()
        self.games = self.path / "games"
        self._current = self.path / "current"
        self._last_id = self.path / "last-id"
        self.deleted = DigestFile(self.path / "deleted")  # games that a merge must not bring back
        self.started = DigestFile(self.path / "started")  # requests that have started a game
        self.imported = DigestFile(self.path / "imported")  # the contents of files that came in
        self.replaced = self.path / "replaced"
        self.answers = self.path / "answers"  # the options with which sheets were imported

    @contextmanager
    def locked(self, name: str = "games") -> Iterator[None]:
        """Hold one of the data folder's lock files for a `with` block, or refuse if it can't be
        had.

        `name` says which lock. Hold it for a whole read, check and write, and never while waiting
        for input.
        """
        lock = FileLock(self.path / f"{name}.lock", fallback_to_soft=False)
        with saving(self.path):
            self.path.mkdir(_PRIVATE, parents=True, exist_ok=True)
            self.games.mkdir(exist_ok=True)
            try:
                lock.acquire(timeout=LOCK_SECONDS, poll_interval=0.005)
            except Timeout:
                raise StorageError(
                    f"Not saved: another scorekeeper has held {lock.lock_file} for "
                    f"{LOCK_SECONDS:g} seconds. Close it, then try again."
                ) from None
            except (NotImplementedError, OSError) as error:
                if isinstance(error, OSError) and error.errno not in _NO_LOCKS:
                    raise
                raise StorageError(
                    f"Not saved: the drive of {self.path} can't lock files, so a turn could be "
                    "lost. Set SCOREKEEPER_HOME to a folder on this computer."
                ) from None
        try:
            yield
        finally:
            lock.release()

    def _file_names(self) -> list[str]:
        """Return the names in the games folder, including files that iCloud has not downloaded."""
        with _reading_if_there(self.games):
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
        listing = listing_of(_read_note(self._current))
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
        noted = _read_note(self._last_id)
        used = [each.number for each in self.listings()]
        last = max([int(noted) if noted.isdecimal() else 0, *used])
        self._write_note(self._last_id, str(last + count))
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
        self._write_note(self._current, file_name)

    def stamp(self) -> str:
        """Return a text that changes whenever a game does, without reading any game."""
        current, marks = _read_note(self._current), []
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
        """Copy a game's file to the "replaced" folder, before it is overwritten or removed.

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

    def _write_note(self, path: Path, text: str) -> None:
        with saving(path):
            write_atomically(path, f"{text}\n".encode())


def _read_note(path: Path) -> str:
    """Return the short text in one of the folder's own files, or "" if it is missing."""
    with _reading_if_there(path):
        return path.read_bytes()[:100].decode("ascii", "replace").strip()
    return ""


@contextmanager
def _reading_if_there(path: Path) -> Iterator[None]:
    """Ignore a missing file inside the `with` block, and turn any other failure to read
    into a refusal.
    """
    try:
        yield
    except FileNotFoundError:
        pass
    except OSError as error:
        raise StorageError(f"Can't read {path}: {error.strerror}. Check the folder.") from None
