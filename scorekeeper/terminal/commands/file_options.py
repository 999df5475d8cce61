"""The options that say how a file is to be read."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Annotated

from typer import Context, Typer

from scorekeeper.files.contents import ReadOptions, Role, won_as_before
from scorekeeper.files.doubts import Option as Typed
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rules.choosing import Options
from scorekeeper.keeper.starting import games_ever_played, known_games
from scorekeeper.notation.dates import Order, read_day
from scorekeeper.notation.text import LONGEST_LINE, tidy
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands import options as p
from scorekeeper.terminal.commands.rule_options import rule_options
from scorekeeper.terminal.output.progress import with_progress

_NOT_ABOUT_READING = ("as_json", "replace", "restore", "yes")


class LastRow(StrEnum):
    TOTALS = "totals"
    ROUND = "round"


def file_options(
    date: Annotated[
        str | None, p.option("--date", "DATE", "The date of games that have none.")
    ] = None,
    day_first: Annotated[
        bool | None,
        p.option("--day-first/--month-first", "", "How to read a date like 03/04/2026."),
    ] = None,
    encoding: Annotated[
        str | None, p.option("--encoding", "NAME", "For a file not in Unicode, such as cp1250.")
    ] = None,
    running_totals: Annotated[
        bool | None,
        p.option(
            "--running-totals/--no-running-totals", "", "Whether each row is the score so far."
        ),
    ] = None,
    totals: Annotated[
        bool | None,
        p.option("--totals/--no-totals", "", "Whether each row is a whole game's final totals."),
    ] = None,
    about: Annotated[
        list[str] | None,
        p.option(
            "--about",
            "NAME=WHAT",
            "Rules, or one of the two options above, for just the games under this Game cell, "
            "title or worksheet.",
        ),
    ] = None,
    column: Annotated[
        list[str] | None,
        p.option(
            "--column",
            "HEADING=ROLE",
            f"What a column is, by its heading or number: {', '.join(Role)}.",
        ),
    ] = None,
    last_row: Annotated[
        LastRow | None,
        p.option("--last-row", "WHAT", "totals or round, for a last row that equals the sums."),
    ] = None,
    worksheet: Annotated[
        list[str] | None,
        p.option("--worksheet", "NAME", "Only this worksheet. Give it as often as needed."),
    ] = None,
) -> ReadOptions:
    """Return how a file is to be read, from the options that `import` and `replay` share."""
    order = {None: None, True: Order.DAY_FIRST, False: Order.MONTH_FIRST}[day_first]
    day = None if date is None else read_day(date, datetime.now(), order)
    return ReadOptions(
        day=day,
        order=order,
        encoding=encoding,
        running_totals=running_totals,
        totals=totals,
        about=list(map(_read_about_option, about or [])),
        columns=dict(map(_read_column_option, column or [])),
        last_row_is_totals=None if last_row is None else last_row is LastRow.TOTALS,
        worksheets=worksheet or [],
        progress=with_progress,
        known=known_games(Folder()),
        ever_played=games_ever_played(Folder()),
    )


def _read_about_option(given: str) -> tuple[str, str]:
    name, _, what = (tidy(part) for part in given.rpartition("="))
    if not (name and what):
        raise NotUnderstood(f'{quoted(given)} is not NAME=WHAT, such as "Yaniv=lowest wins".')
    return name, what


def _read_column_option(given: str) -> tuple[str, Role]:
    """Return the heading and the role in a --column option such as "Pot=skip"."""
    heading, _, role = (part.strip() for part in given.rpartition("="))
    if not heading or role.lower() not in list(Role):
        raise NotUnderstood(
            f"{quoted(given)} is not HEADING=ROLE. The roles are {', '.join(Role)}."
        )
    return heading[:LONGEST_LINE], Role(role.lower())


def read_options(given: Sequence[Typed]) -> ReadOptions:
    """Return what these options ask for, just as if they had been typed after a file's name."""
    read = []

    @p.with_option_groups(options=rule_options, asked=file_options)
    def gather(options: Options, asked: ReadOptions) -> None:
        read.append(_with_rules(asked, options))

    app = Typer(add_completion=False)
    app.command()(gather)
    app(words_of(given), standalone_mode=False)
    return read[0]


def words_of(options: Sequence[Typed]) -> list[str]:
    return [word for option in options for word in option]


def _with_rules(asked: ReadOptions, options: Options) -> ReadOptions:
    """Return the options for reading a file with the rules added, or refuse any that don't fit."""
    about_rounds = not options.brings_all_rules and (
        options.has_finish or "scoring" in options.rules
    )
    if asked.totals and (asked.running_totals or about_rounds):
        raise NotUnderstood("With --totals a game has no rounds. Leave out the options about them.")
    return asked._replace(options=won_as_before(options, asked.ever_played))


def options_as_typed(context: Context) -> list[Typed]:
    """Return the options for reading a file that this command was given."""
    typed: list[Typed] = []
    for option in context.command.params:
        value = context.params[str(option.name)]
        if option.param_type_name != "option" or option.name in _NOT_ABOUT_READING:
            continue
        if isinstance(value, bool):
            typed.append(((option.opts if value else option.secondary_opts)[0],))
        elif value is not None:
            values = value if isinstance(value, list | tuple) else [value]
            typed += [(option.opts[0], str(each)) for each in values]
    return typed
