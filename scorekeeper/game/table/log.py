"""What people said happened. A game is its setup and a list of these, which only ever grows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.game.reddog.cards import Card
from scorekeeper.game.table.rules import Scoring, Tiebreak


class Turn(NamedTuple):
    hit: bool
    target: Card | None = None
    card: Card | None = None
    worth: int | None = None  # as marked by "=2"

    @staticmethod
    def scoring(points: int) -> "Turn":
        """A turn of which only the points are known."""
        return Turn(hit=points > 0, worth=points if points > 1 else None)

    @property
    def cards(self) -> list[Card]:
        return [card for card in (self.target, self.card) if card]

    def points(self, scoring: Scoring) -> int:
        if not self.hit:
            return 0
        return scoring.worth(self.target.rank) if self.target else self.worth or 1


@dataclass(frozen=True, slots=True)
class Played:
    round: int
    player: str
    turn: Turn


@dataclass(frozen=True, slots=True)
class Scored:
    """The rest of a round at once: the points of everyone who was still to play."""

    round: int
    points: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Fixed:
    round: int
    player: str
    turn: Turn


@dataclass(frozen=True, slots=True)
class Restated:
    """A whole round corrected: the points of everyone who had a turn in it."""

    round: int
    points: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Joined:
    round: int
    player: str
    after: str | None = None


@dataclass(frozen=True, slots=True)
class Left:
    round: int
    player: str


@dataclass(frozen=True, slots=True)
class Dealt:
    round: int
    player: str


@dataclass(frozen=True, slots=True)
class Misdealt:
    round: int


@dataclass(frozen=True, slots=True)
class TiebreakSet:
    setting: Tiebreak


class Signal(StrEnum):
    """The entries that are a single word."""

    END = "end"
    UNDO = "undo"
    REDO = "redo"


RoundEntry = Played | Scored | Fixed | Restated | Joined | Left | Dealt | Misdealt
Entry = RoundEntry | TiebreakSet | Signal


class Stacks(NamedTuple):
    """A log with its undos and redos worked through. The last of each list is next to move."""

    in_force: list[Entry]
    undone: list[Entry]


def unwind(log: Iterable[Entry]) -> Stacks:
    in_force: list[Entry] = []
    undone: list[Entry] = []
    undo, redo = Signal.UNDO, Signal.REDO
    for entry in log:
        if entry is undo:
            if in_force:
                undone.append(in_force.pop())
        elif entry is redo:
            if undone:
                in_force.append(undone.pop())
        else:
            in_force.append(entry)
            undone.clear()
    return Stacks(in_force, undone)
