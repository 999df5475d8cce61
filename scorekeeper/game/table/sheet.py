"""The score sheet: what was entered for each round, whether or not the game got that far."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from scorekeeper.game.names import Players
from scorekeeper.game.rules.declared import Rules, Setup
from scorekeeper.game.rules.kinds import Values
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.seating import SeatChange, Seating

Moves = tuple[SeatChange, ...]
Totals = Mapping[str, int]


def summed(start: Totals, *gains: Totals) -> Totals:
    totals = dict(start)
    for each in gains:
        for name, points in each.items():
            totals[name] = totals.get(name, 0) + points
    return totals


class AsPlayed(NamedTuple):
    """A round from before the table played on, which no later finish may deal again."""

    contenders: Players
    dealt_in: Players


class Call(NamedTuple):
    """Points whose place in the round matters, since they may reach the score there and then."""

    player: str
    points: int
    added: bool = False  # outside a turn


@dataclass(slots=True)
class Row:
    turns: dict[str, Turn] = field(default_factory=dict)
    corrected: frozenset[str] = frozenset()
    dealer: str | None = None  # only when somebody named one
    misdeals: int = 0
    moves_before: Moves = ()  # before the round's first turn
    moves_between: Moves = ()  # since then, but before the first turn of a new deal
    moves_during: Moves = ()
    returned: Players = ()  # those who sat out and came back while the round was in play
    calls: tuple[Call, ...] = ()
    open: bool = False  # It has calls, and more may come.
    closed: bool = False  # Whoever has no figure gets 0.
    as_played: AsPlayed | None = None
    # The row before its last entry, which makes that quick to undo.
    earlier: "Row | None" = field(default=None, compare=False, repr=False)

    @property
    def moves(self) -> Moves:
        return self.moves_before + self.moves_between + self.moves_during

    def correct(self, player: str, turn: Turn) -> None:
        if self.turns.get(player) != turn:
            self.turns[player] = turn
            self.corrected |= {player}
            # One call in the place of the player's last stands for them all.
            theirs = [
                at for at, call in enumerate(self.calls) if call.player == player and not call.added
            ]
            self.calls = tuple(
                Call(player, turn.figure) if at in theirs else call
                for at, call in enumerate(self.calls)
                if at not in theirs[:-1]
            )

    @property
    def added(self) -> Totals:
        return summed({}, *({call.player: call.points} for call in self.calls if call.added))

    def count(self, player: str, points: int) -> None:
        self.turns[player] = Turn(self.turns.get(player, Turn(0)).figure + points)

    def up_to(self, calls: int) -> "Row":
        """As it stood after so many calls, but with all that was added."""
        later = self.calls[calls:]
        kept = tuple(call for call in later if call.added)
        row = replace(self, turns=dict(self.turns), calls=self.calls[:calls] + kept)
        for call in later:
            if not call.added:
                row.count(call.player, -call.points)
        return row

    def stages(self) -> Iterator[tuple[Totals, Totals]]:
        """The figures of the turns and the points added, before any call and then after each."""
        figures: Totals = {name: turn.figure for name, turn in self.up_to(0).turns.items()}
        added: Totals = {}
        yield figures, added
        for player, points, is_added in self.calls:
            if is_added:
                added = summed(added, {player: points})
            else:
                figures = summed(figures, {player: points})
            yield figures, added

    def add_move(self, move: SeatChange) -> None:
        if self.turns:
            self.moves_during += (move,)
        elif self.misdeals:
            self.moves_between += (move,)
        else:
            self.moves_before += (move,)

    def void(self) -> None:
        self.misdeals += bool(self.turns)
        self.turns, self.corrected, self.returned = {}, frozenset(), ()
        self.calls, self.open = tuple(call for call in self.calls if call.added), False
        self.moves_between, self.moves_during = self.moves_between + self.moves_during, ()

    def renamed(self, names: Mapping[str, str]) -> "Row":
        return replace(
            self,
            turns=dict(zip(_renamed(self.turns, names), self.turns.values(), strict=True)),
            corrected=frozenset(_renamed(self.corrected, names)),
            dealer=self.dealer and names.get(self.dealer, self.dealer),
            moves_before=tuple(move.renamed(names) for move in self.moves_before),
            moves_between=tuple(move.renamed(names) for move in self.moves_between),
            moves_during=tuple(move.renamed(names) for move in self.moves_during),
            calls=tuple(
                call._replace(player=names.get(call.player, call.player)) for call in self.calls
            ),
            returned=_renamed(self.returned, names),
            as_played=self.as_played
            and AsPlayed(*(_renamed(each, names) for each in self.as_played)),
        )


def _renamed(players: Iterable[str], names: Mapping[str, str]) -> Players:
    return tuple(names.get(player, player) for player in players)


_BLANK = Row()


@dataclass(slots=True)
class Sheet:
    players: Players  # those who sat down at the start
    first_dealer: str
    rules: Rules
    rows: defaultdict[int, Row]  # Row 0 has what was added before the first round.
    joiners: Players = ()  # in any round, whether or not it counts
    notes: tuple[str, ...] = ()
    agreed_finish: Values | None = None  # as it was before any playing on
    ended: bool = False

    @staticmethod
    def blank(setup: Setup) -> "Sheet":
        return Sheet(*setup, rows=defaultdict(Row, {1: Row(dealer=setup.dealer)}))

    @property
    def first_seating(self) -> Seating:
        return Seating.of(self.players, self.first_dealer, self.rules.variant.seats)

    def row(self, number: int) -> Row:
        """For reading only."""
        return self.rows.get(number, _BLANK)

    def with_row(self, number: int, row: Row) -> "Sheet":
        rows = self.rows.copy()
        rows[number] = row
        if row is _BLANK:
            del rows[number]
        return replace(self, rows=rows)

    def copy_to_change(self, number: int) -> "Sheet":
        """A sheet on which this round can be written without touching the original."""
        row = self.row(number)
        return self.with_row(number, replace(row, turns=dict(row.turns), earlier=row))

    def change_rows(self, change: Callable[[int, Row], Row]) -> None:
        """They may be shared with an earlier state of the game, so each is made anew."""
        changed = {at: replace(change(at, row), earlier=None) for at, row in self.rows.items()}
        self.rows = defaultdict(Row, changed)

    def rename(self, names: Mapping[str, str]) -> None:
        self.players = _renamed(self.players, names)
        self.joiners = _renamed(self.joiners, names)
        self.first_dealer = names.get(self.first_dealer, self.first_dealer)
        self.change_rows(lambda _, row: row.renamed(names))
