import pytest

from tests.playing import EXAMPLES

RESULTS = {
    "ten-rounds.txt": {"Cleo": 6, "Ada": 4, "Bram": 4, "Dev": 4},
    "weighted.txt": {"Inès": 7, "Mary Lou": 4, "O'Hara": 2, "Kit": 2},
    "repeated-tiebreak.txt": {"Cleo": 4, "Ada": 3, "Bram": 3},
    "sheet.csv": {"Zoë": 3, "Ada": 2, "Bram": 2},
}


@pytest.mark.parametrize("example", sorted(EXAMPLES.iterdir()), ids=lambda path: path.name)
def test_each_example(cli, home, example):
    state = cli("replay --json", example).json
    assert state["status"] == "finished"
    assert {row["name"]: row["total"] for row in state["standings"]} == RESULTS[example.name]
    assert cli("replay --json -", stdin=example.read_bytes()).json == state
    assert not home.exists()


def test_an_import_happens_once_and_leaves_the_game_in_progress_alone(cli):
    cli("new Ann Bob --dealer Bob")
    record = (EXAMPLES / "weighted.txt").read_text("utf-8")
    assert "is now game 2" in cli("import -", stdin=record).out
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
    assert out.read_bytes().startswith("\ufeffRound,Dealer,Ada,Bram,Zoë\r\n1,Zoë,1,0,1".encode())


def test_json_has_every_turn(cli):
    cli("import", EXAMPLES / "ten-rounds.txt")
    turns = cli("export --format json").json["turns"]
    assert (len(turns), sum(turn["corrected"] for turn in turns)) == (40, 1)
    assert (turns[0]["target"], turns[0]["card"], turns[0]["points"]) == ("8H", "10H", 1)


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
def test_limits(cli, command, data, code, words):
    assert words in cli(command, stdin=data, code=code).err
