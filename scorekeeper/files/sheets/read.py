"""Reading a sheet: its tables, their dates and the games in them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from scorekeeper.files.contents import Found, ReadingNotes, ReadOptions, Role
from scorekeeper.files.sheets.cells import (
    Block,
    CellRow,
    heading_key,
    is_blank,
    number_in,
    tick_in,
    unguarded,
)
from scorekeeper.files.sheets.columns import Columns, find_columns, with_given_roles
from scorekeeper.files.sheets.games import (
    GameRows,
    equals_the_sums,
    looks_like_totals,
    split_games,
    sums,
)
from scorekeeper.files.sheets.headings import find_blocks
from scorekeeper.files.sheets.layouts import to_column_layout
from scorekeeper.files.sheets.limits import PastALimit
from scorekeeper.files.sheets.lists import from_lists, is_a_list
from scorekeeper.files.sheets.points import FileFacts, describe_wrong_total, points_in, tally_of
from scorekeeper.files.sheets.separators import rows_of_text
from scorekeeper.files.tally import play_out
from scorekeeper.game.names import find_name
from scorekeeper.game.phrases import counted, listed, quoted
from scorekeeper.game.refusals import Ambiguous, NotAllowed, NotUnderstood, Refusal
from scorekeeper.game.rules.choosing import Options, game_key
from scorekeeper.game.rules.declared import MOST_ROUNDS
from scorekeeper.game.table.replay import Game
from scorekeeper.notation.dates import date_within, is_date, lacks_a_year, order_shown_by, read_date
from scorekeeper.notation.text import MOST_LINES, located_at

_OF_FINAL_TOTALS = ("playing", "lowest_wins", "tiebreak", "cards")


class Page(NamedTuple):
    """A worksheet, or all of a text file."""

    name: str
    rows: list[CellRow]


def read_sheets(pages: Sequence[Page], asked: ReadOptions, notes: ReadingNotes) -> list[Found]:
    """Return the games in the worksheets of a workbook or a text file.

    What was assumed on the way goes in `notes`.
    """
    tables: list[tuple[Page, Block, Columns]] = []
    for page in pages:
        with _in_worksheet(page, pages):
            blocks = _blocks(page, asked, notes)
            found = [(page, block, find_columns(block, asked, notes)) for block in blocks]
        if len(pages) > 1 and not any(_has_points(*each[1:]) for each in found):
            notes.leave_out(f"worksheet {quoted(page.name)}", "with no scores")
        else:
            tables += found
    if not tables:
        raise NotUnderstood(
            'It has neither a line like "players: Ann, Bob" nor a row of names. Add one at the top.'
        )
    if len(names := dict.fromkeys(quoted(page.name) for page, _, _ in tables)) > 1:
        notes.assume(f"Read the worksheets {listed(names)}. To choose, add --worksheet NAME.")
    if asked.columns:
        _require_columns(pages, [block for _, block, _ in tables], asked)
    facts = _survey_file([each[1:] for each in tables], asked, notes)
    games: list[Found] = []
    day: date | None = None
    last_page = None
    for page, block, columns in asked.progress(tables, "Reading games"):
        with _in_worksheet(page, pages):
            above = day if page is last_page else None
            day = _date_in_title(block, facts, above) or _date_in_worksheet_name(page, facts)
            for_table = _for_final_totals(facts) if block.is_final or asked.totals else facts
            for each in _games_in(block, columns, day, for_table):
                games.append(each._replace(worksheet=page.name or None))
        last_page = page
    for name, count in facts.absent.items():
        notes.leave_out(f"{name} ({counted(count, 'game')})", "with no turn")
    return games


def require_opening_within_limits(opening: list[str], asked: ReadOptions) -> None:
    """Refuse a long file early, if its first rows already hold a game with too many rounds or
    players.

    Any other fault is ignored here, since the whole file may turn out not to have it.
    """
    try:
        blocks = _blocks(Page("", rows_of_text(opening)), asked, ReadingNotes())
        tables = [(block, find_columns(block, asked, ReadingNotes())) for block in blocks]
        facts = _survey_file(tables, asked, ReadingNotes())
        for block, columns in tables:
            _split_table(block, columns, facts)
    except PastALimit:
        raise
    except Refusal:
        pass


def _blocks(page: Page, asked: ReadOptions, notes: ReadingNotes) -> list[Block]:
    """Return the tables in a worksheet, each with a column for each player."""
    if is_a_list(page.rows) and Role.POINTS not in asked.columns.values():
        notes.layout = "A list of final totals"
        lists = from_lists(page.rows, asked.options.playing, notes)
        return [with_given_roles(each, asked, by_number=False) for each in lists]
    return to_column_layout(find_blocks(page.rows), asked, notes)


def _require_columns(pages: Sequence[Page], blocks: Sequence[Block], asked: ReadOptions) -> None:
    """Refuse a --column that names no heading or column in the file."""
    rows = [*(row for page in pages for row in page.rows), *(block.header for block in blocks)]
    known = {heading_key(unguarded(cell)) for row in rows for cell in row.cells}
    known |= {str(number) for number in range(1, max(len(row.cells) for row in rows) + 1)}
    for name in asked.columns:
        if heading_key(name) not in known:
            raise NotUnderstood(
                f"It has no column {quoted(name)}. Give a heading, or a number from 1."
            )


def _survey_file(
    tables: Sequence[tuple[Block, Columns]], asked: ReadOptions, notes: ReadingNotes
) -> FileFacts:
    """Return what holds for the whole file, such as its order of dates and whether it
    writes zeros.
    """
    rows = [(row, columns) for block, columns in tables for row in block.body]
    dates = {columns.cell(row, "date") for row, columns in rows}
    dates |= {date_within(row.text) or "" for block, _ in tables for row in block.title}
    scores = {
        cell for row, columns in rows if not columns.says_total(row) for cell in columns.scores(row)
    }
    return FileFacts(
        asked,
        asked.order or order_shown_by(dates),
        notes,
        writes_zeros=any(0 in (number_in(cell), tick_in(cell)) for cell in scores),
        names_the_game=any(
            _is_asked_for(name, asked)
            for name in {columns.cell(row, "game") for row, columns in rows}
        ),
    )


def _for_final_totals(facts: FileFacts) -> FileFacts:
    """Return the file's settings, changed so that each row is read as a whole game's final totals.

    Rules about rounds are dropped.
    """
    options = facts.asked.options
    kept = {name: value for name, value in options.rules.items() if name in _OF_FINAL_TOTALS}
    options = Options(kept, options.dealer)
    return replace(
        facts, asked=facts.asked._replace(options=options, totals=True, running_totals=False)
    )


@contextmanager
def _in_worksheet(page: Page, pages: Sequence[Page]) -> Iterator[None]:
    """Put the worksheet's name in front of any refusal raised inside the `with` block.

    If the file has other worksheets (`pages`), it also says how to skip this one.
    """
    try:
        with located_at(f"worksheet {quoted(page.name)}") if page.name else nullcontext():
            yield
    except Refusal as refusal:
        if len(pages) > 1:
            refusal.remedy = f"{refusal.remedy} To read only others, add --worksheet NAME.".strip()
        raise


def _has_points(block: Block, columns: Columns) -> bool:
    return len(columns.players) > 1 and any(any(columns.scores(row)) for row in block.body)


def _date_in_title(block: Block, facts: FileFacts, day: date | None) -> date | None:
    """Return the date in a table's title or else `day`, which is that of the table above."""
    for row in block.title:
        if day and lacks_a_year(row.text):
            raise Ambiguous(f"{row.place}: {quoted(row.text)} has no year. Add it.")
        if len(row.filled) > 1 and not row.words:
            raise NotUnderstood(
                f"{row.place}: there are points above the names. Put the names on top."
            )
        labelled = re.fullmatch(r"date ?[: ] ?(.+)", row.text, re.IGNORECASE)
        if text := date_within(row.text) or (labelled and labelled[1]):
            with located_at(row.place):
                day = read_date(text, facts.order, in_a_file=True)
        if not (labelled or is_date(row.text)):
            facts.notes.leave_out(row, "as a title, but for its date" if text else "as a title")
    return day


