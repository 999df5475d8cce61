"""The score sheet: what was entered for each round, whether or not the game got that far."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from scorekeeper.game.names import Person, Players
from scorekeeper.game.rule_kinds import Values
from scorekeeper.game.rules.declared import Rules, Setup
from scorekeeper.game.scoring import Turn
from scorekeeper.game.table.calls import Call, Calls
from scorekeeper.game.table.seating import SeatChange, Seating
from scorekeeper.game.variants.variant import Answers, ByStep, Step, with_answers

Moves = tuple[SeatChange, ...]


class AsPlayed(NamedTuple):
    """A round from before the table played on, which no later finish may deal again."""

    contenders: Players
    dealt_in: Players
    out: Players  # those who had been knocked out before it


@dataclass(slots=True)
class Row:
    """What was entered for one round."""

    # Each player's turn without their pegs. Somebody who has only pegged has a turn of 0 here.
    entered: dict[str, Turn] = field(default_factory=dict)
    by_step: ByStep = field(default_factory=dict)  # such as the bids, and then the tricks
    corrected: frozenset[str] = frozenset()
    added_corrected: frozenset[str] = frozenset()  # those whose added points have been
    dealer: str | None = None  # only when somebody named one
    dealing_member: int | None = None  # only when they named one of a team
    misdeals: int = 0
    moves_before: Moves = ()  # before the round's first turn
    moves_between: Moves = ()  # since then, but before the first turn of a new deal
    moves_during: Moves = ()
    returned: Players = ()  # those who sat out and came back while the round was in play
    calls: Calls = field(default_factory=Calls)
    open: bool = False  # It has calls, and more may come.
    closed: bool = False  # Whoever has no figure gets 0.
    as_played: AsPlayed | None = None
    # The row before its last entry, which makes that quick to undo.
    earlier: "Row | None" = field(default=None, compare=False, repr=False)

    @property
    def moves(self) -> Moves:
        return self.moves_before + self.moves_between + self.moves_during

    @property
    def turns(self) -> Mapping[str, Turn]:
        """Each player's turn in this round, including any points that they scored as they went."""
        pegged = self.calls.pegged
        if not pegged:
            return self.entered
        return {
            name: Turn(turn.figure + pegged.get(name, 0)) for name, turn in self.entered.items()
        }

    @property
    def begun_by(self) -> list[str]:
        """Those who have a turn or an answer in this round."""
        answered = (person.seat for answers in self.by_step.values() for person in answers)
        return list(dict.fromkeys([*self.entered, *answered]))

    def answers(self, step: Step) -> Answers:
        return self.by_step.get(step, {})

    def answer(self, step: Step, answers: Answers) -> None:
        self.by_step = with_answers(self.by_step, step, answers)

    def name_dealer(self, seat: str | None, member: int | None = None) -> None:
        """Say who dealt. Naming the same team again does not forget which of them it was."""
        if member is not None or seat != self.dealer:
            self.dealer, self.dealing_member = seat, member

    def peg(self, player: str, points: int) -> None:
        self.entered.setdefault(player, Turn(0))
        self.calls = self.calls.followed_by(Call(player, points))

    def correct(self, player: str, turn: Turn) -> None:
        """Replace the player's whole turn, and mark it as corrected if that changes it."""
        if self.turns.get(player) == turn:
            return
        self.corrected |= {player}
        if player in self.calls.pegged:
            self.entered[player] = Turn(0)
            self.calls = self.calls.followed_by(Call(player, turn.figure, replaces=True))
        else:
            self.entered[player] = turn

    def add_move(self, move: SeatChange) -> None:
        """Record that somebody joined, left or moved in this round, and whether that
        was before the deal, after a misdeal or during the play.
        """
        if self.begun_by:
            self.moves_during += (move,)
        elif self.misdeals:
            self.moves_between += (move,)
        else:
            self.moves_before += (move,)

    def void(self) -> None:
        """Clear the turns after a misdeal. Added points and changes of seat stand."""
        if self.begun_by:
            self.misdeals += 1
        self.entered, self.by_step = {}, {}
        self.corrected, self.returned = frozenset(), ()
        self.calls, self.open = self.calls.without_pegs(), False
        self.moves_between, self.moves_during = self.moves_between + self.moves_during, ()

    def renamed(self, names: Mapping[str, str]) -> "Row":
        """Return the row with players renamed, by a mapping from old names to new."""
        return replace(
            self,
            entered=renamed_keys(self.entered, names),
            by_step={step: renamed_keys(each, names) for step, each in self.by_step.items()},
            corrected=frozenset(_renamed(self.corrected, names)),
            added_corrected=frozenset(_renamed(self.added_corrected, names)),
            dealer=self.dealer and names.get(self.dealer, self.dealer),
            moves_before=tuple(move.renamed(names) for move in self.moves_before),
            moves_between=tuple(move.renamed(names) for move in self.moves_between),
            moves_during=tuple(move.renamed(names) for move in self.moves_during),
            calls=Calls.of(
                call._replace(player=names.get(call.player, call.player)) for call in self.calls
            ),
            returned=_renamed(self.returned, names),
            as_played=self.as_played
            and AsPlayed(*(_renamed(each, names) for each in self.as_played)),
        )


