"""Games in from files, and out to them."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from scorekeeper.files.read import read_game
from scorekeeper.files.records import Record, write_record
from scorekeeper.files.sheets.write import write_sheet
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotAllowed, Refusal
from scorekeeper.game.table.rules import Options
from scorekeeper.keeper import history as archive
from scorekeeper.notation.text import LARGEST_FILE, at
from scorekeeper.report import data, position
from scorekeeper.storage.atomic import write_atomically
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.gamefile import StorageError, Stored, saving
from scorekeeper.terminal.commands.parameters import (
    AsJson,
    Cards,
    Dealer,
    GameId,
    Rounds,
    ScoringName,
    TiebreakName,
    To,
    options,
)
from scorekeeper.terminal.console import agreed, complain, exit_code, say
from scorekeeper.terminal.scoreboard import show_standings
from scorekeeper.terminal.streams import at_a_terminal, write_bytes, write_json


class Format(StrEnum):
    TEXT = "text"
    CSV = "csv"
    JSON = "json"


def replay(
    file: Annotated[str, Argument(metavar="FILE")],
    as_json: AsJson = False,
    rounds: Rounds = None,
    to: To = None,
    scoring: ScoringName = None,
    tiebreak: TiebreakName = None,
    cards: Cards = None,
    dealer: Dealer = None,
) -> None:
    """Score a game record or a CSV sheet.

    Nothing is saved. Any rules given here replace those in the file. "-" is standard input.
    """
    game = _read(file, options(dealer, rounds, to, scoring, tiebreak, cards)).game
    if as_json:
        write_json(data.state(game))
    else:
        show_standings(game)


def import_(
    files: Annotated[list[str], Argument(metavar="FILE...")],
    rounds: Rounds = None,
    to: To = None,
    scoring: ScoringName = None,
    tiebreak: TiebreakName = None,
    cards: Cards = None,
    dealer: Dealer = None,
) -> None:
    """Add game records or CSV sheets to the history.

    Each file goes in whole or not at all, and only once. The game in progress stays current. Any
    rules given here replace those in the files. "-" is standard input.
    """
    asked = options(dealer, rounds, to, scoring, tiebreak, cards)
    records, worst = {}, 0
    for file in files:
        try:
            records[file] = _read(file, asked)
        except Refusal as refusal:
            complain(refusal)
            worst = max(worst, exit_code(refusal))
    imported = archive.bring_in(Folder(), list(records.values()), complain) if records else ()
    for (game_id, new), (file, record) in zip(imported, records.items(), strict=True):
        if new:
            say(f"{file} is now game {game_id}. {position.story(record.game, advise=False)}")
        else:
            say(f"{file} is already game {game_id}, so nothing was added.")
    raise Exit(worst)


def _read(file: str, asked: Options) -> Record:
    with at("standard input" if file == "-" else file):
        record = read_game(_contents(file), asked)
    for line in record.skipped:
        say(f"{file}: {line}: took {quoted(line.text)} for a title.", stderr=True)
    return record


def _contents(file: str) -> bytes:
    """No more than it takes to refuse a file that is too large."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(LARGEST_FILE + 1)
        with Path(file).open("rb") as stream:
            return stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise StorageError(f"{error.strerror}. Check the name and try again.") from None


def export(
    form: Annotated[
        Format | None,
        Option(
            "--format",
            metavar="FORM",
            case_sensitive=False,
            help="text, csv or json. Without it, as the file's name ends, or else text.",
        ),
    ] = None,
    output: Annotated[
        str, Option("--output", "-o", metavar="FILE", show_default=False, help="Where to write it.")
    ] = "-",
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
    game: GameId = None,
) -> None:
    """Write a game as a record, a CSV sheet or JSON.

    A text record imports back as the same game. A sheet holds only the points.
    """
    stored, path = Folder().load(game), Path(output)
    by_suffix = {".csv": Format.CSV, ".json": Format.JSON}.get(path.suffix.lower(), Format.TEXT)
    contents = _written(stored, form or by_suffix)
    if output == "-":
        write_bytes(contents)
        return
    with saving(path):
        if path.exists() and not path.is_file():
            raise NotAllowed(f"{path} is not a file. Give a file's name.")
        if path.exists() and not (force or (at_a_terminal() and agreed(f"Replace {path}?"))):
            raise NotAllowed(f"{path} already exists. Choose another name, or add --force.")
        write_atomically(path.resolve(), contents)
    say(f"Wrote game {stored.id} to {path}.", wrap=False)


def _written(stored: Stored, form: Format) -> bytes:
    match form:
        case Format.TEXT:
            return write_record(stored.game, stored.day).encode()
        case Format.CSV:  # Excel garbles accents unless there is a byte order mark.
            return write_sheet(stored.game).encode("utf-8-sig")
        case Format.JSON:
            return (json.dumps(data.whole_game(stored), indent=2) + "\n").encode()
