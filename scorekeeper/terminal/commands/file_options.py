"""The options that say how a file is to be read."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from typer import Context

from scorekeeper.files.contents import Role
from scorekeeper.files.doubts import Option as Typed
from scorekeeper.terminal.commands import options as p

_NOT_ABOUT_READING = ("as_json", "replace", "add", "restore", "yes")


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
) -> None:
    """Declare the options that `import` and `replay` share. `options_as_typed` collects them."""


def words_of(options: Sequence[Typed]) -> list[str]:
    return [word for option in options for word in option]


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
