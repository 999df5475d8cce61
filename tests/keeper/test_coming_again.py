"""A game that comes again, with no identity or with one."""

import re
import shlex
import shutil
from datetime import date
from pathlib import Path

import pytest

from scorekeeper.keeper import play
from scorekeeper.storage.folder import Folder
from tests.files.test_out_and_in import workbook
from tests.playing import stored_game
from tests.terminal.screen import Terminal

SEASON = "Date,Ann,Bob\n2026-01-02,10,3\n2026-01-09,4,8\n2026-01-16,1,7\n"
UNDATED = SEASON.replace("Date", "Game").replace("2026-01-", "")
ROUNDS = "Round,Ann,Bob\n1,5,0\n2,0,7\n3,1,0\n"


@pytest.fixture
def bring(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def imported(text, options="--playing Rummy", name="season.csv", code=0):
        (tmp_path / name).write_text(text)
        return cli("import", name, *shlex.split(options), code=code).out

    return imported


def history(folder):
    return {each.id: each.game.totals for each in folder.load_each(folder.listings(), print)}


def follow(cli, said, marker, code=0):
    """Run the command in the line of advice that has `marker` in it."""
    line = next(line for line in said.splitlines() if marker in line)
    return cli("", *shlex.split(line.split("scorekeeper ")[-1]), code=code).out


@pytest.mark.parametrize("season", [SEASON, UNDATED])
def test_a_corrected_cell_is_held_back_and_the_line_that_is_given_mends_it(
    bring, cli, folder, season
):
    bring(season)
    before = history(folder)
    said = bring(season.replace(",4,8", ",9,8"), code=2)
    assert said.startswith("season.csv: 0 new, 1 held back, 2 already here.")
    assert ("correction of game 2" in said, history(folder)) == (True, before)
    [kept] = re.findall("The old game 2 is in (.*)", follow(cli, said, "To correct"))
    assert history(folder) == before | {"2": {"Ann": 9, "Bob": 8}}
    assert "0 new, 3 already here" in follow(cli, said, "To correct")
    assert cli("replay --json", kept).json["winners"] == ["Bob"]


@pytest.mark.parametrize(
    ("first", "second", "outcome"),
    [
        (SEASON, "Date,Bob,Ann\n2026-01-02,3,10", "already here"),
        (SEASON, "Ann,Bob\n10,3", "already here"),
        (SEASON, "Date,Ann,Bob\n2026-02-06,10,3", "1 new"),
        (SEASON, "Date,Ann,Bob,Cy\n2026-01-02,1,2,3", "held back"),
        (SEASON, "Date,Ann,Cy\n2026-01-02,1,2", "1 new"),
        (SEASON, "Date,Ann,Rob\n2026-01-02,10,3", "held back"),
        (SEASON, "Date,Cy,Dee\n2026-01-02,10,3", "1 new"),
        (f"2026-01-02\n{ROUNDS}", f"2026-03-06\n{ROUNDS}4,2,2", "held back"),
        ("2026-01-02\nAnn,Bob\n5,0\n0,7", f"2026-03-06\n{ROUNDS}", "1 new"),
        ("Ann,Bob\n5,7", "Date,Ann,Bob\n2026-01-02,6,1", "held back"),
        ("Ann,Bob\n5,7", "Ann,Cy\n6,1", "1 new"),
    ],
)
def test_the_table(bring, first, second, outcome):
    bring(first, "--playing Rummy --no-totals")
    code = 2 if outcome == "held back" else 0
    assert outcome in bring(second, name="other.csv", code=code).splitlines()[0]


def test_the_other_games_are_stored_and_a_game_that_has_gone_stays(bring, folder):
    bring(SEASON)
    later = "Date,Ann,Bob,Cy\n2026-01-16,1,7,2\n2026-01-23,1,2,3"
    assert "1 new, 1 held back" in bring(later, code=2)
    bring(later, "--replace")
    assert [len(history(folder)[each]) for each in "1234"] == [2, 2, 3, 3]


@pytest.mark.parametrize(
    ("rows", "code", "totals"),
    [(["6,7", "2,1"], 0, [6, 2]), (["6,7", "2,1", "3,3"], 2, [5, 1]), (["6,7"], 2, [5, 1])],
)
def test_several_pair_in_order_only_if_each_side_has_as_many(bring, folder, rows, code, totals):
    options = "--playing Rummy --totals --date 2026-01-02 --replace"
    bring("Ann,Bob\n5,7\n1,2", options)
    bring("\n".join(["Ann,Bob", *rows]), options, code=code)
    assert [history(folder)[each]["Ann"] for each in sorted(history(folder))] == totals


def test_a_sheet_never_replaces_a_game_that_was_begun_at_a_table(bring, folder):
    ours = stored_game(
        folder, "10 4", "end", players="Ann Bob", rules="Rummy", day=date(2026, 1, 2)
    )
    said = bring(SEASON, "--playing Rummy --replace", code=2)
    assert ("begun at a table" in said, "--replace" in said) == (True, False)
    assert folder.load("1") == ours
    play.enter(folder, "fix 1 Bob 3", "1")
    assert "3 already here" in bring(SEASON)


def test_add_takes_what_is_held_back_and_nothing_else(bring, folder):
    bring(UNDATED)
    bring(UNDATED.replace(",4,8", ",9,8"), "--add")
    assert len(folder.listings()) == 4
    assert "--add takes them" in bring(UNDATED)
    bring(UNDATED, "--add")
    assert len(folder.listings()) == 7


def test_a_correction_with_no_date_keeps_the_stored_one(bring, folder):
    bring(ROUNDS, "--playing Rummy --date 2026-03-01")
    bring(f"{ROUNDS}4,1,1", "--replace")
    assert (str(folder.load().day), history(folder)) == ("2026-03-01", {"1": {"Ann": 7, "Bob": 8}})


def test_a_date_is_given_by_following_the_advice(bring, cli, folder):
    said = bring("Ann,Bob\n5,7").replace("DATE", "2026-03-01")
    follow(cli, follow(cli, said, "No date", code=2), "To correct")
    assert (folder.load().id, [each.day for each in folder.listings()]) == ("1", ["2026-03-01"])


def test_options_are_remembered_and_one_that_is_given_again_wins(bring, folder):
    sheet = "Date,Ann,Bob,Beers\n2026-01-02,50,40,3\n"
    bring(sheet, "--playing Rummy --lowest-wins --column Beers=skip --date 2020-01-01")
    said = bring(sheet := f"{sheet}2026-01-09,10,20,4\n", "")
    assert ("Beers=skip" in said, "2020" in said) == (True, False)
    assert folder.load("2").game.winners == ("Ann",)
    assert "2 replaced" in bring(sheet, "--highest-wins --replace")
    without = "Date,Ann,Bob\n2026-01-09,10,20\n2026-01-16,1,2"
    assert "1 new, 1 already here" in bring(without, "")
    assert folder.load("3").game.rules.playing == "Rummy"


def test_another_sheet_of_that_name_does_not_get_them(bring, folder):
    bring("Date,Ann,Bob\n2026-01-02,50,40", "--playing Rummy --lowest-wins")
    bring("Date,Ann,Bob\n2026-01-09,50,40")
    assert folder.load("2").game.winners == ("Ann",)


def test_options_that_pick_games_are_not_remembered(bring, cli, folder, tmp_path):
    mixed = "Date,Game,Ann,Bob\n2026-01-02,Hearts,104,20\n2026-01-09,Rummy,40,80\n"
    bring(mixed, "--playing Hearts --lowest-wins")
    assert "1 new, 1 already here" in bring(mixed, "")
    assert folder.load("2").game.winners == ("Bob",)
    pages = {"April": [["Ann", "Bob"], [1, 0]], "May": [["Cy", "Dee"], [0, 1]]}
    (tmp_path / "book.xlsx").write_bytes(workbook(**pages))
    cli("import book.xlsx --worksheet April --no-totals")
    assert "1 new, 1 already here" in cli("import book.xlsx").out


@pytest.mark.parametrize("change", ["fix --game 1 1 Ann 55", "rename Ann Anne", "note --game 1 ok"])
@pytest.mark.parametrize("season", [SEASON, UNDATED])
def test_a_game_that_was_changed_here_is_known_and_stays_deleted(bring, cli, season, change):
    bring(season)
    cli(change)
    assert "0 new, 3 already here" in bring(season)
    cli("delete 1 --yes")
    said = bring(season)
    assert "0 new, 1 deleted here, 2 already here" in said
    assert "1 new, 2 already here" in follow(cli, said, "have back")


def test_a_renamed_player_stays_renamed_in_a_correction(bring, cli, folder):
    bring("Date,Ann,Bob\n2026-01-02,10,3")
    cli("rename Ann Anne")
    bring("Date,Bob,Ann\n2026-01-02,3,11\n2026-01-09,1,2", "--replace")
    assert history(folder) == {"1": {"Anne": 11, "Bob": 3}, "2": {"Anne": 2, "Bob": 1}}


def test_a_deletion_that_can_not_be_noted_is_an_error(bring, cli, folder):
    bring(SEASON)
    folder.deleted.path.mkdir()
    assert "could bring it back" in cli("delete 1 --yes", code=1).err


def test_two_computers_that_each_imported_a_sheet(bring, cli, folder, tmp_path, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("SCOREKEEPER_HOME", str(tmp_path / "theirs"))
        bring(SEASON)
        cli("rename Bob Rob")
    bring(SEASON)
    bring(SEASON.replace("10,3", "10,30"), "--replace")
    cli("delete 2 --yes")
    before = history(folder)
    assert "delete " not in cli("import theirs").out
    assert history(folder) == before
    play.enter(Folder(tmp_path / "theirs"), "fix 1 Ann 2", "3")
    assert "1 held back" in cli("import theirs", code=2).out


def test_what_an_earlier_release_stored_is_still_known(bring, cli, folder):
    """Its notes, as release 1.4 wrote them for this sheet before game 2 was deleted."""
    earlier = Path(__file__).parent / "release-1.4"
    shutil.copytree(earlier / "home", folder.path)
    sheet = (earlier / "club.csv").read_text() + "2026-01-23,9,5,1\n"
    assert "1 new, 1 deleted here, 2 already here" in bring(sheet, "", name="club.csv")
    assert (history(folder)["4"], folder.load("4").game.winners) == (
        {"Anne": 9, "Bob": 5},
        ("Bob",),
    )
    cli("delete 1 --yes")
    assert "0 new, 2 deleted here" in bring(sheet, "", name="club.csv")


def test_a_terminal_asks_about_each(bring, folder, tmp_path):
    bring(SEASON)
    (tmp_path / "season.csv").write_text(SEASON.replace("10,3", "11,3").replace("4,8", "5,8"))
    terminal = Terminal("import", "season.csv")
    terminal.asks("Its number:")
    terminal.press("\r3\r2\r")
    assert terminal.exit_code() == 0
    assert [history(folder)[each]["Ann"] for each in "1234"] == [11, 4, 1, 5]


def test_an_export_is_known_by_its_identity_whatever_its_date(cli, folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    stored_game(folder, "+a", day=date(2026, 11, 6))
    (tmp_path / "game.txt").write_text(cli("export").out.replace("2026-11-06", "2026-11-05"))
    play.enter(folder, "+b")
    follow(cli, cli("import game.txt").out, "date is right")
    [listing] = folder.listings()
    assert (listing.day, folder.load().game.revision) == ("2026-11-05", 2)


@pytest.mark.parametrize(("form", "command"), [("text", "import -"), ("csv", "import --restore -")])
def test_a_deleted_game_comes_back_from_its_export(cli, folder, form, command):
    stored_game(folder, "+a", rounds=1)
    export = cli("export --format", form).out
    cli("delete 1 --yes")
    assert "now game 2" in cli(command, stdin=export).out


@pytest.mark.parametrize("name", ["gin.csv", "gin.xlsx"])
def test_the_sheet_of_a_game_with_added_points_is_already_here(cli, folder, tmp_path, name):
    stored_game(folder, "add Bob 5", "Ann 12", "add Ann 25", "Bob 99", rules="Gin")
    cli("export -o", tmp_path / name)
    assert "is already" in cli("import", tmp_path / name).out
    assert len(folder.listings()) == 1


def test_a_game_with_no_turns_is_left_out_of_a_season_s_sheet(cli, folder):
    stored_game(folder, "+a", rounds=1)
    stored_game(folder, "end")
    export = cli("export --all --format csv")
    assert "Left out game 2" in export.err
    assert "already game 1" in cli("import -", stdin=export.out).out


def test_an_export_whose_totals_were_edited_is_refused_though_its_winner_stands(cli, folder):
    stored_game(folder, "+a", rounds=1)
    export = cli("export --format json").out.replace('"total": 1', '"total": 5')
    assert "do not give the result" in cli("replay -", stdin=export, code=1).err
