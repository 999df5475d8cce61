"""Which commands there are. Loading one takes a while, so only the one named is loaded."""

from collections.abc import Callable
from importlib import import_module
from keyword import iskeyword
from typing import Annotated

from typer import Context, Exit, Option, Typer, TyperException

from scorekeeper import __version__
from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.terminal.help import Command, Commands, show_help
from scorekeeper.terminal.output import streams
from scorekeeper.terminal.output.console import say

FIRST = ("new", "turn", "undo", "standings", "serve")

# The heading in the help, the module in this package, and its commands.
_TASKS = [
    ("Play", "start", "play new rematch"),
    ("Play", "serve", "serve"),
    ("Ask", "show_game", "standings sheet"),
    ("Ask", "ask_cards", "check odds"),
    ("History", "manage_games", "games resume stats rename delete"),
    ("Files", "import_export", "replay import export"),
]
OTHER_COMMANDS = {name: (task, module) for task, module, names in _TASKS for name in names.split()}


def every_command() -> list[str]:
    from scorekeeper.notation.forms import BY_WORD

    return list(dict.fromkeys([*FIRST, "play", *BY_WORD, *OTHER_COMMANDS]))


def _command(name: str) -> Callable[..., None]:
    if name not in OTHER_COMMANDS:
        from scorekeeper.terminal.commands.enter import command_for

        return command_for(name)
    module = import_module(f"{__package__}.{OTHER_COMMANDS[name][1]}")
    function: Callable[..., None] = getattr(module, f"{name}_" if iskeyword(name) else name)
    return function


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"scorekeeper {__version__}")
        raise Exit


def scorekeeper(
    context: Context,
    _: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Keep score at Red Dog, or any other card game, played with a real deck.

    With no command, it opens a prompt for the whole evening. Start there.
    """
    if context.invoked_subcommand:
        return
    if streams.at_a_terminal():
        _command("play")()
    else:
        show_help(context)


def _build(wanted: str) -> Typer:
    app = Typer(
        cls=Commands,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback(invoke_without_command=True)(scorekeeper)
    is_known = wanted in OTHER_COMMANDS or wanted in every_command()
    for name in [wanted] if is_known else every_command():
        task = None if name in FIRST else OTHER_COMMANDS.get(name, ("Entries",))[0]
        app.command(name, cls=Command, rich_help_panel=task)(_command(name))
    return app


def invoke(args: list[str]) -> int:
    try:
        return int(_build("".join(args[:1]))(args, "scorekeeper", standalone_mode=False) or 0)
    except TyperException as misuse:
        context = getattr(misuse, "ctx", None)
        command = context.command_path if context else "scorekeeper"
        remedy = f'"{command} --help" shows how to use it.'
        raise NotUnderstood(misuse.format_message(), remedy=remedy) from None
