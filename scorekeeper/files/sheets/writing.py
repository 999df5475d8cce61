"""Writing a game as a sheet that a spreadsheet will open as it is meant, and that reads back."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.files.contents import Asked, Reading
from scorekeeper.files.sheets.cells import Row, guarded
from scorekeeper.files.sheets.points import UNFINISHED
from scorekeeper.files.sheets.read import Page, read_sheets
from scorekeeper.game.refusals import Refusal
from scorekeeper.game.rules.declared import SHARED, rule_with_implied
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.rule_words import write_rules


class Name(str):
    """Somebody's own text, which each format must keep from acting as anything else."""

    __slots__ = ()


Cells = Sequence[str | int | float | date | None]


class Written(NamedTuple):
    rows: list[Cells]
    whole: bool  # whether it reads back with the same totals and result


def sheet_for(game: Game, day: date) -> Written:
    """The plainest sheet that keeps the result. Reading it back is the only sure test of that."""
    sheets = (_rows(game, day, rules) for rules in _rules_to_try(game))
    first = None
    for rows in sheets:
        if _reads_back(rows, game):
            return Written(rows, whole=True)
        first = rows
    return Written(first or [], whole=False)


def _rules_to_try(game: Game) -> Iterator[str]:
    rules, played = game.rules, [each for each in game.rounds if each.turns]
    # A blank means no turn only in a file with zeros, and other games may share the file.
    if rules.refereed and all(len(each.turns) == len(game.seating.chairs) for each in played):
        yield ""
    facts = [f"left: {name}" for name in game.seating.chairs if name not in game.seating.seated]
    facts += [UNFINISHED] * (not game.over)
    yield ", ".join([write_rules(rules), *facts])
    if game.over:  # It may have been ended early.
        by_rounds = replace(rules, **rule_with_implied("rounds", len(played)), tiebreak=SHARED)
        yield ", ".join([write_rules(by_rounds), *facts])


def _rows(game: Game, day: date, rules: str) -> list[Cells]:
    players = game.seating.chairs
    played = [each for each in game.rounds if each.turns]
    table: list[list[str | int | date | None]] = [["Round", "Dealer", *map(Name, players), "Date"]]
    so_far = dict.fromkeys(players, 0)
    for each in played:  # What was added goes in with the player's turn, or with their next.
        gains = {name: each.totals[name] - so_far[name] for name in each.turns}
        so_far |= {name: each.totals[name] for name in gains}
        table.append([each.number, Name(each.dealer), *map(gains.get, players), day])
    table.append(["Total", None, *game.totals.values(), None if played else day])
    if rules:
        table[0].append("Rules")
        table[1].append(Name(rules))
    # A deal that did not simply go round would be taken for a slip when the sheet is read.
    seats = [players.index(each.dealer) for each in played]
    if any((now - then) % len(players) != 1 for then, now in pairwise(seats)):
        return [[first, *rest] for first, _, *rest in table]
    return list(table)


def _reads_back(rows: list[Cells], game: Game) -> bool:
    page = Page("", [Row(number, _texts(cells)) for number, cells in enumerate(rows, 1)])
    try:
        [found] = read_sheets([page], Asked(), Reading())
    except Refusal:
        return False
    return _result(found.game) == _result(game)


def _result(game: Game) -> object:
    return game.over, game.totals, set(game.winners), set(game.seating.seated)


def _texts(cells: Cells) -> list[str]:
    return [
        guarded(each) if isinstance(each, Name) else "" if each is None else str(each)
        for each in cells
    ]


def as_csv(rows: Sequence[Cells]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_texts, rows))
    return text.getvalue()
