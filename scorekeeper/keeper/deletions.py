"""Remembering the games that were deleted or replaced, so that no import brings them back.

Each is noted by digests of some texts. Data folders hold those, so the texts must never change.
"""

from datetime import date

from scorekeeper.game.names import name_key
from scorekeeper.game.table.replay import Game
from scorekeeper.keeper.copies import in_order_of_arrival
from scorekeeper.keeper.matching import Theirs
from scorekeeper.keeper.outlines import outlines_of
from scorekeeper.storage.fingerprints import fingerprint
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import Stored


def note_deleted(folder: Folder, stored: Stored) -> None:
    folder.deleted.add(_as_a_copy(stored.game, stored.metadata.identity), *_by_outline(stored))


def note_replaced(folder: Folder, stored: Stored) -> None:
    """Note a game that a correction has replaced, since another computer may still have it."""
    by_outline = (f"replaced {each}" for each in _by_outline(stored))
    folder.deleted.add(_as_a_copy(stored.game, stored.metadata.identity), *by_outline)


class Deletions:
    """The deletions that one file's games are matched with, each at most once."""

    def __init__(self, folder: Folder) -> None:
        self._noted = folder.deleted.read()

    def has_copy(self, game: Game, identity: str | None) -> bool:
        return bool(self._noted) and self._noted.take(_as_a_copy(game, identity))

    def has_outline(self, theirs: Theirs) -> bool:
        """Return whether a game like this was deleted."""
        if not self._noted:
            return False
        games = theirs.found.game, theirs.found.as_named_here
        older = (_before_format_6(game, theirs.day) for game in games)
        return any(map(self._noted.take, [*_known_by(theirs), *older]))

    def has_replaced(self, theirs: Theirs) -> bool:
        """Return whether a game like this has been replaced by its correction."""
        if not self._noted:
            return False
        return any(self._noted.take(f"replaced {each}") for each in _known_by(theirs))


def _known_by(theirs: Theirs) -> list[str]:
    """Return the texts that a file's game would have been noted by."""
    outlines = [*theirs.outlines, *outlines_of(theirs.found.game, theirs.found.as_imported)]
    return [*(f"{theirs.day} {each.text}" for each in outlines), theirs.fingerprint]


def _as_a_copy(game: Game, identity: str | None) -> str:
    """Return what a game is known by in a merge. A rename does not change it."""
    seats = {name: str(seat) for seat, name in enumerate(in_order_of_arrival(game))}
    return f"{identity} {fingerprint(game.renamed(seats), None)}"


def _by_outline(stored: Stored) -> list[str]:
    """Return what a game is known by in a spreadsheet with its date, and in one with none."""
    outlines = outlines_of(stored.game, stored.metadata.as_imported)
    texts = {f"{day} {each.text}" for day in (stored.day, None) for each in outlines}
    return [*texts, *filter(None, [stored.metadata.source])]


def _before_format_6(game: Game, day: date | None) -> str:
    """Return what earlier releases noted of a deleted game, for when it came as a spreadsheet."""
    rows = [
        sorted((name_key(name), won) for name, won in gains.items() if won)
        for gains in game.gains()
    ]
    players = sorted(map(name_key, game.rounds[-1].totals)) if game.rounds else []
    return f"{day} {(name_key(game.rules.playing), players, rows)!r}"
