"""A sentence and its tone. The tone chooses a colour; the words always say it as well."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.game.refusals import Offer


class Tone(StrEnum):
    PLAIN = "plain"
    MATCH = "match"
    MISS = "miss"
    NOTE = "note"
    WARNING = "warning"
    HEADING = "heading"
    POSITION = "position"  # left out by a screen that always shows the round and the totals
    OFFER = "offer"  # what its entry is for
    TYPING = "typing"  # advice for a keyboard, left out by the page


class Line(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    offer: str = ""  # an entry, which a key or a button may take
    is_on_the_felt: bool = False  # The page shows it for as long as it holds, so it is no news.

    def __str__(self) -> str:
        return f'{self.text}, type "{self.offer}".' if self.offer else self.text


def offering(purpose: str, line: str) -> Line:
    return Line(purpose, Tone.OFFER, line)


def offers_among(lines: Iterable[Line]) -> list[Offer]:
    return [Offer(each.offer, f"{each.text}.") for each in lines if each.offer]
