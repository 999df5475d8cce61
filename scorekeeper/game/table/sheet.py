"""The score sheet: what was entered for each round, whether or not the game got that far."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from scorekeeper.game.table.log import (
    Dealt,
    Entry,
    Fixed,
    Joined,
    Left,
    Misdealt,
    Played,
    Restated,
    Scored,
    Signal,
    TiebreakSet,
    Turn,
)
from scorekeeper.game.table.rules import Scoring, Setup, Tiebreak


@dataclass(slots=True)
class Row:
    turns: dict[str, Turn] = field(default_factory=dict)
    corrected: frozenset[str] = frozenset()
    dealer: str | None = None  # only when somebody named one
    moves_before: tuple[Joined | Left, ...] = ()  # before the round's first turn
    moves_during: tuple[Joined | Left, ...] = ()

    def correct(self, player: str, turn: Turn) -> None:
        if self.turns.get(player) != turn:
            self.turns[player] = turn
            self.corrected |= {player}

    def restate(self, player: str, points: int, scoring: Scoring) -> None:
        recorded = self.turns.get(player)
        if recorded is None or recorded.points(scoring) != points:
            self.correct(player, Turn.scoring(points))

    def move(self, move: Joined | Left) -> None:
        if self.turns:
            self.moves_during += (move,)
        else:
            self.moves_before += (move,)

    def dealt_again(self) -> "Row":
        return Row(dealer=self.dealer, moves_before=self.moves_before + self.moves_during)


@dataclass(slots=True)
class Sheet:
    rows: defaultdict[int, Row]
    scoring: Scoring
    tiebreak: Tiebreak
    ended: bool = False

    @staticmethod
    def blank(setup: Setup) -> "Sheet":
        return Sheet(defaultdict(Row, {1: Row(dealer=setup.dealer)}), setup.scoring, setup.tiebreak)

    def row(self, number: int) -> Row:
        return self.rows.get(number) or Row()

    def copy_to_change(self, number: int) -> "Sheet":
        """A sheet on which this round can be written without touching the original."""
        rows, row = self.rows.copy(), self.row(number)
        rows[number] = replace(row, turns=dict(row.turns))
        return replace(self, rows=rows)

    def write(self, entry: Entry) -> None:
        match entry:
            case Played():
                self.rows[entry.round].turns[entry.player] = entry.turn
            case Scored():
                for player, points in entry.points.items():
                    self.rows[entry.round].turns[player] = Turn.scoring(points)
            case Fixed():
                self.rows[entry.round].correct(entry.player, entry.turn)
            case Restated():
                for player, points in entry.points.items():
                    self.rows[entry.round].restate(player, points, self.scoring)
            case Joined() | Left():
                self.rows[entry.round].move(entry)
            case Dealt():
                self.rows[entry.round].dealer = entry.player
            case Misdealt():
                self.rows[entry.round] = self.rows[entry.round].dealt_again()
            case TiebreakSet():
                self.tiebreak = entry.setting
            case Signal.END:
                self.ended = True
