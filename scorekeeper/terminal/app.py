"""The Typer app, and the turning of each refusal into a message and an exit code."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from keyword import iskeyword
from typing import Annotated

from typer import Context, Exit, Option, Typer, TyperException

from scorekeeper import __version__
from scorekeeper.game.refusals import NotAllowed, NotUnderstood, Refusal
from scorekeeper.notation.card_words import cards_among
from scorekeeper.terminal.command_list import COMMANDS, HELP_PANELS
from scorekeeper.terminal.output import streams
from scorekeeper.terminal.output.console import complain, exit_code, say


def run(args: list[str]) -> int:
    """Run the program with these arguments and return its exit code. A refusal is printed."""
    streams.prepare()
    try:
        if any(each.startswith("--install-completion") for each in args):
            _refuse_completion_for_powershell(args)
        return invoke(_normalise_arguments(args))
    except Refusal as refusal:
        complain(refusal)
        return exit_code(refusal)
    except OSError as error:
        streams.stop_writing(sys.stdout)
        complain(f'Stopped: {error.strerror}. "scorekeeper standings" shows the last entry saved.')
        return 1


def _refuse_completion_for_powershell(args: list[str]) -> None:
    """Refuse to install completion in PowerShell, where Typer would let any script run."""
    from shellingham import ShellDetectionFailure, detect_shell

    shells = " ".join(args)
    with suppress(ShellDetectionFailure):
        shells += detect_shell()[0]
    if re.search("powershell|pwsh", shells):
        raise NotAllowed(
            "Nothing was installed, and your execution policy is as it was.",
            remedy="In PowerShell, put what --show-completion prints in your profile.",
        )


def _normalise_arguments(args: list[str]) -> list[str]:
    """Return the arguments with the first made a command's name, however the entry was typed.

    "+ann" becomes "scored ann", "UNDO" becomes "undo", and bare cards become "check".
    """
    if not args or args[0].startswith("-") or not args[0].strip():
        return args
    verb, *rest = re.sub(r"^\+", "scored ", args[0].strip()).split(maxsplit=1)
    verb, rest = verb.lower(), [*rest, *args[1:]]
    if verb == "help":
        return [*rest[:1], "--help"]
    if verb in COMMANDS:
        return [verb, *rest]
    if verb == "undo;":
        verb, rest = "turn", [verb, *rest]
    if verb not in every_command() and cards_among(" ".join(args)):
        return ["check", "--unasked", *args]
    # A true minus sign can't be taken for an option.
    return [verb, *(re.sub(r"^-(?=[\d.])", "−", word) for word in rest)]


def invoke(args: list[str]) -> int:
    """Run one command and return its exit code. Wrong usage is raised as a refusal."""
    app = _app_for("".join(args[:1]))
    try:
        return int(app(args, "scorekeeper", standalone_mode=False, obj=invoke) or 0)
    except TyperException as misuse:
        context = getattr(misuse, "ctx", None)
        command = context.command_path if context else "scorekeeper"
        remedy = f'"{command} --help" shows how to use it.'
        raise NotUnderstood(misuse.format_message(), remedy=remedy) from None


def every_command() -> list[str]:
    return [name for names in HELP_PANELS.values() for name in names]


def _app_for(wanted: str) -> Typer:
    """Return a Typer app with only the wanted command in it, or all if there is no such one.

    Imports are most of a command's time, so no other is loaded.
    """
    is_command = wanted in every_command()
    app = Typer(
        # The list of commands has panels. One command's help is plain, for its examples.
        rich_markup_mode=None if is_command else "rich",
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    )
    app.callback(invoke_without_command=True)(scorekeeper)
    for panel, names in HELP_PANELS.items():
        for name in names:
            if name == wanted or not is_command:
                app.command(name, rich_help_panel=panel)(_load_command(name))
    return app


def _load_command(name: str) -> Callable[..., None]:
    """Import and return the function that carries out this command."""
    if name not in COMMANDS:
        from scorekeeper.terminal.commands.enter import command_for

        return command_for(name)
    module = import_module(f"scorekeeper.terminal.commands.{COMMANDS[name]}")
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
    if not context.invoked_subcommand:
        invoke(["play" if streams.at_a_terminal() else "--help"])
