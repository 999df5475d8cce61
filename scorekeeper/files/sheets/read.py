"""Reading a CSV sheet: a row a round and a column a player, holding that round's points."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.files.records import Line, Record, require_round, settle
from scorekeeper.files.sheets.detect import NOTHING, Grid, GridRow, find_grid, label_of, read_number
from scorekeeper.files.sheets.write import unguarded
from scorekeeper.game.names import identity
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import Ambiguous, NotAllowed, NotUnderstood
from scorekeeper.game.table import referee
from scorekeeper.game.table.replay import Game, replay
from scorekeeper.game.table.rules import LONGEST_GAME, Options, Scoring, approved_players
from scorekeeper.notation.dates import read_date
from scorekeeper.notation.names import read_name
from scorekeeper.notation.text import at

_NOT_TOTALS = ', not running totals. A row of totals needs "Total" in the Round column'


class Columns(NamedTuple):
    players: dict[str, int]
    labelled: dict[str, int]

    def cell(self, row: GridRow, label: str) -> str:
        return row.cell(self.labelled.get(label))

    def scores(self, row: GridRow) -> list[str]:
        return [row.cell(column) for column in self.players.values()]


def read_sheet(lines: Sequence[str], asked: Options) -> Record:
    grid = find_grid(lines)
    columns = _columns(grid)
    rows, total = _rounds_and_total(grid, columns)
    points = [_points(row, columns) for row in rows]
    if total is None and asked.scoring is None:
        _rule_out_running_totals(rows, points)

    weighted = any(2 in scored.values() for scored in points)
    implied = Options(
        dealer=_first_dealer(rows, columns),
        rounds=min(len(rows), LONGEST_GAME),
        scoring=Scoring.WEIGHTED if weighted else Scoring.SIMPLE,
    )
    game = replay(settle(tuple(columns.players), asked.over(implied)))
    for row, scored in zip(rows, points, strict=True):
        with at(str(row)):
            _check_labels(game, row, columns, scored)
            game = game.after(
                referee.score(game, {name: won for name, won in scored.items() if won})
            )
    if total:
        with at(str(total)):
            _check_totals(game, total, columns)
    skipped = [Line(row.line, ", ".join(row.filled)) for row in grid.title if not _date_in(row)]
    return Record(game, _day(grid, columns), skipped)


def _columns(grid: Grid) -> Columns:
    names: list[tuple[str, int]] = []
    labelled: dict[str, int] = {}
    with at(str(grid.header)):
        for column, cell in enumerate(grid.header.cells):
            if label := label_of(cell):
                if labelled.setdefault(label, column) != column:
                    raise Ambiguous(f"Two columns are headed {cell}. For a player, write '{cell}.")
            elif cell:
                names.append((unguarded(cell), column))
        players = approved_players([name for name, _ in names])
    for row in grid.title:
        if len(row.filled) > 1 and not row.words:
            raise NotUnderstood(f"{row}: there are points above the names. Put the names on top.")
    for row in grid.body:
        for column, cell in enumerate(row.cells):
            headless = cell and not grid.header.cell(column)
            # Numbers down the left, under an empty corner, are the rounds.
            if headless and (
                column > names[0][1] or labelled.setdefault("round", column) != column
            ):
                raise NotUnderstood(
                    f"{row}: {quoted(cell)} has no name above it. Add or clear one."
                )
    return Columns(
        {player: column for player, (_, column) in zip(players, names, strict=True)}, labelled
    )


def _rounds_and_total(grid: Grid, columns: Columns) -> tuple[list[GridRow], GridRow | None]:
    rows: list[GridRow] = []
    total = None
    for row in grid.body:
        if total and row.filled:
            raise NotUnderstood(f"{row}: there is more below the Total row. Move it or clear it.")
        if any(label_of(columns.cell(row, label)) == "total" for label in ("round", "dealer")):
            total = row
        elif row.filled or (rows and len(row.cells) > 1 and _may_be_a_round(columns)):
            rows.append(row)
    while rows and not any(columns.scores(rows[-1])):
        rows.pop()
    if not rows:
        raise NotUnderstood(f"{grid.header}: there are no points below it. Add a row a round.")
    return _without_spacers(rows, columns), total


def _may_be_a_round(columns: Columns) -> bool:
    """Whether a row of empty cells could be a round: it can't if rounds are marked some way."""
    return not {"round", "dealer"} & columns.labelled.keys()