def renamed_keys(held: Mapping[Any, Any], names: Mapping[str, str]) -> dict[Any, Any]:
    """Return a mapping whose keys are seats, or people in seats, with the seats renamed."""

    def renamed(key: str | Person) -> str | Person:
        if isinstance(key, Person):
            return key._replace(seat=names.get(key.seat, key.seat))
        return names.get(key, key)

    return {renamed(key): value for key, value in held.items()}


def _renamed(players: Iterable[str], names: Mapping[str, str]) -> Players:
    return tuple(names.get(player, player) for player in players)


_BLANK = Row()


@dataclass(slots=True)
class Sheet:
    """Everything that has been entered in a game, by round."""

    players: Players  # those who sat down at the start
    first_dealer: str
    rules: Rules
    rows: defaultdict[int, Row]  # Row 0 has what was added before the first round.
    joiners: Players = ()  # in any round, whether or not it counts
    notes: tuple[str, ...] = ()
    agreed_finish: Values | None = None  # as it was before any playing on
    ended: bool = False
    named_winners: Players = ()  # if the table said who won

    @staticmethod
    def blank(setup: Setup) -> "Sheet":
        first = Row(dealer=setup.dealer, dealing_member=setup.dealing_member)
        return Sheet(setup.players, setup.dealer, setup.rules, defaultdict(Row, {1: first}))

    @property
    def first_seating(self) -> Seating:
        room = max(self.rules.variant.seats, len(self.players))
        return Seating.of(self.players, self.first_dealer, room)

    def row(self, number: int) -> Row:
        """Return a round's row, for reading only. One with nothing entered is blank."""
        return self.rows.get(number, _BLANK)

    def with_row(self, number: int, row: Row) -> "Sheet":
        """Return a copy of the sheet with one round's row replaced."""
        rows = self.rows.copy()
        rows[number] = row
        if row is _BLANK:
            del rows[number]
        return replace(self, rows=rows)

    def copy_to_change(self, number: int) -> "Sheet":
        """Return a copy on which this round can be written without touching the original."""
        row = self.row(number)
        return self.with_row(number, replace(row, entered=dict(row.entered), earlier=row))

    def change_rows(self, change: Callable[[int, Row], Row]) -> None:
        """Replace every row with what `change` makes of it.

        Rows may be shared with an earlier state of the game, so none is changed in place.
        """
        changed = {at: replace(change(at, row), earlier=None) for at, row in self.rows.items()}
        self.rows = defaultdict(Row, changed)

    def rename(self, names: Mapping[str, str]) -> None:
        """Rename players everywhere on the sheet, by a mapping from old names to new."""
        self.players = _renamed(self.players, names)
        self.joiners = _renamed(self.joiners, names)
        self.named_winners = _renamed(self.named_winners, names)
        self.first_dealer = names.get(self.first_dealer, self.first_dealer)
        self.change_rows(lambda _, row: row.renamed(names))