def _date_in_worksheet_name(page: Page, facts: FileFacts) -> date | None:
    """Return the date in a worksheet's name, or None."""
    if text := date_within(page.name):
        facts.notes.assume("Took dates from the names of the worksheets.")
        return read_date(text, facts.order, in_a_file=True)
    return None


def _split_table(block: Block, columns: Columns, facts: FileFacts) -> list[GameRows]:
    """Return a table's rows divided into games, or refuse a game that has too many rounds."""

    def read_day(row: CellRow) -> date | None:
        with located_at(row.place):
            text = columns.cell(row, "date")
            return None if is_blank(text) else read_date(text, facts.order, in_a_file=True)

    # Unless other rules are given, a game lasts as many rounds as it has rows.
    options = facts.asked.options
    may_run_on = options.has_finish or "tiebreak" in options.rules or "rules" in columns.labelled
    return split_games(
        block.body,
        columns,
        read_day,
        facts.notes,
        a_row_a_game=facts.asked.totals,
        most_rounds=MOST_LINES if may_run_on else MOST_ROUNDS,
    )


def _games_in(
    block: Block, columns: Columns, day: date | None, facts: FileFacts
) -> Iterator[Found]:
    """Yield the games in one table. Those with no date of their own get `day`."""

    asked = facts.asked
    games = _split_table(block, columns, facts)
    _set_totals_aside(games, columns, facts)
    wanted = list(_games_asked_for(games, facts))
    tallies = [(rows, tally_of(rows, columns, facts)) for rows in wanted]
    tallies = [(rows, tally) for rows, tally in tallies if tally.rounds or tally.unfinished]
    if wanted and not tallies:
        raise NotUnderstood(
            f"{block.header.place}: there are no points below it. Add a row a round."
        )
    for rows, tally in tallies:
        game = play_out(tally, asked.options)
        _check_winner(game, rows, columns, asked)
        yield Found(
            game, rows.day or day, loosely_dated=bool(day and not rows.day), points_only=True
        )


