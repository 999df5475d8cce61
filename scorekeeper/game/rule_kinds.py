"""The kinds of rule. Each knows its words, its limits and its stored form."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from itertools import pairwise
from typing import Any

from scorekeeper.game.refusals import NotUnderstood

Values = Mapping[str, Any]  # of some rules, by their fields

WHOLE_RUN = 0  # as a number of rounds that is asked for: as many as the run of cards has


@dataclass(frozen=True, kw_only=True)
class Rule:
    """One thing that a table can agree, such as the finish or the tiebreak."""

    label: str  # in a form
    description: str = ""  # of a game that has it, with {} for its value
    default: Any = None
    red_dog: bool | None = None  # whether it is only for Red Dog or only for other games
    plain: bool = True  # so plainly a rule that in play it needs no "rules" in front
    implies: Values = field(default_factory=dict)

    @property
    def phrases(self) -> dict[str, Any]:
        """The words for each value that has words of its own."""
        return {}

    @property
    def example(self) -> str:
        return self.words(True)

    def words(self, value: Any) -> str:
        """Return how this value of the rule is said, as in "lowest wins"."""
        return next((words for words, each in self.phrases.items() if each == value), "")

    def read(self, text: str) -> tuple[Any, str] | None:
        """Return the value that the text starts with and the rest, if this kind reads its own."""
        return None

    def describe(self, value: Any) -> str:
        """Return how this value is read back to the table, or "" if it needs no mention."""
        return "" if value == self.default else self.description.format(value)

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

    @property
    def phrases(self) -> dict[str, Any]:
        return {self.off: False, self.on: True}

    def load(self, stored: Any) -> bool | None:
        if stored is not self.default and type(stored) is not bool:
            raise ValueError(stored)
        return stored


@dataclass(frozen=True, kw_only=True)
class Number(Rule):
    """A rule that is a number, or is not in use."""

    said: str  # "to {}"
    off: str = ""
    least: int = 1
    most: int
    finish: bool = False  # A game has one at most.

    @property
    def phrases(self) -> dict[str, Any]:
        return {self.off: None} if self.off else {}

    @property
    def example(self) -> str:
        return self.said.format("N")

    def words(self, value: int | None) -> str:
        """Return how this value of the rule is said, as in "to 100" or "1 round"."""
        if value is None:
            return self.off
        said = self.said.format(value)
        return said.removesuffix("s") if value == 1 else said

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
class Run(Number):
    """A rule that is a number for each round, going up or down by one: 10-1-10."""

    def read(self, text: str) -> tuple[tuple[int, ...], str] | None:
        found = re.match(self.said.format(r"(\d{1,4}(?: ?[-–] ?\d{1,4})+)"), text, re.IGNORECASE)
        return found and (tuple(map(int, re.findall(r"\d+", found[1]))), text[found.end() :])

    @property
    def example(self) -> str:
        return self.words((10, 1, 10))

    def words(self, value: Any) -> str:
        return self.said.format("-".join(map(str, value))) if value else ""

    def check(self, value: Any) -> None:
        if value and not self.least <= min(value) <= max(value) <= self.most:
            raise NotUnderstood(
                f'"{self.words(value)}" is out of range. Choose {self.least} to {self.most}.'
            )

    def load(self, stored: Any) -> Any:
        if stored is not None and not (stored and all(map(super().load, stored))):
            raise ValueError(stored)
        return stored and tuple(stored)


def numbers_in_run(turning_points: tuple[int, ...]) -> list[int]:
    """Return every number in a run, such as 3, 2, 1, 2, 3 for 3-1-3, or 2, 1, 1, 2 for 2-1-1-2."""
    numbers = [turning_points[0]]
    for start, end in pairwise(turning_points):
        step = 1 if end > start else -1
        numbers += [*range(start + step, end, step), end]
    return numbers


@dataclass(frozen=True, kw_only=True)
class Choice(Rule):
    """A rule that is one of several named things."""

    among: Mapping[str, Any]  # each with a name and a description
    said: str  # "tiebreak {}"
    off: str = ""  # if it may be none of them

    @property
    def phrases(self) -> dict[str, Any]:
        named = {self.said.format(name): each for name, each in self.among.items()}
        return {self.off: None, **named} if self.off else named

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
