"""The log: what people said happened, as a list of entries that only ever grows.

An *entry* is one thing said, such as a turn or a correction. Undo and redo are entries too. Those
that have not been undone are *in force*. How an entry is stored, and how a player is renamed in it,
follow from the types of its fields.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, ClassVar, Self, get_args

from scorekeeper.game.names import Person, Players
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.table.seating import Seating
from scorekeeper.game.table.sheet import Sheet, renamed_keys
from scorekeeper.game.table.state import State

Player = Annotated[str, "on the sheet"]  # alone, in a tuple, or as the keys of a mapping
Newcomer = Annotated[Player, "or about to be"]
Count = Annotated[int, "from 1"]


@dataclass(frozen=True)
class Entry:
    kinds: ClassVar[dict[str, type["Entry"]]] = {}
    kind: ClassVar[str]  # its name in a stored game
    corrects: ClassVar[bool] = False  # if so, it is not logged when it changes nothing
    writes_figures: ClassVar[bool] = False  # such as points, bids or tricks
    can_be_doubled: ClassVar[bool] = True  # whether making it twice by mistake would do harm

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            Entry.kinds[cls.kind] = cls

    def checked(self, game: State) -> Self:
        """Return the entry as it will be logged, or refuse it. Replay never calls this."""
        return self

    def write(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def meaning(self, game: State) -> object:
        """Return a value that is the same in any two states in which the entry does the same."""
        return self

    def is_a_round_of_figures(self, game: State) -> bool:
        """Return whether this gives everybody's figure at once, which chance seldom repeats."""
        return False

    @property
    def newcomers(self) -> list[str]:
        return [getattr(self, field) for field in _fields_holding(self, Newcomer)]

    def renamed(self, names: Mapping[str, str]) -> Self:
        """Return the entry with players renamed, by a mapping from old names to new."""
        naming = _fields_holding(self, Player, Newcomer, Person)
        return replace(self, **{field: _renamed(getattr(self, field), names) for field in naming})


def _fields_holding(entry: Entry, *types: object) -> list[str]:
    return [each.name for each in fields(entry) if {each.type, *get_args(each.type)} & {*types}]


def _renamed(value: Any, names: Mapping[str, str]) -> Any:
    """Return an entry's field with players renamed by `names`, which maps old to new.

    The field may be one name, a tuple of names, or a mapping whose keys are names.
    """
    match value:
        case tuple():
            return tuple(names.get(each, each) for each in value)
        case Mapping():
            return renamed_keys(value, names)
    return names.get(value, value)


@dataclass(frozen=True)
class RoundEntry(Entry):
    """An entry that writes to one round's row of the sheet."""

    looks_back: ClassVar[bool] = False  # whether that need not be the round in progress
    round: Count

    @property
    def changes_one_row(self) -> bool:
        """Whether it leaves all the rest of the sheet alone."""
        return True


class Move(RoundEntry):
    """An entry that changes who sits where. It takes effect as the rounds are worked out."""

    reorders: ClassVar[bool] = False

    def apply(self, seating: Seating, contenders: Players) -> Seating:
        raise NotImplementedError

    def write(self, sheet: Sheet) -> None:
        sheet.rows[self.round].add_move(self)

    def meaning(self, game: State) -> object:
        return replace(self, round=0)


@dataclass(frozen=True)
class UndoOrRedo(Entry):
    """An entry that takes back earlier entries, or puts them back."""

    when_none: ClassVar[str]
    times: Count = 1

    def limited_to(self, available: int) -> Self:
        """Return this undo or redo, or refuse it if it asks for more steps than are `available`."""
        if not available:
            raise NotAllowed(f"There is nothing to {self.kind}: {self.when_none}.")
        if self.times > available:
            raise NotAllowed(f"That is too many: {available} at most. Nothing was changed.")
        return self


class Undo(UndoOrRedo):
    kind = "undo"
    when_none = "the game is at its start"


class Redo(UndoOrRedo):
    kind = "redo"
    when_none = "that works straight after an undo"


def apply_undos(log: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Play through a log's undos and redos, and return the entries that still count and those that
    are undone.

    The next undo would take the last of the first list, and the next redo the last of the second.
    """
    in_force: list[Entry] = []
    undone: list[Entry] = []
    for entry in log:
        if isinstance(entry, UndoOrRedo):
            source, target = (in_force, undone) if isinstance(entry, Undo) else (undone, in_force)
            for _ in range(min(entry.times, len(source))):
                target.append(source.pop())
        else:
            in_force.append(entry)
            undone.clear()
    return in_force, undone
