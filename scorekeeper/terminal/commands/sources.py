"""Reading the files and folders that are named for an import."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scorekeeper.files.contents import Asked, Found
from scorekeeper.files.loading import read_games, read_stored
from scorekeeper.game.refusals import NotUnderstood, Refusal
from scorekeeper.notation.text import at
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import StorageError
from scorekeeper.terminal.commands.paths import STREAM, contents_of
from scorekeeper.terminal.output.console import complain, exit_code, say
from scorekeeper.terminal.output.progress import with_progress

_ENDINGS = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".json")


class Source(NamedTuple):
    name: str
    games: list[Found]


def data_folder_at(path: Path) -> Folder:
    """It may be named by its folder of games."""
    path = path.resolve()
    return Folder(path.parent if path.name == "games" and not (path / "games").exists() else path)


def read_file(path: Path, asked: Asked) -> Source:
    name = "standard input" if path == STREAM else str(path)
    with at(name):
        games, assumed = read_games(contents_of(path), asked, None if path == STREAM else path)
    say(*(f"{name}: {line}" for line in assumed), stderr=True, wrap=False)
    return Source(name, games)


class Reader:
    """Goes on past a file that can't be read, and remembers the worst that it has met."""

    def __init__(self, asked: Asked) -> None:
        self.asked = asked
        self.exit_code = 0

    def read(self, path: Path) -> list[Source]:
        try:
            return list(self._folder(path)) if path.is_dir() else [read_file(path, self.asked)]
        except OSError as error:
            self.report(StorageError(f"{path}: {error.strerror}. Check the name and try again."))
        except Refusal as refusal:
            self.report(refusal)
        return []

    def report(self, refusal: Refusal) -> None:
        complain(refusal)
        self.exit_code = max(self.exit_code, exit_code(refusal))

    def _folder(self, path: Path) -> Iterator[Source]:
        theirs = data_folder_at(path)
        if theirs.games.is_dir() and theirs.listings():
            yield from self._data_folder(theirs, str(path))
            return
        inside = [each for each in sorted(path.iterdir()) if not each.name.startswith((".", "~$"))]
        if not inside:
            raise NotUnderstood(f"{path} is empty. Choose a folder with games in it.")
        for each in inside:
            if (each.is_dir() and not each.is_symlink()) or each.suffix.lower() in _ENDINGS:
                yield from self.read(each)
            else:
                say(
                    f"{each}: passed over, as its ending is not that of a game.",
                    stderr=True,
                    wrap=False,
                )

    def _data_folder(self, theirs: Folder, name: str) -> Iterator[Source]:
        games = []
        for listing in with_progress(sorted(theirs.listings(), key=lambda each: each.number)):
            try:
                games.append(read_stored(theirs.games / listing.file_name))
            except Refusal as refusal:
                self.report(refusal)
        yield Source(name, games)
        for stray in theirs.strays():
            yield from self.read(stray)
