"""From what somebody asked for to the rules of a game.

`Options` are the rules that were mentioned, and `Rules` are all of them, with the rest at their
usual values. So the options "to 5" become the rules of Red Dog to 5, with simple scoring and a
tiebreak for everyone. A game is Red Dog unless another is named.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import Any, Self

from scorekeeper.game.names import (
    LONGEST_NAME,
    Person,
    Players,
    check_names_differ,
    is_printable,
    name_key,
    people_in,
)
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rule_kinds import WHOLE_RUN, Values, numbers_in_run
from scorekeeper.game.rules.declared import (
    EVERYONE,
    FEWEST_PLAYERS,
    NO_FINISH,
    RULES,
    SHARED,
    Rules,
    Setup,
    rule_with_implied,
    rules_of,
    variant_class,
)
from scorekeeper.game.scoring import POINTS, TOTALS
from scorekeeper.game.variants.points import Points
from scorekeeper.game.variants.red_dog import variant as red_dog
from scorekeeper.game.variants.red_dog.scorings import SIMPLE
from scorekeeper.game.variants.variant import Variant


@dataclass(frozen=True)
class Options:
    """What somebody asked for. The rules that they left out take their usual values."""

    rules: Values = field(default_factory=dict)
    dealer: str | None = None
    more: int = 0  # rounds, in a game that has begun

    @classmethod
    def of(cls, dealer: str | None = None, **rules: object) -> Self:
        """Return options from rules given by keyword. A rule that is None was not asked for."""
        asked: dict[str, Any] = {}
        for name, value in rules.items():
            if value is not None:
                asked |= rule_with_implied(name, value)
        return cls(asked, dealer)

    @property
    def playing(self) -> str | None:
        return self.rules.get("playing")

    @property
    def has_finish(self) -> bool:
        return not NO_FINISH.keys().isdisjoint(self.rules)

    @property
    def brings_all_rules(self) -> bool:
        """Whether these give every rule of another card game, as a name such as Hearts does."""
        return self.rules.keys() >= {"playing", "lowest_wins", "tiebreak", *NO_FINISH}

    def __bool__(self) -> bool:
        return self != Options()

    def __or__(self, later: "Options") -> "Options":
        """Return these options with the `later` ones laid over them."""
        more = later.more or (0 if later.has_finish else self.more)
        dealer = self.dealer if later.dealer is None else later.dealer
        return Options(later.applied_to(self.rules), dealer, more)

    def applied_to(self, earlier: Values) -> dict[str, Any]:
        """Return the `earlier` rule values, overridden by these options.

        If that changes the way of scoring, the rules that the new way lacks are dropped.
        """
        was, now = way_of(earlier), way_of({**earlier, **self.rules})
        if was is not now:
            kept = set(rules_of(now)) - {"scoring"}
            earlier = {
                name: each for name, each in earlier.items() if name in kept or each is TOTALS
            }
            if now.refereed and not any(map(earlier.get, NO_FINISH)):
                earlier = {name: each for name, each in earlier.items() if name not in NO_FINISH}
        return {**earlier, **self.rules}


def merge_options(*parts: Options) -> Options:
    """Return several sets of options from one line or command as one. A later value overrides an
    earlier one.

    "out at" is refused beside another finish or "highest wins", since either may be meant.
    """
    whole = reduce(or_, parts, Options())
    for knock_out in (each.rules for each in parts if each.rules.get("out_at")):
        for each in parts:
            if any(each.rules.get(name, value) != value for name, value in knock_out.items()):
                raise NotUnderstood(
                    'With "out at", the lowest total is best and there is no other finish. '
                    "Leave out one of the two."
                )
    return whole


def game_key(playing: str) -> str:
    """Return the form in which the names of card games are compared."""
    return re.sub("[ -]", "", name_key(playing))


def is_red_dog(playing: str | None) -> bool:
    return playing is None or game_key(playing) == "reddog"


def way_of(values: Values) -> type[Variant]:
    """Return the way in which the game that these rules name is scored.

    A game of Red Dog of which only the final totals are known still has Red Dog's rules.
    """
    return red_dog.RedDog if is_red_dog(values.get("playing")) else values.get("way") or Points


def check_players(
    names: Sequence[str], playing: str | None = None, *, in_a_file: bool = False
) -> Players:
    """Return the players' names as they will be stored, or refuse too few, too many or twins."""
    require_seats(len(names), playing, in_a_file=in_a_file)
    return check_names_differ(names)


