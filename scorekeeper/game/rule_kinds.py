"""The kinds of rule. Each knows its words, its limits and its stored form."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from scorekeeper.game.phrases import counted
from scorekeeper.game.refusals import NotUnderstood

Values = Mapping[str, Any]  # of some rules, by their fields

WHOLE_RUN = 0  # as a number of rounds that is asked for: as many as the run of cards has

_ANY_NUMBER = object()
# "5 cards up to 50" may give a hand and a finish, so a run that goes up needs "from", or a 1.
_RUN = (
    r"cards \d{1,4}(?: ?[-–] ?\d{1,4})+"
    r"|(?:from \d{1,4} cards?|1 card|\d{1,4}(?: cards)?(?= down))"
    r"(?:(?: and)? (?:up|down) to \d{1,4})+"
    r"(?P<again> and (?:back |up |down ){1,2}again| and back(?: up| down)?)?"
)


class Wording(NamedTuple):
    """One way that a rule can be. Either text may have {} for a number, which has no sign."""

    words: str  # the shortest that say it: "nil {}"
    meaning: str  # as it is read back to the table: "nil is worth {}"
    value: Any = None  # unless it has a number


@dataclass(frozen=True, kw_only=True)
class Rule:
    """One thing that a table can agree, such as the finish or the tiebreak."""

    label: str  # in a form
    default: Any = None
    always_read_back: bool = False  # and not only when it differs from its default
    red_dog: bool | None = None  # whether it is only for Red Dog or only for other games
    plain: bool = True  # so plainly a rule that in play it needs no "rules" in front
    implies: Values = field(default_factory=dict)
    applies: Callable[[Values], object] = lambda _: True  # given the game's other rules

    @property
    def wordings(self) -> list[Wording]:
        """Each way that this rule can be."""
        return []

    def wording_of(self, value: Any) -> Wording:
        """Return the one of its wordings that says this value, or an empty one."""
        return next((each for each in self.wordings if each.value == value), Wording("", ""))

    def words(self, value: Any) -> str:
        """Return how this value of the rule is typed, as in "nil 50"."""
        return self.wording_of(value).words

    def meaning(self, value: Any) -> str:
        """Return what this value of the rule means, as in "nil is worth 50"."""
        return self.wording_of(value).meaning

    def read(self, text: str) -> tuple[Any, str] | None:
        """Return the value that the text starts with and the rest, if this kind reads its own."""
        return None

    def describe(self, value: Any) -> str:
        """Return how this value is read back to the table, or "" if it needs no mention."""
        return self.meaning(value) if self.always_read_back or value != self.default else ""

    def check(self, value: Any) -> None:
        """Refuse a value that can't be agreed."""

    def dump(self, value: Any) -> object:
        return value

    def load(self, stored: Any) -> Any:
        """Return the rule's value from what a game file holds for it, or raise ValueError if that
        is of the wrong type.

        Limits are not checked, since a later release may tighten them.
        """
        if type(stored) is not type(self.default) or stored == "":
            raise ValueError(stored)
        return stored


@dataclass(frozen=True, kw_only=True)
class Switch(Rule):
    """A rule that is on or off."""

    default: bool | None = False  # None if it is off until somebody says which
    on: str
    off: str
    on_means: str = ""  # if the words themselves are not plain enough
    off_means: str = ""

    @cached_property
    def wordings(self) -> list[Wording]:
        return [
            Wording(self.off, self.off_means or self.off, False),
            Wording(self.on, self.on_means or self.on, True),
        ]

    def load(self, stored: Any) -> bool | None:
        if stored is not self.default and type(stored) is not bool:
            raise ValueError(stored)
        return stored


@dataclass(frozen=True, kw_only=True)
class Number(Rule):
    """A rule that is a number, or is not in use."""

    said: str  # "to {}", or "miss -{}" for a number that is below 0
    means: str = ""
    off: str = ""
    off_means: str = ""
    zero_means: str = ""  # if 0 is a choice of its own
    least: int = 1
    most: int
    finish: bool = False  # A game has one at most.

    @cached_property
    def numbered(self) -> Wording:
        return Wording(self.said, self.means or self.said, _ANY_NUMBER)

    @cached_property
    def wordings(self) -> list[Wording]:
        wordings = []
        if self.off:
            wordings.append(Wording(self.off, self.off_means or self.off, None))
        if self.zero_means:
            wordings.append(Wording(self._with_sign.format(0), self.zero_means, 0))
        return [*wordings, self.numbered]

    @property
    def _with_sign(self) -> str:
        return self.said.replace("-{}", "{}")

    def wording_of(self, value: int | None) -> Wording:
        own = super().wording_of(value)
        return own if own.words or value is None else self.numbered

    def words(self, value: int | None) -> str:
        """Return how this value of the rule is typed, as in "to 100" or "1 round"."""
        if value is None:
            return self.off
        said = self._with_sign.format(value)
        return said.removesuffix("s") if value == 1 else said

    def meaning(self, value: int | None) -> str:
        meaning = self.wording_of(value).meaning.format(abs(value or 0))
        return re.sub(r"\b1 (card|round|bag)s", r"1 \1", meaning)

    def check(self, value: int | None) -> None:
        """Refuse a number that is outside the rule's limits."""
        if value is not None and not self.least <= value <= self.most:
            raise NotUnderstood(
                f'"{self.words(value)}" is out of range. Choose {self.least} to {self.most:,}.'
            )

    def load(self, stored: Any) -> int | None:
        """Return the stored number, or raise ValueError if it is no number or too small."""
        if stored is None and (self.default is None or self.off):
            return None
        if type(stored) is not int or stored < min(self.least, 1):
            raise ValueError(stored)
        return stored


