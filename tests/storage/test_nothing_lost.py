import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.playing import EXAMPLES, PROGRAM, files_in, program, stored_game
from tests.storage.trials import run_trials

resource = pytest.importorskip("resource", reason="These trials use POSIX signals and limits.")

WRITES = [["turn", "hit"], ["new", "A", "B"], ["rename", "Ann", "Zed"]]
WRITES += [["import", EXAMPLES / "sheet.csv"]]


def games_in(folder):
    return files_in(folder.games)


@pytest.mark.parametrize("sign", ["SIGKILL", "SIGINT"])
def test_being_stopped_at_a_random_moment(sign):
    outcomes = run_trials(10, signal.Signals[sign])
    assert any(outcome.endswith("part way") for outcome in outcomes)


@pytest.mark.parametrize("args", WRITES, ids=lambda args: args[0])
def test_a_disk_that_fills_during_the_write(folder, args):
    stored = stored_game(folder, "+a", "+b")
    before = games_in(folder)
    done = program(*args, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99)))
    acknowledged = done.stdout.split(b"HEADING=ROLE\n")[-1]  # An import first says how it read.
    assert (done.returncode, acknowledged, done.stderr[:9]) == (1, b"", b"Not saved")
    assert (games_in(folder), folder.load()) == (before, stored)


@pytest.mark.parametrize("args", WRITES, ids=lambda args: args[0])
def test_a_folder_that_cannot_be_written(folder, args):
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if as_a_user and not shutil.which("setpriv"):
        pytest.skip("Root can write anywhere, and there is no setpriv to stop it.")
    stored_game(folder, "+a")
    before = games_in(folder)
    for path in folder.games, folder.path:
        path.chmod(0o555)
    done = subprocess.run([*as_a_user, *PROGRAM, *args], capture_output=True)
    assert (done.returncode, done.stderr[:28]) == (1, b"Not saved: Permission denied")
    assert games_in(folder) == before
    assert subprocess.run([*as_a_user, *PROGRAM, "sheet"], capture_output=True).returncode == 0


def test_a_lock_held_by_a_stuck_process(cli, folder, monkeypatch):
    stored_game(folder)
    monkeypatch.setattr("scorekeeper.storage.locks.LOCK_SECONDS", 0.1)
    hold = "from scorekeeper.storage.folder import *\nwith Folder().locked(): input('held')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold], **pipes) as stuck:
        assert stuck.stdout.read(4) == b"held"
        assert "another scorekeeper has held" in cli("turn hit", code=1).err
        assert cli("standings --json").json["next"] == "Ann"
        stuck.kill()
    assert "Ann +1" in cli("turn hit").out


@pytest.mark.parametrize("pointer", [None, b"", b"\xff\xfe", b"../../elsewhere.json"])
def test_a_lost_pointer_to_the_current_game(cli, folder, pointer):
    stored_game(folder, "hit")
    (folder.path / "current").unlink()
    if pointer is not None:
        (folder.path / "current").write_bytes(pointer)
    assert "scorekeeper resume 1" in cli("turn hit", code=1).err
    assert "Last entry: Ann: hit" in cli("resume 1").out
