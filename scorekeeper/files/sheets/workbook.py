"""Workbooks in the xlsx format."""

import io
import warnings
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import repeat
from typing import Any
from zipfile import ZipFile

from scorekeeper.files.sheets.cells import Row, guarded, label_of
from scorekeeper.files.sheets.detect import require_few_rows
from scorekeeper.files.sheets.read import Page
from scorekeeper.files.sheets.writing import Cells, Name
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.notation.text import LONGEST_LINE, tidy

LARGEST_UNPACKED = 50_000_000
MOST_COLUMNS = 600


def read_workbook(data: bytes) -> list[Page]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            # A part can't unpack to more than it declares, so this is known before any is read.
            if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
                raise NotAllowed(
                    f"It unpacks to over {LARGEST_UNPACKED // 10**6} MB. Split it in two."
                )
            parts = (archive.read(name) for name in archive.namelist() if "worksheets/" in name)
            has_formulas = any(b"f>" in part or b"<f " in part for part in parts)
        with warnings.catch_warnings(action="ignore"):
            return list(_pages(data, has_formulas=has_formulas))
    except Refusal:
        raise
    except Exception:  # openpyxl lets through whatever a damaged part makes its parsers raise.
        raise NotUnderstood(
            "It is not an xlsx workbook that can be read. Save it as xlsx or CSV."
        ) from None


def _pages(data: bytes, *, has_formulas: bool) -> Iterator[Page]:
    from openpyxl import load_workbook

    def worksheets(*, saved_values: bool) -> list[Any]:
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=saved_values)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # The stated size may be wrong.
        return list(book.worksheets)

    formulas = worksheets(saved_values=False) if has_formulas else repeat(None)
    for sheet, written in zip(worksheets(saved_values=True), formulas, strict=False):
        rows: list[Row] = []
        as_written = written.iter_rows(values_only=True) if written else repeat(())
        for number, (cells, typed) in enumerate(
            zip(sheet.iter_rows(), as_written, strict=False), 1
        ):
            texts = [
                _text(cell, typed[at : at + 1]) for at, cell in enumerate(cells[:MOST_COLUMNS])
            ]
            if any(texts):
                require_few_rows(number)
                rows += [Row(empty, ["", ""], "row") for empty in range(len(rows) + 1, number)]
                rows.append(Row(number, texts, "row"))
            if any(cell.value is not None for cell in cells[MOST_COLUMNS:]):
                raise NotAllowed(f"It has over {MOST_COLUMNS} columns. Clear those further right.")
        if rows:
            yield Page(sheet.title, rows)


def _text(cell: Any, typed: Sequence[object]) -> str:
    match cell.value:
        case None:  # A formula that was never worked out must not pass for a blank.
            is_unsaved = typed and str(typed[0]).startswith("=") and cell.data_type == "n"
            return str(typed[0]) if is_unsaved else ""
        case datetime() as moment:
            return moment.date().isoformat()
        case float() as number if number.is_integer():
            return str(int(number))
        case float() as number:
            return f"{number:.6f}"  # Not 1.125, which would read as over a thousand.
    return tidy(str(cell.value)[:LONGEST_LINE])


def write_workbook(rows: Sequence[Cells]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Scores")
    for column in range(1, max(map(len, rows), default=0) + 1):
        sheet.column_dimensions[get_column_letter(column)].width = 13  # or a date shows as ####

    def cell(value: str | float | date | None) -> object:
        if not isinstance(value, Name):
            return value
        # Only our own reader needs a guard here: for a name that is a heading, or looks guarded.
        text = WriteOnlyCell(
            sheet, guarded(value) if label_of(value) or "'" in value else str(value)
        )
        text.data_type, text.number_format = "s", "@"
        return text

    for row in rows:
        sheet.append([cell(value) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
