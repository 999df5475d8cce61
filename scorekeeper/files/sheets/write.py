"""Writing a CSV sheet that a spreadsheet will open as it is meant."""

import csv
import io
import re
from itertools import pairwise

from scorekeeper.files.sheets.detect import label_of, read_number
from scorekeeper.game.names import identity
from scorekeeper.game.table.replay import Game


def write_sheet(game: Game) -> str:
    players = game.seating.chairs
    played = [each for each in game.rounds if each.turns]
    points = {player: game.points(player) for player in players}
    table: list[list[str | int | None]] = [["Round", "Dealer", *map(guarded, players)]]
    for each in played:
        scores = (points[player][each.number - 1] for player in players)
        table.append([each.number, guarded(each.dealer), *scores])
    table.append(["Total", None, *game.totals.values()])

    # A deal that did not simply go round would be taken for a slip when the sheet is read.
    seats = [players.index(each.dealer) for each in played]
    if any((now - then) % len(players) != 1 for then, now in pairwise(seats)):
        table = [[first, *rest] for first, _, *rest in table]
    text = io.StringIO()
    csv.writer(text).writerows(table)
    return text.getvalue()


def guarded(name: str) -> str:
    """An apostrophe keeps a name from acting as a formula, a number or a heading.

    It goes after each semicolon too, where some spreadsheets would start a new cell.
    """
    return ";".join(f"'{part}" if _is_risky(part) else part for part in name.split(";"))


def unguarded(cell: str) -> str:
    return ";".join(part.removeprefix("'") if _is_risky(part) else part for part in cell.split(";"))


def _is_risky(text: str) -> bool:
    bare = text.lstrip("'")
    formula = re.match(r'[" ]*[-=+@]', identity(bare))
    return bool(formula or label_of(bare)) or read_number(bare) is not None
