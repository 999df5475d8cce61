"""Where one game in a spreadsheet ends and the next begins, and which rows are rounds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date

from scorekeeper.files.contents import FileNotes
from scorekeeper.files.spreadsheets.cells import (
    CellRow,
    heading_key,
    is_blank,
    is_figure,
    is_game,
    number_in,
    round_number_in,
    tick_in,
)
from scorekeeper.files.spreadsheets.columns import Columns
from scorekeeper.files.spreadsheets.limits import require_few_rounds
from scorekeeper.game.names import name_key
from scorekeeper.game.refusals import Ambiguous, NotUnderstood
from scorekeeper.notation.players import players_matching

_UNPLAYED = {"", "false", "☐"}  # Tick boxes are laid out ahead.
_FIGURE_AMONG_OTHERS = re.compile(r"\d[;,\s]|[;,\s]-?\d")
_WORKED_OUT = ("subtotal", "sub total", "sub-total", "average")


@dataclass
class GameRows:
    day: date | None
    rounds: list[CellRow] = field(default_factory=list)
    total: CellRow | None = None
    name: str = ""  # as in the Game column
    rounds_before: int = 0  # if its rounds are numbered on from the last game's


def split_games(
    body: Sequence[CellRow],
    columns: Columns,
    read_day: Callable[[CellRow], date | None],
    notes: FileNotes,
    *,
    a_row_a_game: bool,
    most_rounds: int,
) -> list[GameRows]:
    """Divide a table's rows into games, each with its date, its rounds and any row of totals.

    `read_day` gives a row's date. With `a_row_a_game`, each row is a whole game's final totals. A
    game of more than `most_rounds` is refused at once.
    """
    games = [GameRows(None)]
    name, written, day = "", "", None
    for row in _without_remarks(body, columns, notes):
        game = games[-1]
        if "round" in columns.labelled and all(map(is_blank, row.cells)):
            continue
        if columns.says_total(row):
            if game.total:  # A second is for the whole spreadsheet.
                notes.leave_out(row, "as totals")
            game.total = game.total or row
            game.day = game.day or (None if game.rounds else read_day(row))
            continue
        _require_points_in_their_columns(row, columns)
        was = name, day
        if row.filled:  # A cell left empty, or merged, is as the one above it.
            written = columns.cell(row, "game") or written
            name, day = name_key(written), read_day(row) or day
            begins = a_row_a_game or _begins_a_game(row, columns, was, (name, day))
            if begins and any(each.filled for each in game.rounds):
                before = round_number_in(columns.cell(game.rounds[-1], "round")) or 0
                counts_on = round_number_in(columns.cell(row, "round")) == before + 1
                games.append(game := GameRows(None, rounds_before=before if counts_on else 0))
            elif game.total:
                raise NotUnderstood(
                    f"{row.place}: there is more below the Total row. Move it or clear it."
                )
            game.day, game.name = game.day or day, written
        if row.filled or (game.rounds and len(row.cells) > 1 and not game.total):
            game.rounds.append(row)
            # The last row may yet prove to be the totals, and blank rows to be unplayed.
            if len(game.rounds) > most_rounds and _is_played(row, columns):
                require_few_rounds(sum(bool(each.filled) for each in game.rounds) - 1, most_rounds)
    for game in games:
        while game.rounds and not _is_played(game.rounds[-1], columns):
            if any(columns.scores(row := game.rounds.pop())):
                notes.leave_out(row.place, "as not played")
        game.rounds = _without_spacers(game.rounds, columns)
    return games


def _is_played(row: CellRow, columns: Columns) -> bool:
    return not {*map(name_key, columns.scores(row))} <= _UNPLAYED


def _require_points_in_their_columns(row: CellRow, columns: Columns) -> None:
    """Refuse a row that seems unplayed, but has a result outside the players' columns."""
    if _is_played(row, columns):
        return
    is_left_out = len(row.cells) == 1 and 0 not in columns.labelled.values()
    if is_left_out and _FIGURE_AMONG_OTHERS.search(row.text):  # It has another separator.
        raise NotUnderstood(f"{row.place}: none of this is under a player. Correct it or clear it.")
    winners = players_matching(columns.cell(row, "winner"), list(columns.players))
    if len(winners) == 1 and (columns.cell(row, "date") or columns.cell(row, "game")):
        raise NotUnderstood(
            f"{row.place}: {winners[0]} is down as the winner, but there are no points. "
            "Fill them in, with 0 for each player if none were kept."
        )


