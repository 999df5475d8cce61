"""The rules of the table, and the list of variants, which each declare their own.

A rule's words, help, storage and place in a form follow from its declaration.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from scorekeeper.game.names import Players
from scorekeeper.game.rule_kinds import (
    WHOLE_RUN,
    Choice,
    Number,
    Rule,
    Switch,
    Values,
    declare,
    declared_by,
    numbers_in_run,
)
from scorekeeper.game.scoring import MOST_SCORE, POINTS, TOTALS, Scoring
from scorekeeper.game.variants.contract_bids import ContractBids
from scorekeeper.game.variants.exact_bids import ExactBids
from scorekeeper.game.variants.points import Points
from scorekeeper.game.variants.red_dog.scorings import SCORINGS, SIMPLE
from scorekeeper.game.variants.red_dog.variant import NAME, RedDog
from scorekeeper.game.variants.variant import Variant

FEWEST_PLAYERS = 2
MOST_ROUNDS = 500

VARIANTS: list[type[Variant]] = [RedDog, Points, ExactBids, ContractBids]

EVERY_SCORING = SCORINGS | {each.name: each for each in (POINTS, TOTALS)}


class Tiebreak(NamedTuple):
    name: str
    description: str
    plays: Callable[[str, Players], bool]  # whether this player is dealt in, given the contenders


EVERYONE = Tiebreak("everyone", "everyone plays off a tie", lambda *_: True)
LEADERS = Tiebreak("leaders", "only the leaders play off a tie", lambda name, tied: name in tied)
SHARED = Tiebreak("none", "a tie shares the win", lambda *_: False)
TIEBREAKS = {each.name: each for each in (EVERYONE, LEADERS, SHARED)}


@dataclass(frozen=True)
class Rules:
    """Everything that a table has agreed. With no finish, a game runs until it is ended."""

    playing: str = declare(Rule(label="Game", default=NAME))
    rounds: int | None = declare(
        Number(label="Finish", said="{} rounds", most=MOST_ROUNDS, finish=True)
    )
    to: int | None = declare(
        Number(
            label="Finish", said="to {}", means="until someone has {}", most=MOST_SCORE, finish=True
        )
    )
    out_at: int | None = declare(
        Number(
            label="Finish",
            said="out at {}",
            means="out at {}, and the last one in wins",
            most=MOST_SCORE,
            finish=True,
            implies={"lowest_wins": True},
            red_dog=False,
        )
    )
    lose_at: int | None = declare(
        Number(
            label="Losing score",
            said="lose at -{}",
            means="the game ends if someone falls to -{}",
            off="no losing score",
            zero_means="the game ends if someone falls to 0",
            applies=lambda rules: not rules["lowest_wins"],
            least=-MOST_SCORE,
            most=0,
            red_dog=False,
        )
    )
    lowest_wins: bool = declare(
        Switch(
            label="Best total",
            on="lowest wins",
            off="highest wins",
            applies=lambda rules: not rules["out_at"],
            red_dog=False,
        )
    )
    named_winner: bool = declare(
        Switch(
            label="Won by",
            on="named winner",
            on_means="the table names the winner",
            off="won on points",
            red_dog=False,
        )
    )
    missed_rounds_average: bool | None = declare(
        Switch(
            label="Missed rounds",
            on="missed rounds average",
            on_means="a missed round costs its average",
            off="missed rounds free",
            off_means="missed rounds are free",
            applies=lambda rules: rules["lowest_wins"],
            default=None,
            red_dog=False,
        )
    )
    way: type[Variant] | None = declare(
        Choice(
            label="Scored by",
            among={each.name: each for each in VARIANTS if each.name},
            said="{}",
            off="no bids",
            off_means="points as the table counts them",
            red_dog=False,
            plain=False,
        )
    )
    scoring: Scoring = declare(
        Choice(label="Scoring", among=EVERY_SCORING, said="{}", default=SIMPLE, red_dog=True)
    )
    tiebreak: Tiebreak = declare(
        Choice(label="On a tie", among=TIEBREAKS, said="tiebreak {}", default=SHARED)
    )
    house: tuple[tuple[str, Any], ...] = ()  # the variants' own, where they are not the default

    @staticmethod
    def of(values: Values) -> "Rules":
        """Return the rules that have these values, and the default for any that is left out."""
        table = {name: value for name, value in values.items() if name in TABLE_RULES}
        house = tuple(
            (name, values[name])
            for name, rule in HOUSE_RULES.items()
            if values.get(name, rule.default) != rule.default
        )
        return Rules(**table, house=house)

    def changed(self, values: Values) -> "Rules":
        return Rules.of({**self.values, **values})

    @property
    def values(self) -> dict[str, Any]:
        return DEFAULTS | {name: getattr(self, name) for name in TABLE_RULES} | dict(self.house)

    @property
    def cards(self) -> int | None:
        return dict(self.house).get("cards")

    @property
    def ends_with_the_run(self) -> bool:
        """Whether the game has as many rounds as its run of cards."""
        run = self.values["card_run"]
        return bool(run) and self.rounds == len(numbers_in_run(run))

    def with_run(self, run: tuple[int, ...]) -> "Rules":
        """Return the rules with another run of cards, which ends the game if the old one did."""
        rounds = len(numbers_in_run(run)) if self.ends_with_the_run else self.rounds
        return self.changed({"card_run": run, "rounds": rounds})

    @property
    def for_another_game(self) -> dict[str, Any]:
        """The values, less a usual run of cards, which depends on how many play."""
        values = self.values
        if values["usual_cards"]:
            values["card_run"] = None
            if self.ends_with_the_run:
                values["rounds"] = WHOLE_RUN
        return values

    @property
    def finish(self) -> dict[str, int | None]:
        return {name: getattr(self, name) for name in NO_FINISH}

    @property
    def has_finish(self) -> bool:
        return any(self.finish.values())

    @cached_property
    def variant(self) -> Variant:
        values = self.values
        return variant_class(values).of(values)

    @property
    def charges_missed_rounds(self) -> bool:
        return self.lowest_wins and bool(self.missed_rounds_average)

    def merit(self, total: int) -> int:
        """Return a total as a number for which more is better, whichever direction wins."""
        return -total if self.lowest_wins else total

    def have_lost(self, players: Iterable[str], totals: Mapping[str, int]) -> Players:
        """Return those of the players who are at or below the losing score."""
        floor = self.lose_at
        return () if floor is None else tuple(n for n in players if totals.get(n, 0) <= floor)

    def reached(self, players: Iterable[str], totals: Mapping[str, int]) -> Players:
        """Return those of the players who are at or past the agreed score."""
        return tuple(each for each in players if totals.get(each, 0) >= self.to) if self.to else ()


TABLE_RULES = declared_by(Rules)
HOUSE_RULES = {name: rule for kind in VARIANTS for name, rule in declared_by(kind).items()}
_SAID_LAST = ("scoring", "tiebreak", "cards")
RULES = dict(sorted((TABLE_RULES | HOUSE_RULES).items(), key=lambda each: each[0] in _SAID_LAST))
DEFAULTS = {name: rule.default for name, rule in RULES.items()}
NO_FINISH = dict.fromkeys(
    name for name, rule in RULES.items() if isinstance(rule, Number) and rule.finish
)


def variant_class(values: Values) -> type[Variant]:
    """Return the way of scoring that these rules call for."""
    return RedDog if values["scoring"].name in SCORINGS else values.get("way") or Points


def rules_of(kind: type[Variant]) -> list[str]:
    """Return the names of the rules that a way of scoring has: the table's, and its own."""
    table = [name for name, rule in TABLE_RULES.items() if rule.red_dog in (None, kind.refereed)]
    return [*table, *declared_by(kind)]


def rules_that_apply(values: Values) -> list[str]:
    """Return the names of the rules that make a difference to a game, with its own first."""
    kind = variant_class(values)
    inherited = declared_by(kind.__base__)
    own = [name for name in declared_by(kind) if name not in inherited]
    every = dict.fromkeys([*own, *rules_of(kind)])
    return [name for name in every if name != "playing" and RULES[name].applies(values)]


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
