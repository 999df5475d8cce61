import sys
from pathlib import Path

import pytest

from tests.playing import EXAMPLES, program, stored_game

SEASON = EXAMPLES / "season.csv"
RESULTS = {
    "ten-rounds.txt": {"Cleo": 6, "Ada": 4, "Bram": 4, "Dev": 4},
    "weighted.txt": {"Inès": 7, "Mary Lou": 4, "O'Hara": 2, "Kit": 2},
    "repeated-tiebreak.txt": {"Cleo": 4, "Ada": 3, "Bram": 3},
    "hearts.txt": {"Bram": 38, "Dev": 54, "Ada": 67, "Cleo": 101},
    "spades.txt": {"Ann & Cy": 252, "Bob & Dee": 211},
    "oh-hell.txt": {"Tom": 22, "Mum": 18, "Dad": 17},
    "sheet.csv": {"Zoë": 3, "Ada": 2, "Bram": 2},
}


@pytest.mark.parametrize(
    "example", sorted({*EXAMPLES.iterdir()} - {SEASON}), ids=lambda path: path.name
)
def test_each_example_file_gives_its_known_totals(cli, home, example):
    state = cli("replay --json", example).json
    assert state["status"] == "finished"
    assert {row["name"]: row["total"] for row in state["standings"]} == RESULTS[example.name]
    assert cli("replay --json -", stdin=example.read_bytes()).json == state
    assert not home.exists()


def test_the_example_of_a_season_gives_its_champion(cli):
    assert "6 new" in cli("import", SEASON).out
    wins = {row["name"]: (row["wins"], row["games"]) for row in cli("stats --overall --json").json}
    assert wins == {"Ada": (3, 6), "Bram": (2, 6), "Dev": (1, 5), "Cleo": (0, 5)}


def test_an_import_happens_once_and_leaves_the_game_in_progress_alone(cli):
    cli("new Ann Bob --dealer Bob")
    record = (EXAMPLES / "weighted.txt").read_text("utf-8")
    assert "now game 2" in cli("import -", stdin=record).out
    cli("rename Kit Kat")
    assert "already game 2" in cli("import -", stdin=record.encode("utf-16")).out
    assert "already game 1" in cli("import -", stdin=cli("export").out).out
    assert cli("standings --json").json["next"] == "Ann"


def test_a_bad_file_goes_in_not_at_all_and_stops_no_other(cli, tmp_path):
    bad = tmp_path / "bad.txt"
    bad.write_text("players: Ann Bob\nhit\n8H 2H\n")
    done = cli("import", bad, tmp_path / "absent.txt", EXAMPLES / "sheet.csv", code=1)
    assert "bad.txt: line 3: No match" in done.err
    assert "absent.txt: No such file" in done.err
    assert [game["winners"] for game in cli("games --json").json] == [["Zoë"]]


def test_export_never_overwrites_unasked(cli, tmp_path):
    cli("import", EXAMPLES / "sheet.csv")
    out = tmp_path / "night.csv"
    out.write_text("precious")
    assert "--force" in cli("export -o", out, code=1).err
    assert out.read_text() == "precious"
    cli("export --force -o", out)
    assert out.read_bytes().startswith(
        "\ufeffRound,Dealer,Ada,Bram,Zoë,Date\r\n1,Zoë,1,0,1".encode()
    )


def test_json_has_every_turn(cli):
    cli("import", EXAMPLES / "ten-rounds.txt")
    turns = cli("export --format json").json["turns"]
    assert (len(turns), sum(turn["corrected"] for turn in turns)) == (40, 1)
    assert (turns[0]["target"], turns[0]["card"], turns[0]["points"]) == ("8H", "10H", 1)


@pytest.mark.parametrize("args", ["-o a.pdf", "-o a.xls", "-o a.xlsx --format csv"])
def test_a_name_must_not_promise_another_format(cli, tmp_path, monkeypatch, args):
    cli("new Ann Bob")
    monkeypatch.chdir(tmp_path)
    assert "promises a format" in cli(f"export {args}", code=2).err
    assert list(tmp_path.glob("a.*")) == []


def test_stars_and_tildes_are_expanded_where_no_shell_has(cli, tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    assert cli("import", EXAMPLES / "*.txt").out.count("now game") == 6
    cli("export -o", Path("~", "game.csv"))
    assert (tmp_path / "game.csv").exists()


@pytest.mark.skipif(sys.platform != "win32", reason="Elsewhere an open file can be replaced.")
def test_exporting_over_a_file_that_is_open(cli, tmp_path):
    cli("new Ann Bob")
    with (tmp_path / "open.csv").open("w") as held:
        assert "close it" in cli("export --force -o", held.name, code=1).err


def test_a_date_from_the_name_or_else_today_is_said(cli, tmp_path):
    for name in "club 2026-03-04.csv", "other.csv":
        (tmp_path / name).write_text(f"Ann,{name[:4]}\n1,0")
    said = "".join(cli("import", tmp_path / "*.csv")[1:])
    assert "2026-03-04, from the file's name" in said
    assert "No date was given" in said


def test_a_file_of_several_games_goes_in_whole_or_not_at_all(cli):
    alike = "Game,Ann,Bob\n1,1,0\n2,1,0\n"
    cli("import -", stdin=f"{alike}3,7,0", code=2)
    assert cli("games --json").json == []
    assert len(cli("replay --json -", stdin=alike).out.splitlines()) == 2
    assert "2 new" in cli("import -", stdin=alike).out
    assert "0 new" in cli("import -", stdin=alike).out


@pytest.mark.parametrize(
    ("command", "data", "code", "words"),
    [
        ("replay -", b"#\n" * 2_500_001, 1, "over 5 MB"),
        ("replay -", b"players: A B\n" + b"+0\n" * 20_000, 1, "over 20,000 lines"),
        ("replay -", b"players: A B\n" + b"x" * 1001, 2, "line 2: That line is over 1,000"),
        ("replay -", b"players: A B\n" + b"#" * 1001, 2, "line 2: That line is over 1,000"),
        ("replay -", b"A,B\n" + b"1,0\n" * 501, 1, "500"),
        ("play", b"x" * 100_000, 2, "over 1,000 characters"),
    ],
    ids=["size", "lines", "line", "comment", "rounds", "piped"],
)
def test_input_past_a_limit_is_refused(cli, command, data, code, words):
    assert words in cli(command, stdin=data, code=code).err


@pytest.mark.skipif(sys.platform == "win32", reason="It has no limit on a file's size to set.")
@pytest.mark.parametrize("name", ["all.xlsx", "all.csv"])
def test_exporting_to_a_full_disk(folder, tmp_path, monkeypatch, name):
    import resource

    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # or the limit cuts compiled files short
    stored_game(folder, *["+a"] * 9)
    full = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))  # noqa: E731
    done = program("export", "-o", tmp_path / name, preexec_fn=full, text=True)
    assert (done.returncode, done.stderr.count("\n"), "free space" in done.stderr) == (1, 1, True)


def test_json_with_a_byte_order_mark_is_read_as_utf_8(cli):
    cli("import", EXAMPLES / "sheet.csv")
    marked = cli("export --format json").out.encode("utf-8-sig")
    assert cli("replay --json --encoding utf-8 -", stdin=marked).json["winners"] == ["Zoë"]


def test_an_argument_or_a_piped_line_that_is_not_unicode_is_refused(cli):
    name = "Łukasz".encode("cp1250")
    assert "unreadable" in cli("new Ann", name.decode("utf-8", "surrogateescape"), code=2).err
    cli("new Ann Bob")
    assert "unreadable" in cli("play", stdin=b"join " + name, code=2).err
