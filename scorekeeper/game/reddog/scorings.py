"""The ways of scoring Red Dog. A new one is one more row of SCORINGS."""

from collections.abc import Callable

from scorekeeper.game.reddog.cards import Rank
from scorekeeper.game.reddog.variant import CardTurn, RedDog
from scorekeeper.game.scoring import Scoring, Turn


def _by_target(name: str, description: str, worth: Callable[[Rank], int]) -> Scoring:
    """A scoring from what a match is worth against each rank. Nothing beats an ace."""
    against = {rank: 0 if rank is Rank.ACE else worth(rank) for rank in Rank}
    best = max(against.values())

    def points(turn: Turn) -> int:
        if turn.figure and isinstance(turn, CardTurn):
            return against[turn.target.rank]
        return turn.figure if turn.figure <= best else 1

    return Scoring(name, description, points, RedDog(), best)


SIMPLE = _by_target("simple", "1 point a match", lambda _: 1)
WEIGHTED = _by_target(
    "weighted", "2 points against a 2, 3 or 4, otherwise 1", lambda rank: 2 if rank <= 4 else 1
)
SCORINGS = {each.name: each for each in (SIMPLE, WEIGHTED)}

BEST_TURN = max(each.best_turn or 0 for each in SCORINGS.values())


def plainest_for(points: int) -> Scoring:
    """The first scoring in which a turn can be worth so much."""
    return next(each for each in SCORINGS.values() if points <= (each.best_turn or 0))
