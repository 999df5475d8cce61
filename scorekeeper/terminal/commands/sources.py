"""Reading the files and folders that are named for an import."""

from collections.abc import Iterator
from pathlib import Path

from scorekeeper.files.contents import Found, ReadOptions
from scorekeeper.files.doubts import Option
from scorekeeper.files.loading import read_stored
from scorekeeper.files.read_options import with_options
from scorekeeper.game.refusals import NotUnderstood, Refusal
from scorekeeper.keeper.planning import Source
from scorekeeper.keeper.starting import games_ever_played, known_games
from scorekeeper.notation.text import located_at
from scorekeeper.storage.folder import LITTER, Folder
from scorekeeper.storage.gamefile import NOT_DOWNLOADED, StorageError, icloud_original
from scorekeeper.terminal.commands.paths import contents_of, name_of
from scorekeeper.terminal.commands.settling import (
    Attempt,
    print_doubts,
    settle_by_asking,
    with_remembered_options,
)
from scorekeeper.terminal.output.console import complain, exit_code, say
from scorekeeper.terminal.output.progress import with_progress
from scorekeeper.terminal.output.streams import at_a_terminal

_ENDINGS = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".json")


def data_folder_at(path: Path) -> Folder:
    """Return the data folder at this path, which may also be its "games" folder."""
    path = path.resolve()
    return Folder(path.parent if path.name == "games" and not (path / "games").exists() else path)


class SourceReader:
    """Reads files and folders. It goes on past any that can't be read, and keeps the worst code."""

    def __init__(self, given: list[Option]) -> None:
        """Prepare to read files with the options that were `given`."""
        self.given = given
        self.exit_code = 0
        self._folder_here = folder = Folder()
        self._known = ReadOptions(
            progress=with_progress, known=known_games(folder), ever_played=games_ever_played(folder)
        )
        with_options(self._known, given)  # A fault in them is said once, and not of each file.

    def read_all(self, paths: list[Path], command: list[str]) -> list[Attempt | Source]:
        """Return what is in these files and folders, less any file that is refused or in doubt.

        `command` is the start of the command line, for advice.
        """
        found = [each for path in paths for each in self._read(path)]
        attempts = [each for each in found if isinstance(each, Attempt)]
        if at_a_terminal():
            attempts = settle_by_asking(attempts)
        print_doubts(attempts, command)
        for attempt in attempts:
            if attempt.refusal:
                self.report(attempt.refusal)
            elif not attempt.contents:
                self.exit_code = 2
        merges = [each for each in found if isinstance(each, Source)]
        return [*merges, *(each for each in attempts if each.contents)]

    def _file(self, path: Path) -> Attempt:
        with located_at(name_of(path)):
            data = contents_of(path)
        unread = Attempt(path, data, self._known, self.given)
        return with_remembered_options(unread, self._folder_here)

    def _read(self, path: Path) -> list[Attempt | Source]:
        """Return what is in a file or a folder, or report why not and return nothing."""
        try:
            return list(self._folder(path)) if path.is_dir() else [self._file(path)]
        except OSError as error:
            self.report(StorageError(f"{path}: {error.strerror}. Check the name and try again."))
        except Refusal as refusal:
            self.report(refusal)
        return []

    def report(self, refusal: Refusal) -> None:
        complain(refusal)
        self.exit_code = max(self.exit_code, exit_code(refusal))

    def _folder(self, path: Path) -> Iterator[Attempt | Source]:
        """Yield the games in a data folder, or in each file of an ordinary folder and
        those within.
        """
        theirs = data_folder_at(path)
        if theirs.games.is_dir() and theirs.listings():
            yield from self._data_folder(theirs, path)
            return
        everything = sorted(path.iterdir())
        for name in filter(None, (icloud_original(each.name) for each in everything)):
            self.report(StorageError(f"{path / name} {NOT_DOWNLOADED}"))
        inside = [each for each in everything if not LITTER.search(each.name)]
        if not inside:
            raise NotUnderstood(f"{path} is empty. Choose a folder with games in it.")
        for each in inside:
            if (each.is_dir() and not each.is_symlink()) or each.suffix.lower() in _ENDINGS:
                yield from self._read(each)
            else:
                say(
                    f"{each}: passed over, as its ending is not that of a game.",
                    stderr=True,
                    wrap=False,
                )

    def _data_folder(self, theirs: Folder, path: Path) -> Iterator[Source]:
        """Yield the games in another computer's data folder: first those that it lists,
        and then each stray file, such as a sync tool's "conflicted copy".
        """
        listings = sorted(theirs.listings(), key=lambda each: each.number)
        paths = [theirs.games / each.file_name for each in listings]
        yield Source(str(path), list(self._stored(paths)), is_a_merge=True)
        for stray in theirs.strays():
            yield Source(str(stray), list(self._stored([stray])), is_a_merge=True)

    def _stored(self, paths: list[Path]) -> Iterator[Found]:
        """Yield the games in these stored files, reporting any that is damaged."""
        for path in with_progress(paths):
            try:
                yield read_stored(path)
            except Refusal as refusal:
                self.report(refusal)