def _games_asked_for(games: list[GameRows], facts: FileFacts) -> Iterator[GameRows]:
    """Yield the games, leaving out any whose Game column names a different card game
    from the --playing option.
    """
    for game in games:
        if facts.names_the_game and game.name and not _is_asked_for(game.name, facts.asked):
            facts.notes.assume(
                f"Left out the games of {quoted(game.name)}. For those, give that as --playing."
            )
        else:
            yield game


def _is_asked_for(name: str, asked: ReadOptions) -> bool:
    """Return whether a Game cell names the card game asked for, as "Rummy 500 #2" may."""
    names = game_key(name), game_key(re.sub(r"[ #|]*\d+$", "", name))
    return bool(asked.options.playing) and game_key(asked.options.playing or "") in names


def _check_winner(game: Game, rows: GameRows, columns: Columns, asked: ReadOptions) -> None:
    """Refuse a game whose Winner column names the player with the lowest total, since
    that suggests a missing "lowest wins" rule.
    """
    cells = [cell for row in rows.rounds if (cell := columns.cell(row, "winner"))]
    named = find_name(cells[0], game.names) if len(cells) == 1 else None
    undecided = "lowest_wins" not in asked.options.rules and asked.options.playing
    if undecided and named == game.standings[-1].name and named not in game.winners:
        raise Ambiguous(
            f"{rows.rounds[-1].place}: {named} is down as the winner, with the lowest total. "
            "Add --lowest-wins or --highest-wins."
        )


def _set_totals_aside(games: list[GameRows], columns: Columns, facts: FileFacts) -> None:
    """Remove rows of totals from the games' rounds, and refuse one whose sums are wrong.

    A row may total one game or, at the very end, the whole table.
    """
    asked = facts.asked
    for game in games:
        earlier = [row for each in games for row in each.rounds] if game is games[-1] else []
        if game.rounds and not game.total:
            scopes = [game.rounds[:-1], earlier[:-1]]
            above = next(
                (rows for rows in scopes if equals_the_sums(game.rounds[-1], rows, columns)), []
            )
            is_demanded = asked.last_row_is_totals and len(games) == 1
            if is_demanded or (above and _is_totals(game.rounds[-1], above, columns, facts)):
                game.total, earlier = game.rounds.pop(), earlier[:-1]
        if game.total:
            own = game.rounds[-1:] if asked.running_totals else game.rounds
            for row in game.rounds:  # A slip in a cell says more than the wrong sum that it causes.
                points_in(row, columns, refereed=True)
            either = (_wrong_sums(game.total, rows, columns) for rows in (own, earlier or own))
            if faults := min(either, key=len):
                raise NotAllowed(f"{game.total.place}: {faults[0]}")


def _is_totals(row: CellRow, above: Sequence[CellRow], columns: Columns, facts: FileFacts) -> bool:
    """Decide whether a last row with no label, which equals the sum of the rows `above`, is the
    totals or one more round.

    Return True for the totals.
    """
    asked, scoring = facts.asked, facts.asked.options.rules.get("scoring")
    if asked.last_row_is_totals is not None or asked.running_totals:
        return bool(asked.last_row_is_totals)
    is_a_round = scoring and max(sums([row], columns), default=0) == scoring.best_turn
    if looks_like_totals(row, above, columns) and not is_a_round:
        facts.notes.assume(f"Took {row.place} for the totals.", "--last-row", "round")
        return True
    if len(above) > 1 and "round" not in columns.labelled:
        facts.notes.assume(
            f"Took {row.place} for a round, though it equals the sums.", "--last-row", "totals"
        )
    return False


def _wrong_sums(total: CellRow, rows: Sequence[CellRow], columns: Columns) -> list[str]:
    """Return a message for each player whose figure in the totals is not the sum of the rows."""
    cells = zip(columns.players, columns.scores(total), sums(rows, columns), strict=True)
    faults = (
        describe_wrong_total(f"{player}'s column", cell, points) for player, cell, points in cells
    )
    return list(filter(None, faults))
