"""Commands that show a game and change nothing."""

from typing import Annotated

from typer import Argument

from scorekeeper.report import public_json
from scorekeeper.terminal.commands.options import AsJson, GameId
from scorekeeper.terminal.output.streams import write_json
from scorekeeper.terminal.views.past_games import checked_folder
from scorekeeper.terminal.views.scoreboard import show_round, show_sheet, show_where_we_were


def standings(as_json: AsJson = False, game: GameId = None) -> None:
    """Show the places, the totals and the result."""
    stored = checked_folder().load(game)
    if as_json:
        write_json(public_json.state(stored.game))
    else:
        show_where_we_were(stored.game)


def sheet(
    number: Annotated[int | None, Argument(metavar="[ROUND]")] = None, game: GameId = None
) -> None:
    """Show the points round by round, or each turn of one round."""
    stored = checked_folder().load(game)
    if number is None:
        show_sheet(stored.game)
    else:
        show_round(stored.game, number)
