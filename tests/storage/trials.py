"""Real processes, stopped at random moments: python -m tests.storage.trials KILLS

Each trial asserts what must hold afterwards, and says how far the process had got.
"""

import os
import random
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from scorekeeper.keeper import history, play, starting
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.format import Metadata
from tests.playing import PROGRAM, continued, files_in, game_of, heed_ctrl_c, program, stored_game

GAMES = 12


def _stopped(folder, args, sign, dice, *, within, lines=""):
    """Most of a command's time is start-up, so the clock starts when it first touches a file."""
    folders = folder.path, folder.path / "games"
    for lock in folder.path.glob("*.lock"):
        lock.unlink()
    for each in folders:
        os.utime(each, (0, 0))
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    options = {"env": _environment(folder), "preexec_fn": heed_ctrl_c, **pipes}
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


def _environment(folder):
    return os.environ | {"SCOREKEEPER_HOME": str(folder.path)}


def _games(folder):
    return [folder.load(each.id).game for each in reversed(folder.listings())]


def one_command(folder, sign, dice):
    before = stored_game(folder, "+a", "hit").game
    line = dice.choice(["turn 8H 10H", "undo", "fix 1 Bob: hit"])
    said = _stopped(folder, line.split(), sign, dice, within=0.008)
    game = folder.load().game
    after = continued(before, line.removeprefix("turn "))
    assert game == after or (game == before and not said)
    return "not begun" if game == before else "done" if said else "saved, not yet acknowledged"


def piped_entries(folder, sign, dice):
    start = stored_game(folder, "+a", rounds=500).game
    choices = [["hit"], ["8H 10H", "undo"], ["fix 1 Bob: hit", "fix 1 +a"], ["+0"]]
    lines = [line for _ in range(150) for line in dice.choice(choices)]
    said = _stopped(folder, ["play", "--json"], sign, dice, within=0.1, lines="\n".join(lines))
    game, acknowledged = folder.load().game, said.count("\n")
    saved = game.revision - start.revision
    assert saved - acknowledged in (0, 1)
    assert game == continued(start, *lines[:saved])
    if saved > acknowledged:
        return "saved, not yet acknowledged"
    return _how_far(saved, len(lines))


def importing(folder, sign, dice):
    playing = stored_game(folder, "hit")
    files = [folder.path / f"{rounds}.txt" for rounds in range(1, GAMES + 1)]
    for file in files:
        day = f"{2100 + int(file.stem)}-01-02"
        file.write_text(f"players: Ann Bob Cy\ndate: {day}\nrounds: {file.stem}\n+a\n")
    whole = [game_of("+a", rounds=int(file.stem)) for file in files]
    said = _stopped(folder, ["import", *map(str, files)], sign, dice, within=0.05)
    brought = _games(folder)[1:]
    assert brought == whole[: len(brought)]
    assert len(brought) >= said.count("now game")
    assert program("import", *files, env=_environment(folder)).returncode == 0
    assert (_games(folder)[1:], folder.load()) == (whole, playing)
    return _how_far(len(brought))


def merging(folder, sign, dice):
    """Half the games were played on at another computer, and half are new from there."""
    for _ in range(GAMES // 2):
        stored_game(folder, "+a")
    theirs = Folder(shutil.copytree(folder.path, folder.path.with_name("theirs")))
    for listing in theirs.listings():
        play.enter(theirs, "+b", listing.id)
        stored_game(theirs, "+a", "+b")
    source, old, new = files_in(theirs.path), game_of("+a"), game_of("+a", "+b")
    said = _stopped(folder, ["import", str(theirs.path)], sign, dice, within=0.05)
    games = _games(folder)
    assert games.count(old) + games.count(new) == len(games) >= GAMES // 2
    assert not said or games == [new] * GAMES
    assert program("import", theirs.path, env=_environment(folder)).returncode == 0
    assert (_games(folder), files_in(theirs.path)) == ([new] * GAMES, source)
    return _how_far(games.count(new))


def renaming(folder, sign, dice):
    old, new = game_of("+a", "hit"), game_of("+z", "hit", players="Zed Bob Cy")
    with folder.locked():
        for _ in range(GAMES):
            folder.add(old, Metadata(date(2026, 1, 1), starting.new_identity()))
    said = _stopped(folder, ["rename", "Ann", "Zed"], sign, dice, within=0.02)
    games = _games(folder)
    assert games.count(old) + games.count(new) == GAMES
    if old in games:
        assert not said
        history.rename(folder, "Ann", "Zed", print)
    assert _games(folder) == [new] * GAMES
    return _how_far(games.count(new))


def _how_far(steps, of=GAMES):
    return {0: "not begun", of: "done"}.get(steps, "part way")


TRIALS = [one_command, piped_entries, importing, merging, renaming]


def run_trials(count, sign):
    dice, outcomes = random.Random(sign), Counter()
    for number in range(count):
        trial = TRIALS[number % len(TRIALS)]
        with TemporaryDirectory() as scratch:
            outcomes[f"{trial.__name__}: {trial(Folder(Path(scratch, 'ours')), sign, dice)}"] += 1
    return outcomes


if __name__ == "__main__":
    for stop in signal.SIGKILL, signal.SIGINT:
        for outcome, times in sorted(run_trials(int(sys.argv[1]), stop).items()):
            print(f"{stop.name:8}{times:5}  {outcome}", flush=True)
