"""Workbooks in the xlsx format."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import repeat
from typing import Any
from zipfile import ZipFile

from openpyxl.utils.escape import unescape

from scorekeeper.files.contents import FileNotes, ReadOptions
from scorekeeper.files.spreadsheets.cells import CellRow, guarded, is_a_heading
from scorekeeper.files.spreadsheets.limits import require_few_rows
from scorekeeper.files.spreadsheets.read import Page
from scorekeeper.files.spreadsheets.writing import Cells, Percentage, UserText
from scorekeeper.game.names import find_name, name_key
from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.notation.text import LONGEST_LINE, tidy

LARGEST_UNPACKED = 50_000_000
MOST_COLUMNS = 600

_NOT_SCORES = ("summary", "standings", "league", "stats", "statistics", "members", "notes")
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_CALCULATED = re.compile(rb"(?:f>|<f [^<>]*/>)<(?:\w+:)?v>(?!0?<)")
_UNSAVED_TEXT = re.compile(
    rb'<(?:\w+:)?c (?=[^<>]*t="str")[^<>]*?r="(\w+)"[^<>]*>'
    rb"<(?:\w+:)?f[^<>]*(?:/>|>[^<>]*</(?:\w+:)?f>)</(?:\w+:)?c>"
)
_STRICT = b"purl.oclc.org/ooxml/spreadsheetml"
_HIDDEN = re.compile(rb"""<(row|col) (?=[^<>]*hidden="(?:1|true)")([^<>]*)""")


def read_workbook(data: bytes, asked: ReadOptions, notes: FileNotes) -> list[Page]:
    """Return the worksheets of an xlsx file that may hold scores, as rows of text."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            # A part can't unpack to more than it declares, so this is known before any is read.
            if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
                raise NotAllowed(
                    f"It unpacks to over {LARGEST_UNPACKED // 10**6} MB. Split it in two."
                )
            parts = {
                name: archive.read(name) for name in archive.namelist() if name.endswith(".xml")
            }
        if _STRICT in parts.get("xl/workbook.xml", b""):
            raise NotUnderstood(
                'It is a "Strict Open XML" workbook. Save it as an ordinary Excel Workbook.'
            )
        with warnings.catch_warnings(action="ignore"):
            return list(_read_worksheets(data, parts, asked, notes))
    except Refusal:
        raise
    except Exception:  # openpyxl lets through whatever a damaged part makes its parsers raise.
        raise NotUnderstood(
            "It is not an xlsx workbook that can be read. Save it as xlsx or CSV."
        ) from None


def _read_worksheets(
    data: bytes, parts: dict[str, bytes], asked: ReadOptions, notes: FileNotes
) -> Iterator[Page]:
    """Yield each chosen worksheet that is not empty.

    `parts` is the XML inside the file, by name.
    """
    from openpyxl import load_workbook

    def worksheets(*, saved_values: bool) -> dict[str, Any]:
        """Return the worksheets by name, with either their saved values or their formulas."""
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=saved_values)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # The stated size may be wrong.
        return {sheet.title: sheet for sheet in book.worksheets}

    saved = worksheets(saved_values=True)
    formulas = worksheets(saved_values=False) if any(map(_FORMULA.search, parts.values())) else {}
    # Some programs save every formula as 0, and leave the sums to whoever opens the workbook.
    put_off = b"fullCalcOnLoad" in parts.get("xl/workbook.xml", b"")
    placeholders = (
        (None, 0) if put_off and not any(map(_CALCULATED.search, parts.values())) else (None,)
    )
    for name in _choose_worksheets(saved, asked, notes):
        part = parts.get(saved[name]._worksheet_path, b"")
        require_few_rows(_last_row_in(part))
        hidden = _note_hidden_cells(name, part, notes)
        unsaved = {each.decode() for each in _UNSAVED_TEXT.findall(part)}
        if rows := _read_rows(saved[name], formulas.get(name), placeholders, unsaved):
            yield Page(name, rows, hidden)


def _last_row_in(part: bytes) -> int:
    """Return the number of the last row that has a value in a worksheet's XML, or 0 if unknown.

    The size that a worksheet declares also counts rows that have only been coloured.
    """
    last_value = max(part.rfind(b"</v>"), part.rfind(b"</is>"), 0)
    row = re.match(rb'<row r="(\d+)"', part[part.rfind(b"<row ", 0, last_value) :][:20])
    return int(row[1]) if row else 0


def _choose_worksheets(
    sheets: dict[str, Any], asked: ReadOptions, notes: FileNotes
) -> Iterator[str]:
    """Yield the names of the worksheets to read, and list in `notes` those that are left out."""
    for name in asked.worksheets:
        if not find_name(name, sheets):
            raise NotUnderstood(
                f"It has no worksheet {quoted(name)}, only {listed(map(quoted, sheets))}."
            )
    shown = [name for name, sheet in sheets.items() if sheet.sheet_state == "visible"]
    scores = [name for name in shown if name_key(name) not in _NOT_SCORES] or shown
    for name in sheets:
        if find_name(name, asked.worksheets or scores):
            yield name
        elif asked.worksheets:
            notes.leave_out(f"worksheet {quoted(name)}", "as not asked for")
        else:
            why = "for its name" if name in shown else "which is hidden"
            wanted = (word for each in [*scores, name] for word in ("--worksheet", each))
            notes.assume(f"Left out the worksheet {quoted(name)}, {why}.", *wanted)


