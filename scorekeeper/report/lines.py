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


class Line(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