def _without_spacers(rows: list[GridRow], columns: Columns) -> list[GridRow]:
    """An empty row is a scoreless round if the writer leaves zeros blank, and a spacer if not."""
    written = [row for row in rows if row.filled]
    cells = [cell for row in written for cell in columns.scores(row)]
    if all(cells):
        return written
    if len(written) < len(rows) and 0 in map(read_number, cells):
        empty = next(row for row in rows if not row.filled)
        raise Ambiguous(f"{empty}: is this a round with no points? Fill in zeros, or remove it.")
    return rows


def _figure(cell: str) -> float | None:
    return 0 if cell in NOTHING else read_number(cell)


def _points(row: GridRow, columns: Columns) -> dict[str, int]:
    points = {}
    for player, cell in zip(columns.players, columns.scores(row), strict=True):
        number = _figure(cell)
        if number is None or number not in (0, 1, 2):
            cause = _NOT_TOTALS if number and number > 2 else ""
            raise NotUnderstood(
                f"{row}: {player} has {quoted(cell)}. Give each round's points (0, 1 or 2){cause}."
            )
        points[player] = int(number)
    return points


def _rule_out_running_totals(rows: list[GridRow], points: list[dict[str, int]]) -> None:
    """Columns that only ever climb by one to 2 could as well be totals as weighted points."""
    start = dict.fromkeys(points[0], 0)
    steps = {now[name] - then[name] for then, now in pairwise([start, *points]) for name in now}
    if len(points) > 2 and steps <= {0, 1} and 2 in points[-1].values():
        raise Ambiguous(
            f"{rows[-1]}: no column ever goes down, so these may be running totals. "
            "Give each round's points; if they are, add --scoring weighted."
        )


def _first_dealer(rows: list[GridRow], columns: Columns) -> str | None:
    players = list(columns.players)
    for earlier_rounds, row in enumerate(rows):
        if dealer := columns.cell(row, "dealer"):
            with at(str(row)):
                seat = players.index(read_name(unguarded(dealer), players))
            return players[(seat - earlier_rounds) % len(players)]
    return None


def _check_labels(game: Game, row: GridRow, columns: Columns, scored: dict[str, int]) -> None:
    number = len(game.rounds)
    if "round" in columns.labelled:
        cell = columns.cell(row, "round")
        written = read_number(re.sub(r"^(?:round|rnd|r|#) ?", "", identity(cell)))
        if written is None or not written.is_integer():
            raise NotUnderstood(f'{quoted(cell)} is no round. Write {number}, or "Total".')
        number = int(written)
    require_round(game, number)
    dealer, due = columns.cell(row, "dealer"), game.rounds[-1].dealer
    if dealer and read_name(unguarded(dealer), game.names) != due:
        raise NotAllowed(
            f"It was {due}'s deal, not {dealer}'s. Put the columns in clockwise order, "
            "or remove the Dealer column."
        )
    _check_sum("The round", columns.cell(row, "total"), sum(scored.values()))


def _check_totals(game: Game, total: GridRow, columns: Columns) -> None:
    for player, cell in zip(columns.players, columns.scores(total), strict=True):
        _check_sum(f"{player}'s column", cell, game.totals[player])


def _check_sum(what: str, cell: str, points: int) -> None:
    if cell and _figure(cell) != points:
        raise NotAllowed(
            f"{what} adds up to {points}, but the total says {quoted(cell)}. "
            "Mend one or the other; each row holds a round's points, not running totals."
        )


def _date_in(row: GridRow) -> str | None:
    dated = re.fullmatch(r"date ?[: ] ?(.+)", " ".join(row.filled), re.IGNORECASE)
    return dated[1] if dated else None


def _day(grid: Grid, columns: Columns) -> date | None:
    dated = [(row, _date_in(row)) for row in grid.title]
    dated += [(row, columns.cell(row, "date")) for row in grid.body]
    for row, text in dated:
        if text:
            with at(str(row)):
                return read_date(text)
    return None
