"""Dates in the usual spellings, and periods of them."""

import re
from calendar import monthrange
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import Enum
from functools import lru_cache

from scorekeeper.game.names import name_key
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import Ambiguous, NotUnderstood

NIGHT_ENDS = 6  # o'clock

_TIME_OF_DAY = r"(?:t| at |,? )\d\d?:\d\d[\d:.]* ?(?:[ap]m|z|[+-]\d\d:?\d\d)?$"
_FILLER = (
    r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the)\b|(?<=sep)t\b"
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_IN_A_LINE = (
    r"(?<!\d)(?:(?:19|20)\d\d([-/._ ]?)\d\d\1\d\d|\d{4}([-/.])\d\d?\2\d\d?"
    rf"|\d\d?([-/._])\d\d?\3(?:\d{{4}}|\d\d)|{_DAY}(?: of)?[- _]{_MONTH},?[- _]\d{{4}}"
    rf"|\d\d?-{_MONTH}-\d\d|{_MONTH}[- _]{_DAY},?[- _]\d{{4}})(?!\d)"
)

_PERIOD = (
    r"\b((?:this|last) (?:month|year)|last night|yesterday|(?:19|20)\d\d|(?:january|february|march"
    r"|april|(?<=in )may|june|july|august|september|october|november|december)(?: \d{4})?)\b"
)


class Order(Enum):
    DAY_FIRST = "--day-first"
    MONTH_FIRST = "--month-first"


@lru_cache(maxsize=256)  # A sheet has the same date in row after row.
def _possible_dates(text: str) -> dict[Order | None, date]:
    """Return each date that the text could mean, keyed by whether it assumes the day or the month
    first.

    "3/4/2026" gives two. A date such as "2026-04-03" or "3 April 2026" assumes neither, and has the
    key None.
    """
    plain = re.sub(_FILLER, "", re.sub(_TIME_OF_DAY, "", name_key(text)))
    plain = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", plain)
    parts = re.findall(r"\d+|[^\W\d_]+", plain)
    if len(parts) != 3:
        return {}
    months = ("%m",) if all(map(str.isdecimal, parts)) else ("%b", "%B")
    year = "%Y" if len(parts[2]) == 4 else "%y"
    layouts = {None: "%Y M %d", Order.DAY_FIRST: f"%d M {year}", Order.MONTH_FIRST: f"M %d {year}"}
    found: dict[Order | None, date] = {}
    for order, layout in layouts.items():
        for month in months:
            with suppress(ValueError):
                day = datetime.strptime(" ".join(parts), layout.replace("M", month)).date()
                found[order if month == "%m" else None] = day
    return found


def is_date(text: str) -> bool:
    return bool(_possible_dates(text))


def date_within(line: str) -> str | None:
    """Return the part of a title or a file's name that is a date, or None."""
    spellings = (found[0] for found in re.finditer(_IN_A_LINE, name_key(line)))
    return next(filter(is_date, spellings), None)


def order_shown_by(dates: Iterable[str]) -> Order | None:
    """Return whether these dates put the day or the month first, if one like 10/19/2026
    shows it.
    """
    shown = {next(iter(found)) for found in map(_possible_dates, dates) if len(found) == 1} - {None}
    return shown.pop() if len(shown) == 1 else None


def read_date(text: str, order: Order | None = None) -> date:
    """Return the date in the text. Refuse one that reads two ways unless `order` settles it."""
    found = _possible_dates(text)
    if order is None and re.search(r"\d\. ?\d\d?\. ?\d", text):
        order = Order.DAY_FIRST
    match sorted(set(found.values())):
        case [day]:
            return day
        case [_, _] if order:
            return found[order]
        case [one, other]:
            raise Ambiguous(f"{quoted(text)} could be {one} or {other}. Write the one you mean.")
    raise NotUnderstood(f"{quoted(text)} is not a date. Write it like 2026-11-20.")


def read_day(text: str, now: datetime, order: Order | None = None) -> date:
    """Return the date in the text, which may also be a word such as "tonight" or "yesterday"."""
    ago = {"today": 0, "tonight": 0, "yesterday": 1, "last night": 1}.get(name_key(text))
    return read_date(text, order) if ago is None else night_at(now) - timedelta(ago)


@dataclass(frozen=True)
class Period:
    first: date = date.min
    last: date = date.max

    def __contains__(self, day: object) -> bool:
        return str(self.first) <= str(day) <= str(self.last)


def night_at(moment: datetime) -> date:
    """Return the date of the night that this moment is in. A night runs from 6 a.m. to 6 a.m."""
    return (moment - timedelta(hours=NIGHT_ENDS)).date()


def tonight(now: datetime) -> Period:
    night = night_at(now)
    return Period(night, night)


def read_period(text: str, now: datetime) -> Period:
    """Return the period that the text names: a day, a night, a month, a year, or FROM..TO."""
    if ".." not in text:
        return _one_period(text, now)
    start, _, end = (part.strip() for part in text.partition(".."))
    first = _one_period(start, now).first if start else date.min
    last = _one_period(end, now).last if end else date.max
    if first > last:
        raise NotUnderstood(f"{quoted(text)} ends before it starts. Put the earlier date first.")
    return Period(first, last)


def _one_period(text: str, now: datetime) -> Period:
    """Return the one day, night, month or year that the text names."""
    plain = _with_its_year(name_key(text), night_at(now))
    for layout in "%Y", "%Y-%m", "%Y/%m", "%m/%Y", "%b %Y", "%B %Y":
        with suppress(ValueError):
            first = datetime.strptime(plain, layout).date()
            month = 12 if layout == "%Y" else first.month
            return Period(first, date(first.year, month, monthrange(first.year, month)[1]))
    day = read_day(text, now)
    return Period(day, day)


def _with_its_year(period: str, today: date) -> str:
    """Return a period such as "last month" or "march" as "2026-02" or "2026-03".

    A month's name is the latest month of that name. Any other text comes back as it is.
    """
    for layout in "%b", "%B":
        with suppress(ValueError):
            month = datetime.strptime(period, layout).month
            return f"{today.year if month <= today.month else today.year - 1}-{month}"
    relative = {
        "this month": f"{today:%Y-%m}",
        "last month": f"{today.replace(day=1) - timedelta(1):%Y-%m}",
        "this year": str(today.year),
        "last year": str(today.year - 1),
    }
    return relative.get(period, period)


def period_among(sentence: str) -> str | None:
    """Return the words in a sentence that name one period other than tonight, or None."""
    named = re.findall(_PERIOD, name_key(sentence))
    is_open_ended = re.search(r"\b(?:since|before|after|until|from)\b", name_key(sentence))
    return named[0] if len(named) == 1 and not is_open_ended else None


def day_and_month_within(line: str) -> str | None:
    """Return the part of a title that is a date with no year, as in "Hearts 10 Dec", or None."""
    spellings = re.finditer(rf"\b{_DAY}(?: of)? {_MONTH}|\b{_MONTH} {_DAY}\b", name_key(line))
    return next((each[0] for each in spellings if is_date(f"{each[0]} 2000")), None)


def lacks_a_year(text: str) -> bool:
    """Return whether the text is a day and a month alone, like "13th April".

    "April 13" does not count, since it may be a player and her points.
    """
    return bool(re.fullmatch(r"\d\w* \D+", text)) and is_date(f"{text} 2000")
