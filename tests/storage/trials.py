"""Real processes, stopped at random moments: python -m tests.storage.trials KILLS

Each trial asserts what must hold afterwards, and says how far the process had got.
"""

import os
import random
import signal
import subprocess
import sys
import time
from collections import Counter
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from scorekeeper.keeper import history as archive
from scorekeeper.storage.folder import Folder
from tests.playing import PROGRAM, continued, game_of, heed_ctrl_c, program, stored_game

GAMES = 12


def _stopped(history, args, sign, dice, *, within, lines=""):
    """Most of a command's time is start-up, so the clock starts when it first touches a file."""
    folders = history.folder, history.folder / "games"
    for lock in history.folder.glob("*.lock"):
        lock.unlink()
    for folder in folders:
        os.utime(folder, (0, 0))
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    options = {"env": _environment(history), "preexec_fn": heed_ctrl_c, **pipes}
    with subprocess.Popen([*PROGRAM, *args], **options) as process:
        process.stdin.write(lines.encode())
        process.stdin.flush()
        while process.poll() is None and not any(each.stat().st_mtime for each in folders):
            time.sleep(0.0002)
        time.sleep(dice.uniform(0, within))
        process.send_signal(sign)
        out, err = process.communicate(timeout=30)
    assert b"Traceback" not in err, err.decode()
    return out.decode()


def _environment(history):
    return os.environ | {"SCOREKEEPER_HOME": str(history.folder)}


def _games(history):
    return [history.load(each.id).game for each in reversed(history.listings())]


def one_command(history, sign, dice):
    before = stored_game(history, "+a", "hit").game
    line = dice.choice(["turn 8H 10H", "undo", "fix 1 Bob: hit"])
    said = _stopped(history, line.split(), sign, dice, within=0.008)
    game = history.load().game
    after = continued(before, line.removeprefix("turn "))
    assert game == after or (game == before and not said)
    return "not begun" if game == before else "done" if said else "saved, not yet acknowledged"


def piped_entries(history, sign, dice):
    start = stored_game(history, "+a", rounds=500).game
    choices = [["hit"], ["8H 10H", "undo"], ["fix 1 Bob: hit"], ["fix 1 +a"], ["+0"]]
    lines = [line for _ in range(150) for line in dice.choice(choices)]
    said = _stopped(history, ["play", "--json"], sign, dice, within=0.1, lines="\n".join(lines))
    game, acknowledged = history.load().game, said.count("\n")
    saved = game.revision - start.revision
    assert saved - acknowledged in (0, 1)
    assert game == continued(start, *lines[:saved])
    if saved > acknowledged:
        return "saved, not yet acknowledged"
    return _how_far(saved, len(lines))


def importing(history, sign, dice):
    playing = stored_game(history, "hit")
    files = [history.folder / f"{rounds}.txt" for rounds in range(1, GAMES + 1)]
    for file in files:
        file.write_text(f"players: Ann Bob Cy\nrounds: {file.stem}\n+a\n")
    whole = [game_of("+a", rounds=int(file.stem)) for file in files]
    said = _stopped(history, ["import", *map(str, files)], sign, dice, within=0.05)
    brought = _games(history)[1:]
    assert brought == whole[: len(brought)]
    assert len(brought) >= said.count("is now game")
    assert program("import", *files, env=_environment(history)).returncode == 0
    assert (_games(history)[1:], history.load()) == (whole, playing)
    return _how_far(len(brought))


def renaming(history, sign, dice):
    old, new = game_of("+a", "hit"), game_of("+z", "hit", players="Zed Bob Cy")
    with history.locked():
        for _ in range(GAMES):
            history.add(old, date(2026, 1, 1))
    said = _stopped(history, ["rename", "Ann", "Zed"], sign, dice, within=0.02)
    games = _games(history)
    assert games.count(old) + games.count(new) == GAMES
    if old in games:
        assert not said
        archive.rename(history, "Ann", "Zed", print)
    assert _games(history) == [new] * GAMES
    return _how_far(games.count(new))


def _how_far(steps, of=GAMES):
    return {0: "not begun", of: "done"}.get(steps, "part way")


TRIALS = [one_command, piped_entries, importing, renaming]


def run_trials(count, sign):
    dice, outcomes = random.Random(sign), Counter()
    for number in range(count):
        trial = TRIALS[number % len(TRIALS)]
        with TemporaryDirectory() as folder:
            outcomes[f"{trial.__name__}: {trial(Folder(Path(folder)), sign, dice)}"] += 1
    return outcomes


if __name__ == "__main__":
    for stop in signal.SIGKILL, signal.SIGINT:
        for outcome, times in sorted(run_trials(int(sys.argv[1]), stop).items()):
            print(f"{stop.name:8}{times:5}  {outcome}", flush=True)
