"""What a turn is worth, and what else sets one kind of card game apart from another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.game.names import Players
from scorekeeper.game.refusals import NotUnderstood

MOST_POINTS = 99_999  # in one round, either way from zero
MOST_SCORE = 1_000_000


@dataclass(frozen=True, slots=True)
class Turn:
    """The figure that the table gave. The scoring says what it is worth."""

    figure: int


class Variant:
    """The checks and limits of a card game of which only the points are kept.

    Red Dog, which we referee, overrides them.
    """

    refereed = False
    highest_finish = MOST_SCORE
    seats = 12

    def check_turn(self, turn: Turn, scoring: "Scoring") -> None:
        """Refuse a turn whose points are not possible in this game."""
        if abs(turn.figure) > MOST_POINTS:
            raise NotUnderstood(f"Give a round's points from -{MOST_POINTS:,} to {MOST_POINTS:,}.")

    def can_deal(self, cards: int | None, players: int) -> bool:
        return True

    def contenders(self, reached: Players, leaders: Players) -> Players:
        """Return who is in line to win, once somebody has reached the agreed score."""
        return leaders


class Scoring(NamedTuple):
    """A way of turning turns into points, and the kind of game that it is for."""

    name: str
    description: str
    points: Callable[[Turn], int]
    variant: Variant
    best_turn: int | None = None  # None if there is no most that a turn can score


def _as_given(turn: Turn) -> int:
    return turn.figure


POINTS = Scoring("points", "points as entered", _as_given, Variant())
TOTALS = Scoring("totals", "final totals only", _as_given, Variant())
