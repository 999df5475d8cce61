"""The options with which each spreadsheet was imported, so that they hold when it comes again."""

import json
from collections.abc import Sequence
from contextlib import suppress

from scorekeeper.files.doubts import Option
from scorekeeper.game.names import name_key
from scorekeeper.storage.atomic import write_atomically
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.format import DAMAGE
from scorekeeper.storage.gamefile import saving

_FOR_ONE_IMPORT = ("--date", "--last-row", "--worksheet")
_MOST_FOR_A_NAME = 5  # People reuse a name for spreadsheets that are read in different ways.


def _noted(folder: Folder) -> list[tuple[str, list[Option]]]:
    """Return each file's name with its options, the latest first. A damaged note has none."""
    with suppress(OSError, *DAMAGE):
        noted = json.loads(folder.answers.read_bytes())
        return [
            (name, _lasting([tuple(map(str, each)) for each in options]))
            for name, options, *_ in noted
        ]
    return []


def _lasting(options: Sequence[Option]) -> list[Option]:
    return [each for each in options if each[0] not in _FOR_ONE_IMPORT]


def remembered_options(folder: Folder, file_name: str) -> list[list[Option]]:
    """Return each set of options that a file of this name has had, the latest first."""
    return [options for name, options in _noted(folder) if name == name_key(file_name) and options]


def remember_options(
    folder: Folder, file_name: str, options: Sequence[Option], in_place_of: Sequence[Option]
) -> None:
    """Note how a spreadsheet has been read, in place of the options that were remembered for it."""
    name, options = name_key(file_name), _lasting(options)
    if not options:
        return
    with folder.locked(), saving(folder.answers):
        earlier = remembered_options(folder, name)
        kept = [options, *(each for each in earlier if each not in (options, in_place_of))]
        noted = [(name, each) for each in kept[:_MOST_FOR_A_NAME]]
        noted += [each for each in _noted(folder) if each[0] != name]
        write_atomically(folder.answers, json.dumps(noted).encode())
