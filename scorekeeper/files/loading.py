"""Games from the bytes of a file. What kind of file it is depends on its content, not its name."""

import json
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from scorekeeper.files.contents import Asked, Contents, Found
from scorekeeper.files.json_games import read_export
from scorekeeper.files.records import is_record, read_records
from scorekeeper.files.sheets.detect import rows_of_text
from scorekeeper.files.sheets.read import Page, read_sheets
from scorekeeper.game.phrases import listed
from scorekeeper.game.refusals import Ambiguous, NotUnderstood
from scorekeeper.notation.dates import date_within, read_date
from scorekeeper.notation.text import WESTERN, at, decode, encoding_of, require_small, split_lines
from scorekeeper.storage.gamefile import GameFile

_OTHER_ENCODINGS = {"cp1250": "Central European", "cp1251": "Cyrillic"}


def read_games(data: bytes, asked: Asked, path: Path | None = None) -> Contents:
    require_small(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise NotUnderstood("It is an old or locked workbook or document. Save it as xlsx or CSV.")
    if data.startswith(b"PK\x03\x04"):
        from scorekeeper.files.sheets.workbook import read_workbook  # openpyxl is slow to load

        contents = read_sheets(read_workbook(data), asked)
    else:
        contents = _read_text(decode(data, asked.encoding), asked, path)
        if not asked.encoding and encoding_of(data) == WESTERN and not data.isascii():
            contents.assumed.append(_western(contents))
    return _dated(contents, asked, path)


def read_stored(path: Path, data: bytes | None = None) -> Found:
    number = re.search(r"\d{4}-\d\d-\d\d_(\d+)", path.name)
    _, game, label, _ = GameFile(path, number[1] if number else "file", data).read()
    return Found(game, label.day, False, label.points_only, label.identity, label.source)


def _read_text(text: str, asked: Asked, path: Path | None) -> Contents:
    if not text.strip():
        raise NotUnderstood("It is empty. Choose a game record or a sheet.")
    if re.match(r'\s*(?:\[\s*)?\{\s*"|\s*\[\s*\]\s*$', text):
        return Contents(_read_json(text, asked, path), [])
    if is_record(text):
        return read_records(split_lines(text), asked)
    # A spreadsheet may save a million empty rows below the last one used.
    return read_sheets([Page("", rows_of_text(split_lines(text.rstrip(",;\t\r\n "))))], asked)


def _read_json(text: str, asked: Asked, path: Path | None) -> list[Found]:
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
        with at(f"game {number}"):
            games.append(read_export(each, asked))
    return games


def _western(contents: Contents) -> str:
    """Bytes don't say which legacy encoding they are in, but garbled names do."""
    everyone = (name for found in contents.games for name in found.game.names)
    names = list(dict.fromkeys(name for name in everyone if not name.isascii()))
    if any(map(_is_garbled, names)):
        readings = [
            f"{encoding} ({script}) gives {listed(_recoded(name, encoding) for name in names[:3])}"
            for encoding, script in _OTHER_ENCODINGS.items()
        ]
        raise Ambiguous(
            f"It is not Unicode, and as {WESTERN} (Western) it gives {listed(names[:3])}; "
            f"{'; '.join(readings)}. Choose one with --encoding."
        )
    as_read = f": {', '.join(names)}" if names else ""
    return f"It is not Unicode, so it was read as Windows-1252{as_read}. --encoding changes that."


def _recoded(name: str, encoding: str) -> str:
    return name.encode(WESTERN, "replace").decode(encoding, "replace")


def _is_garbled(name: str) -> bool:
    foreign = [each for each in name if not each.isascii() and each not in "’‘´–—“”"]
    has_signs = any(unicodedata.category(each) not in ("Ll", "Lu") for each in foreign)
    return has_signs or any(len(word) > 1 and not re.search("[ -~]", word) for word in name.split())


def _dated(contents: Contents, asked: Asked, path: Path | None) -> Contents:
    if all(found.day for found in contents.games):
        return contents
    day, loosely = asked.day, False
    if in_name := path and date_within(path.stem):
        with suppress(*([Ambiguous] if asked.day else [])), at("Its name"):
            day, loosely = read_date(in_name, asked.order, in_a_file=True), True
            contents.assumed.append(f"Took the date, {day}, from the file's name.")
    games = [
        each if each.day else each._replace(day=day, loosely_dated=loosely)
        for each in contents.games
    ]
    return Contents(games, contents.assumed)
