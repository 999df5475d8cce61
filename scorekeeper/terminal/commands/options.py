"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from inspect import Signature, signature
from typing import Annotated, Any

from typer import Option

CommandFunction = Callable[..., None]


def option(name: str, metavar: str, meaning: str) -> Any:
    return Option(name, metavar=metavar or None, help=meaning, show_default=False)


AsJson = Annotated[bool, Option("--json", help="Print JSON, for other programs.")]
GameId = Annotated[str | None, option("--game", "ID", "Not the current game, but this one.")]
Yes = Annotated[bool, Option("--yes", "-y", help="Don't ask first.")]
Force = Annotated[bool, Option("--force", help="Replace the file if it exists.")]
During = Annotated[
    str | None,
    option(
        "--date",
        "PERIOD",
        "Only a day, a month (2026-11, March), a year, tonight, yesterday, this month, "
        "last month, this year, or FROM..TO.",
    ),
]
OnlyPlaying = Annotated[str | None, option("--playing", "NAME", "Only this card game.")]

Cards = Annotated[int | None, option("--cards", "N", "The number of cards in a hand.")]


def with_option_groups(
    **groups: Callable[..., object],
) -> Callable[[CommandFunction], CommandFunction]:
    """Return a decorator that gives a command the options of each group.

    A group is a function whose parameters are options. The command is passed what it returns, under
    the group's keyword.
    """

    def decorate(command: CommandFunction) -> CommandFunction:
        """Return the command with each group's parameters in place of the group's own name."""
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
