"""The points of one round whose order matters: those pegged as you go, and those added.

A *call* is one such figure for one player. The order matters because the game is won at the call
that reaches the agreed score, and later calls in the round do not count.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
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
    replaces: bool = False  # a correction of all that player's earlier calls of its kind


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
        """Return these calls with one more at the end."""
        sums = dict(self.added if call.added else self.pegged)
        sums[call.player] = call.points + (0 if call.replaces else sums.get(call.player, 0))
        if call.added:
            added = {name: points for name, points in sums.items() if points}
            return Calls(call, self, self.pegged, added, self.most_pegged)
        pegged = sums
        most = max(pegged[call.player], self.most_pegged.get(call.player, 0))
        return Calls(call, self, pegged, self.added, {**self.most_pegged, call.player: most})

    def without_pegs(self) -> "Calls":
        return Calls.of(call for call in self if call.added)

    def moments(self) -> Iterator["Calls"]:
        """Yield the calls as they stood at each moment: none, the first, the first two, and on."""
        return accumulate(self, Calls.followed_by, initial=Calls())

    def __iter__(self) -> Iterator[Call]:
        """Yield the calls in order. A correction stands where the last that it replaces did."""
        as_made: list[Call] = []
        calls: Calls | None = self
        while calls is not None and calls.last:
            as_made.append(calls.last)
            calls = calls.earlier
        standing: dict[int, Call] = {}  # by the place of each
        places = defaultdict[tuple[str, bool], list[int]](list)
        for place, call in enumerate(reversed(as_made)):
            earlier = places[call.player, call.added]
            if call.replaces and earlier:
                place = earlier[-1]
                while earlier:
                    del standing[earlier.pop()]
            if call.points or not call.added:  # Added points of 0 are simply gone.
                standing[place] = call._replace(replaces=False)
                earlier.append(place)
        return (standing[place] for place in sorted(standing))

    def __bool__(self) -> bool:
        return self.last is not None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Calls) and list(self) == list(other)