def _without_remarks(body: Sequence[CellRow], columns: Columns, notes: FileNotes) -> list[CellRow]:
    """Return a table's rows without subtotals, and without any rows of words below the last points.

    A row of words higher up is kept, since it could be a mistake that should be refused.
    """
    rows = []
    for row in body:
        if any(heading_key(cell) in _WORKED_OUT for cell in row.words):
            notes.leave_out(row, "as worked out from the others")
        else:
            rows.append(row)
    last = max(
        (
            at
            for at, row in enumerate(rows)
            if any(map(is_figure, columns.scores(row))) or columns.says_total(row)
        ),
        default=-1,
    )
    remarks = [
        row
        for row in rows[last + 1 :]
        if row.words
        and (len(row.filled) == 1 or any(not is_blank(cell) for cell in columns.scores(row)))
    ]
    remarks = [
        row
        for row in remarks
        if len(row.text) > 3
        and not round_number_in(row.text)
        and re.fullmatch(r"[^=#]*[^\W\d][^=]*", row.text)
    ]
    for row in remarks:
        notes.leave_out(row, "as a remark")
    places = {row.number for row in remarks}
    return [row for row in rows if row.number not in places]


def _begins_a_game(
    row: CellRow, columns: Columns, was: tuple[str, date | None], now: tuple[str, date | None]
) -> bool:
    """Return whether a row of a spreadsheet is the first of another game.

    `was` and `now` are the game's label and its date, for the row above and for this one. A new
    label or a round 1 starts a game. So does a new date, unless a Round or Game cell shows that
    play went on past midnight.
    """
    (last_game, last_day), (game, day) = was, now
    if game != last_game or round_number_in(columns.cell(row, "round")) == 1:
        return True
    if "round" in columns.labelled or not (last_day and day) or day == last_day:
        return False
    # A numbered game may run past midnight, but next week's game 1 is another.
    written = columns.cell(row, "game")
    is_numbered = is_game(written) or round_number_in(written) is not None
    return not is_numbered or abs((day - last_day).days) > 1


def _without_spacers(rows: list[CellRow], columns: Columns) -> list[CellRow]:
    """Return the rows without empty ones that only space out the table.

    If the writer leaves zeros blank, an empty row is a round with no points, and is kept.
    """
    written = [row for row in rows if row.filled]
    cells = [cell for row in written for cell in columns.scores(row)]
    if len(written) == len(rows) or all(cells) or {"round", "dealer"} & columns.labelled.keys():
        return written
    if 0 in map(number_in, cells):
        empty = next(row for row in rows if not row.filled)
        raise Ambiguous(
            f"{empty.place}: is this a round with no points? Fill in zeros, or remove it."
        )
    return rows


def sums(rows: Sequence[CellRow], columns: Columns) -> list[float]:
    return [sum(_figure(row.cell(column)) for row in rows) for column in columns.players.values()]


def equals_the_sums(row: CellRow, above: Sequence[CellRow], columns: Columns) -> bool:
    return bool(above) and sums([row], columns) == sums(above, columns)


def looks_like_totals(row: CellRow, above: Sequence[CellRow], columns: Columns) -> bool:
    """Return whether a table's last row looks like totals and not a round.

    It does if its Round cell has no number or, with no Round column, if it has a larger number than
    any row `above`.
    """
    if "round" in columns.labelled:
        return not round_number_in(columns.cell(row, "round"))
    largest = max(abs(_figure(cell)) for each in above for cell in columns.scores(each))
    return max(map(abs, sums([row], columns))) > largest


def _figure(cell: str) -> float:
    return number_in(cell) or tick_in(cell) or 0
