"""Games from the bytes of a file. What kind of file it is depends on its content, not its name."""

import json
import re
from contextlib import suppress
from pathlib import Path

from scorekeeper.files.contents import Contents, FileNotes, Found, ReadOptions
from scorekeeper.files.doubts import Alternative
from scorekeeper.files.file_dates import read_file_date
from scorekeeper.files.json_games import read_export
from scorekeeper.files.records.parts import is_record
from scorekeeper.files.records.read import read_records
from scorekeeper.files.spreadsheets.limits import OPENING_ROWS, require_few_rows
from scorekeeper.files.spreadsheets.read import (
    Page,
    read_spreadsheets,
    require_opening_within_limits,
)
from scorekeeper.files.spreadsheets.separators import rows_of_text
from scorekeeper.game.refusals import Ambiguous, NotUnderstood
from scorekeeper.notation.dates import date_within, read_date
from scorekeeper.notation.text import (
    CODE_PAGES,
    WESTERN,
    decode,
    located_at,
    require_small_file,
    split_lines,
)
from scorekeeper.storage.gamefile import GameFile

_WORDS = r'[^\s,;|"]+(?: [^\s\d,;|"]+)?'


def read_games(data: bytes, asked: ReadOptions, path: Path | None = None) -> Contents:
    """Return the games in a file's bytes and how they were read, whatever kind of file it is."""
    require_small_file(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise NotUnderstood("It is an old or locked workbook or document. Save it as xlsx or CSV.")
    notes = FileNotes(path.stem if path else "")
    with notes.settled():
        if data.startswith(b"PK\x03\x04"):
            from scorekeeper.files.spreadsheets.workbook import (
                read_workbook,  # openpyxl is slow to load
            )

            games = read_spreadsheets(read_workbook(data, asked, notes), asked, notes)
        else:
            games = _read_text(_decoded(data, asked, notes), asked, path, notes)
        games = _fill_in_dates(games, asked, path, notes)
    _note_impossible_rounds(games, notes)
    return Contents(games, notes)


def _decoded(data: bytes, asked: ReadOptions, notes: FileNotes) -> str:
    """Return a file's text. Any encoding but Unicode and the usual one of Windows is a doubt."""
    text, encoding = decode(data, asked.encoding)
    if asked.encoding or text.isascii() or encoding.startswith("utf"):
        return text
    notes.encoding = WESTERN
    if text != data.decode(WESTERN, "replace"):
        spellings: dict[str, str] = {}
        for each in encoding, *CODE_PAGES:
            with suppress(UnicodeError):
                words = [
                    word for word in re.findall(_WORDS, data.decode(each)) if not word.isascii()
                ]
                spellings.setdefault(", ".join(list(dict.fromkeys(words))[:4])[:60], each)
        answers = (Alternative.of(names, "--encoding", each) for names, each in spellings.items())
        notes.doubt("It is not in Unicode.", "Which of these is spelled rightly?", *answers)
    return text


def _note_impossible_rounds(games: list[Found], notes: FileNotes) -> None:
    for place, found in enumerate(games, 1):
        where = f"Game {place}, round" if len(games) > 1 else "Round"
        for each in found.game.rounds:
            if why := found.game.why_impossible(each.number):
                notes.assume(f"{where} {each.number} is kept as it stands. {why}")


def read_stored(path: Path, data: bytes | None = None) -> Found:
    """Return the game in a file from a data folder. `data` is its contents, if read already."""
    number = re.search(r"\d{4}-\d\d-\d\d_(\d+)", path.name)
    _, game, metadata, _ = GameFile(path, number[1] if number else "file", data).read()
    return Found(
        game,
        metadata.day,
        metadata.identity,
        metadata.began,
        metadata.source,
        metadata.as_imported,
    )


def _read_text(text: str, asked: ReadOptions, path: Path | None, notes: FileNotes) -> list[Found]:
    """Return the games in text, which may be JSON, game records or a spreadsheet."""
    if not text.strip():
        raise NotUnderstood("It is empty. Choose a game record or a sheet.")
    if re.match(r'\s*(?:\[\s*)?\{\s*"|\s*\[\s*\]\s*$', text):
        return _read_json(text, asked, path)
    if is_record(text):
        return read_records(split_lines(text), asked, notes)
    # A spreadsheet may save a million empty rows below the last one used.
    lines = split_lines(text.rstrip(",;\t\r\n "))
    require_few_rows(len(lines))
    if len(lines) > 2 * OPENING_ROWS:
        require_opening_within_limits(lines[:OPENING_ROWS], asked)
    return read_spreadsheets([Page("", rows_of_text(lines))], asked, notes)


def _read_json(text: str, asked: ReadOptions, path: Path | None) -> list[Found]:
    """Return the games in JSON: a stored game, one export or a list of exports."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise NotUnderstood(
            "It is JSON, but cut short or damaged. Copy or export it again."
        ) from None
    if isinstance(data, dict) and "log" in data:
        return [read_stored(path or Path("-"), text.encode())]
    if not data:
        raise NotUnderstood("It is JSON with no game in it. Choose another file.")
    if isinstance(data, dict):
        return [read_export(data, asked)]
    games = []
    for number, each in enumerate(asked.progress(data, "Reading games"), 1):
        with located_at(f"game {number}"):
            games.append(read_export(each, asked))
    return games


def _fill_in_dates(
    games: list[Found], asked: ReadOptions, path: Path | None, notes: FileNotes
) -> list[Found]:
    """Return the games, with any missing date taken from the file's name or else from --date."""
    if all(found.day for found in games):
        return games
    day = asked.day
    if in_name := path and date_within(path.stem):
        with suppress(Ambiguous):
            # A --date settles a name that reads two ways.
            day = (
                read_date(in_name, asked.order)
                if asked.day
                else read_file_date(in_name, "Its name", asked.order, notes)
            )
            notes.assume(f"Took the date, {day}, from the file's name.")
    return [each if each.day else each._replace(day=day) for each in games]
