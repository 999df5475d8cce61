"""The options that say how a file is to be read."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated

from typer import Context, Option

from scorekeeper.files.contents import ReadOptions, Role
from scorekeeper.game.phrases import quoted
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rules.choosing import Options
from scorekeeper.keeper.starting import known_games, last_rules
from scorekeeper.notation.dates import Order, read_day
from scorekeeper.notation.text import LONGEST_LINE
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands import options as p
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.output.progress import with_progress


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
        bool, Option("--totals", help="Each row is a whole game's final totals.")
    ] = False,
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
        columns=dict(map(_read_column_option, column or [])),
        last_row_is_totals=None if last_row is None else last_row is LastRow.TOTALS,
        worksheets=worksheet or [],
        progress=with_progress,
        known=known_games(Folder()),
    )


def _read_column_option(given: str) -> tuple[str, Role]:
    """Return the heading and the role in a --column option such as "Pot=skip"."""
    heading, _, role = (part.strip() for part in given.rpartition("="))
    if not heading or role.lower() not in list(Role):
        raise NotUnderstood(
            f"{quoted(given)} is not HEADING=ROLE. The roles are {', '.join(Role)}."
        )
    return heading[:LONGEST_LINE], Role(role.lower())


def with_rules(asked: ReadOptions, options: Options) -> ReadOptions:
    """Return the options for reading a file, with the rules from the command line added.

    Refuse rules about rounds beside --totals. A card game that was last played with the lowest
    total winning is read that way again.
    """
    about_rounds = not options.brings_all_rules and (
        options.has_finish or "scoring" in options.rules
    )
    if asked.totals and (asked.running_totals or about_rounds):
        raise NotUnderstood("With --totals a game has no rounds. Leave out the options about them.")
    last = None if "lowest_wins" in options.rules else last_rules(Folder(), options.playing)
    if last and last["lowest_wins"]:
        say(f"Took it that lowest wins, as when {last['playing']} was last played.", stderr=True)
        options |= Options.of(lowest_wins=True)
    return asked._replace(options=options)


def options_as_typed(context: Context) -> list[str]:
    """Return the file-reading options that this command was given, as command-line
    words, so that advice can repeat them.
    """
    words = []
    for option in context.command.params:
        value = context.params[str(option.name)]
        if option.param_type_name != "option" or option.name in ("as_json", "replace"):
            continue
        if isinstance(value, bool):
            words += (option.opts if value else option.secondary_opts)[:1]
        elif value is not None:
            values = value if isinstance(value, list | tuple) else [value]
            words += [word for each in values for word in (option.opts[0], str(each))]
    return words
