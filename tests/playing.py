"""Short ways of getting to a game, and of running the real program."""

import signal
import subprocess
import sys
from pathlib import Path

from scorekeeper.files.contents import ReadOptions, setup_from_a_file
from scorekeeper.files.loading import read_games
from scorekeeper.game.rules.choosing import Options
from scorekeeper.game.table.replay import replay
from scorekeeper.keeper import play, starting
from scorekeeper.notation.lines import read_entry
from scorekeeper.notation.rule_words import read_rules, with_safe_defaults

PROJECT = Path(__file__).parent.parent
EXAMPLES = PROJECT / "examples"
PROGRAM = [sys.executable, "-m", "scorekeeper"]
EIGHT = "Ann Bob Cy Dee Eve Fay Gus Hal"
HEARTS = "playing Hearts, to 100, lowest wins"


def setup_of(players="Ann Bob Cy", rules="", **options):
    """The last seat deals, so the first plays first."""
    names = tuple(players.split(", " if "," in players else " "))
    return setup_from_a_file(
        names, with_safe_defaults(read_rules(rules, names, in_a_file=True) | Options.of(**options))
    )


def continued(game, *lines):
    for line in lines:
        game = game.after(read_entry(line, game))
    return game


def game_of(*lines, **setup):
    return continued(replay(setup_of(**setup)), *lines)


def stored_game(folder, *lines, day=None, **setup):
    starting.start(folder, setup_of(**setup), day)
    for line in lines:
        play.enter(folder, line)
    return folder.load()


def read(data, rules="", **asked):
    """All that is found in a file."""
    data = data if isinstance(data, bytes) else data.encode()
    return read_games(data, ReadOptions(read_rules(rules, in_a_file=True), **asked))


def game_in(data, rules="", **asked):
    [found] = read(data, rules, **asked).games
    return found.game


def program(*args, **options):
    return subprocess.run([*PROGRAM, *map(str, args)], capture_output=True, timeout=60, **options)


def heed_ctrl_c():
    """For a child process: tests run as a background job ignore it, and would pass that on."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