@dataclass(frozen=True, kw_only=True)
class Run(Rule):
    """A rule that is the cards for each round, going up or down by one: 10-1-10."""

    most: int

    @property
    def shapes(self) -> list[Wording]:
        """The usual runs, each with {} for its most cards."""
        return [
            Wording("cards {}-1", "{} down to 1"),
            Wording("cards 1-{}", "1 up to {}"),
            Wording("cards {}-1-{}", "{} down to 1 and up again"),
            Wording("cards 1-{}-1", "1 up to {} and down again"),
        ]

    def read(self, text: str) -> tuple[tuple[int, ...], str] | None:
        found = re.match(_RUN, text, re.IGNORECASE)
        if not found:
            return None
        turning_points = tuple(map(int, re.findall(r"\d+", found[0])))
        if found["again"]:
            turning_points += turning_points[:1]
        return turning_points, text[found.end() :]

    def words(self, value: Any) -> str:
        return f"cards {'-'.join(map(str, value))}" if value else ""

    def meaning(self, value: Any) -> str:
        """Return a run in words, such as "from 10 cards down to 1 and up again"."""
        if not value or any(start == end for start, end in pairwise(value)):
            return self.words(value)
        legs = [f"{'up' if end > start else 'down'} to {end}" for start, end in pairwise(value)]
        if len(legs) == 2 and value[0] == value[-1]:
            legs[1] = f"{legs[1].partition(' ')[0]} again"
        return f"from {counted(value[0], 'card')} {' and '.join(legs)}"

    def check(self, value: Any) -> None:
        if value and not 1 <= min(value) <= max(value) <= self.most:
            raise NotUnderstood(f'"{self.words(value)}" is out of range. Choose 1 to {self.most}.')

    def load(self, stored: Any) -> Any:
        if stored is None:
            return None
        if not stored or any(type(each) is not int or each < 1 for each in stored):
            raise ValueError(stored)
        return tuple(stored)


def numbers_in_run(turning_points: tuple[int, ...]) -> list[int]:
    """Return every number in a run, such as 3, 2, 1, 2, 3 for 3-1-3, or 2, 1, 1, 2 for 2-1-1-2."""
    numbers = [turning_points[0]]
    for start, end in pairwise(turning_points):
        step = 1 if end > start else -1
        numbers += [*range(start + step, end, step), end]
    return numbers


def turning_points_of(numbers: Sequence[int]) -> tuple[int, ...]:
    """Return the run that has these numbers, such as 3-1-2 for 3, 2, 1, 2."""
    threes = zip(numbers, numbers[1:], numbers[2:], strict=False)
    turns = [now for before, now, after in threes if now - before != after - now]
    return (numbers[0], *turns, *numbers[1:][-1:])


@dataclass(frozen=True, kw_only=True)
class Choice(Rule):
    """A rule that is one of several named things."""

    among: Mapping[str, Any]  # each with a name and a description
    said: str  # "tiebreak {}"
    off: str = ""  # if it may be none of them
    off_means: str = ""

    @cached_property
    def wordings(self) -> list[Wording]:
        named = [
            Wording(self.said.format(name), each.description, each)
            for name, each in self.among.items()
        ]
        return [Wording(self.off, self.off_means, None), *named] if self.off else named

    def dump(self, value: Any) -> object:
        return value and value.name

    def load(self, stored: Any) -> Any:
        return None if stored is None and self.off else self.among[stored]


def declare(rule: Rule) -> Any:
    """Return a dataclass field that holds this rule's value."""
    return field(default=rule.default, metadata={"rule": rule})


def declared_by(holder: Any) -> dict[str, Rule]:
    """Return the rules that a dataclass declares, by the names of their fields."""
    return {each.name: each.metadata["rule"] for each in fields(holder) if each.metadata}
