"""Reading a sheet: its tables, their dates and the games in them."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from scorekeeper.files.contents import FileNotes, Found, NotInTheFile, ReadOptions, Role
from scorekeeper.files.file_dates import read_file_date
from scorekeeper.files.spreadsheets.card_games import (
    CardGames,
    Label,
    label_of_game,
    label_of_table,
    read_label,
)
from scorekeeper.files.spreadsheets.cells import (
    Block,
    CellRow,
    heading_key,
    is_blank,
    number_in,
    tick_in,
    unguarded,
)
from scorekeeper.files.spreadsheets.columns import Columns, find_columns, with_given_roles
from scorekeeper.files.spreadsheets.doubtful_figures import doubt_the_rows
from scorekeeper.files.spreadsheets.facts import FileFacts
from scorekeeper.files.spreadsheets.games import (
    GameRows,
    split_games,
)
from scorekeeper.files.spreadsheets.headings import find_blocks
from scorekeeper.files.spreadsheets.layouts import to_column_layout
from scorekeeper.files.spreadsheets.limits import PastALimit, require_few_rounds
from scorekeeper.files.spreadsheets.lists import from_lists, is_a_list
from scorekeeper.files.spreadsheets.points import tally_of
from scorekeeper.files.spreadsheets.running_totals import (
    AsWritten,
    doubt_running_totals,
    require_fresh_starts,
)
from scorekeeper.files.spreadsheets.separators import rows_of_text
from scorekeeper.files.spreadsheets.totals import set_totals_aside
from scorekeeper.files.spreadsheets.winners import is_of_whole_games, with_its_winner
from scorekeeper.files.tally import Tally, play_out
from scorekeeper.game.phrases import listed, quoted
from scorekeeper.game.refusals import Ambiguous, NotUnderstood, Refusal
from scorekeeper.game.rules.choosing import Options, is_red_dog
from scorekeeper.game.rules.declared import MOST_ROUNDS
from scorekeeper.notation.dates import (
    date_within,
    day_and_month_within,
    is_date,
    lacks_a_year,
    order_shown_by,
)
from scorekeeper.notation.text import MOST_LINES, located_at


class Page(NamedTuple):
    """A worksheet, or all of a text file."""

    name: str
    rows: list[CellRow]
    hidden: Collection[int] = ()  # columns


_LAYOUTS = (
    "this is not in a layout that can be read. Those have a column for each player, a row for each "
    'player, a row for each turn, or a list like "Nell 41". A record starts with "players:".'
)


class Table(NamedTuple):
    page: Page
    block: Block
    columns: Columns
    label: Label

    @property
    def numbers_its_rounds(self) -> bool:
        return "round" in self.columns.labelled and not self.block.is_unnumbered


class Tallied(NamedTuple):
    """One game of a table, which has yet to be played out."""

    page: Page
    tally: Tally
    as_written: AsWritten
    day: date | None


def read_spreadsheets(pages: Sequence[Page], asked: ReadOptions, notes: FileNotes) -> list[Found]:
    """Return the games in the worksheets of a workbook or a text file.

    What was assumed on the way goes in `notes`, and so does any doubt.
    """
    tables: list[Table] = []
    for page in pages:
        with _in_worksheet(page, pages, notes):
            found = _tables_in(page, asked, notes)
        if len(pages) > 1 and not any(map(_has_points, found)):
            notes.leave_out(f"worksheet {quoted(page.name)}", "with no scores")
        else:
            tables += found
    if not tables:
        raise NotUnderstood(
            'It has neither a line like "players: Ann, Bob" nor a row of names. Add one at the top.'
        )
    if len(names := dict.fromkeys(quoted(table.page.name) for table in tables)) > 1:
        notes.assume(f"Read the worksheets {listed(names)}. To choose, add --worksheet NAME.")
    if asked.columns:
        _require_columns(pages, [table.block for table in tables], asked)
    facts = _survey_file(tables, asked, notes)
    facts.card_games.require_labels(label for label, _ in asked.about)
    tallied: list[Tallied] = []
    day: date | None = None
    last_page = None
    for table in tables:
        page = table.page
        with _in_worksheet(page, pages, notes):
            above = day if page is last_page else None
            day = _date_in_title(table.block, facts, above) or _date_in_worksheet_name(page, facts)
            tallied += _games_in(table, day, facts)
        last_page = page
    doubt_running_totals([each.as_written for each in tallied])
    if notes.is_in_doubt:
        return []
    require_fresh_starts([each.as_written for each in tallied])

    games = []
    for page, tally, (rows, columns, _, about, _), day in asked.progress(tallied, "Reading games"):
        with _in_worksheet(page, pages, notes):
            game = play_out(tally, about.asked.options)
            games.append(Found(with_its_winner(game, rows, columns, about), day))
    return games


def require_opening_within_limits(opening: list[str], asked: ReadOptions) -> None:
    """Refuse a long file early, if its first rows already hold a game with too many rounds or
    players.

    Any other fault is ignored here, since the whole file may turn out not to have it.
    """
    try:
        tables = _tables_in(Page("", rows_of_text(opening)), asked, FileNotes())
        facts = _survey_file(tables, asked, FileNotes())
        for table in tables:
            _split_table(table, facts.about(table.label, is_final=table.block.is_final))
    except PastALimit:
        raise
    except Refusal:
        pass


def _tables_in(page: Page, asked: ReadOptions, notes: FileNotes) -> list[Table]:
    """Return a worksheet's tables, each with the roles of its columns and its label."""
    tables, label = [], None
    for block in _blocks(page, asked, notes):
        label = label_of_table(block, page.name, label, asked.ever_played)
        tables.append(Table(page, block, find_columns(block, asked, notes), label))
    return tables


