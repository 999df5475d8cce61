"""Games as the bytes of a file, with a word about anything that the format can't hold."""

import json
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

from scorekeeper.files.records.writing import write_record
from scorekeeper.files.spreadsheets.writing import Cells, as_csv, spreadsheet_for
from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.notation.text import LARGEST_FILE
from scorekeeper.report.public_json import whole_game
from scorekeeper.storage.gamefile import Stored, saving


class Format(StrEnum):
    TEXT = "text"
    CSV = "csv"
    XLSX = "xlsx"
    JSON = "json"


_BY_ENDING = {".csv": Format.CSV, ".xlsx": Format.XLSX, ".json": Format.JSON}
_NOT_WRITTEN = (
    *(".xls", ".xlsm", ".xlsb", ".ods", ".numbers", ".tsv", ".pdf", ".doc", ".docx", ".odt"),
    *(".rtf", ".pages", ".html", ".htm", ".xml", ".yaml", ".yml", ".toml", ".db", ".sqlite"),
    *(".png", ".jpg", ".jpeg", ".gif", ".svg", ".ppt", ".pptx", ".zip", ".gz"),
)


def format_for(path: Path, asked: Format | None) -> Format:
    """Return the format to write: the one asked for, or the one that the file's ending names.

    An ending that promises some other format is refused.
    """
    ending = path.suffix.lower()
    if ending in _NOT_WRITTEN or (ending == ".xlsx" and asked not in (None, Format.XLSX)):
        raise NotUnderstood(
            f"The name {path.name} promises a format that it would not be in. "
            "End it in .txt, .csv, .xlsx or .json, to suit the format."
        )
    return asked or _BY_ENDING.get(ending, Format.TEXT)


class Export(NamedTuple):
    data: bytes
    warnings: list[str]  # about anything that the format can't hold
    games: int  # how many are in it


def write_games(games: Sequence[Stored], form: Format, *, as_list: bool) -> Export:
    """Return the bytes of an export file with these games in it.

    `as_list` means that a whole history was asked for, so JSON is a list even if there is only one
    game.
    """
    if form is Format.TEXT:
        data = "\n\n".join(write_record(each.game, each.metadata) for each in games).encode()
        export = Export(data, [], len(games))
    elif form is Format.JSON:
        lines = ",\n".join(map(as_json, games)) if as_list else ""
        text = f"[\n{lines}\n]" if as_list else as_json(games[0], indent=2)
        export = Export(f"{text}\n".encode(), [], len(games))
    else:
        export = _write_spreadsheets(games, form, as_list=as_list)
    if len(export.data) > LARGEST_FILE:
        export.warnings.append(
            "It is too large to import. For that, export shorter periods with --date."
        )
    return export


def as_json(stored: Stored, *, indent: int | None = None, **more: object) -> str:
    """Return one game as JSON: its public keys, its record, and any `more` keys.

    It is read back from the whole record, whose undos show that a later copy follows an earlier.
    """
    record = partial(write_record, stored.game, stored.metadata)
    records = {"record": record(), "whole_record": record(with_undos=True)}
    return json.dumps(whole_game(stored) | records | more, indent=indent)


def _write_spreadsheets(games: Sequence[Stored], form: Format, *, as_list: bool) -> Export:
    """Return the bytes of a CSV file or a workbook with a table for each game, one below another.

    If a whole history was asked for (`as_list`), a game is left out if its table would make the
    file impossible to import.
    """
    rows: list[Cells] = []
    left_out, changed = [], []
    for each in games:
        sheet = spreadsheet_for(each.game, each.day)
        if as_list and not sheet.is_readable:
            left_out.append(each.id)
            continue
        if not sheet.keeps_the_result:
            changed.append(each.id)
        rows += [[], *sheet.rows] if rows else sheet.rows
    warnings = []
    if left_out:
        warnings.append(
            f"Left out game {listed(left_out)}, which could not be read back from a sheet. "
            "Export as text or JSON for that."
        )
    if changed:
        warnings.append(
            f"A sheet can't hold all that decides game {listed(changed)}, so it won't import "
            "with the same result. Export as text or JSON for that."
        )
    return Export(write_tables([("Scores", rows)], form), warnings, len(games) - len(left_out))


def write_tables(tables: Sequence[tuple[str, Sequence[Cells]]], form: Format) -> bytes:
    """Return named tables as the worksheets of a workbook, or one below another in a CSV file."""
    if form is Format.XLSX:
        from scorekeeper.files.spreadsheets.workbook import (
            write_workbook,  # openpyxl is slow to load
        )

        with saving(Path(gettempdir())):  # It builds the workbook there.
            return write_workbook(tables)
    text = "\r\n".join(as_csv(rows) for _, rows in tables)
    return text.encode("utf-8-sig")  # Excel garbles accents without a byte order mark.
