"""The ways of scoring Red Dog."""

from collections.abc import Callable

from scorekeeper.game.scoring import Scoring, Turn
from scorekeeper.game.variants.red_dog.cards import Rank
from scorekeeper.game.variants.red_dog.turns import CardTurn


def _scoring_by_target(name: str, description: str, worth: Callable[[Rank], int]) -> Scoring:
    """Build a scoring from what a match is worth against a target of each rank."""
    against = {rank: 0 if rank is Rank.ACE else worth(rank) for rank in Rank}
    best = max(against.values())

    def points(turn: Turn) -> int:
        """Return the points for a turn of Red Dog under this scoring.

        A match entered without cards is worth what was stated for it, or 1 if this scoring never
        gives so much.
        """
        if turn.figure and isinstance(turn, CardTurn):
            return against[turn.target.rank]
        return turn.figure if turn.figure <= best else 1

    return Scoring(name, description, points, best)


SIMPLE = _scoring_by_target("simple", "1 point a match", lambda _: 1)
WEIGHTED = _scoring_by_target(
    "weighted", "2 points against a 2, 3 or 4, otherwise 1", lambda rank: 2 if rank <= 4 else 1
)
SCORINGS = {each.name: each for each in (SIMPLE, WEIGHTED)}

BEST_TURN = max(each.best_turn or 0 for each in SCORINGS.values())


def simplest_scoring_for(points: int) -> Scoring:
    """Return the first scoring in which one turn can be worth this many points."""
    return next(each for each in SCORINGS.values() if points <= (each.best_turn or 0))