def _blocks(page: Page, asked: ReadOptions, notes: FileNotes) -> list[Block]:
    """Return the tables in a worksheet, each with a column for each player."""
    if is_a_list(page.rows) and Role.POINTS not in asked.columns.values():
        notes.layout = "A list of final totals"
        lists = from_lists(page.rows, asked.options.playing, notes)
        return [with_given_roles(each, asked, by_number=False) for each in lists]
    blocks = [each._replace(hidden=page.hidden) for each in find_blocks(page.rows)]
    return to_column_layout(blocks, asked, notes)


def _require_columns(pages: Sequence[Page], blocks: Sequence[Block], asked: ReadOptions) -> None:
    """Refuse a --column that names no heading or column in the file."""
    rows = [*(row for page in pages for row in page.rows), *(block.header for block in blocks)]
    known = {heading_key(unguarded(cell)) for row in rows for cell in row.cells}
    known |= {str(number) for number in range(1, max(len(row.cells) for row in rows) + 1)}
    for name in asked.columns:
        if heading_key(name) not in known:
            raise NotInTheFile(
                name, f"It has no column {quoted(name)}. Give a heading, or a number from 1."
            )


def _survey_file(tables: Sequence[Table], asked: ReadOptions, notes: FileNotes) -> FileFacts:
    """Return what holds for the whole file: its card games, its order of dates and its zeros."""
    rows = [(row, table.columns) for table in tables for row in table.block.body]
    dates = {columns.cell(row, "date") for row, columns in rows}
    dates |= {date_within(row.text) or "" for table in tables for row in table.block.title}
    scores = {
        cell for row, columns in rows if not columns.says_total(row) for cell in columns.scores(row)
    }
    labels = []
    for _, block, columns, label in tables:
        played = (row for row in block.body if not columns.says_total(row))
        cells = dict.fromkeys(filter(None, (columns.cell(row, "game") for row in played)))
        labels += [label_of_game(cell, label, asked.ever_played) for cell in cells] or [label]
    return FileFacts(
        asked,
        asked.order or order_shown_by(dates),
        notes,
        CardGames(labels),
        writes_zeros=any(0 in (number_in(cell), tick_in(cell)) for cell in scores),
        has_unnumbered_rows=not all(table.numbers_its_rounds for table in tables),
    )


@contextmanager
def _in_worksheet(page: Page, pages: Sequence[Page], notes: FileNotes) -> Iterator[None]:
    """Put the worksheet's name in front of any refusal or doubt from inside the `with` block.

    If the file has other worksheets (`pages`), each also says how to skip this one.
    """
    notes.place = f"worksheet {quoted(page.name)}" if page.name else ""
    notes.way_out = "To read only others, add --worksheet NAME." if len(pages) > 1 else ""
    try:
        with located_at(notes.place) if notes.place else nullcontext():
            yield
    except Refusal as refusal:
        refusal.remedy = f"{refusal.remedy} {notes.way_out}".strip()
        raise
    notes.place = notes.way_out = ""


def _has_points(table: Table) -> bool:
    _, block, columns, _ = table
    return len(columns.players) > 1 and any(any(columns.scores(row)) for row in block.body)


def _date_in_title(block: Block, facts: FileFacts, day: date | None) -> date | None:
    """Return the date in a table's title or else `day`, which is that of the table above."""
    for row in block.title:
        if day and lacks_a_year(row.text):
            raise Ambiguous(f"{row.place}: {quoted(row.text)} has no year. Add it.")
        if len(row.filled) > 1 and not row.words:
            if any(len(each.words) > 1 for each in block.title):  # The names may be on top too.
                raise NotUnderstood(f"{row.place}: {_LAYOUTS}")
            raise NotUnderstood(
                f"{row.place}: there are points above the names. Put the names on top."
            )
        labelled = re.fullmatch(r"date ?[: ] ?(.+)", row.text, re.IGNORECASE)
        if text := date_within(row.text) or (labelled and labelled[1]):
            day = read_file_date(text, row.place, facts.order, facts.notes)
        elif yearless := day_and_month_within(row.text):
            facts.notes.assume(f"{quoted(yearless)} has no year, so it was not taken for a date.")
        if not (
            labelled or is_date(row.text) or read_label(row.text, facts.asked.ever_played).rules
        ):
            facts.notes.leave_out(row, "as a title, but for its date" if text else "as a title")
    return day