def most_players(playing: str | None, *, in_a_file: bool = False) -> int:
    way = way_of({"playing": playing})
    return way.seats_in_a_file if in_a_file else way.seats


def require_seats(players: int, playing: str | None, *, in_a_file: bool = False) -> None:
    """Refuse a number of players that the card game can't seat."""
    most = most_players(playing, in_a_file=in_a_file)
    if not FEWEST_PLAYERS <= players <= most:
        remedy = "Name those who are playing, clockwise"
        if is_red_dog(playing) and players > FEWEST_PLAYERS:
            in_another = Points.seats_in_a_file if in_a_file else Points.seats
            remedy += f", or another card game, for up to {in_another}"
        raise NotUnderstood(
            f"{playing or red_dog.NAME} takes {FEWEST_PLAYERS} to {most} players, "
            f"and that is {players}. {remedy}."
        )


def set_up(players: Players, dealer: Person, asked: Values) -> Setup:
    """Return the setup of a new game, with the players in the seats that its rules give them."""
    people = people_in(players)
    rules = complete_rules(asked, len(players), len(people))
    seats = rules.variant.seats_for(players)
    if seats != players:
        name = Person(dealer.seat, dealer.member or 0).name
        dealer = next(each for each in people_in(seats) if each.name == name)
    return Setup(seats, dealer.seat, rules, dealer.member or 0)


def complete_rules(asked: Values, players: int, people: int = 0) -> Rules:
    """Return a game's full rules from those asked for, or refuse any that don't fit together.

    `players` is the number of seats. If some are teams, there are more `people`.
    """
    values = {**asked, "playing": _check_game_name(asked.get("playing"))}
    values.setdefault("scoring", SIMPLE if is_red_dog(values["playing"]) else POINTS)
    values["tiebreak"] = asked.get("tiebreak") or (EVERYONE if asked.get("to") else SHARED)
    require_seats(players, values["playing"], in_a_file=True)  # A table has its own check.
    _require_rules_suit_game(values)
    variant = variant_class(values)
    values |= variant.usual_for(values, people or players)
    if values.get("rounds", WHOLE_RUN) == WHOLE_RUN:
        run = values.get("card_run")
        values["rounds"] = len(numbers_in_run(run)) if run else None
    if (values.get("to") or 0) > variant.highest_finish:
        raise NotUnderstood(f"Choose a finish of 1 to {variant.highest_finish:,} points.")
    for name, value in values.items():
        RULES[name].check(value)
    return Rules.of(values)


def _check_game_name(typed: str | None) -> str:
    """Return the card game's name as it will be stored, or refuse one that a file couldn't hold."""
    if typed is None or is_red_dog(typed):
        return red_dog.NAME
    name = " ".join(typed.split())
    unusable = re.search('[:,#"]', name_key(name)) or not all(map(is_printable, name))
    if unusable or not 1 <= len(name) <= LONGEST_NAME:
        raise NotUnderstood(
            f"{quoted(typed)} can't be a game's name. "
            f"Use 1 to {LONGEST_NAME} characters, with no colon, comma, # or quotation mark."
        )
    return name


def _require_rules_suit_game(values: Values) -> None:
    """Refuse a rule of Red Dog's in another game, or another game's rule in Red Dog."""
    playing, scoring = values["playing"], values["scoring"]
    red_dog, suitable = is_red_dog(playing), rules_of(way_of(values))
    misfits = [
        RULES[name].words(value)
        for name, value in values.items()
        if name not in suitable
        and (scoring.best_turn if name == "scoring" else value not in (None, RULES[name].default))
    ]
    finishes = [value for name, value in values.items() if name in NO_FINISH]
    if red_dog and (misfits or scoring is POINTS or {*finishes} == {None}):
        raise NotUnderstood(
            "Red Dog is scored by matches, has a finish, and is won by the highest total. "
            "For another game, say what you are playing."
        )
    if values.get("out_at") and not values.get("lowest_wins"):
        raise NotUnderstood('With "out at", the lowest total is best. For the highest, use "to".')
    if values.get("lose_at") is not None and values.get("lowest_wins"):
        raise NotUnderstood('"lose at" is for a game in which the highest total wins.')
    if misfits:
        raise NotUnderstood(
            f'"{misfits[0]}" is a rule of another way of scoring. For {playing}, leave it out.'
        )
