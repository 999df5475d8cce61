"""Playing from lines that are piped in."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout, suppress

from typer import Exit

from scorekeeper.game.refusals import Refusal
from scorekeeper.notation.text import located_at
from scorekeeper.report import public_json
from scorekeeper.storage.folder import NoGame
from scorekeeper.terminal.output.console import exit_code
from scorekeeper.terminal.output.streams import input_lines, write_json
from scorekeeper.terminal.prompt.session import Quit, Session


def play_lines(session: Session, *, as_json: bool) -> None:
    """Carry out each line of standard input, stopping at the first that is refused."""
    with suppress(NoGame):  # "check" needs none
        session.refresh()
    number = 0
    with suppress(Quit), _refusing_in_json() if as_json else nullcontext():
        for number, line in enumerate(input_lines(), 1):
            with located_at(f"line {number}"):
                if as_json:
                    _run_for_a_program(session, line)
                else:
                    session.run(line)
        if number == 0:
            session.refresh()  # With no lines and no game, say that there is none.


@contextmanager
def _refusing_in_json() -> Iterator[None]:
    """Print any refusal inside the `with` block as JSON on standard error, and exit
    with its code.
    """
    try:
        yield
    except Refusal as refusal:
        write_json(public_json.refusal(refusal), stderr=True)
        raise Exit(exit_code(refusal)) from None


def _run_for_a_program(session: Session, line: str) -> None:
    """Carry out a line and, if it was an entry, print the game's state as JSON."""
    with redirect_stdout(sys.stderr):  # Standard output is for JSON alone.
        change = session.take(line)
    if change:
        write_json(public_json.state(change.stored.game))
