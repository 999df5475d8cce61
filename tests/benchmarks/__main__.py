"""python -m tests.benchmarks

Each ratio is of two medians, from runs that take turns so that both meet the same noise.
"""

import compileall
import io
import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import httpx

from scorekeeper.game.entries.turns import Scored
from scorekeeper.game.refusals import Refusal
from scorekeeper.game.table.replay import replay
from scorekeeper.keeper.repeats import COMMANDS
from scorekeeper.notation.lines import read_entry
from scorekeeper.offers.finding import offers_for
from scorekeeper.offers.tokens import hear
from scorekeeper.storage.atomic import write_atomically
from scorekeeper.storage.folder import Folder
from scorekeeper.terminal.app import invoke
from scorekeeper.terminal.prompt.session import Session
from tests.benchmarks import histories
from tests.benchmarks.histories import history_of, sit_down, whole_game
from tests.playing import EIGHT, PROGRAM, PROJECT, continued, game_of, read, stored_game
from tests.web.devices import Server

HERE = Path(__file__).parent
TURN = ["turn", "8H", "10H"]
SPOKEN = [
    "gus and hal got it",
    "only hal scored, the rest missed",
    "oops bob missed that one",
    "fay got it with the ten of hearts on the eight of hearts",
]

# A child's peak memory starts from its parent's, so a small process stands in between.
_PEAK_MEMORY = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
print(os.wait4(child.pid, 0)[2].ru_maxrss)
"""


def run(command, folder, code=0):
    environment = os.environ | {"SCOREKEEPER_HOME": str(folder.path)}
    done = subprocess.run(command, env=environment, capture_output=True)
    assert done.returncode == code, done
    return done.stdout


def timed(action, prepare=lambda: None):
    def milliseconds():
        prepare()
        start = time.perf_counter()
        action()
        return 1000 * (time.perf_counter() - start)

    return milliseconds


def peak_memory(command, folder, prepare=lambda: None):
    def megabytes():
        prepare()
        peak = int(run([sys.executable, "-c", _PEAK_MEMORY, *command], folder))
        return peak / (2**20 if sys.platform == "darwin" else 2**10)

    return megabytes


def compare(name, measure, yardstick, runs, unit="ms"):
    pairs = [(measure(), yardstick()) for _ in range(runs + 1)][1:]  # The first warms the caches.
    ours, theirs = map(median, zip(*pairs, strict=True))
    figures = f"{ours:8.1f} /{theirs:7.1f} {unit} = {ours / theirs:5.2f}"
    print(f"{name:42}{figures}", flush=True)


def entry_at_the_prompt(folder, back, line="8h 10h"):
    """From the line to its printed answer: lock, load, replay, check, write, sync and reply."""
    session = Session(folder, None, invoke, at_prompt=True)
    session.place = COMMANDS  # as for the earlier entries, so that this is no repeat of them

    def enter():
        with redirect_stdout(io.StringIO()):
            session.run(line)

    return timed(enter, lambda: (back(), session.refresh()))


def shortest(lines, meant, game):
    """Only a line that the reader really takes for what is meant can count."""
    for line in sorted(lines, key=len):
        with suppress(Refusal):
            if read_entry(line, game) == meant:
                return len(line) + len("\n")
    raise AssertionError(lines)


def keystrokes():
    rounds, turns = [], []
    for whole in map(whole_game, range(200)):
        game = replay(whole.setup)
        for entry in whole.log:
            if not game.in_progress.turns:
                points = whole.rounds[entry.round - 1].points
                initials = [name[0] for name in game.names if points[name]] or ["0"]
                lines = [f"+{between.join(initials)}" for between in ("", " ")]
                rounds.append(shortest(lines, Scored(entry.round, points), game))
            target, card = entry.turn.target.code, entry.turn.card
            turns.append(shortest([target + (card.rank.symbol if card else "-")], entry, game))
            game = game.after(entry)
    for name, counts in ("round as one line", rounds), ("checked turn", turns):
        print(f"Keystrokes for a {name}: mean {mean(counts):.2f}, most {max(counts)}")


def bids(scratch):
    def in_round_19(rules, lines):
        folder = Folder(scratch / rules)
        stored = stored_game(folder, *lines[:-1], players=EIGHT.rpartition(" ")[0], rules=rules)
        path = folder.games / stored.file_name
        return entry_at_the_prompt(folder, partial(path.write_bytes, path.read_bytes()), lines[-1])

    oh_hell = in_round_19("Oh Hell, 7 cards", ["1 0 2 1 0 1 1", "1 1 2 1 0 1 1"] * 19)
    hearts = in_round_19("Hearts, to 999", ["13 0 5 4 2 1 1"] * 18 + ["1 1 2 4 5 0 13"])
    compare("round 19 of Oh Hell / of Hearts", oh_hell, hearts, 200)

    for rules in "Spades", "Oh Hell", "Wizard":
        game, random = game_of(players="Ann Bob Cy Dee", rules=rules), Random(0)
        keys, taps = [], []
        while len(taps) < 15 and game.in_progress:
            keys.append(0), taps.append(0)
            for _ in "bids", "tricks":
                asking = game.asking
                figures = Counter(random.choices(asking.names, k=asking.cards))
                if asking.step == "bids":  # The table bids one under.
                    figures[figures.most_common()[0][0]] -= 1
                line = " ".join(str(figures[name]) for name in asking.names)
                game = continued(game, line)
                keys[-1] += len(line) + len("\n")
                taps[-1] += len(asking.names)
        print(f"A round of {rules} for four: {mean(keys):.1f} keystrokes, {mean(taps):.1f} taps")


def files(scratch):
    def importing(games):
        (sheet := scratch / f"{games}.csv").write_text(histories.season_sheet(games))
        into = Folder(scratch / "imported")
        return timed(
            lambda: run([*PROGRAM, "import", sheet], into),
            lambda: shutil.rmtree(into.path, ignore_errors=True),
        )

    def reading(undos):
        record, times = histories.record_with_undos(undos), 9000 // undos  # to run equally long
        all_of_them = timed(lambda: [len(read(record).games) for _ in range(times)])
        return lambda: all_of_them() / times

    def pegging(pegs):
        record = "players: Ann, Bob\nrules: Crib, to 99999\n" + "Ann 1\nBob 2\n" * (pegs // 2)
        return timed(lambda: read(record))

    def correcting(times):
        rounds = "".join(f"1 2\nfix {number} add Ann 5\n" for number in range(1, times + 1))
        return timed(lambda: read(f"players: Ann, Bob\nrules: Rummy\n{rounds}"))

    compare("record with 500 corrected adds / 50", correcting(500), correcting(50), 5)
    compare("import of 1,000 games / 100", importing(1000), importing(100), 3)
    compare("record with 3,000 pegs in a hand / 300", pegging(3000), pegging(300), 5)
    compare("record with 9,000 undos / 900", reading(9000), reading(900), 5)


def refusals(scratch):
    nowhere = Folder(scratch / "none")
    for path in histories.write_oversized_files(scratch):
        command = [*PROGRAM, "replay", path]
        took = timed(partial(run, command, nowhere, code=1))()
        peak = peak_memory(command, nowhere)()
        print(f"{path.name} is refused in {took:.0f} ms and {peak:.0f} MB", flush=True)


def idle_polls(scratch):
    folders = [history_of(scratch / f"poll-{number}", 0) for number in (490, 5)]
    with ExitStack() as stack:
        http, polls = stack.enter_context(httpx.Client(trust_env=False)), []
        for folder, number in zip(folders, (490, 5), strict=True):
            sit_down(folder, number)
            with patch.dict(os.environ, SCOREKEEPER_HOME=str(folder.path)):
                stack.callback((server := Server("--port", "0")).stop)
            link = f"{server.watch}state"
            known = {"If-None-Match": http.get(link).headers["ETag"]}
            polls.append(timed(partial(http.get, link, headers=known)))
        compare("idle poll in round 490 / in round 5", *polls, 300)


def main(scratch):
    compileall.compile_dir(PROJECT / "scorekeeper", quiet=1)  # as an install would
    empty, thousand, many = (history_of(scratch / str(n), n) for n in (0, 1000, 10_000))
    tenth, hundredth = (history_of(scratch / name, 0) for name in ("tenth", "hundredth"))
    minimal = [sys.executable, HERE / "minimal.py", scratch / "minimal.json", *TURN[1:]]
    read_only = [sys.executable, HERE / "read_only.py", thousand.games]
    turn, stats = [*PROGRAM, *TURN], [*PROGRAM, "stats"]
    back_to_round_5 = {folder: sit_down(folder, 5) for folder in (empty, many)}

    def time_of(command, folder):
        return timed(lambda: run(command, folder), back_to_round_5.get(folder, lambda: None))

    compare("turn / minimal command", time_of(turn, empty), time_of(minimal, empty), 40)
    check = [*PROGRAM, "check", *TURN[1:]]
    compare("check / minimal command", time_of(check, empty), time_of(minimal, empty), 40)
    compare("turn beside 10,000 games / none", time_of(turn, many), time_of(turn, empty), 40)

    entry = entry_at_the_prompt(tenth, sit_down(tenth, 10))
    late_entry = entry_at_the_prompt(hundredth, sit_down(hundredth, 100))
    same_bytes = tenth.open(tenth.find()).path.read_bytes()
    bare_write = timed(lambda: write_atomically(scratch / "bare", same_bytes))
    compare("entry in round 10 / bare synced write", entry, bare_write, 300)
    compare("entry in round 100 / in round 10", late_entry, entry, 300)

    game = tenth.load().game
    assert all(offers_for(hear(line, game), game, {}) for line in SPOKEN)
    all_offers = timed(lambda: [offers_for(hear(line, game), game, {}) for line in SPOKEN])
    compare("offers for a line / an entry", lambda: all_offers() / len(SPOKEN), entry, 300)

    few = time_of(stats, thousand)
    compare("stats, 1,000 games / read and parse", few, time_of(read_only, thousand), 15)
    compare("stats, 10,000 games / 1,000", time_of(stats, many), few, 3)

    yardstick = peak_memory(minimal, empty)
    of_turn = peak_memory(turn, empty, back_to_round_5[empty])
    compare("memory of turn / minimal", of_turn, yardstick, 3, "MB")
    compare("memory of stats, 10,000 games / minimal", peak_memory(stats, many), yardstick, 1, "MB")
    files(scratch)
    refusals(scratch)
    idle_polls(scratch)
    keystrokes()
    bids(scratch)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
