"""Dates in the usual spellings."""

import re
from contextlib import suppress
from datetime import date, datetime

from scorekeeper.game.names import identity
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import Ambiguous, NotUnderstood

_TIME_OF_DAY = re.compile(r"(?:t| at | )\d\d?:\d\d[\d:.]* ?(?:[ap]m|z|[+-]\d\d:?\d\d)?$")
_FILLER = re.compile(
    r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the)\b|(?<=sep)t\b"
)
_LAYOUTS = [
    layout.replace("%m", month)
    for layout in ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %m %y", "%m %d %y")
    for month in ("%m", "%b", "%B")
]


def read_date(text: str) -> date:
    words = _FILLER.sub("", _TIME_OF_DAY.sub("", identity(text)))
    words = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", words)
    spaced = " ".join(re.findall(r"\d+|[a-z]+", words))
    readings = set()
    for layout in _LAYOUTS:
        with suppress(ValueError):
            readings.add(datetime.strptime(spaced, layout).date())
    match sorted(readings):
        case [day]:
            return day
        case [one, other]:
            raise Ambiguous(f"{quoted(text)} could be {one} or {other}. Write the one you mean.")
    raise NotUnderstood(f"{quoted(text)} is not a date. Write it like 2026-11-20.")
