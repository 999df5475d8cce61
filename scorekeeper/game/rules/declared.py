"""Every rule, declared once. Its words, help, storage and place in a form follow from this."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, NamedTuple

from scorekeeper.game.names import Players
from scorekeeper.game.rule_kinds import Choice, Number, Rule, Switch, Values
from scorekeeper.game.scoring import MOST_SCORE, POINTS, TOTALS, Scoring, Variant
from scorekeeper.game.variants.red_dog.scorings import SCORINGS, SIMPLE
from scorekeeper.game.variants.red_dog.variant import NAME

FEWEST_PLAYERS = 2
MOST_ROUNDS = 500

EVERY_SCORING = SCORINGS | {each.name: each for each in (POINTS, TOTALS)}


class Tiebreak(NamedTuple):
    name: str
    description: str
    plays: Callable[[str, Players], bool]  # whether this player is dealt in, given the contenders


EVERYONE = Tiebreak("everyone", "everyone plays off a tie", lambda *_: True)
LEADERS = Tiebreak("leaders", "only the leaders play off a tie", lambda name, tied: name in tied)
SHARED = Tiebreak("none", "a tie shares the win", lambda *_: False)
TIEBREAKS = {each.name: each for each in (EVERYONE, LEADERS, SHARED)}


class Entering(StrEnum):
    """How a game's points are entered. Prompts, examples, help and the page all go by this."""

    CARDS = "cards"  # a turn at a time, which is checked
    ROUND = "round"  # a figure for everyone in each round
    ONE_SCORER = "scorer"  # a name and a figure are the whole round
    AS_YOU_GO = "pegs"  # figures add up until the round is closed

    @property
    def takes_turns(self) -> bool:
        """Whether somebody is always due next, so that a figure with no name is theirs."""
        return self in (Entering.CARDS, Entering.ROUND)


def _rule(rule: Rule) -> Any:
    return field(default=rule.default, metadata={"rule": rule})


@dataclass(frozen=True)
class Rules:
    """Everything that a table has agreed. With no finish, a game runs until it is ended."""

    playing: str = _rule(Rule(label="Game", default=NAME))
    rounds: int | None = _rule(
        Number(label="After some rounds", said="{} rounds", most=MOST_ROUNDS, finish=True)
    )
    to: int | None = _rule(Number(label="At a score", said="to {}", most=MOST_SCORE, finish=True))
    out_at: int | None = _rule(
        Number(
            label="Out at a score",
            description="out at {}, and the last one in wins",
            said="out at {}",
            most=MOST_SCORE,
            finish=True,
            implies={"lowest_wins": True},
            red_dog=False,
        )
    )
    lowest_wins: bool = _rule(
        Switch(label="Winner", on="lowest wins", off="highest wins", red_dog=False)
    )
    one_scorer: bool = _rule(
        Switch(
            label="Each round",
            description="one scorer a round",
            on="one scorer",
            off="everyone scores",
            red_dog=False,
            plain=False,
        )
    )
    as_you_go: bool = _rule(
        Switch(
            label="Points",
            description="points as you go",
            on="as you go",
            off="by rounds",
            red_dog=False,
        )
    )
    hands_total: int | None = _rule(
        Number(
            label="Hands total",
            description="each round adds up to {}",
            said="hands total {}",
            off="hands total any",
            least=0,
            most=MOST_SCORE,
            red_dog=False,
        )
    )
    scoring: Scoring = _rule(
        Choice(label="Scoring", among=EVERY_SCORING, said="{}", default=SIMPLE, red_dog=True)
    )
    tiebreak: Tiebreak = _rule(
        Choice(label="On a tie", among=TIEBREAKS, said="tiebreak {}", default=SHARED)
    )
    cards: int | None = _rule(
        Number(
            label="Cards each",
            description="{} cards each",
            said="{} cards",
            most=25,
            red_dog=True,
            plain=False,
        )
    )

    @property
    def values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in RULES}

    @property
    def finish(self) -> dict[str, int | None]:
        return {name: getattr(self, name) for name in NO_FINISH}

    @property
    def has_finish(self) -> bool:
        return any(self.finish.values())

    @property
    def variant(self) -> Variant:
        return self.scoring.variant

    @property
    def refereed(self) -> bool:
        return self.scoring.variant.refereed

    @property
    def entering(self) -> Entering:
        """How points are entered under these rules: as cards, a whole round, one scorer or as you
        go.

        If both "one scorer" and "as you go" are on, it is one scorer.
        """
        if self.refereed:
            return Entering.CARDS
        if self.one_scorer:
            return Entering.ONE_SCORER
        if self.as_you_go:
            return Entering.AS_YOU_GO
        return Entering.ROUND

    def merit(self, total: int) -> int:
        """Return a total as a number for which more is better, whichever direction wins."""
        return -total if self.lowest_wins else total

    def adds_up(self, points: int) -> bool:
        """Return whether a round with this many points in all fits the "hands total" rule.

        A multiple of the total fits too, as when somebody shoots the moon.
        """
        if self.hands_total:
            return points != 0 and points % self.hands_total == 0
        return self.hands_total in (None, points)

    def reached(self, players: Iterable[str], totals: Mapping[str, int]) -> Players:
        """Return those of the players who are at or past the agreed score."""
        return tuple(each for each in players if totals.get(each, 0) >= self.to) if self.to else ()


RULES: dict[str, Rule] = {each.name: each.metadata["rule"] for each in fields(Rules)}
NO_FINISH = dict.fromkeys(
    name for name, rule in RULES.items() if isinstance(rule, Number) and rule.finish
)


def rule_with_implied(name: str, value: object) -> Values:
    """Return one rule's new value by its name, with any other rules that change with it.

    "out at 100" also sets "lowest wins", and any finish clears the other kinds of finish.
    """
    cleared = NO_FINISH if name in NO_FINISH else {}
    return {**cleared, **RULES[name].implies, name: value}


class Setup(NamedTuple):
    """What is known before the first deal."""

    players: Players
    dealer: str
    rules: Rules
    dealing_member: int = 0  # which of a team deals first
