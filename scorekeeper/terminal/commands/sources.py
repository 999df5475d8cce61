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
from scorekeeper.terminal.views.reading import show_reading

_ENDINGS = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".json")


class Source(NamedTuple):
    name: str
    games: list[Found]


def data_folder_at(path: Path) -> Folder:
    """It may be named by its folder of games."""
    path = path.resolve()
    return Folder(path.parent if path.name == "games" and not (path / "games").exists() else path)


class Reader:
    """Goes on past a file that can't be read, and remembers the worst that it has met."""

    def __init__(self, asked: Asked, given: list[str], *, to_stderr: bool = False) -> None:
        self.asked = asked
        self.given = given  # the options, as typed
        self.to_stderr = to_stderr
        self.exit_code = 0

    def again(self, path: Path) -> list[str]:
        return ["scorekeeper", "import", "--replace", str(path), *self.given]

    def file(self, path: Path) -> Source:
        is_named = path != STREAM
        name = str(path) if is_named else "standard input"
        with at(name):
            contents = read_games(contents_of(path), self.asked, path if is_named else None)
        show_reading(name, contents, self.again(path) if is_named else [], stderr=self.to_stderr)
        return Source(name, contents.games)

    def read(self, path: Path) -> list[Source]:
        try:
            return list(self._folder(path)) if path.is_dir() else [self.file(path)]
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
