"""A game from the bytes of a file, which is told to be a record or a sheet by what is in it."""

from scorekeeper.files.records import Record, is_record, read_record
from scorekeeper.files.sheets.read import read_sheet
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.table.rules import Options
from scorekeeper.notation.text import decode, split_lines

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_game(data: bytes, asked: Options) -> Record:
    if data.startswith(_WORKBOOKS):
        raise NotUnderstood("It is a workbook or document. Save it as CSV or plain text.")
    text = decode(data)
    if not text.strip():
        raise NotUnderstood("It is empty. Choose a game record or a CSV sheet.")
    if is_record(text):
        return read_record(split_lines(text), asked)
    if text.lstrip().startswith("{") and text.rstrip().endswith("}") and '":' in text:
        raise NotUnderstood("It is JSON, which is for other programs. Export the game as text.")
    # A spreadsheet may save a million empty rows below the last one used.
    return read_sheet(split_lines(text.rstrip(",;\t\r\n ")), asked)
