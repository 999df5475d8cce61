"""python -m tests.benchmarks

Each ratio is of two medians, from runs that take turns so that both meet the same noise.
"""

import compileall
import io
import os
import subprocess
import sys
import time
from contextlib import redirect_stdout
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from scorekeeper.storage.atomic import write_atomically
from scorekeeper.terminal.session import Session
from tests.benchmarks.histories import history_of, sit_down, whole_game
from tests.playing import PROGRAM, PROJECT

HERE = Path(__file__).parent
TURN = ["turn", "8H", "10H"]

# A child's peak memory starts from its parent's, so a small process stands in between.
_PEAK_MEMORY = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
print(os.wait4(child.pid, 0)[2].ru_maxrss)
"""


def run(command, history):
    environment = os.environ | {"SCOREKEEPER_HOME": str(history.folder)}
    return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout


def timed(action, prepare=lambda: None):
    def milliseconds():
        prepare()
        start = time.perf_counter()
        action()
        return 1000 * (time.perf_counter() - start)

    return milliseconds


def peak_memory(command, history, prepare=lambda: None):
    def megabytes():
        prepare()
        peak = int(run([sys.executable, "-c", _PEAK_MEMORY, *command], history))
        return peak / (2**20 if sys.platform == "darwin" else 2**10)

    return megabytes


def compare(name, limit, measure, yardstick, runs, unit="ms"):
    pairs = [(measure(), yardstick()) for _ in range(runs + 1)][1:]  # The first warms the caches.
    ours, theirs = map(median, zip(*pairs, strict=True))
    figures = f"{ours:8.1f} /{theirs:7.1f} {unit} = {ours / theirs:5.2f}"
    verdict = "within" if ours / theirs <= limit else "OVER"
    print(f"{name:42}{figures}  {verdict} {limit}", flush=True)


def entry_at_the_prompt(history, in_round):
    """From the line to its printed answer: lock, load, replay, check, write, sync and reply."""
    back, session = sit_down(history, in_round), Session(history, None, at_prompt=True)

    def enter():
        with redirect_stdout(io.StringIO()):
            session.run("8h 10h")

    return timed(enter, lambda: (back(), session.refresh()))


def keystrokes():
    rounds = [each for seed in range(200) for each in whole_game(seed).rounds]
    initials = [[name[0] for name, turn in each.turns.items() if turn.hit] for each in rounds]
    lines = [f"+{' '.join(each) or 0}\n" for each in initials]
    turns = [turn for each in rounds for turn in each.turns.values()]
    checked = [f"{turn.target.code} {turn.card.code if turn.card else '-'}\n" for turn in turns]
    for name, typed in ("round as one line", lines), ("checked turn", checked):
        counts = list(map(len, typed))
        print(f"Keystrokes for a {name}: mean {mean(counts):.1f}, most {max(counts)}")


def main(scratch):
    compileall.compile_dir(PROJECT / "scorekeeper", quiet=1)  # as an install would
    empty, thousand, many = (history_of(scratch / str(n), n) for n in (0, 1000, 10_000))
    tenth, hundredth = (history_of(scratch / name, 0) for name in ("tenth", "hundredth"))
    minimal = [sys.executable, HERE / "minimal.py", scratch / "minimal.json", *TURN[1:]]
    read_only = [sys.executable, HERE / "read_only.py", thousand.folder / "games"]
    turn, stats = [*PROGRAM, *TURN], [*PROGRAM, "stats"]
    back_to_round_5 = {history: sit_down(history, 5) for history in (empty, many)}

    def time_of(command, history):
        return timed(lambda: run(command, history), back_to_round_5.get(history, lambda: None))

    compare("turn / minimal command", 1.35, time_of(turn, empty), time_of(minimal, empty), 40)
    compare("turn beside 10,000 games / none", 1.1, time_of(turn, many), time_of(turn, empty), 40)

    entry, late_entry = entry_at_the_prompt(tenth, 10), entry_at_the_prompt(hundredth, 100)
    same_bytes = tenth.open(tenth.find()).path.read_bytes()
    bare_write = timed(lambda: write_atomically(scratch / "bare", same_bytes))
    compare("entry in round 10 / bare synced write", 5, entry, bare_write, 300)
    compare("entry in round 100 / in round 10", 10, late_entry, entry, 300)

    few = time_of(stats, thousand)
    compare("stats, 1,000 games / read and parse", 5, few, time_of(read_only, thousand), 15)
    compare("stats, 10,000 games / 1,000", 11, time_of(stats, many), few, 3)

    yardstick = peak_memory(minimal, empty)
    of_turn = peak_memory(turn, empty, back_to_round_5[empty])
    compare("memory of turn / minimal", 2, of_turn, yardstick, 3, "MB")
    compare(
        "memory of stats, 10,000 games / minimal", 2, peak_memory(stats, many), yardstick, 1, "MB"
    )
    keystrokes()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
