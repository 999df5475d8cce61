"""What missed rounds cost, so that nobody wins by absence where the lowest total is best.

A round costs the mean of its figures, rounded up. It is *owed* by everybody who had no turn in it,
and is charged as soon as they are at the table: at once if they are sitting out, and otherwise
when they join or come back. So it never moves the finish to before they came.
"""

from collections.abc import Collection
from math import ceil
from typing import NamedTuple

from scorekeeper.game.table.calls import Totals
from scorekeeper.game.table.seating import Seating


class Missed(NamedTuple):
    """What is owed for missed rounds, as it stands at the end of one round."""

    cost: int | None = None  # of that round, or None if missing it is free
    excused: Collection[str] = ()  # those who had a turn in it, or had been knocked out
    by_a_newcomer: int = 0
    by_chair: Totals = {}  # noqa: RUF012

    def owed_by(self, players: Collection[str]) -> dict[str, int]:
        return {name: self.by_chair.get(name, self.by_a_newcomer) for name in players}

    def after(
        self, seating: Seating, cost: int | None, excused: Collection[str]
    ) -> tuple["Missed", Totals]:
        """Return what is still owed after another round, and what is charged in it."""
        owed = self.owed_by(seating.chairs)
        for name in owed.keys() - set(excused):
            owed[name] += cost or 0
        charged = {name: owed[name] for name in seating.seated if owed[name]}
        owed |= dict.fromkeys(charged, 0)
        return Missed(cost, excused, self.by_a_newcomer + (cost or 0), owed), charged


def cost_of_missing(points: Totals) -> int | None:
    return ceil(sum(points.values()) / len(points)) if points else None
