"""Options that several commands share."""

from typing import Annotated, Any

from typer import Context, Option

from scorekeeper.game.reddog.scorings import SCORINGS
from scorekeeper.game.rules.choosing import Options
from scorekeeper.game.rules.declared import TIEBREAKS
from scorekeeper.notation.rule_words import read_scoring, read_tiebreak
from scorekeeper.terminal.output.streams import typed


def _text(name: str, metavar: str, meaning: str) -> Any:
    return Option(name, metavar=metavar, help=meaning, show_default=False)


def _described(choices: dict[str, Any]) -> str:
    return "; ".join(f"{each.name} ({each.description})" for each in choices.values()) + "."


AsJson = Annotated[bool, Option("--json", help="Print JSON, for other programs.")]
GameId = Annotated[str | None, _text("--game", "ID", "Not the current game, but this one.")]
Force = Annotated[bool, Option("--force", help="Replace the file if it exists.")]
During = Annotated[
    str | None,
    _text(
        "--date",
        "PERIOD",
        "Only a day, a month (2026-11), a year, today, yesterday, tonight, or FROM..TO.",
    ),
]
OnlyPlaying = Annotated[str | None, _text("--playing", "NAME", "Only this card game.")]

Rounds = Annotated[int | None, _text("--rounds", "N", "Finish after this many rounds.")]
To = Annotated[int | None, _text("--to", "POINTS", "Finish at this score.")]
ScoringName = Annotated[str | None, _text("--scoring", "WAY", _described(SCORINGS))]
TiebreakName = Annotated[str | None, _text("--tiebreak", "WHO", _described(TIEBREAKS))]
Cards = Annotated[int | None, _text("--cards", "N", "The number of cards in a hand.")]
Dealer = Annotated[str | None, _text("--dealer", "NAME", "Who deals first.")]
Playing = Annotated[str | None, _text("--playing", "NAME", "Another card game, scored in numbers.")]
LowestWins = Annotated[
    bool | None,
    Option("--lowest-wins/--highest-wins", help="Which total wins that game.", show_default=False),
]

Dated = Annotated[str | None, _text("--date", "DATE", "The date of games that have none.")]
DayFirst = Annotated[
    bool | None,
    Option(
        "--day-first/--month-first", help="How to read a date like 03/04/2026.", show_default=False
    ),
]
Encoding = Annotated[
    str | None, _text("--encoding", "NAME", "For a file not in Unicode, such as cp1250.")
]
RunningTotals = Annotated[
    bool | None,
    Option(
        "--running-totals/--no-running-totals",
        help="Whether each row is the score so far.",
        show_default=False,
    ),
]
Totals = Annotated[bool, Option("--totals", help="Each row is a whole game's final totals.")]


def rules_asked(context: Context) -> Options:
    """From whichever of the options above the command has, by the names of Options' fields."""
    given = {name: context.params.get(name) for name in Options._fields}
    readers = {
        "dealer": typed,
        "playing": typed,
        "scoring": read_scoring,
        "tiebreak": read_tiebreak,
    }
    read: dict[str, Any] = {
        name: readers[name](value) if isinstance(value, str) else value
        for name, value in given.items()
    }
    return Options(**read)
