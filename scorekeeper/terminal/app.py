"""The command line: which commands there are, and the one place where errors come to rest."""

import sys
from collections.abc import Callable
from importlib import import_module
from keyword import iskeyword
from typing import Annotated

from typer import Context, Exit, Option, Typer, TyperException

from scorekeeper import __version__
from scorekeeper.game.refusals import Refusal
from scorekeeper.notation.entries import spelled_out
from scorekeeper.terminal import streams
from scorekeeper.terminal.console import complain, exit_code, say
from scorekeeper.terminal.help import Command, Commands, show_help

# The heading in the help, the module in terminal.commands, and its commands.
TASKS = [
    ("Play", "playing", "play new rematch"),
    ("Play", "entering", "turn scored end"),
    ("Play", "phones", "serve"),
    ("Mend", "entering", "undo redo fix join leave dealer misdeal tiebreak"),
    ("Ask", "queries", "check standings sheet odds rules"),
    ("History", "history", "games resume stats rename delete"),
    ("Files", "files", "replay import export"),
]
COMMANDS = {name: (task, module) for task, module, names in TASKS for name in names.split()}


def _command(name: str) -> Callable[..., None]:
    module = import_module(f"scorekeeper.terminal.commands.{COMMANDS[name][1]}")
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
    """Keep score at Red Dog, played with a real deck.

    With no command, it opens a prompt for the whole evening.

    Examples: scorekeeper; scorekeeper new Ann Bob Cy --to 10; scorekeeper turn 8H vs 10H
    """
    if context.invoked_subcommand:
        return
    if streams.at_a_terminal():
        _command("play")()
    else:
        show_help(context)


def build(wanted: str | None = None) -> Typer:
    """Loading a command takes a while, so when one is named it is the only one loaded."""
    app = Typer(
        cls=Commands,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback(invoke_without_command=True)(scorekeeper)
    for name in [wanted] if wanted in COMMANDS else COMMANDS:
        app.command(name, cls=Command, rich_help_panel=COMMANDS[name][0])(_command(name))
    return app


def _as_a_command(args: list[str]) -> list[str]:
    """Entries are commands in any letter case, with or without quotes around the words."""
    if not args or args[0].startswith("-") or not args[0].strip():
        return args
    verb, *rest = spelled_out(args[0].strip()).split(maxsplit=1)
    if verb.lower() == "help":
        return [*rest, *args[1:2], "--help"]
    return [verb.lower(), *rest, *args[1:]]


def run(args: list[str]) -> int:
    streams.prepare()
    args = _as_a_command(args)
    try:
        code = build(args[0] if args else None)(args, "scorekeeper", standalone_mode=False) or 0
    except Refusal as refusal:
        complain(refusal)
        return exit_code(refusal)
    except TyperException as misuse:
        context = getattr(misuse, "ctx", None)
        command = context.command_path if context else "scorekeeper"
        complain(f'{misuse.format_message()}\n"{command} --help" shows how to use it.')
        return 2
    except OSError as error:
        streams.stop_writing(sys.stdout)
        complain(f'Stopped: {error.strerror}. "scorekeeper standings" shows the last entry saved.')
        return 1
    return int(code)
