"""Running one command, and turning each refusal into a message and an exit code."""

import re
import sys

from scorekeeper.game.refusals import Refusal
from scorekeeper.terminal.output import streams
from scorekeeper.terminal.output.console import complain, exit_code


def run(args: list[str]) -> int:
    streams.prepare()
    try:
        return dispatch(args)
    except Refusal as refusal:
        complain(refusal)
        return exit_code(refusal)
    except OSError as error:
        streams.stop_writing(sys.stdout)
        complain(f'Stopped: {error.strerror}. "scorekeeper standings" shows the last entry saved.')
        return 1


def dispatch(args: list[str]) -> int:
    """Imports are most of a command's time, so the commonest skip Typer if they have no options."""
    args = _as_a_command(args)
    name, *words = args or [""]
    if words and not any(word.startswith("-") and word != "-" for word in words):
        if name == "check":
            from scorekeeper.terminal.checking import check

            return check(words)
        if name in ("turn", "scored"):
            from scorekeeper.terminal.entering import enter

            return enter(name, words)
    from scorekeeper.terminal.commands.index import invoke

    return invoke(args)


def _as_a_command(args: list[str]) -> list[str]:
    """Entries are commands in any letter case, with or without quotes around the words."""
    if not args or args[0].startswith("-") or not args[0].strip():
        return args
    verb, *rest = re.sub(r"^\+", "scored ", args[0].strip()).split(maxsplit=1)
    verb, rest = verb.lower(), [*rest, *args[1:]]
    if verb == "help":
        return [*rest[:1], "--help"]
    if verb in ("turn", "scored", "fix"):  # A true minus sign can't be taken for an option.
        rest = [re.sub(r"^-(?=[\d.])", "−", word) for word in rest]
    return [verb, *rest]
