"""What a table agrees before the first deal, whatever the game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from scorekeeper.game.names import approved, namesake
from scorekeeper.game.refusals import NotUnderstood

if TYPE_CHECKING:
    from scorekeeper.game.table.log import Entry

FEWEST_PLAYERS = 2
MOST_PLAYERS = 8
MOST_ROUNDS = 500
MOST_POINTS = 99_999  # in one round, either way from zero

Players = tuple[str, ...]
Instead = Callable[["Turn"], "Entry"]


@dataclass(frozen=True, slots=True)
class Turn:
    """The figure that the table gave. The scoring says what it is worth."""

    figure: int


class Variant:
    """A game of which only the points are kept. One that we referee overrides its own rules."""

    refereed = False
    highest_finish = 1_000_000

    def check_turn(self, turn: Turn, rules: "Rules", instead: Instead | None) -> None:
        """Refuse a turn that can't be so. `instead` makes an entry of a turn to offer."""
        if abs(turn.figure) > MOST_POINTS:
            raise NotUnderstood(f"Give a round's points from -{MOST_POINTS:,} to {MOST_POINTS:,}.")

    def can_deal(self, rules: "Rules", players: int) -> bool:
        return True

    def contenders(self, reached: Players, leaders: Players) -> Players:
        """Who is in line to win, once somebody has reached the agreed score."""
        return leaders


class Scoring(NamedTuple):
    name: str
    description: str
    points: Callable[[Turn], int]
    variant: Variant
    best_turn: int | None = None  # None if there is no most that a turn can score


def _as_given(turn: Turn) -> int:
    return turn.figure


POINTS = Scoring("points", "points as entered", _as_given, Variant())
TOTALS = Scoring("totals", "final totals only", _as_given, Variant())


class Tiebreak(NamedTuple):
    name: str
    description: str
    plays: Callable[[str, Players], bool]  # whether this player is dealt in, given the contenders


EVERYONE = Tiebreak("everyone", "everyone plays off a tie", lambda *_: True)
LEADERS = Tiebreak("leaders", "only the leaders play off a tie", lambda name, tied: name in tied)
SHARED = Tiebreak("none", "a tie shares the win", lambda *_: False)
TIEBREAKS = {each.name: each for each in (EVERYONE, LEADERS, SHARED)}


class Rules(NamedTuple):
    """The finish is a number of `rounds`, a score to play `to`, or with neither, the word end."""

    playing: str
    rounds: int | None
    to: int | None
    scoring: Scoring
    tiebreak: Tiebreak
    cards: int | None
    lowest_wins: bool

    @property
    def variant(self) -> Variant:
        return self.scoring.variant

    @property
    def refereed(self) -> bool:
        return self.scoring.variant.refereed

    def merit(self, total: int) -> int:
        """More is better. Everything that asks who is best goes through here."""
        return -total if self.lowest_wins else total

    def leaders(self, players: Iterable[str], totals: Mapping[str, int]) -> Players:
        merits = {player: self.merit(totals.get(player, 0)) for player in players}
        best = max(merits.values())
        return tuple(player for player, merit in merits.items() if merit == best)

    def reached(self, players: Iterable[str], totals: Mapping[str, int]) -> Players:
        return tuple(each for each in players if totals.get(each, 0) >= self.to) if self.to else ()


class Setup(NamedTuple):
    players: Players
    dealer: str
    rules: Rules


def approved_players(names: Sequence[str]) -> Players:
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise NotUnderstood(
            f"A game takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, and that is {len(names)}. "
            "Name those who are playing, clockwise."
        )
    return told_apart(names)


def told_apart(names: Sequence[str]) -> Players:
    players = tuple(map(approved, names))
    for seat, player in enumerate(players):
        if twin := namesake(player, players[:seat]):
            raise NotUnderstood(f"{twin} is named twice. Add an initial to tell two people apart.")
    return players
