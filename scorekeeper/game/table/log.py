"""What people said happened. A game is its setup and a list of entries, which only ever grows.

An entry is a class with its check and its effect side by side. How it is stored and how a player
is renamed in it follow from its fields.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

from scorekeeper.game.refusals import NotAllowed

if TYPE_CHECKING:
    from scorekeeper.game.rules.declared import Players
    from scorekeeper.game.table.replay import Game
    from scorekeeper.game.table.seating import Seating
    from scorekeeper.game.table.sheet import Sheet

# The fields that hold one player's name. `players` and the keys of `points` hold several.
NAME_FIELDS = ("player", "after", "by")


@dataclass(frozen=True)
class Entry:
    kind: ClassVar[str]  # its name in a stored game
    corrects: ClassVar[bool] = False  # if so, it is not logged when it changes nothing
    introduces: ClassVar[str | None] = None  # the field that may name somebody new

    def checked(self, game: "Game") -> Self:
        """The entry as it will be logged, or a refusal. Replay never calls this."""
        return self

    def write(self, sheet: "Sheet") -> None:
        raise NotImplementedError

    def meaning(self, game: "Game") -> object:
        """Equal in two states of a game, if the entry would do the same thing in both."""
        return self

    def renamed(self, names: Mapping[str, str]) -> Self:
        changes: dict[str, Any] = {}
        for field, value in vars(self).items():
            if field in NAME_FIELDS:
                changes[field] = names.get(value, value)
            elif field == "players":
                changes[field] = tuple(names.get(each, each) for each in value)
            elif field == "points":
                changes[field] = {names.get(each, each): won for each, won in value.items()}
        return replace(self, **changes)


@dataclass(frozen=True)
class RoundEntry(Entry):
    """One that writes to a single row of the sheet."""

    round: int


class Move(RoundEntry):
    """A change of who sits where, which takes effect as the rounds are walked."""

    reorders: ClassVar[bool] = False  # whether it changes the order of the turns to come

    def apply(self, seating: "Seating", contenders: "Players") -> "Seating":
        """The seating afterwards: the same, if a correction has made the move impossible."""
        raise NotImplementedError

    def write(self, sheet: "Sheet") -> None:
        sheet.rows[self.round].add_move(self)

    def meaning(self, game: "Game") -> object:
        return replace(self, round=0)


@dataclass(frozen=True)
class Step(Entry):
    """A move through the log itself."""

    times: int = 1

    def meaning(self, game: "Game") -> object:
        return game.revision

    def _within(self, available: int, when_none: str) -> Self:
        if not available:
            raise NotAllowed(f"There is nothing to {self.kind}: {when_none}.")
        if self.times > available:
            raise NotAllowed(f"That is too many: {available} at most. Nothing was changed.")
        return self


class Undo(Step):
    kind = "undo"

    def checked(self, game: "Game") -> Self:
        return self._within(len(game.in_force), "the game is at its start")


class Redo(Step):
    kind = "redo"

    def checked(self, game: "Game") -> Self:
        return self._within(len(game.undone), "that works straight after an undo")


def unwind(log: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The entries in force, and those that can be redone. The last of each is next to move."""
    in_force: list[Entry] = []
    undone: list[Entry] = []
    for entry in log:
        if isinstance(entry, Step):
            source, target = (in_force, undone) if isinstance(entry, Undo) else (undone, in_force)
            for _ in range(min(entry.times, len(source))):
                target.append(source.pop())
        else:
            in_force.append(entry)
            undone.clear()
    return in_force, undone
