import csv
from datetime import date

import pytest
from openpyxl import load_workbook

from scorekeeper.storage.gamefile import GameFile
from scorekeeper.terminal.output import progress
from tests.playing import EXAMPLES, HEARTS, files_in, stored_game


def ids(outcome):
    return [game["id"] for game in outcome.json]


@pytest.fixture
def evenings(cli):
    cli("import", *(EXAMPLES / name for name in ("weighted.txt", "ten-rounds.txt", "sheet.csv")))


def test_games_are_newest_first_and_can_be_picked(cli, evenings):
    assert ids(cli("games --json")) == ["3", "1", "2"]
    assert ids(cli("games --json --player ada")) == ["3", "2"]
    assert ids(cli("games --json --date", "13 Nov 2026")) == ["1"]
    assert "won by Cleo" in cli("games --date 2026-11").out


def test_games_reads_only_those_that_it_lists(cli, folder, monkeypatch):
    for _ in range(23):
        stored_game(folder)
    opened, read = [], GameFile.read
    monkeypatch.setattr(GameFile, "read", lambda file: opened.append(file.id) or read(file))
    assert ids(cli("games --json")) == opened == [str(number) for number in range(23, 3, -1)]
    assert len(cli("games --json --all").json) == 23


def test_another_game_can_be_read_or_resumed(cli, evenings):
    assert cli("standings --json --game 2").json["winners"] == ["Cleo"]
    assert cli("standings --json").json["winners"] == ["Inès"]
    cli("resume 3")
    assert cli("standings --json").json["winners"] == ["Zoë"]


def test_delete_asks_first_and_the_id_is_never_used_again(cli, evenings):
    assert "Nothing was deleted" in cli("delete 3", stdin="n\n", code=1).err
    cli("delete 3", code=1)
    cli("delete 3", stdin="y\n")
    cli("delete 2 --yes")
    cli("new Ann Bob")
    assert ids(cli("games --json")) == ["4", "1"]


def test_rename_merges_but_never_two_who_sat_together(cli, home, evenings):
    before = files_in(home)
    assert "both sat in game" in cli("rename Ada Bram", code=1).err
    assert "whole name" in cli("rename Ad Ida", code=2).err
    assert files_in(home) == before
    assert "merged" in cli("rename zoë Cleo").out
    [cleo] = cli("stats cleo --json").json
    assert (cleo["games"], cleo["wins"], cleo["points"]) == (2, 2, 9)


def test_stats_on_the_screen(cli, evenings):
    assert ["Cleo", "1", "1", "0", "6", "60%", "+1.6", "2", "0", "of", "0"] in cli("stats").rows
    assert ["Bram", "0", "2", "0"] in cli("stats Ada").rows


def test_stats_before_any_game_is_over(cli):
    cli("new Ann Bob")
    assert cli("stats --json").json == []
    assert "game that is over" in cli("stats Ann", code=2).err


@pytest.mark.parametrize("on_terminal", [True, False])
def test_a_long_count_shows_progress_on_a_terminal_only(cli, evenings, monkeypatch, on_terminal):
    monkeypatch.setattr(progress, "PATIENCE", -1)
    monkeypatch.setattr("sys.stderr.isatty", lambda: on_terminal)
    monkeypatch.setenv("TERM", "xterm")
    done = cli("stats --json")
    assert (len(done.json), "Reading games" in done.err) == (9, on_terminal)


def test_a_period_reads_only_its_own_files(cli, folder, monkeypatch):
    for year in 2024, 2025, 2026:
        stored_game(folder, "+a", rounds=1, day=date(year, 5, 1))
    opened, read = [], GameFile.read
    monkeypatch.setattr(GameFile, "read", lambda file: opened.append(file.id) or read(file))
    assert (cli("stats --json --date 2025").json[0]["wins"], opened) == (1, ["2"])
    assert ids(cli("export --all --format json --date ..2025")) == ["1", "2"]


def test_card_games_are_kept_apart(cli, folder):
    stored_game(folder, "+a", "note first night", rounds=1)
    stored_game(folder, "100 -4 9", rules=HEARTS)
    assert [each["points"] for each in cli("stats --json").json] == [1, 0, 0]
    assert cli("stats --json --playing hearts").json[0]["best_total"] == -4
    assert ["Bob", "1", "1", "0", "-4", "-4.0", "-4"] in cli("stats").rows
    assert ids(cli("games --json --playing", "red dog")) == ["1"]
    assert all(words in cli("games").out for words in ("Hearts. Ann", "first night"))


def test_the_night_is_told_from_its_second_game(cli):
    cli("new Ann Bob --rounds 1")
    assert "Tonight" not in cli("+a").out
    cli("rematch")
    assert "Tonight: Ann leads with 2 wins" in cli("+a").out
    assert ["Ann", "2", "2"] in [row[:3] for row in cli("play", stdin="tonight").rows]


def test_final_totals_count_for_wins_and_points_only(cli):
    cli("import - --totals", stdin="Ann,Bob\n6,4\n3,5")
    ann = cli("stats Ann --json").json[0]
    assert [ann[key] for key in ("games", "wins", "points", "match_rate")] == [2, 1, 9, None]


def test_stats_for_a_spreadsheet(cli, evenings, tmp_path):
    cli("stats --date 2000..2099 --playing RedDog -o", tmp_path / "season.csv")
    title, champion, *rest = (tmp_path / "season.csv").read_text("utf-8-sig").splitlines()
    table = rest[rest.index("Red Dog") + 1 :]
    assert "champion" in champion
    ada = next(row for row in csv.DictReader(table) if row["Player"] == "Ada")
    assert title == '"RedDog, 2000-01-01 to 2099-12-31"'
    assert (ada["Points"], ada["Match rate"][-1]) == ("6", "%")


def test_a_workbook_of_stats_has_a_worksheet_for_each_card_game(cli, folder, tmp_path):
    stored_game(folder, "+a", rounds=1)
    stored_game(folder, "0 0 0", "1 0 0", rules="Wizard, cards 1-1, 1 round")
    stored_game(folder, "5 8 13", "end", rules="playing [Whist]/?")
    cli("stats -o", tmp_path / "season.xlsx")
    book = load_workbook(tmp_path / "season.xlsx")
    assert book.sheetnames == ["Champion", "Red Dog", "Whist", "Wizard"]
    assert "champion" in book["Champion"]["A2"].value
    headings = {name: {cell.value for cell in book[name][2]} for name in book.sheetnames[1:]}
    has = {name: each & {"Points", "Luck", "Bids", "Mean total"} for name, each in headings.items()}
    assert has == {
        "Red Dog": {"Points", "Luck"},
        "Whist": {"Points", "Mean total"},
        "Wizard": {"Points", "Mean total", "Bids"},
    }
