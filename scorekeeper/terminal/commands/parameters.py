"""Options that several commands share."""

from typing import Annotated

from typer import Option

from scorekeeper.game.table.rules import Options, Scoring, Tiebreak
from scorekeeper.terminal.streams import typed

AsJson = Annotated[bool, Option("--json", help="Print JSON, for other programs.")]
GameId = Annotated[
    str | None, Option("--game", metavar="ID", help="Not the current game, but this one.")
]

Rounds = Annotated[
    int | None, Option("--rounds", metavar="N", help="Finish after this many rounds.")
]
To = Annotated[int | None, Option("--to", metavar="POINTS", help="Finish at this score.")]
ScoringName = Annotated[
    Scoring | None,
    Option(
        "--scoring",
        metavar="WAY",
        case_sensitive=False,
        help="simple, or weighted: 2 points against a 2, 3 or 4.",
    ),
]
TiebreakName = Annotated[
    Tiebreak | None,
    Option(
        "--tiebreak",
        metavar="WHO",
        case_sensitive=False,
        help="Who plays an extra round: everyone (usual with --to), leaders, or none.",
    ),
]
Cards = Annotated[int | None, Option("--cards", metavar="N", help="The number of cards in a hand.")]
Dealer = Annotated[str | None, Option("--dealer", metavar="NAME", help="Who deals first.")]


def options(
    dealer: Dealer,
    rounds: Rounds,
    to: To,
    scoring: ScoringName,
    tiebreak: TiebreakName,
    cards: Cards,
) -> Options:
    return Options(dealer and typed(dealer), rounds, to, scoring, tiebreak, cards)


def line_of(words: list[str] | None) -> str:
    """The same line, whether or not the words were in quotes."""
    return typed(" ".join(words or []))
