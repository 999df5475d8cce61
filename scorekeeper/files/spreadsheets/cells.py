"""What a cell of a spreadsheet may hold."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.game.names import name_key
from scorekeeper.game.phrases import quoted
from scorekeeper.notation.dates import is_date
from scorekeeper.notation.words import DASHES, plain_digits

# The usual headings of columns that are not players.
LABELS = {
    "round": ("round", "rounds", "rnd", "rd", "#", "hand", "hands", "deal", "turn", "hole"),
    "game": ("game", "games", "match", "table"),
    "dealer": ("dealer", "dealt by"),
    "total": ("total", "totals", "sum", "grand total", "final total", "total points"),
    "date": ("date", "dates"),
    "skip": ("notes", "note", "comment", "comments", "remarks", "pot", "average", "trumps"),
}
_LABEL_OF = {heading: label for label, headings in LABELS.items() for heading in headings}
# These could be a player's name too, so they count only where the sheet's layout bears them out.
PLAYER_HEADINGS = ("player", "players", "name", "names", "who", "member")
POINTS_HEADINGS = ("score", "scores", "points", "pts", "result")
WINNER_HEADINGS = ("winner", "winners")
WORDY_HEADINGS = (*WINNER_HEADINGS, "place", "venue", "location", "result", "host")

_TICKS = dict.fromkeys(["x", "✓", "✔", "☑", "✅", "√", "true"], 1) | {"false": 0, "☐": 0}
_ABSENT = ("", *DASHES, "abs", "absent", "away", "n/a", "na", "dnp")
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d*)?(?:e[+-]?\d\d?)?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([,. '])\d{3}(?:\1\d{3})*")


Points = dict[str, int]  # in one row, by player


class CellRow(NamedTuple):
    """One row of a file's cells, with its number for messages."""

    number: int
    cells: list[str]
    unit: str = "line"

    def __str__(self) -> str:
        return f"{self.place} {quoted(self.text)}"

    @property
    def place(self) -> str:
        return f"{self.unit} {self.number}"

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def words(self) -> list[str]:
        return [cell for cell in self.cells if is_word(cell)]

    @property
    def text(self) -> str:
        return " ".join(self.filled)


class Block(NamedTuple):
    """One table in a sheet: its row of headings, the title above it and the rows below it."""

    title: list[CellRow]
    header: CellRow
    body: list[CellRow]
    roles: Mapping[int, str] = {}  # of the columns that are beyond doubt
    is_turned: bool = False  # from another layout, so these are not the file's own columns
    is_final: bool = False  # a row is a game's final totals
    is_unnumbered: bool = False  # Its Round column is of our making.
    hidden: Collection[int] = ()  # columns


def heading_key(cell: str) -> str:
    return name_key(cell).strip("*_").removesuffix(":")


@lru_cache(maxsize=1024)
def label_of(cell: str) -> str | None:
    """Return what a heading such as "Total" or "game_id" says its column holds, or None."""
    heading = heading_key(cell)
    numbered = re.fullmatch(r"(\w+?)[ _-]?(?:#|id|no\.?|nr\.?|num|number)", heading)
    if numbered and _LABEL_OF.get(numbered[1]) in ("round", "game"):
        heading = numbered[1]
    return _LABEL_OF.get(heading)


def is_a_heading(text: str) -> bool:
    """Return whether a player of this name would be taken for a column of another kind."""
    return bool(label_of(text)) or heading_key(text) in ("rules", *WINNER_HEADINGS)


@lru_cache(maxsize=1024)
def number_in(cell: str) -> float | None:
    """Return the number in a cell, or None. Points are whole, so 1,200 and 1.200 are both 1200."""
    plain = plain_digits(name_key(cell)).strip("*")
    if _THOUSANDS.fullmatch(plain):
        return float(re.sub("[,. ']", "", plain))
    return float(plain.replace(",", ".")) if _NUMBER.fullmatch(plain) else None


def tick_in(cell: str) -> int | None:
    return _TICKS.get(name_key(cell))


def is_figure(cell: str) -> bool:
    return number_in(cell) is not None or tick_in(cell) is not None


def is_blank(cell: str) -> bool:
    return name_key(cell) in _ABSENT


def is_word(cell: str) -> bool:
    return not (is_blank(cell) or is_figure(cell))


def could_be_a_name(cell: str) -> bool:
    """Return whether a cell in a column of names is not blank. There, Na is somebody."""
    return not is_blank(cell) or name_key(cell) == "na"


def is_game(cell: str) -> bool:
    return bool(re.fullmatch(r"(?:game|g|week|night) ?#?\d+", name_key(cell)))


def holds_dates(cells: Iterable[str]) -> bool:
    """Return whether a column has at least one date in it, and nothing else but blanks."""
    filled = [cell for cell in cells if not is_blank(cell)]
    return any(map(is_word, filled)) and all(map(is_date, filled))


def round_number_in(cell: str) -> int | None:
    """Return the round's number in a cell such as "3", "Round 3", "R3" or "3x", or None."""
    found = re.fullmatch(
        r"(?:(?:round|rnd|rd|r|hand|h|deal|score|#) ?)?(\d{1,6})(?:[.,]0*|x?!?)", name_key(cell)
    )
    return int(found[1]) if found else None


def guarded(name: str) -> str:
    """Return a name with an apostrophe in front if a spreadsheet would not take it as text.

    One goes after each semicolon too, where some spreadsheets would start a new cell.
    """
    return ";".join(f"'{part}" if _is_risky(part) else part for part in name.split(";"))


def unguarded(cell: str) -> str:
    return ";".join(part.removeprefix("'") if _is_risky(part) else part for part in cell.split(";"))


def _is_risky(text: str) -> bool:
    """Return whether text would be taken for a formula, a number, a date or a heading."""
    bare = text.lstrip("'")
    plain = name_key(bare)
    formula = re.match(r'[" ]*[-=+@]', plain)
    rewritten = plain in ("true", "false") or is_date(f"{plain} 2024")
    return bool(formula or rewritten or is_a_heading(bare)) or number_in(bare) is not None
