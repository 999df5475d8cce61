"""Finding the table in a CSV file, however the spreadsheet saved it."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

from scorekeeper.game.names import identity
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.notation.text import at, require_few, tidy, within_limit

# Columns that are not players.
LABELS = {
    "round": ("round", "rounds", "rnd", "round #", "round no", "round no.", "#"),
    "dealer": ("dealer", "dealt by"),
    "total": ("total", "totals", "sum"),
    "date": ("date",),
    "notes": ("notes", "note", "comment", "comments", "remarks"),
}
NOTHING = ("", "-", "–", "—")
_HEADER_WITHIN = 50  # rows with anything in them
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d*)?(?:e[+-]?\d\d?)?")


class GridRow(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def words(self) -> list[str]:
        return [cell for cell in self.filled if cell not in NOTHING and read_number(cell) is None]

    def __str__(self) -> str:
        return f"line {self.line}"


class Grid(NamedTuple):
    title: list[GridRow]
    header: GridRow
    body: list[GridRow]


def label_of(cell: str) -> str | None:
    word = identity(cell).removesuffix(":")
    return next((label for label, spellings in LABELS.items() if word in spellings), None)


def read_number(cell: str) -> float | None:
    plain = identity(cell)
    return float(plain.replace(",", ".")) if _NUMBER.fullmatch(plain) else None


def find_grid(lines: Sequence[str]) -> Grid:
    """The separator and the header row are the pair that looks most like a list of columns."""
    require_few(lines)
    for number, line in enumerate(lines, 1):
        with at(f"line {number}"):
            within_limit(line)
    best, header, separator = (False, False, 1), None, ","
    for candidate in ",;\t":
        top = islice(_filled_rows(lines, candidate), _HEADER_WITHIN)
        for row, below in pairwise([*top, GridRow(0, [])]):
            if (likeness := _likeness_to_a_header(row, below)) > best:
                best, header, separator = likeness, row, candidate
    if header is None:
        raise NotUnderstood(
            'It has neither a line like "players: Ann, Bob" nor a row of names. Add one at the top.'
        )
    rows = list(_rows(lines, separator))
    title = [row for row in rows if row.line < header.line and row.filled]
    return Grid(title, header, [row for row in rows if row.line > header.line])


def _filled_rows(lines: Sequence[str], separator: str) -> Iterator[GridRow]:
    return (row for row in _rows(lines, separator) if row.filled)


def _rows(lines: Sequence[str], separator: str) -> Iterator[GridRow]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start, tidied = 1, cache(tidy)  # Nearly every cell is one of the same few.
    try:
        for cells in reader:
            with at(f"line {start}"):
                yield GridRow(start, list(map(tidied, cells)))
            start = reader.line_num + 1
    except csv.Error:
        raise NotUnderstood(f"line {start}: a quotation mark is never closed. Close it.") from None


def _likeness_to_a_header(row: GridRow, below: GridRow) -> tuple[bool, bool, int]:
    words = row.words
    numbered = len(row.filled) > 2 and "round" in map(label_of, words)
    heads_numbers = len(words) > 1 and words == row.filled and below.words != below.filled
    return numbered, heads_numbers, len(words)
