"""Doubts: what must be known of a file before it is scored, since it could change who won.

A doubt is data. A reader notes it and goes on as best it can, so that all those that can be seen
are put together. Each of its answers is some options, with which the file is read again.
"""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.game.refusals import Ambiguous

BLANK = "NAME"  # in an answer, stands for the name of a card game

Option = tuple[str, ...]  # as it is typed: ("--totals",) or ("--column", "Pot=skip")


class Alternative(NamedTuple):
    says: str
    options: tuple[Option, ...]

    @staticmethod
    def of(says: str, *option: str) -> "Alternative":
        return Alternative(says, (option,))

    @property
    def has_a_blank(self) -> bool:
        return self.says == BLANK

    def filled_in(self, name: str) -> "Alternative":
        options = ((*option[:-1], option[-1].removesuffix(BLANK) + name) for option in self.options)
        return Alternative(name, tuple(options))


class Doubt(NamedTuple):
    cause: str
    question: str  # the same for all files that have this doubt
    answers: Sequence[Alternative]
    assumed: str = ""  # if it need not stop a script: what is taken to be so when nobody is asked


class InDoubt(Ambiguous):
    """A file can't be read until these doubts are settled."""

    def __init__(self, doubts: Sequence[Doubt]) -> None:
        super().__init__(" ".join(f"{each.cause} {each.question}" for each in doubts))
        self.doubts = doubts
