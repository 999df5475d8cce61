"""What a user had on screen, so that a change meant for an earlier state can be refused."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.game.refusals import NotAllowed
from scorekeeper.storage.gamefile import Stored


class Stale(NotAllowed):
    """The entry was meant for a state of the game that has since passed."""

    def __init__(self) -> None:
        super().__init__("Not recorded: the game has moved on since this was begun. Look again.")


class Seen(NamedTuple):
    """What was on show when an entry was begun.

    With the names, the entry survives any change that leaves its meaning alone. They are needed
    because a rename changes a game without adding to its log.
    """

    game_id: str
    revision: int
    names: Sequence[str] | None = None

    @staticmethod
    def of(stored: Stored) -> "Seen":
        return Seen(stored.id, stored.game.revision, stored.game.names)


def is_fresh(seen: Seen, stored: Stored) -> bool:
    same_names = seen.names is None or list(seen.names) == stored.game.names
    return same_names and (seen.game_id, seen.revision) == (stored.id, stored.game.revision)
