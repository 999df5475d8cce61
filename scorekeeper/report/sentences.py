"""A sentence and its tone. The tone chooses a colour; the words always say it as well."""

from enum import StrEnum
from typing import NamedTuple


class Tone(StrEnum):
    PLAIN = "plain"
    MATCH = "match"
    MISS = "miss"
    NOTE = "note"
    WARNING = "warning"
    HEADING = "heading"
    POSITION = "position"  # left out by a screen that always shows the round and the totals
    TYPING = "typing"  # advice for a keyboard, left out by the page


class Line(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
