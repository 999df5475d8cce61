"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from inspect import Signature, signature
from typing import Annotated, Any

from typer import Option

from scorekeeper.game.reddog.scorings import SCORINGS
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.game.rules.choosing import Options
from scorekeeper.game.rules.declared import TIEBREAKS
from scorekeeper.notation.rule_words import EXAMPLES, read_changes, read_scoring, read_tiebreak
from scorekeeper.notation.text import tidy
from scorekeeper.terminal.output.streams import typed

Command = Callable[..., None]


def option(name: str, metavar: str, meaning: str) -> Any:
    return Option(name, metavar=metavar or None, help=meaning, show_default=False)


def _described(choices: dict[str, Any]) -> str:
    return "; ".join(f"{each.name} ({each.description})" for each in choices.values()) + "."


AsJson = Annotated[bool, Option("--json", help="Print JSON, for other programs.")]
GameId = Annotated[str | None, option("--game", "ID", "Not the current game, but this one.")]
Force = Annotated[bool, Option("--force", help="Replace the file if it exists.")]
During = Annotated[
    str | None,
    option(
        "--date",
        "PERIOD",
        "Only a day, a month (2026-11), a year, today, yesterday, tonight, or FROM..TO.",
    ),
]
OnlyPlaying = Annotated[str | None, option("--playing", "NAME", "Only this card game.")]

Cards = Annotated[int | None, option("--cards", "N", "The number of cards in a hand.")]


def sharing(**groups: Callable[..., object]) -> Callable[[Command], Command]:
    """Give a command each group's options, and pass it what the group makes of them."""

    def decorate(command: Command) -> Command:
        shared = {name: signature(group).parameters for name, group in groups.items()}

        @wraps(command)
        def gathered(**given: Any) -> None:
            for name, group in groups.items():
                given[name] = group(**{each: given.pop(each) for each in shared[name]})
            command(**given)

        own = [each for each in signature(command).parameters.values() if each.name not in groups]
        every = [*own, *(each for group in shared.values() for each in group.values())]
        gathered.__signature__ = Signature(  # type: ignore[attr-defined]
            [each.replace(kind=each.KEYWORD_ONLY) for each in every]
        )
        gathered.__annotations__ = {each.name: each.annotation for each in every}
        return gathered

    return decorate


def rule_options(
    rules: Annotated[
        str | None, option("--rules", "WORDS", f"Rules in words, like {EXAMPLES}.")
    ] = None,
    dealer: Annotated[str | None, option("--dealer", "NAME", "Who deals first.")] = None,
    rounds: Annotated[int | None, option("--rounds", "N", "Finish after this many rounds.")] = None,
    to: Annotated[int | None, option("--to", "POINTS", "Finish at this score.")] = None,
    scoring: Annotated[str | None, option("--scoring", "WAY", _described(SCORINGS))] = None,
    tiebreak: Annotated[str | None, option("--tiebreak", "WHO", _described(TIEBREAKS))] = None,
    cards: Cards = None,
    playing: Annotated[
        str | None, option("--playing", "NAME", "Another card game, in plain points.")
    ] = None,
    lowest_wins: Annotated[
        bool | None, option("--lowest-wins/--highest-wins", "", "Which total wins that game.")
    ] = None,
) -> Options:
    """No rule needs a flag of its own. These are kept for those who know them."""
    if rounds is not None and to is not None:
        raise NotUnderstood("A game ends after some rounds or at a score. Choose one of the two.")
    flags = Options.of(
        dealer and typed(dealer),
        playing=playing and typed(playing),
        rounds=rounds,
        to=to,
        scoring=None if scoring is None else read_scoring(scoring),
        tiebreak=None if tiebreak is None else read_tiebreak(tiebreak),
        cards=cards,
        lowest_wins=lowest_wins,
    )
    return read_changes(tidy(typed(rules or ""))) | flags
