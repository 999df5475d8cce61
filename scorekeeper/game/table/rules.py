"""What the table agrees before the first deal."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.game.names import approved, namesake
from scorekeeper.game.phrases import counted
from scorekeeper.game.reddog.cards import DECK, Rank
from scorekeeper.game.refusals import NotUnderstood

FEWEST_PLAYERS = 2
MOST_PLAYERS = 8
USUAL_ROUNDS = 10
LONGEST_GAME = 500


class Scoring(StrEnum):
    SIMPLE = "simple"
    WEIGHTED = "weighted"

    def worth(self, target: Rank) -> int:
        """The points for a match against a target of this rank."""
        if target is Rank.ACE:
            return 0
        return 2 if self is Scoring.WEIGHTED and target <= Rank.FOUR else 1

    @property
    def best_turn(self) -> int:
        return self.worth(Rank.TWO)


class Tiebreak(StrEnum):
    EVERYONE = "everyone"
    LEADERS = "leaders"
    NONE = "none"


class Setup(NamedTuple):
    """The finish is either a number of `rounds` or a score to play `to`; the other is None."""

    players: tuple[str, ...]
    dealer: str
    rounds: int | None
    to: int | None
    scoring: Scoring
    tiebreak: Tiebreak
    cards: int


class Options(NamedTuple):
    """The parts of a setup that somebody asked for. The rest take their usual values."""

    dealer: str | None = None
    rounds: int | None = None
    to: int | None = None
    scoring: Scoring | None = None
    tiebreak: Tiebreak | None = None
    cards: int | None = None

    def over(self, earlier: "Options") -> "Options":
        """These options, with the gaps filled from earlier ones."""
        asked = {name: value for name, value in self._asdict().items() if value is not None}
        if "rounds" in asked or "to" in asked:
            earlier = earlier._replace(rounds=None, to=None)
        return earlier._replace(**asked)


def usual_hand(players: int) -> int:
    return 5 if players <= 6 else 4


def largest_hand(players: int) -> int:
    """The most cards each that still leave a stock."""
    return (len(DECK) - 1) // players


def stock_size(players: int, hand_size: int) -> int:
    return len(DECK) - players * hand_size


def approved_players(names: Sequence[str]) -> tuple[str, ...]:
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise NotUnderstood(
            f"Red Dog takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, and that is {len(names)}. "
            "Name those who are playing, clockwise."
        )
    players = tuple(map(approved, names))
    for seat, player in enumerate(players):
        if twin := namesake(player, players[:seat]):
            raise NotUnderstood(f"{twin} is named twice. Add an initial to tell two people apart.")
    return players


def approved_hand(cards: int, players: int) -> int:
    if not 1 <= cards <= largest_hand(players):
        raise NotUnderstood(
            f"{players} players can't be dealt {counted(cards, 'card')} each and leave a stock. "
            f"Choose 1 to {largest_hand(players)}."
        )
    return cards


def agree(players: tuple[str, ...], dealer: str, options: Options) -> Setup:
    _, rounds, to, scoring, tiebreak, cards = options
    if rounds is not None and to is not None:
        raise NotUnderstood("A game ends after some rounds or at a score. Choose one of the two.")
    if rounds is None and to is None:
        rounds = USUAL_ROUNDS
    if not 1 <= (rounds or to or 0) <= LONGEST_GAME:
        raise NotUnderstood(f"Choose a finish of 1 to {LONGEST_GAME} rounds or points.")
    return Setup(
        players,
        dealer,
        rounds,
        to,
        scoring or Scoring.SIMPLE,
        tiebreak or (Tiebreak.EVERYONE if to else Tiebreak.NONE),
        usual_hand(len(players)) if cards is None else approved_hand(cards, len(players)),
    )
