"""Short ways of getting to a game, and of running the real program."""

import signal
import subprocess
import sys
from pathlib import Path

from scorekeeper.files.records import settle
from scorekeeper.game.table.replay import replay
from scorekeeper.game.table.rules import Options
from scorekeeper.keeper import play as table
from scorekeeper.notation.entries import read_entry
from scorekeeper.notation.names import split_names

PROJECT = Path(__file__).parent.parent
EXAMPLES = PROJECT / "examples"
PROGRAM = [sys.executable, "-m", "scorekeeper"]
EIGHT = "Ann Bob Cy Dee Eve Fay Gus Hal"


def setup_of(players="Ann Bob Cy", **options):
    """The last seat deals, so the first plays first."""
    return settle(tuple(split_names(players)), Options(**options))


def continued(game, *lines):
    for line in lines:
        game = game.after(read_entry(line, game))
    return game


def game_of(*lines, **setup):
    return continued(replay(setup_of(**setup)), *lines)


def stored_game(history, *lines, **setup):
    table.start(history, setup_of(**setup))
    for line in lines:
        table.enter(history, line)
    return history.load()


def program(*args, **options):
    return subprocess.run([*PROGRAM, *map(str, args)], capture_output=True, timeout=60, **options)


def heed_ctrl_c():
    """For a child process: tests run as a background job ignore it, and would pass that on."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
