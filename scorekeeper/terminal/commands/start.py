"""Starting a game, and sitting down to it."""

from datetime import datetime
from typing import Annotated

from typer import Argument, Context, Option

from scorekeeper.game.rules.choosing import Options
from scorekeeper.keeper import starting
from scorekeeper.notation.dates import read_day
from scorekeeper.notation.new_players import read_player_arguments
from scorekeeper.notation.text import tidy
from scorekeeper.report import new_game
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands import options as p
from scorekeeper.terminal.commands.rule_options import rule_options
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.output.streams import at_a_terminal, line_of


def play(context: Context, as_json: p.AsJson = False, game: p.GameId = None) -> None:
    """Keep score at a prompt.

    This is what plain "scorekeeper" does. With piped input it applies each line until one is
    refused, and --json prints the state after each entry.
    """
    from scorekeeper.terminal.prompt.pipe import play_lines
    from scorekeeper.terminal.prompt.session import Session

    if at_a_terminal() and not as_json:
        from scorekeeper.terminal.prompt.loop import run_prompt

        run_prompt(Session(Folder(), game, context.obj, at_prompt=True))
    else:
        play_lines(Session(Folder(), game, context.obj, at_prompt=False), as_json=as_json)


@p.with_option_groups(options=rule_options)
def new(
    names: Annotated[list[str], Argument(metavar="NAME...")],
    options: Options,
    date: Annotated[str | None, Option("--date", metavar="DATE", help="If not today.")] = None,
) -> None:
    """Start a game.

    Name the players clockwise, with "vs" between teams. Unless you say otherwise it is Red Dog,
    with 10 rounds, 1 point a match and a random dealer. An unfinished game is kept.

    \b
    scorekeeper new Ann Bob Cy --to 10
    scorekeeper new Ann Bob Cy Dee --rules Hearts
    """
    folder, day = Folder(), None if date is None else read_day(date, datetime.now())
    players, spoken = read_player_arguments(names)
    setup = starting.make_setup(folder, players, options := spoken | options)
    opening = new_game.announce_new_game(*starting.start(folder, setup, day))
    say(*opening, *new_game.rule_hints(options.rules, setup.rules))


def rematch(
    words: Annotated[list[str] | None, Argument(metavar="[RULES]")] = None, game: p.GameId = None
) -> None:
    """Play again, with the same seats and rules.

    Any rules that you give are for the new game alone.

    \b
    scorekeeper rematch 4 rounds
    scorekeeper rematch Gin
    """
    started = starting.rematch(Folder(), game, words=tidy(line_of(words)))
    say(*new_game.announce_new_game(*started))
