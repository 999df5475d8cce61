"""Commands that show a game and change nothing."""

from typing import Annotated

from typer import Argument

from scorekeeper.report import data
from scorekeeper.terminal.commands.parameters import AsJson, GameId
from scorekeeper.terminal.history_view import checked_folder
from scorekeeper.terminal.scoreboard import show_round, show_sheet, show_where_we_were
from scorekeeper.terminal.streams import write_json


def standings(as_json: AsJson = False, game: GameId = None) -> None:
    """Show the places, the totals and the result."""
    stored = checked_folder().load(game)
    if as_json:
        write_json(data.state(stored.game))
    else:
        show_where_we_were(stored.game)


def sheet(
    number: Annotated[int | None, Argument(metavar="[ROUND]")] = None, game: GameId = None
) -> None:
    """The points round by round, or each turn of one round."""
    stored = checked_folder().load(game)
    if number is None:
        show_sheet(stored.game)
    else:
        show_round(stored.game, number)
