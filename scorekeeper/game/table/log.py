"""What people said happened. A game is its setup and a list of entries, which only ever grows.

How an entry is stored, and how a player is renamed in it, follow from the types of its fields.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, ClassVar, Self, get_args

from scorekeeper.game.names import Players
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.table.seating import Seating
from scorekeeper.game.table.sheet import Sheet
from scorekeeper.game.table.state import State

Player = Annotated[str, "on the sheet"]  # alone, in a tuple, or as the keys of a mapping
Newcomer = Annotated[Player, "or about to be"]
Count = Annotated[int, "from 1"]


@dataclass(frozen=True)
class Entry:
    kinds: ClassVar[dict[str, type["Entry"]]] = {}
    kind: ClassVar[str]  # its name in a stored game
    corrects: ClassVar[bool] = False  # if so, it is not logged when it changes nothing

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            Entry.kinds[cls.kind] = cls

    def checked(self, game: State) -> Self:
        """The entry as it will be logged, or a refusal. Replay never calls this."""
        return self

    def write(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def meaning(self, game: State) -> object:
        """Equal in two states of a game, if the entry would do the same thing in both."""
        return self

    @property
    def newcomers(self) -> list[str]:
        return [getattr(self, field) for field in _fields_holding(self, Newcomer)]

    def renamed(self, names: Mapping[str, str]) -> Self:
        naming = _fields_holding(self, Player, Newcomer)
        return replace(self, **{field: _renamed(getattr(self, field), names) for field in naming})


def _fields_holding(entry: Entry, *types: object) -> list[str]:
    return [each.name for each in fields(entry) if {each.type, *get_args(each.type)} & {*types}]


def _renamed(value: Any, names: Mapping[str, str]) -> Any:
    match value:
        case tuple():
            return tuple(names.get(each, each) for each in value)
        case Mapping():
            return {names.get(each, each): held for each, held in value.items()}
    return names.get(value, value)


@dataclass(frozen=True)
class RoundEntry(Entry):
    """One that writes to a single row of the sheet."""

    looks_back: ClassVar[bool] = False  # whether that need not be the round in progress
    round: Count


class Move(RoundEntry):
    """A change of who sits where, which takes effect as the rounds are walked."""

    reorders: ClassVar[bool] = False

    def apply(self, seating: Seating, contenders: Players) -> Seating:
        raise NotImplementedError

    def write(self, sheet: Sheet) -> None:
        sheet.rows[self.round].add_move(self)

    def meaning(self, game: State) -> object:
        return replace(self, round=0)


@dataclass(frozen=True)
class Step(Entry):
    """A move through the log itself."""

    when_none: ClassVar[str]
    times: Count = 1

    def within(self, available: int) -> Self:
        if not available:
            raise NotAllowed(f"There is nothing to {self.kind}: {self.when_none}.")
        if self.times > available:
            raise NotAllowed(f"That is too many: {available} at most. Nothing was changed.")
        return self


class Undo(Step):
    kind = "undo"
    when_none = "the game is at its start"


class Redo(Step):
    kind = "redo"
    when_none = "that works straight after an undo"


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
