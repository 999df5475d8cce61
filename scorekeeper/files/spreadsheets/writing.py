"""Writing a game as a sheet that a spreadsheet will open as it is meant, and that reads back."""

import csv
import io
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.files.contents import FileNotes, ReadOptions
from scorekeeper.files.spreadsheets.cells import CellRow, guarded
from scorekeeper.files.spreadsheets.points import UNFINISHED
from scorekeeper.files.spreadsheets.read import Page, read_spreadsheets
from scorekeeper.game.refusals import Refusal
from scorekeeper.game.rules.choosing import Options
from scorekeeper.game.rules.declared import SHARED, Rules, rule_with_implied
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.players import write_names
from scorekeeper.notation.rule_words import write_rules


class UserText(str):
    """Somebody's own text, which each format must keep from acting as anything else."""

    __slots__ = ()


class Percentage(float):
    """A share of 1, which a spreadsheet is to show as a percentage."""

    __slots__ = ()


Cells = Sequence[str | int | float | date | None]


class Spreadsheet(NamedTuple):
    rows: list[Cells]
    is_readable: bool  # whether an import would take it
    keeps_the_result: bool  # whether it would then have the same totals and winners


def spreadsheet_for(game: Game, day: date) -> Spreadsheet:
    """Return a game as spreadsheet rows, with as little in its Rules column as lets an import give
    the same result.

    If nothing does, it has the most detail with which it can still be imported. The result says
    which is the case.
    """
    sheets = []
    for rules in _rules_to_try(game):
        rows = _rows(game, day, rules)
        again = _read_back(rows)
        sheets.append(
            Spreadsheet(rows, bool(again), bool(again and _result(again) == _result(game)))
        )
        if sheets[-1].keeps_the_result:
            break
    return max(reversed(sheets), key=lambda sheet: sheet.is_readable)


def _rules_to_try(game: Game) -> Iterator[str]:
    """Yield the possible texts for an exported spreadsheet's Rules column, from an empty one
    to the most detailed.
    """
    played = [each for each in game.rounds if each.turns]
    rules = Rules.of(Options({"way": None}).applied_to(game.rules.values))  # A sheet has no bids.
    # A blank means no turn only in a file with zeros, and other games may share the file.
    if rules.variant.refereed and all(
        len(each.turns) == len(game.seating.chairs) for each in played
    ):
        yield ""
    facts = [f"left: {name}" for name in game.seating.chairs if name not in game.seating.seated]
    if not game.over:
        facts.append(UNFINISHED)
    yield ", ".join([write_rules(rules), *facts])
    if game.over:  # It may have been ended early.
        by_rounds = rules.changed({**rule_with_implied("rounds", len(played)), "tiebreak": SHARED})
        yield ", ".join([write_rules(by_rounds), *facts])


def _rows(game: Game, day: date, rules: str) -> list[Cells]:
    """Return a game as the rows of a sheet: headings, a row for each round, and the totals."""
    players = game.seating.chairs
    played = [each for each in game.rounds if each.turns]
    table: list[list[str | int | date | None]] = [
        ["Round", "Dealer", *map(UserText, players), "Date"]
    ]
    for each, gains in zip(played, game.gains(), strict=True):
        table.append([each.number, UserText(each.dealer), *map(gains.get, players), day])
    table.append(["Total", None, *game.totals.values(), None if played else day])
    if rules:
        table[0].append("Rules")
        table[1].append(UserText(rules))
    if game.named_winners:
        table[0].append("Winner")
        table[1].append(UserText(write_names(game.named_winners)))
    # A deal that did not simply go round would be taken for a slip when the spreadsheet is read.
    seats = [players.index(each.dealer) for each in played]
    if any((now - then) % len(players) != 1 for then, now in pairwise(seats)):
        return [[first, *rest] for first, _, *rest in table]
    return list(table)


def _read_back(rows: list[Cells]) -> Game | None:
    """Return the game that importing these rows would give, or None if they would be refused."""
    page = Page("", [CellRow(number, _texts(cells)) for number, cells in enumerate(rows, 1)])
    notes = FileNotes()
    try:
        with notes.settled():
            games = read_spreadsheets([page], ReadOptions(), notes)
    except Refusal:
        return None
    return games[0].game


def _result(game: Game) -> object:
    return game.over, game.totals, set(game.winners), set(game.seating.seated)


def _as_text(cell: object) -> str:
    if isinstance(cell, UserText):
        return guarded(cell)
    if isinstance(cell, Percentage):
        return f"{cell:.0%}"  # With decimals, it would be text where they are written with commas.
    return "" if cell is None else str(cell)


def _texts(cells: Cells) -> list[str]:
    return [_as_text(cell) for cell in cells]


def as_csv(rows: Sequence[Cells]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_texts, rows))
    return text.getvalue()