def _note_hidden_cells(name: str, part: bytes, notes: FileNotes) -> set[int]:
    """Note any hidden rows in a worksheet's XML, and return the indexes of its hidden columns.

    openpyxl shows these only if it loads the whole workbook, which is slow.
    """
    rows, columns = [], set[int]()
    for kind, about in _HIDDEN.findall(part):
        numbers = [int(each) for each in re.findall(rb'\b(?:r|min|max)="(\d+)"', about)]
        if kind == b"row":
            rows += [f"row {number}" for number in numbers]
        else:
            columns.update(range(min(numbers) - 1, min(max(numbers), MOST_COLUMNS)))
    if len(rows) > 10:
        rows[10:] = [f"{len(rows) - 10} more"]
    if rows:
        notes.assume(f"Read what is hidden in {quoted(name)} too: {listed(rows)}.")
    return columns


def _read_rows(
    sheet: Any, with_formulas: Any, placeholders: Sequence[object], unsaved: set[str]
) -> list[CellRow]:
    """Return a worksheet's rows as text, with the saved value of each cell.

    `with_formulas` is the same worksheet loaded with its formulas, or None if it has none.
    `placeholders` are the values that a formula has if it was never calculated, and `unsaved` are
    the cells whose formulas give text and have no value at all.
    """
    rows: list[CellRow] = []
    as_written = with_formulas.iter_rows() if with_formulas else repeat(())
    for number, (cells, typed) in enumerate(zip(sheet.iter_rows(), as_written, strict=False), 1):
        texts = [
            _cell_text(cell, typed[at : at + 1], placeholders, unsaved)
            for at, cell in enumerate(cells[:MOST_COLUMNS])
        ]
        if any(texts):
            require_few_rows(number)
            rows += [CellRow(empty, ["", ""], "row") for empty in range(len(rows) + 1, number)]
            rows.append(CellRow(number, texts, "row"))
        if any(cell.value is not None for cell in cells[MOST_COLUMNS:]):
            raise NotAllowed(f"It has over {MOST_COLUMNS} columns. Clear those further right.")
    return rows


def _cell_text(
    cell: Any, typed: Sequence[Any], placeholders: Sequence[object], unsaved: set[str]
) -> str:
    """Return a cell's value as text or, for a formula that was never calculated, the formula.

    `typed` holds the same cell with its formula, or is empty.
    """
    is_a_formula = typed and typed[0].data_type == "f"
    has_a_placeholder = cell.data_type == "n" and cell.value in placeholders
    if is_a_formula and (has_a_placeholder or typed[0].coordinate in unsaved):
        # It must not pass for a blank, or for nothing scored. An array formula is an object.
        formula = typed[0].value
        return formula if isinstance(formula, str) else getattr(formula, "text", None) or "="
    match cell.value:
        case None:
            return ""
        case datetime() as moment:
            return moment.date().isoformat()
        case float() as number if number.is_integer():
            return str(int(number))
        case float() as number:
            return f"{number:.6f}"  # Not 1.125, which would read as over a thousand.
    return tidy(unescape(str(cell.value))[:LONGEST_LINE])  # as of _x000D_, a line's end


def write_workbook(tables: Sequence[tuple[str, Sequence[Cells]]]) -> bytes:
    """Return named tables as the bytes of an xlsx file, with a worksheet for each."""
    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    for name, rows in tables:
        # A worksheet's name is short, and can't have these signs. openpyxl numbers any twins.
        sheet = book.create_sheet(re.sub(r"[\\/?*:\[\]']", " ", name)[:28].strip() or "Game")
        for column in range(1, max(map(len, rows), default=0) + 1):
            sheet.column_dimensions[get_column_letter(column)].width = 13  # or a date shows as ####
        for row in rows:
            sheet.append([_cell_to_write(sheet, value) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _cell_to_write(sheet: Any, value: str | float | date | None) -> object:
    """Return a value as it goes into a worksheet, with people's own text marked as text."""
    from openpyxl.cell import WriteOnlyCell

    if isinstance(value, Percentage):
        share = WriteOnlyCell(sheet, float(value))
        share.number_format = "0%"
        return share
    if not isinstance(value, UserText):
        return value
    # Only our own reader needs a guard here: for a name that is a heading, or looks guarded.
    needs_a_guard = is_a_heading(value) or "'" in value
    text = WriteOnlyCell(sheet, guarded(value) if needs_a_guard else str(value))
    text.data_type, text.number_format = "s", "@"
    return text
