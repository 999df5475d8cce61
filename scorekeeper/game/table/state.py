"""A game as it stands, whatever the entries that led there."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import inf
from typing import NamedTuple

from scorekeeper.game.names import Players
from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.rules.declared import Rules
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.calls import summed
from scorekeeper.game.table.rounds import Round, merits, who_never_played
from scorekeeper.game.table.seating import Seating
from scorekeeper.game.table.sheet import Sheet
from scorekeeper.game.variants.variant import NOTHING_SETTLED, Asking, Settlement, Variant


class Status(StrEnum):
    PLAYING = "playing"
    TIEBREAK = "tiebreak"
    FINISHED = "finished"
    ENDED = "ended"


class Standing(NamedTuple):
    place: int | None  # None for a player who has left
    name: str
    total: int


@dataclass(frozen=True)
class State:
    """The rounds, totals and result of a game, and the sheet that they come from."""

    sheet: Sheet
    rounds: list[Round]  # those that count, with the one in progress
    seating: Seating
    status: Status

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def rules_as_agreed(self) -> Rules:
        """The rules in force, but with the finish as it was before any playing on."""
        return self.rules.changed(self.sheet.agreed_finish or {})

    @property
    def variant(self) -> Variant:
        return self.sheet.rules.variant

    @cached_property
    def asking(self) -> Asking:
        """What the table is asked for next."""
        current = self.in_progress
        if current is None:
            return Asking((), "Game over")
        return self.variant.asking(current.inputs, current.waiting)

    @property
    def over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ENDED)

    @property
    def in_progress(self) -> Round | None:
        return None if self.over else self.rounds[-1]

    def current(self) -> Round:
        """Return the round in progress, or refuse because the game is over."""
        if self.over:
            remedy = 'You can still "undo", "fix" a turn, add "5 more rounds" or have a "rematch".'
            if self.sheet.ended:
                remedy = 'Type "undo" to go on with it, or "rematch".'
            raise NotAllowed("The game is over.", remedy=remedy)
        return self.rounds[-1]

    @property
    def last_round(self) -> int:
        """The number of the last round that has a turn, or 1 if none has."""
        return max((each.number for each in self.rounds if each.turns), default=1)

    @property
    def last_begun(self) -> int:
        """The number of the last round that has a turn or an answer, or 1 if none has."""
        begun = (each.number for each in self.rounds if each.turns or each.inputs.by_step)
        return max(begun, default=1)

    @property
    def next_player(self) -> str | None:
        if self.over:
            return None
        asking = self.asking
        return asking.names[0] if asking.step else self.rounds[-1].waiting[0]

    @property
    def carried(self) -> Mapping[str, int]:
        """What each seat carries into the next round, such as bags."""
        return self.rounds[-1].carried if self.rounds else {}

    @property
    def names(self) -> list[str]:
        """Everyone on the sheet, even if they joined in a round that no longer counts."""
        return list(dict.fromkeys(self.seating.chairs + self.sheet.joiners))

    @property
    def totals(self) -> dict[str, int]:
        totals = self.sheet.row(0).calls.added
        if self.rounds:
            # Somebody may have come to the table in a round that was never finished.
            last = self.rounds[-1]
            totals = summed(last.totals, last.missed.owed_by(self.seating.seated))
        return {player: totals.get(player, 0) for player in self.seating.chairs}

    @property
    def named_winners(self) -> Players:
        """Those whom the table has named as winners, in the order of their seats."""
        return tuple(name for name in self.seating.seated if name in self.sheet.named_winners)

    @property
    def unplayed(self) -> Players:
        """Those who can't win a game that is over, because they had no turn that counts."""
        last = self.rounds[-1] if self.over and self.rounds else None
        return who_never_played(self.rules, self.seating, last)

    @property
    def _merits(self) -> dict[str, tuple[float, ...]]:
        """A ranking key for each player at the table, where more is better."""
        by_points = merits(self.rules, self.seating, self.totals, self.unplayed)
        return by_points | dict.fromkeys(self.named_winners, (inf,))

    @property
    def leaders(self) -> Players:
        """The players who are in first place."""
        merit = self._merits
        best = max(merit.values())
        return tuple(player for player in merit if merit[player] == best)

    @property
    def winners(self) -> Players:
        """Who has won. It is nobody until the game is over, or if no round was completed."""
        if self.named_winners or not (self.over and self.rounds):
            return self.named_winners
        unplayed = self.unplayed
        return tuple(name for name in self.leaders if name not in unplayed)

    @property
    def standings(self) -> list[Standing]:
        """Each player's place and total, best first.

        Equals share a place, and leavers have none.
        """
        totals = self.totals
        merit = self._merits
        best_first = sorted(merit.values(), reverse=True)
        rows = [
            Standing(best_first.index(merit[name]) + 1 if name in merit else None, name, total)
            for name, total in totals.items()
        ]
        return sorted(rows, key=lambda row: (row.place or inf, -self.rules.merit(row.total)))

    @property
    def settlement(self) -> Settlement:
        """The bonuses and skunks. There are none until the agreed score has been reached."""
        totals = {name: total for name, total in self.totals.items() if name in self.seating.seated}
        if not (self.winners and self.rules.reached(totals, totals)):
            return NOTHING_SETTLED
        return self.variant.settle(self.winners, totals, [each.points for each in self.rounds])

    def why_impossible(self, number: int) -> str:
        """Return why a complete round can't have gone as it was entered, or else ""."""
        if not 0 < number <= len(self.rounds) or self.rounds[number - 1].waiting:
            return ""
        return self.variant.why_impossible(self.rounds[number - 1].inputs)

    @property
    def tiebreak_rounds(self) -> int:
        return sum(each.extra and not each.waiting for each in self.rounds)

    @property
    def deciding_rounds(self) -> list[Round]:
        """The tiebreak rounds at the end of the game.

        Those of an earlier tie, after which the table agreed to play more rounds, are left out.
        """
        return [
            each for each in self.rounds if each.extra and not self.sheet.row(each.number).as_played
        ]

    @property
    def uncounted(self) -> list[tuple[int, str]]:
        """The round number and player of each turn that does not count, or counts only
        in part, because the game had finished before it.
        """
        return [
            (number, player)
            for number, row in sorted(self.sheet.rows.items())
            for player in row.begun_by
            if not self._counts(number, player)
        ]

    def _counts(self, number: int, player: str) -> bool:
        if turn := self.sheet.row(number).turns.get(player):
            return self.counted(number).get(player) == turn
        return number <= len(self.rounds) and player in self.rounds[number - 1].inputs.dealt_in

    def counted(self, number: int) -> Mapping[str, Turn]:
        return self.rounds[number - 1].turns if 0 < number <= len(self.rounds) else {}

    def turns(self, number: int) -> dict[str, Turn]:
        """Return a round's turns by player, whether or not they count."""
        return {**self.sheet.row(number).turns, **self.counted(number)}

    def points_in_round(self, number: int) -> dict[str, int]:
        """Return a round's points by player, whether or not they count."""
        given = {name: self.rules.scoring.points(turn) for name, turn in self.turns(number).items()}
        if 0 < number <= len(self.rounds):
            return given | dict(self.rounds[number - 1].points)
        return given

    def figures_in_round(self, number: int) -> dict[str, int]:
        """Return the figures that the table gave in a round, which may not be its points."""
        given = {**self.counted(number), **self.sheet.row(number).turns}
        return {name: turn.figure for name, turn in given.items()}

    def points(self, player: str) -> list[int | None]:
        return [each.points.get(player) for each in self.rounds]

    def gains(self) -> list[dict[str, int]]:
        """Return what each player gained in each round that has a turn, all told.

        Points added in a round in which the player had no figure go in with their next one or,
        if there is none, with their last.
        """
        rows, missed, added = [], self.missed_rounds, Counter(self.added_in_round(0))
        for each in self.rounds:
            added.update(each.added)
            if each.turns:
                figures = {**each.points, **missed.get(each.number, {})}
                rows.append({name: won + added.pop(name, 0) for name, won in figures.items()})
        for name, points in added.items():
            if points and rows:
                row = next((each for each in reversed(rows) if name in each), rows[-1])
                row[name] = row.get(name, 0) + points
        return rows

    @property
    def missed_rounds(self) -> dict[int, dict[str, int]]:
        """What each round has cost those who missed it, by its number."""
        costs, there_since = {}, set(self.seating.seated)
        for each in reversed(self.rounds):
            there_since.update(each.seating.seated)
            absent = there_since.difference(each.missed.excused)
            if absent and each.missed.cost is not None:
                costs[each.number] = dict.fromkeys(self.in_sheet_order(absent), each.missed.cost)
        return costs

    def cost_of_missed_rounds(self, player: str) -> int:
        return sum(costs.get(player, 0) for costs in self.missed_rounds.values())

    def added(self, player: str) -> int:
        return self.totals.get(player, 0) - sum(filter(None, self.points(player)))

    def added_in_round(self, number: int) -> dict[str, int]:
        """Return the points added in a round by player, whether or not they count."""
        return {
            name: points for name, points in self.sheet.row(number).calls.added.items() if points
        }

    @property
    def uncounted_added(self) -> list[tuple[int, str]]:
        """The round and the player of all added points that are beyond the finish."""
        beyond = (number for number in sorted(self.sheet.rows) if number > len(self.rounds))
        return [(number, name) for number in beyond for name in self.added_in_round(number)]

    def in_sheet_order(self, players: Iterable[str]) -> list[str]:
        return sorted(players, key=self.names.index)
