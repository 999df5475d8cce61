"""A turn, and what it is worth."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

MOST_POINTS = 99_999  # in one round, either way from zero
MOST_SCORE = 1_000_000


@dataclass(frozen=True, slots=True)
class Turn:
    """The figure that the table gave. The scoring says what it is worth."""

    figure: int


class Scoring(NamedTuple):
    """What one turn's figure is worth in points."""

    name: str
    description: str
    points: Callable[[Turn], int]
    best_turn: int | None = None  # None if there is no most that a turn can score


def _as_given(turn: Turn) -> int:
    return turn.figure


POINTS = Scoring("points", "points as entered", _as_given)
TOTALS = Scoring("totals", "final totals only", _as_given)