def _date_in_worksheet_name(page: Page, facts: FileFacts) -> date | None:
    """Return the date in a worksheet's name, or None."""
    if text := date_within(page.name):
        facts.notes.assume("Took dates from the names of the worksheets.")
        return read_file_date(text, "its name", facts.order, facts.notes)
    return None


def _most_rounds(columns: Columns, options: Options) -> int:
    """Return how many rounds a game may have. Without other rules, its rows are its finish."""
    may_run_on = options.has_finish or "tiebreak" in options.rules or "rules" in columns.labelled
    return MOST_LINES if may_run_on else MOST_ROUNDS


def _split_table(table: Table, facts: FileFacts) -> list[GameRows]:
    """Return a table's rows divided into games, or refuse a game that has too many rounds."""
    _, block, columns, _ = table

    def read_day(row: CellRow) -> date | None:
        text = columns.cell(row, "date")
        return None if is_blank(text) else read_file_date(text, row.place, facts.order, facts.notes)

    return split_games(
        block.body,
        columns,
        read_day,
        facts.notes,
        a_row_a_game=bool(facts.asked.totals),
        most_rounds=_most_rounds(columns, facts.asked.options),
    )


def _games_in(table: Table, day: date | None, whole_file: FileFacts) -> list[Tallied]:
    """Return the games in one table. Those with no date of their own get `day`."""
    _, block, columns, _ = table
    if table.numbers_its_rounds and whole_file.has_unnumbered_rows:  # --totals is about those.
        whole_file = replace(whole_file, asked=whole_file.asked._replace(totals=None))
    of_the_table = whole_file.about(table.label, is_final=block.is_final)
    games = _split_table(table, of_the_table)
    set_totals_aside(games, columns, of_the_table)
    wanted = list(_games_asked_for(games, table, whole_file))
    if columns.winner_heading and not is_of_whole_games(games, columns):
        whole_file.notes.roles[columns.winner_heading] = Role.SKIP
        labelled = {role: at for role, at in columns.labelled.items() if role != Role.WINNER}
        columns = columns._replace(labelled=labelled)

    tallied = []
    for rows, facts in wanted:
        require_few_rounds(len(rows.rounds), _most_rounds(columns, facts.asked.options))
        if _may_be_several_games(rows, table, facts):
            doubt_the_rows(rows.rounds, facts)
        tally, as_written = tally_of(rows, columns, facts)
        if tally.rounds or tally.unfinished or (rows.total and Role.WINNER in columns.labelled):
            as_written = as_written._replace(worksheet=facts.notes.place)
            tallied.append(Tallied(table.page, tally, as_written, rows.day or day))
    if wanted and not tallied:
        if any(len(row.filled) > 1 for row in block.title):  # These may not be the names.
            raise NotUnderstood(f"{block.title[0].place}: {_LAYOUTS}")
        raise NotUnderstood(
            f"{block.header.place}: there are no points below it. Add a row a round."
        )
    return tallied


def _games_asked_for(
    games: list[GameRows], table: Table, facts: FileFacts
) -> Iterator[tuple[GameRows, FileFacts]]:
    """Yield each game with the facts about it, unless --playing picks another card game."""
    asked, is_final = facts.asked, bool(table.block.is_final)
    for game in games:
        label = label_of_game(game.name, table.label, asked.ever_played)
        if facts.card_games.is_left_out(label, asked):
            facts.notes.only_playing = asked.options.playing
            facts.notes.assume(f"Left out the games of {quoted(label.text)}, as not asked for.")
        else:
            yield game, facts.about(label, is_final=is_final)


def _may_be_several_games(rows: GameRows, table: Table, facts: FileFacts) -> bool:
    """Return whether nothing shows that the rows of one date are the rounds of one game."""
    asked, columns, options = facts.asked, table.columns, facts.asked.options
    is_said = asked.totals is not None or asked.running_totals or is_red_dog(options.playing)
    has_a_finish = options.has_finish and not options.brings_all_rules
    numbers_games = rows.name != facts.label.text and any(map(str.isdigit, rows.name))
    is_shown = (
        table.numbers_its_rounds or numbers_games or rows.total or "rules" in columns.labelled
    )
    return bool(rows.day) and len(rows.rounds) > 1 and not (is_said or has_a_finish or is_shown)
