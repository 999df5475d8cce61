"""A game as it stands. All of it is derived from the setup and the log, and none is stored."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.rules.declared import Players, Rules, Setup
from scorekeeper.game.table.log import Entry, Redo, RoundEntry, Undo, unwind
from scorekeeper.game.table.rounds import Round, walk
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
    setup: Setup  # as it was at the start; `agreed` is how it now holds
    log: tuple[Entry, ...]
    in_force: tuple[Entry, ...]
    undone: tuple[Entry, ...]
    sheet: Sheet
    rounds: list[Round]  # those that count, with the one in progress
    seating: Seating
    status: Status

    @property
    def revision(self) -> int:
        return len(self.log)

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def agreed(self) -> Setup:
        return Setup(self.sheet.players, self.sheet.first_dealer, self.rules)

    @property
    def over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ENDED)

    @property
    def in_progress(self) -> Round | None:
        return None if self.over else self.rounds[-1]

    def current(self) -> Round:
        """The round in progress, for an entry that needs one."""
        if self.over:
            remedy = 'You can still "undo", "fix" a turn, add "5 more rounds" or have a "rematch".'
            remedy = 'Type "undo" to go on with it, or "rematch".' if self.sheet.ended else remedy
            raise NotAllowed("The game is over.", remedy=remedy)
        return self.rounds[-1]

    @property
    def last_round(self) -> int:
        """The number of the last round that has a turn, or 1 if none has."""
        return max((each.number for each in self.rounds if each.turns), default=1)

    @property
    def next_player(self) -> str | None:
        return None if self.over else self.rounds[-1].waiting[0]

    @property
    def names(self) -> list[str]:
        """Everyone on the sheet, even if they joined in a round that no longer counts."""
        return list(dict.fromkeys(self.seating.chairs + self.sheet.joiners))

    @property
    def totals(self) -> dict[str, int]:
        totals = self.rounds[-1].totals if self.rounds else {}
        return {player: totals.get(player, 0) for player in self.seating.chairs}

    @property
    def leaders(self) -> Players:
        return self.rules.leaders(self.seating.seated, self.totals)

    @property
    def winners(self) -> Players:
        return self.leaders if self.over and self.rounds else ()

    @property
    def standings(self) -> list[Standing]:
        totals, seated, merit = self.totals, self.seating.seated, self.rules.merit
        best_first = sorted((totals[player] for player in seated), key=merit, reverse=True)
        rows = [
            Standing(best_first.index(total) + 1 if player in seated else None, player, total)
            for player, total in totals.items()
        ]
        return sorted(rows, key=lambda row: (row.place is None, -merit(row.total)))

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
        return [each.points.get(player) for each in self.rounds]

    def written(self, number: int) -> dict[str, int]:
        """The points in a row of the sheet, whether they count or not."""
        turns = self.sheet.row(number).turns
        return {player: self.rules.scoring.points(turn) for player, turn in turns.items()}

    def in_sheet_order(self, players: Iterable[str]) -> list[str]:
        return sorted(players, key=self.names.index)

    def after(self, entry: Entry) -> "Game":
        """The same as a replay with one more entry, without going over the earlier rounds again."""
        game = self
        if isinstance(entry, Undo):
            for _ in range(entry.times):
                game = game._without_last()._replace(undone=(*game.undone, game.in_force[-1]))
        elif isinstance(entry, Redo):
            for _ in range(entry.times):
                game = game._with(game.undone[-1])._replace(undone=game.undone[:-1])
        else:
            game = game._with(entry)
        return game._replace(log=(*self.log, entry))

    def _with(self, entry: Entry) -> "Game":
        if isinstance(entry, RoundEntry):
            sheet, known = self.sheet.copy_to_change(entry.round), self.rounds[: entry.round - 1]
        else:
            sheet, known = replace(self.sheet), []
        entry.write(sheet)
        return _game(self.setup, (*self.in_force, entry), sheet, known)

    def _without_last(self) -> "Game":
        entry, rest = self.in_force[-1], self.in_force[:-1]
        # A join changes more than its row, so the row's earlier state is not enough to undo it.
        if (
            isinstance(entry, RoundEntry)
            and not entry.introduces
            and (earlier := self.sheet.row(entry.round).earlier)
        ):
            sheet = self.sheet.with_row(entry.round, earlier)
            return _game(self.setup, rest, sheet, self.rounds[: entry.round - 1])
        return replay(self.setup, rest)

    def is_unchanged_from(self, before: "Game") -> bool:
        def outcome(game: Game) -> object:
            turns = {number: row.turns for number, row in game.sheet.rows.items() if row.turns}
            return game.rules, game.rounds, game.seating, turns

        return outcome(self) == outcome(before)

    def renamed(self, names: Mapping[str, str]) -> "Game":
        players, dealer, rules = self.setup
        players = tuple(names.get(player, player) for player in players)
        setup = Setup(players, names.get(dealer, dealer), rules)
        return replay(setup, (entry.renamed(names) for entry in self.log))

    def rematch(self) -> Setup:
        """The same seats and rules, with everyone dealt in and the deal moving on."""
        last_dealer = self.rounds[-1].dealer if self.rounds else self.sheet.first_dealer
        seating = self.seating.dealing_in(self.seating.seated).dealt_by(last_dealer)
        return Setup(seating.seated, seating.next_dealer(), self.rules)


def newcomers(entries: Iterable[Entry]) -> list[str]:
    return [getattr(entry, entry.introduces) for entry in entries if entry.introduces]


def replay(setup: Setup, entries: Iterable[Entry] = ()) -> Game:
    """Never refuses an entry, so that a stricter check can't lock anyone out of an old game."""
    log, sheet = tuple(entries), Sheet.blank(setup)
    in_force, undone = unwind(log)
    for entry in in_force:
        entry.write(sheet)
    return _game(setup, tuple(in_force), sheet, [])._replace(log=log, undone=tuple(undone))


def _game(setup: Setup, in_force: tuple[Entry, ...], sheet: Sheet, known: list[Round]) -> Game:
    rounds, seating = walk(sheet, known)
    if not rounds[-1].waiting:
        status = Status.FINISHED
    elif sheet.ended:
        early = sheet.rules.rounds or sheet.rules.to
        status, rounds = Status.ENDED if early else Status.FINISHED, rounds[:-1]
    else:
        status = Status.TIEBREAK if rounds[-1].extra else Status.PLAYING
    return Game(setup, (), in_force, (), sheet, rounds, seating, status)
