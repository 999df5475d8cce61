"""Reading a sheet: its tables, their dates and the games in them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from datetime import date
from typing import NamedTuple

from scorekeeper.files.contents import Asked, Contents, Found
from scorekeeper.files.sheets.cells import Row, is_blank, number_in, tick_in
from scorekeeper.files.sheets.columns import Columns, find_columns
from scorekeeper.files.sheets.detect import Block, find_blocks
from scorekeeper.files.sheets.games import GameRows, is_unlabelled_total, split_games, sums
from scorekeeper.files.sheets.layouts import by_columns
from scorekeeper.files.sheets.points import Reading, mismatch, points_in, tally_of
from scorekeeper.files.tally import play_out
from scorekeeper.game.names import identity, namesake
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import Ambiguous, NotAllowed, NotUnderstood
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.dates import date_within, order_shown_by, read_date
from scorekeeper.notation.text import at

_NOT_SCORES = ("summary", "standings", "league", "stats", "statistics", "members", "notes")


class Page(NamedTuple):
    """A worksheet, or all of a text file."""

    name: str
    rows: list[Row]


def read_sheets(pages: Sequence[Page], asked: Asked) -> Contents:
    assumed: list[str] = []
    tables: list[tuple[Page, Block, Columns]] = []
    for page in pages:
        if len(pages) > 1 and identity(page.name) in _NOT_SCORES:
            assumed.append(f"Passed over the worksheet {quoted(page.name)}.")
            continue
        with _within(page):
            blocks = by_columns(find_blocks(page.rows), assumed)
            found = [(page, block, find_columns(block, asked, assumed)) for block in blocks]
        if page.name and len(pages) > 1 and not any(_has_points(*each[1:]) for each in found):
            assumed.append(f"Passed over the worksheet {quoted(page.name)}, which has no scores.")
        else:
            tables += found
    if not tables:
        raise NotUnderstood(
            'It has neither a line like "players: Ann, Bob" nor a row of names. Add one at the top.'
        )
    dates = [cols.cell(row, "date") for _, block, cols in tables for row in block.body]
    dates += [date_within(row.text) or "" for _, block, _ in tables for row in block.title]
    reading = Reading(asked, asked.order or order_shown_by(set(dates)), assumed)
    cells = {
        cell
        for _, block, cols in tables
        for row in block.body
        if not cols.says_total(row)
        for cell in cols.scores(row)
    }
    reading.writes_zeros = any(0 in (number_in(cell), tick_in(cell)) for cell in cells)

    games: list[Found] = []
    day, last_page = None, None
    for page, block, columns in asked.progress(tables, "Reading games"):
        with _within(page):
            day = _title_day(block, reading) or (
                day if page is last_page else _named_day(page, reading)
            )
            games += _games_in(block, columns, day, reading)
        last_page = page
    if reading.absent:
        who = ", ".join(
            f"{name} ({count})" if len(games) > 1 else name
            for name, count in reading.absent.items()
        )
        assumed.append(f"Left out of the games in which they have no turn: {who}.")
    return Contents(games, list(dict.fromkeys(assumed)))


def _within(page: Page) -> AbstractContextManager[None]:
    return at(f"worksheet {quoted(page.name)}") if page.name else nullcontext()


def _has_points(block: Block, columns: Columns) -> bool:
    return len(columns.players) > 1 and any(any(columns.scores(row)) for row in block.body)


def _title_day(block: Block, reading: Reading) -> date | None:
    day = None
    for row in block.title:
        if len(row.filled) > 1 and not row.words:
            raise NotUnderstood(
                f"{row.place}: there are points above the names. Put the names on top."
            )
        labelled = re.fullmatch(r"date ?[: ] ?(.+)", row.text, re.IGNORECASE)
        if text := date_within(row.text) or (labelled and labelled[1]):
            with at(row.place):
                day = read_date(text, reading.order, in_a_file=True)
        if not labelled:
            what = f"a title, and {day} for the date" if text else "a title"
            reading.assumed.append(f"{row.place}: took {quoted(row.text)} for {what}.")
    return day


def _named_day(page: Page, reading: Reading) -> date | None:
    if text := date_within(page.name):
        reading.assumed.append("Took dates from the names of the worksheets.")
        return read_date(text, reading.order, in_a_file=True)
    return None


def _games_in(
    block: Block, columns: Columns, day: date | None, reading: Reading
) -> Iterator[Found]:
    def read_day(row: Row) -> date | None:
        with at(row.place):
            text = columns.cell(row, "date")
            return None if is_blank(text) else read_date(text, reading.order, in_a_file=True)

    asked = reading.asked
    games = split_games(block.body, columns, read_day, reading.assumed, a_row_a_game=asked.totals)
    _set_totals_aside(games, columns, reading)
    tallies = [(rows, tally_of(rows, columns, reading)) for rows in _as_asked(games, reading)]
    tallies = [(rows, tally) for rows, tally in tallies if tally.rounds or tally.unfinished]
    if not tallies:
        raise NotUnderstood(
            f"{block.header.place}: there are no points below it. Add a row a round."
        )
    for rows, tally in tallies:
        game = play_out(tally, asked.options)
        _check_winner(game, rows, columns, asked)
        yield Found(
            game, rows.day or day, loosely_dated=bool(day and not rows.day), points_only=True
        )


def _as_asked(games: list[GameRows], reading: Reading) -> list[GameRows]:
    """A Game column may say what was played, and then only the one that is asked for is wanted."""
    playing = identity(reading.asked.options.playing or "")
    names = [game.name.rstrip("0123456789 ") for game in games]
    if not playing or playing not in names:
        return games
    for other in sorted(set(names) - {playing, ""}):
        reading.assumed.append(
            f"Passed over {quoted(other)}. Read it again with that as --playing."
        )
    return [game for game, name in zip(games, names, strict=True) if name in (playing, "")]


def _check_winner(game: Game, rows: GameRows, columns: Columns, asked: Asked) -> None:
    """A winner who comes last shows that the direction is wrong."""
    cells = [cell for row in rows.rounds if (cell := columns.cell(row, "winner"))]
    named = namesake(cells[0], game.names) if len(cells) == 1 else None
    undecided = "lowest_wins" not in asked.options.rules and asked.options.playing
    if undecided and named == game.standings[-1].name and named not in game.winners:
        raise Ambiguous(
            f"{rows.rounds[-1].place}: {named} is down as the winner, with the lowest total. "
            "Add --lowest-wins or --highest-wins."
        )


def _set_totals_aside(games: list[GameRows], columns: Columns, reading: Reading) -> None:
    """Check each row of totals, which is either its game's or, at the end, the whole table's."""
    for game in games:
        earlier = [row for each in games for row in each.rounds] if game is games[-1] else []
        scopes = [game.rounds, earlier]
        if game.rounds and not game.total and not reading.asked.running_totals:
            last, scoring = game.rounds[-1], reading.asked.options.rules.get("scoring")
            is_a_round = scoring and max(sums([last], columns), default=0) == scoring.best_turn
            is_sums = any(is_unlabelled_total(last, rows[:-1], columns) for rows in scopes)
            if is_sums and not is_a_round:
                game.total = game.rounds.pop()
                reading.assumed.append(f"{game.total.place}: took it for the totals.")
        elif game.total:
            own = game.rounds[-1:] if reading.asked.running_totals else game.rounds
            for row in game.rounds:  # A slip in a cell says more than the wrong sum that it causes.
                points_in(row, columns, refereed=True)
            faults = [_wrong_sum(game.total, rows, columns) for rows in (own, earlier or own)]
            if all(faults):
                raise NotAllowed(f"{game.total.place}: {faults[0]}")


def _wrong_sum(total: Row, rows: Sequence[Row], columns: Columns) -> str | None:
    cells = zip(columns.players, columns.scores(total), sums(rows, columns), strict=True)
    faults = (mismatch(f"{player}'s column", cell, points) for player, cell, points in cells)
    return next(filter(None, faults), None)
