"""Commands that answer a question and change nothing."""

from typing import Annotated

from typer import Argument, Exit

from scorekeeper.game.table.rules import FEWEST_PLAYERS, approved_hand, usual_hand
from scorekeeper.notation.cards import read_card, read_claim
from scorekeeper.notation.text import tidy
from scorekeeper.report import answers, data
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.commands.parameters import AsJson, Cards, GameId, line_of
from scorekeeper.terminal.console import say
from scorekeeper.terminal.reference import show_odds, show_terms
from scorekeeper.terminal.scoreboard import show_sheet, show_where_we_were
from scorekeeper.terminal.streams import write_json


def check(
    cards: Annotated[list[str], Argument(metavar="TARGET [vs] CARD...")], as_json: AsJson = False
) -> None:
    """Judge a claim, or a whole hand.

    It needs no game and records nothing. The exit code is 0 for a match and 1 for none.

    Example: scorekeeper check 8H vs 10H
    """
    target, hand = read_claim(tidy(line_of(cards)))
    claim = data.claim(target, hand)
    if as_json:
        write_json(claim)
    else:
        say(*answers.check(target, hand))
    if not claim["match"]:
        raise Exit(1)


def standings(as_json: AsJson = False, game: GameId = None) -> None:
    """Places, totals and how the game was decided."""
    stored = Folder().load(game)
    if as_json:
        write_json(data.state(stored.game))
    else:
        show_where_we_were(stored.game)


def sheet(game: GameId = None) -> None:
    """The points round by round, with the dealers."""
    show_sheet(Folder().load(game).game)


def odds(
    card: Annotated[list[str] | None, Argument(metavar="[CARD]")] = None,
    cards: Cards = None,
    as_json: AsJson = False,
) -> None:
    """The exact chance of a match.

    For one target or for all, with a hand of 5 unless you say otherwise.
    """
    target = read_card(tidy(line_of(card))) if card else None
    hand = usual_hand(FEWEST_PLAYERS) if cards is None else approved_hand(cards, FEWEST_PLAYERS)
    if as_json:
        write_json(answers.odds(hand, target))
    else:
        show_odds(hand, target)


def rules() -> None:
    """The rules on one screen."""
    show_terms(answers.RULES)
