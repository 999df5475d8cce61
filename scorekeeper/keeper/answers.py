"""The options with which each sheet was last imported, so that it is not asked about again.

People reuse file names, so the options count only for a file that still has one of the same games.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from scorekeeper.files.doubts import BLANK, Answer, Doubt, Option
from scorekeeper.keeper.changed_files import Source
from scorekeeper.keeper.profiles import sheet_deletion_marker
from scorekeeper.storage.atomic import write_atomically
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.format import DAMAGE
from scorekeeper.storage.gamefile import saving

_GAMES_NOTED = 20  # at each end of a sheet


class Earlier(NamedTuple):
    """An earlier import of a sheet."""

    file: str
    options: Sequence[Option]
    games: Sequence[int]  # some of them, each as a checksum

    def answer_to(self, doubt: Doubt) -> Answer | None:
        """Return the answer that was given to this doubt, or None."""
        for answer in doubt.answers:
            if set(answer.options) <= set(self.options):
                return answer
        for answer in (each for each in doubt.answers if each.has_a_blank):
            [(name, start)] = [(each[0], each[1].removesuffix(BLANK)) for each in answer.options]
            for option in self.options:
                if option[0] == name and option[1].startswith(start):
                    return answer.filled_in(option[1].removeprefix(start))
        return None

    def is_continued_by(self, source: Source) -> bool:
        return self.file == source.file_name and not _checksums(source).keys().isdisjoint(
            self.games
        )


def _checksums(source: Source) -> dict[int, None]:
    markers = (sheet_deletion_marker(each.game, each.day) for each in source.games)
    return dict.fromkeys(crc32(ascii(each).encode()) for each in markers)


def earlier_imports(folder: Folder) -> list[Earlier]:
    """Return the imports of sheets that had options, the latest first. A damaged note has none."""
    with suppress(OSError, *DAMAGE):
        noted = json.loads(folder.answers.read_bytes())
        return [Earlier(file, list(map(tuple, options)), games) for file, options, games in noted]
    return []


def remember(folder: Folder, source: Source, options: Sequence[Option]) -> None:
    """Note the options with which a sheet has been imported, in place of any that it had."""
    if not (source.file_name and options):
        return
    games = list(_checksums(source))
    del games[_GAMES_NOTED:-_GAMES_NOTED]
    with folder.locked(), saving(folder.answers):
        others = [each for each in earlier_imports(folder) if not each.is_continued_by(source)]
        noted = [Earlier(source.file_name, options, games), *others]
        write_atomically(folder.answers, json.dumps(noted).encode())
