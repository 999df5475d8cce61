"""A game as it stands. All of it is derived from the setup and the log, and none is stored."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.game.table.log import Entry, Joined, RoundEntry, unwind
from scorekeeper.game.table.rounds import Course, Round, leaders, walk
from scorekeeper.game.table.rules import Setup
from scorekeeper.game.table.seating import Seating
from scorekeeper.game.table.sheet import Sheet


class Status(StrEnum):
    PLAYING = "playing"
    TIEBREAK = "tiebreak"
    FINISHED = "finished"
    ENDED = "ended"


class Standing(NamedTuple):
    place: int | None  # None for a player who has left
    name: str
    total: int


class Game(NamedTuple):
    setup: Setup
    log: tuple[Entry, ...]
    sheet: Sheet
    rounds: list[Round]  # those that count, with the one in progress
    seating: Seating
    status: Status

    @property
    def revision(self) -> int:
        return len(self.log)

    @property
    def agreed(self) -> Setup:
        """The setup as it now holds, since the tiebreak can be changed."""
        return self.setup._replace(tiebreak=self.sheet.tiebreak)

    @property
    def over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ENDED)

    @property
    def in_progress(self) -> Round | None:
        return None if self.over else self.rounds[-1]

    @property
    def next_player(self) -> str | None:
        return None if self.over else self.rounds[-1].waiting[0]

    @property
    def names(self) -> list[str]:
        """Everyone on the sheet, even if they joined in a round that no longer counts."""
        rows = self.sheet.rows.values()
        moves = (move for row in rows for move in row.moves_before + row.moves_during)
        joiners = (move.player for move in moves if isinstance(move, Joined))
        return list(dict.fromkeys([*self.seating.chairs, *joiners]))

    @property
    def totals(self) -> dict[str, int]:
        totals = self.rounds[-1].totals if self.rounds else {}
        return {player: totals.get(player, 0) for player in self.seating.chairs}

    @property
    def winners(self) -> tuple[str, ...]:
        return leaders(self.seating.seated, self.totals) if self.over and self.rounds else ()

    @property
    def standings(self) -> list[Standing]:
        totals, seated = self.totals, self.seating.seated
        best_first = sorted((totals[player] for player in seated), reverse=True)
        rows = [
            Standing(best_first.index(total) + 1 if player in seated else None, player, total)
            for player, total in totals.items()
        ]
        return sorted(rows, key=lambda row: (row.place is None, -row.total))

    @property
    def tiebreak_rounds(self) -> int:
        return sum(each.extra and not each.waiting for each in self.rounds)

    @property
    def uncounted(self) -> list[tuple[int, str]]:
        """The round and player of each turn that is on the sheet but beyond the finish."""
        return [
            (number, player)
            for number, row in sorted(self.sheet.rows.items())
            for player in row.turns
            if number > len(self.rounds) or player not in self.rounds[number - 1].turns
        ]

    def points(self, player: str) -> list[int | None]:
        turns = (each.turns.get(player) for each in self.rounds)
        return [turn.points(self.setup.scoring) if turn else None for turn in turns]

    def after(self, entry: Entry) -> "Game":
        """The same as a replay with one more entry, without going over the earlier rounds again."""
        log = (*self.log, entry)
        if not isinstance(entry, RoundEntry):
            return replay(self.setup, log)
        sheet = self.sheet.copy_to_change(entry.round)
        sheet.write(entry)
        course = walk(self.setup, sheet, self.rounds[: entry.round - 1])
        return _game(self.setup, log, sheet, course)

    def rematch(self) -> Setup:
        """The same seats and rules, with the deal moving on."""
        last_dealer = self.rounds[-1].dealer if self.rounds else self.setup.dealer
        dealer = self.seating.left_of(last_dealer)
        return self.agreed._replace(players=self.seating.seated, dealer=dealer)


def replay(setup: Setup, entries: Iterable[Entry] = ()) -> Game:
    """Never refuses an entry, so that a stricter referee can't lock anyone out of an old game."""
    log, sheet = tuple(entries), Sheet.blank(setup)
    for entry in unwind(log).in_force:
        sheet.write(entry)
    return _game(setup, log, sheet, walk(setup, sheet))


def _game(setup: Setup, log: tuple[Entry, ...], sheet: Sheet, course: Course) -> Game:
    rounds, seating = course
    if not rounds[-1].waiting:
        status = Status.FINISHED
    elif sheet.ended:
        status, rounds = Status.ENDED, rounds[:-1]
    else:
        status = Status.TIEBREAK if rounds[-1].extra else Status.PLAYING
    return Game(setup, log, sheet, rounds, seating, status)
