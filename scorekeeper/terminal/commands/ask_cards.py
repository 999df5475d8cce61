"""Questions about cards, which need no game."""

from typing import Annotated

from typer import Argument, Exit, Option

from scorekeeper.game.rules.declared import FEWEST_PLAYERS
from scorekeeper.game.variants.red_dog.variant import check_hand_size
from scorekeeper.notation.card_words import read_card, read_claim
from scorekeeper.notation.text import tidy
from scorekeeper.report import lookups
from scorekeeper.shell import command_line
from scorekeeper.terminal.commands.options import AsJson, Cards
from scorekeeper.terminal.output.console import say
from scorekeeper.terminal.output.streams import line_of, write_json


def check(
    cards: Annotated[list[str], Argument(metavar="TARGET [vs] CARD...")],
    as_json: AsJson = False,
    unasked: Annotated[bool, Option("--unasked", hidden=True)] = False,  # only cards were typed
) -> None:
    """Judge a claim, or a whole hand.

    It needs no game and records nothing. The exit code is 0 for a match and 1 for none.

    \b
    scorekeeper check 8H vs 10H
    """
    target, hand = read_claim(tidy(line_of(cards)))
    claim = lookups.claim_as_data(target, hand)
    if as_json:
        write_json(claim)
    else:
        say(*lookups.judge_claim(target, hand))
        if unasked:
            turn = command_line(["scorekeeper", "turn", *cards])
            say("Nothing was recorded.")
            if claim["match"]:
                say(f"To record it in a game: {turn}", wrap=False)
    raise Exit(0 if claim["match"] else 1)


def odds(
    card: Annotated[list[str] | None, Argument(metavar="[CARD]")] = None,
    cards: Cards = None,
    as_json: AsJson = False,
) -> None:
    """Show the exact chance of a match.

    For one target or for all, with a hand of 5 unless you say otherwise.
    """
    from scorekeeper.terminal.views.reference import show_odds

    target = read_card(tidy(line_of(card))) if card else None
    hand = check_hand_size(cards, FEWEST_PLAYERS)
    if as_json:
        write_json(lookups.odds_as_data(hand, target))
    else:
        show_odds(hand, target)
