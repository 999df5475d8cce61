"""From lines of text to rows of cells."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice

from scorekeeper.files.spreadsheets.cells import (
    CellRow,
    is_figure,
    is_word,
)
from scorekeeper.files.spreadsheets.headings import find_blocks
from scorekeeper.files.spreadsheets.lists import is_a_list
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.notation.dates import date_within, is_date
from scorekeeper.notation.text import LONGEST_LINE, located_at, require_short_line, tidy

_TRIAL_LINES = 200
_DITTO = '"'

_SEPARATORS = (",", ";", "\t", "|")
_GAPS = (r"\s{2,}", r"\s+")  # A name may have one space in it, if the columns have more.
_RULE = re.compile(
    r"[\s|:+]*(?:[-─=]{3,}[\s|:+]*)+|\|[\s|]*(?::-+:?|-+:)[\s|:-]*|sep=.|```\w*"
    r"|d dealer · .*"  # the key below a spreadsheet that we printed
)


def rows_of_text(lines: Sequence[str]) -> list[CellRow]:
    """Split lines of text into rows of cells, by whichever separator fits them best."""
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            with located_at(f"line {number}"):
                require_short_line(line)
    if is_a_list(list(_split_at_tabs(lines[:_TRIAL_LINES]))):
        return list(_split_at_tabs(lines))
    for separators in _SEPARATORS, _GAPS:
        fit = {each: _separator_score(lines, each) for each in separators}
        if fit[best := max(fit, key=lambda each: fit[each])] > 0:
            return list(_mend_spacing(_split(lines, best)))
    return list(_split(lines, max(_SEPARATORS, key=lambda each: lines[0].count(each))))


def _split_at_tabs(lines: Sequence[str]) -> Iterator[CellRow]:
    for number, line in enumerate(lines, 1):
        if not _RULE.fullmatch(line):
            yield CellRow(number, [tidy(cell) for cell in re.split(r"\s*\t\s*", line.strip())])


def _separator_score(lines: Sequence[str], separator: str) -> float:
    """Return a score for how well the lines split into a table at this separator. Higher is better.

    It counts the numbers that land under a heading, and is lowered by stray words.
    """
    rows: list[CellRow] = []
    with suppress(NotUnderstood):  # The rows above a fault still show the separator.
        rows.extend(islice((row for row in _split(lines, separator) if row.filled), _TRIAL_LINES))
    blocks = find_blocks(rows)
    cells = [
        (cell, block.header.cell(column))
        for block in blocks
        for row in block.body
        if len(row.cells) > 1 or separator not in _GAPS
        for column, cell in enumerate(row.cells)
    ]
    points = sum(is_figure(cell) and bool(above) for cell, above in cells)
    return points and points / (
        1 + sum(is_word(cell) or (bool(cell) and not above) for cell, above in cells) / len(cells)
    )


def _split(lines: Sequence[str], separator: str) -> Iterator[CellRow]:
    """Yield the lines as rows of cells, split at this separator. Ruled lines are left out."""
    tidied = cache(tidy)  # Nearly every cell is one of the same few.
    if separator in _GAPS or separator == "|":
        for number, line in enumerate(lines, 1):
            if not _RULE.fullmatch(line):
                yield CellRow(number, list(map(tidied, _loose_cells(line, separator))))
        return
    at, above = 0, list[str]()
    while at < len(lines):
        with located_at(f"line {at + 1}"):
            cells, length = _cells_from(at, lines, separator, len(above))
            cells = [tidied(cell) for cell in cells]
        if _DITTO in cells and len(cells) == len(above):
            cells = [old if new == _DITTO else new for old, new in zip(above, cells, strict=True)]
        if not _RULE.fullmatch(lines[at]):
            yield CellRow(at + 1, cells)
            above = cells if len(cells) > 1 else above
        at += length


def _cells_from(at: int, lines: Sequence[str], separator: str, width: int) -> tuple[list[str], int]:
    """Return the cells of the row that starts at a line, and how many lines it takes up.

    A quotation mark starts a quoted cell, unless that would swallow cells of a table that is
    `width` wide. Then it is only text, if it is a ditto mark or the cells have tabs between them.
    """
    plain = lines[at].split(separator) if lines[at] else []
    if '"' not in lines[at]:
        return plain, 1
    # A space after a closing quotation mark would be a fault to a strict reader.
    rest = (re.sub(f'" +(?={separator}|$)', '"', lines[n]) + "\n" for n in range(at, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    has_a_ditto = _DITTO in map(str.strip, plain) and len(plain) == width
    with suppress(csv.Error):
        cells = next(reader)
        later = lines[at + 1 : at + reader.line_num]
        swallows_a_row = len(plain) >= width and any(
            _is_a_row(each, separator, width) for each in later
        )
        if not (swallows_a_row or (has_a_ditto and len(cells) < width)):
            return cells, reader.line_num
    if has_a_ditto or separator == "\t":
        return [re.sub(r'^ *"([^"]+)" *$', r"\1", cell) for cell in plain], 1
    raise NotUnderstood(
        "a quotation mark is not closed at the end of its cell. Close it, or take it out."
    )


def _is_a_row(line: str, separator: str, width: int) -> bool:
    cells = line.split(separator)
    return len(cells) >= width > 1 and sum(is_figure(cell.strip()) for cell in cells) > 1


def _mend_spacing(rows: Iterable[CellRow]) -> Iterator[CellRow]:
    """Yield the rows of a table that was lined up with spaces.

    A row with too few cells is split again at every single space, if that gives the right number.
    """
    width = 0
    for row in rows:
        if len(row.cells) < width == len(cells := row.text.split()) and not date_within(row.text):
            named = len(cells) > 2 and is_word(cells[0])
            row = row if any(map(is_word, cells[named:])) else row._replace(cells=cells)
        width = len(row.cells) if len(row.cells) > 1 else width
        yield row


def _loose_cells(line: str, separator: str) -> list[str]:
    """Return the cells of one line of a hand-typed table, split at "|" or at spaces.

    A line that is a title stays whole.
    """
    line = line.strip()
    if separator == "|":
        return line.removeprefix("|").removesuffix("|").split("|")
    cells = re.split(separator, re.sub(r"\s#\s.*", "", line))
    is_a_title = (line.startswith("# ") and not cells[2:]) or (
        date_within(line)
        and sum(map(is_figure, cells)) < 3
        and not (is_date(cells[0]) and is_figure(cells[-1]))
    )
    return [line] if is_a_title else cells
