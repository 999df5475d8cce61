"""Reading the files and folders that are named for an import."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from scorekeeper.files.contents import Found, ReadOptions
from scorekeeper.files.loading import read_games, read_stored
from scorekeeper.game.refusals import NotUnderstood, Refusal
from scorekeeper.keeper.changed_files import Source
from scorekeeper.notation.text import located_at
from scorekeeper.shell import path_argument
from scorekeeper.storage.folder import LITTER, Folder, listing_of
from scorekeeper.storage.gamefile import NOT_DOWNLOADED, StorageError, icloud_original
from scorekeeper.terminal.commands.paths import STREAM, contents_of
from scorekeeper.terminal.output.console import complain, exit_code, say
from scorekeeper.terminal.output.progress import with_progress
from scorekeeper.terminal.views.reading import show_reading

_ENDINGS = (".txt", ".csv", ".tsv", ".md", ".xlsx", ".json")


def data_folder_at(path: Path) -> Folder:
    """Return the data folder at this path, which may also be its "games" folder."""
    path = path.resolve()
    return Folder(path.parent if path.name == "games" and not (path / "games").exists() else path)


class SourceReader:
    """Reads files and folders, going on past any that can't be read and keeping the
    worst exit code.
    """

    def __init__(
        self, asked: ReadOptions, command: list[str], given: list[str], *, to_stderr: bool = False
    ) -> None:
        """Prepare to read files with the options that were `asked` for.

        `command` and `given` are used in advice. They are the words of the user's command line
        before a file's name, and after it.
        """
        self.asked = asked
        self.command = command
        self.given = given
        self.to_stderr = to_stderr
        self.exit_code = 0

    def command_to_reread(self, path: Path | None) -> list[str]:
        return [*self.command, path_argument(path), *self.given] if path else []

    def file(self, path: Path) -> Source:
        """Read the games in one file, and print how it was read."""
        named = None if path == STREAM else path
        name = str(named or "standard input")
        with located_at(name):
            data = contents_of(path)
            contents = read_games(data, self.asked, named)
        if named is None or listing_of(path.name):
            source = Source(name, contents.games)
        else:
            digest = sha256(data).hexdigest()[:32]
            source = Source(name, contents.games, path, False, digest, self.asked.worksheets)
        again = self.command_to_reread(source.file)
        show_reading(name, contents, self.asked, again, stderr=self.to_stderr)
        return source

    def read(self, path: Path) -> list[Source]:
        """Return the games in a file or a folder, or report why not and return none."""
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
        """Yield the games in a data folder, or in each file of an ordinary folder and
        those within.
        """
        theirs = data_folder_at(path)
        if theirs.games.is_dir() and theirs.listings():
            yield from self._data_folder(theirs, str(path))
            return
        everything = sorted(path.iterdir())
        for name in filter(None, (icloud_original(each.name) for each in everything)):
            self.report(StorageError(f"{path / name} {NOT_DOWNLOADED}"))
        inside = [each for each in everything if not LITTER.search(each.name)]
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
        """Yield the games in another computer's data folder: first those that it lists,
        and then each stray file, such as a sync tool's "conflicted copy".
        """
        listings = sorted(theirs.listings(), key=lambda each: each.number)
        paths = [theirs.games / each.file_name for each in listings]
        yield Source(name, list(self._stored(paths)), is_a_merge=True)
        for stray in theirs.strays():
            yield Source(str(stray), list(self._stored([stray])), is_a_merge=True)

    def _stored(self, paths: list[Path]) -> Iterator[Found]:
        """Yield the games in these stored files, reporting any that is damaged."""
        for path in with_progress(paths):
            try:
                yield read_stored(path)
            except Refusal as refusal:
                self.report(refusal)
