import io
import os
import re
import subprocess
import sys

import pytest
from rich.cells import cell_len

from scorekeeper.terminal.app import every_command, run
from tests.playing import EIGHT, EXAMPLES, PROGRAM, program, stored_game

EVENING = [
    *["new Zoë 李雷 [/] --rounds 3", "dealer [/]", "turn 8♥ 10♥", "misdeal"],
    *["scored z", "join [b]x[/b]", "fix 1 李: hit", "undo", "redo", "scored nobody", "leave [/]"],
    *["sitout z", "back z", "seats z [b]x[/b] 李", "replace 李 with 韩", "note hello"],
    *["tiebreak leaders", "play", "end", "standings", "sheet", "check 8h 9h", "odds", "odds qc"],
    *["rules", "rematch", "games", "resume 1", "stats", "stats z", "rename Zoë Chloë", "export"],
    *["replay weighted.txt", "import sheet.csv", "delete 2 -y", "--help"],
    *["new Ann Bob --playing Nertz", "turn -99999 99999", "turn -99999 99999", "play", "rules"],
    *["totals -199990 199990", "undo", "add Ann -5", "rules as you go", "turn Bob 2", "next"],
    *["end", "new Ann Bob Cy Dee --rules Spades", "bids 3 nil 4 5", "tricks 3 0 5 5", "sheet"],
    *["end", "winner Ann", "sheet", "stats", "games", "tonight", "stats --overall"],
    *[f"{command} --help" for command in every_command()],
]


def test_the_evening_uses_every_command_that_ends_by_itself_and_needs_no_download():
    assert {line.split()[0] for line in EVENING if "--help" not in line} == {*every_command()} - {
        "serve",
        "site",
    }


def printed(line, encoding, monkeypatch):
    screen = io.TextIOWrapper(io.BytesIO(), encoding)
    with monkeypatch.context() as patch:
        patch.chdir(EXAMPLES)
        patch.setattr(sys, "stdout", screen)
        patch.setattr(sys, "stdin", io.StringIO("help\n"))
        assert run(line.split()) == 0, line
    screen.flush()
    return screen.buffer.getvalue().decode("utf-8" if line == "export" else encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "ascii"])
def test_every_command_at_40_columns_in_any_encoding(encoding, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    helps = [printed(line, encoding, monkeypatch) for line in EVENING if "--help" in line]
    assert all("Usage" in each for each in helps)
    ours = (line for line in EVENING if "--help" not in line)  # Typer lays out the help.
    shown = "".join(printed(line, encoding, monkeypatch) for line in ours)
    assert [
        line
        for line in shown.splitlines()
        if cell_len(line) > 40 and not re.search("scorekeeper import|identity:", line)
    ] == []
    assert ("10♥ beats 8♥" if encoding == "utf-8" else "10H beats 8H") in shown
    assert "[b]x[/b] joins" in shown
    assert "-199998" in shown
    assert "…" not in shown


@pytest.mark.parametrize("no_color", ["", "1"])
def test_no_color_is_obeyed(no_color, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    shown = "".join(printed(line, "utf-8", monkeypatch) for line in EVENING)
    assert bool(re.search(r"\x1b\[[\d;]*3\dm", shown)) == (not no_color)


@pytest.mark.parametrize("width", [40, 80])
def test_no_number_is_cut_with_8_players_and_30_rounds(cli, folder, monkeypatch, width):
    players = EIGHT.replace("Hal", "H" * 40)
    stored_game(folder, *["+a b c d e f g h"] * 30, players=players, rounds=30)
    monkeypatch.setenv("COLUMNS", str(width))
    sheet, standings = cli("sheet"), cli("standings")
    assert max(map(len, (sheet.out + standings.out).splitlines())) <= width
    cells = [cell for row in sheet.rows if row[:1] == ["Gus"] for cell in row[1:]]
    assert [cell.rstrip("d") for cell in cells] == ["1"] * 30 + ["30"]
    assert sum(row[:1] == ["1"] and "30" in row for row in standings.rows) == 8


def test_a_name_and_its_total_stay_on_one_line(cli, folder, monkeypatch):
    stored_game(folder, players=EIGHT)
    monkeypatch.setenv("COLUMNS", "35")
    assert "Ann 1 · Bob 0 · Cy 0 · Dee 0\nEve 0 · Fay 0" in cli("scored a").out


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no C locale.")
def test_the_c_locale(monkeypatch, folder):
    monkeypatch.delenv("PYTHONIOENCODING")
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    stored_game(folder, players="Zoë Bob")
    assert b"10H beats 8H" in program("play", input="zoë: 8♥ 10♥".encode()).stdout
    assert folder.load().game.totals == {"Zoë": 1, "Bob": 0}


@pytest.mark.parametrize("command", ["turn hit", "standings --json", "export", "--help", "new -h"])
def test_a_closed_pipe_is_no_failure(folder, command):
    stored_game(folder)
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*PROGRAM, *command.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
    assert folder.load().game.revision == (command == "turn hit")


def test_typed_escape_codes_never_reach_the_terminal(cli):
    cli("new Ann Bob")
    for args in ["turn", "\x1b[2Jx"], ["new", "A", "\x1b[2J"], ["\x1b[2J"], ["replay", "\x1b[2J"]:
        assert "\x1b" not in cli("", *args, code=1 if "replay" in args else 2).err
