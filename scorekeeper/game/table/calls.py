"""The points of one round whose order matters: those pegged as you go, and those added.

A *call* is one such figure for one player. The order matters because the game is won at the call
that reaches the agreed score, and later calls in the round do not count.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

Totals = Mapping[str, int]


def summed(start: Totals, *gains: Totals) -> Totals:
    """Return each player's points in `start` plus their points in all the `gains`."""
    totals = dict(start)
    for each in gains:
        for name, points in each.items():
            totals[name] = totals.get(name, 0) + points
    return totals


class Call(NamedTuple):
    player: str
    points: int
    added: bool = False  # a bonus or a penalty, which is no part of the player's turn


@dataclass(frozen=True, slots=True, eq=False)
class Calls:
    """A round's calls in order, with their sums.

    It links to the calls before the last, so that one more costs the same however many there are.
    """

    last: Call | None = None
    earlier: "Calls | None" = field(default=None, repr=False)
    pegged: Totals = field(default_factory=dict)
    added: Totals = field(default_factory=dict)
    most_pegged: Totals = field(default_factory=dict)  # at any moment, since a peg can be negative

    @staticmethod
    def of(calls: Iterable[Call]) -> "Calls":
        """Return a list of calls, which are the scores announced during one round, with
        their sums worked out.
        """
        result = Calls()
        for call in calls:
            result = result.followed_by(call)
        return result

    def followed_by(self, call: Call) -> "Calls":
        """Return this list of a round's announced scores with one more at the end."""
        gain = {call.player: call.points}
        if call.added:
            return Calls(call, self, self.pegged, summed(self.added, gain), self.most_pegged)
        pegged = summed(self.pegged, gain)
        most = max(pegged[call.player], self.most_pegged.get(call.player, 0))
        return Calls(call, self, pegged, self.added, {**self.most_pegged, call.player: most})

    def without_pegs(self) -> "Calls":
        return Calls.of(call for call in self if call.added)

    def merged_into(self, whole: Call) -> "Calls":
        """Return this list of a round's announced scores with one player's replaced by the single
        score `whole`, as when their total for the round is corrected.

        If `whole` is a bonus or a penalty it replaces only those, and otherwise only points scored
        in play. It stands where the last of them stood.
        """
        others: list[Call] = []
        place = None
        for call in self:
            if (call.player, call.added) == (whole.player, whole.added):
                place = len(others)
            else:
                others.append(call)
        if whole.points or not whole.added:  # Added points of 0 are simply gone.
            others.insert(len(others) if place is None else place, whole)
        return Calls.of(others)

    def moments(self) -> list["Calls"]:
        """Return this list of a round's announced scores as it stood at each moment:
        empty, with its first score, with its first two, and so on.
        """
        moments = [self]
        while (earlier := moments[-1].earlier) is not None:
            moments.append(earlier)
        return moments[::-1]

    def __iter__(self) -> Iterator[Call]:
        return (moment.last for moment in self.moments() if moment.last)

    def __bool__(self) -> bool:
        return self.last is not None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Calls) and list(self) == list(other)
