"""Starting a game, and sitting down to it."""

from typing import Annotated

from typer import Argument

from scorekeeper.keeper import play as table
from scorekeeper.notation.names import split_names
from scorekeeper.report import position
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands.parameters import (
    AsJson,
    Cards,
    Dealer,
    GameId,
    Rounds,
    ScoringName,
    TiebreakName,
    To,
    options,
)
from scorekeeper.terminal.console import say
from scorekeeper.terminal.pipe import play_lines
from scorekeeper.terminal.session import Session
from scorekeeper.terminal.streams import at_a_terminal, typed


def play(as_json: AsJson = False, game: GameId = None) -> None:
    """Keep score at a prompt.

    This is what plain "scorekeeper" does. With piped input it applies each line until one is
    refused, and --json prints the state after each entry.
    """
    if at_a_terminal() and not as_json:
        from scorekeeper.terminal.prompt.loop import run_prompt

        run_prompt(Session(Folder(), game, at_prompt=True))
    else:
        play_lines(Session(Folder(), game, at_prompt=False), as_json=as_json)


def new(
    names: Annotated[list[str], Argument(metavar="NAME...")],
    rounds: Rounds = None,
    to: To = None,
    scoring: ScoringName = None,
    tiebreak: TiebreakName = None,
    cards: Cards = None,
    dealer: Dealer = None,
) -> None:
    """Start a game.

    Name 2 to 8 players, clockwise. The game has 10 rounds, simple scoring and a random dealer
    unless you say otherwise. An unfinished game is kept.

    Example: scorekeeper new Ann Bob Cy --to 10
    """
    players = [typed(name) for name in names]
    if all("," in name for name in players[:-1]) and "," in players[0]:  # Ann, Bob, Cy
        players = split_names(", ".join(players))
    setup = table.draw_up(players, options(dealer, rounds, to, scoring, tiebreak, cards))
    say(*position.opening(table.start(Folder(), setup)))


def rematch(game: GameId = None) -> None:
    """Play again, with the same seats and rules."""
    say(*position.opening(table.rematch(Folder(), game)))
