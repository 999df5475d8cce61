import re
import shlex
from datetime import date

import pytest

from scorekeeper.keeper import play
from tests.files.test_out_and_in import workbook
from tests.playing import stored_game

SEASON = "Date,Ann,Bob\n2026-01-02,10,3\n2026-01-09,4,8\n2026-01-16,1,7\n"
UNDATED = SEASON.replace("Date", "Game").replace("2026-01-", "")


@pytest.fixture
def bring(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def imported(text, *options, name="season.csv"):
        (tmp_path / name).write_text(text)
        return cli("import", name, "--playing", "Rummy", *options).out

    return imported


def history(folder):
    return {each.id: each.game.totals for each in folder.load_each(folder.listings(), print)}


@pytest.mark.parametrize("season", [SEASON, UNDATED])
def test_a_corrected_cell_doubles_nothing_and_the_line_that_is_given_mends_it(
    bring, cli, folder, season
):
    bring(season)
    before = history(folder)
    said = bring(season.replace(",4,8", ",9,8"))
    assert ("differs from game 2" in said, history(folder)) == (True, before)
    _, *line = shlex.split(said.split("earlier file's place: ")[1])
    assert "replaced game 2, which was Bob 8 · Ann 4" in cli(*line).out
    assert history(folder) == before | {"2": {"Ann": 9, "Bob": 8}}
    assert "0 added, 3 already here" in cli(*line).out


def test_a_new_member_and_a_new_night(bring, folder):
    bring(SEASON)
    longer = SEASON.replace("Bob", "Bob,Cy").replace("1,7", "1,7,2") + "2026-01-23,1,2,3"
    assert "1 added, 2 already here, 1 changed" in bring(longer)
    bring(longer, "--replace")
    assert [len(history(folder)[each]) for each in "1234"] == [2, 2, 3, 3]


def test_other_options_change_the_games_only_with_replace(bring, folder):
    bring(SEASON)
    assert "--replace season.csv --playing Rummy --lowest-wins" in bring(SEASON, "--lowest-wins")
    assert folder.load("1").game.winners == ("Ann",)
    assert "3 replaced" in bring(SEASON, "--lowest-wins", "--replace")
    assert folder.load("1").game.winners == ("Bob",)


def test_what_has_gone_is_removed_and_what_was_changed_here_is_kept(bring, cli, folder):
    bring(SEASON)
    play.enter(folder, "fix 1 +9 9", "1")
    shorter = SEASON.replace("2026-01-16,1,7\n", "").replace("10,3", "11,3")
    assert "not in it now: game 3 (2026-01-16" in bring(shorter)
    said = bring(shorter, "--replace")
    assert "game 1, which has been changed here" in said
    assert "Removed, as no longer in it: game 3" in said
    assert history(folder) == {"1": {"Ann": 9, "Bob": 9}, "2": {"Ann": 4, "Bob": 8}}
    [kept] = re.findall("The old game 3 can be imported from (.*)", said)
    assert "is now game 4" in cli("import", kept).out


def test_a_game_that_was_changed_here_is_kept_when_it_has_gone_from_the_file(bring, folder):
    bring(SEASON)
    play.enter(folder, "fix 1 +9 9", "3")
    said = bring(SEASON.replace("2026-01-16,1,7\n", ""), "--replace")
    assert "changed here and so kept: game 3" in said
    assert history(folder)["3"] == {"Ann": 9, "Bob": 9}


def test_a_corrected_date_keeps_the_id_and_the_current_game(bring, folder):
    bring("Ann,Bob\n5,7")
    bring("Ann,Bob\n5,7", "--replace", "--date", "2026-03-01")
    assert (folder.load().id, str(folder.load().day)) == ("1", "2026-03-01")
    assert [each.day for each in folder.listings()] == ["2026-03-01"]


def test_next_week_s_file_under_the_same_name_is_added(bring):
    bring("Ann,Bob\n5,7")
    assert "is now game 2" in bring("Ann,Bob\n6,1")


def test_an_undated_sheet_does_not_answer_for_dated_ones(bring, folder):
    for name in "a.csv", "club 2026-01-02.csv", "club 2026-01-09.csv":
        bring("Ann,Bob\n5,7", name=name)
    assert len(folder.listings()) == 3


def test_replace_needs_a_name(cli):
    assert "needs the file's name" in cli("import --replace -", stdin="A,B\n1,0", code=2).err


def follow(cli, said, marker):
    """Run the command in the line of advice that has `marker` in it."""
    line = next(line for line in said.splitlines() if marker in line)
    return cli("", *shlex.split(line.split("scorekeeper ")[-1])).out


def as_release_1_2_stored_them(folder):
    for listing in folder.listings():
        _, game, metadata, _ = folder.open(listing).read()
        origin = metadata.origin._replace(batch=None, contents=None, worksheet=None)
        folder.open(listing).write(game, metadata._replace(origin=origin))


@pytest.mark.parametrize("release", ["1.2", "this"])
def test_giving_the_third_week_its_date_leaves_the_first_two_alone(bring, folder, release):
    bring("Ann,Bob\n5,7", "--date", "2026-11-06")
    bring("Ann,Bob\n6,1", "--date", "2026-11-13")
    bring("Ann,Bob\n2,2")
    if release == "1.2":
        as_release_1_2_stored_them(folder)
    assert "earlier" not in bring("Ann,Bob\n2,2", "--replace", "--date", "2026-11-20")
    assert [each.day[-2:] for each in folder.listings()] == ["20", "13", "06"]


def test_replacing_an_undated_sheet_means_the_last_import_of_its_name(bring, folder):
    bring("Ann,Bob\n5,7")
    bring("Ann,Bob\n6,1")
    bring("Ann,Bob\n6,2", "--replace")
    assert history(folder) == {"1": {"Ann": 5, "Bob": 7}, "2": {"Ann": 6, "Bob": 2}}


def test_correcting_a_sheet_that_was_already_here_replaces_no_other(bring, folder):
    bring("Ann,Bob,Cy\n5,7,1", name="other.csv")
    bring("Ann,Bob\n6,1")
    assert "already game 1" in bring("Ann,Bob,Cy\n5,7,1")
    bring("Ann,Bob,Cy\n5,7,1", "--replace", "--column", "Cy=skip")
    assert history(folder)["2"] == {"Ann": 6, "Bob": 1}


def test_a_new_night_is_added_though_a_game_that_has_gone_is_kept(bring, folder):
    bring(SEASON)
    play.enter(folder, "note mended", "1")
    bring(SEASON.replace("2026-01-02,10,3", "2026-01-01,6,6"), "--replace")
    assert len(folder.listings()) == 4


@pytest.mark.parametrize("together", [False, True])
def test_replacing_one_worksheet_leaves_the_others_alone(cli, folder, tmp_path, together):
    def save(may):
        pages = {"April": [["Ann", "Bob"], [1, 0]], "May": [["Ann", "Bob"], [0, 1], may]}
        (tmp_path / "book.xlsx").write_bytes(workbook(**pages))

    save([0, 1])
    for options in [""] if together else ["--worksheet April", "--replace --worksheet May"]:
        cli(f"import {options}", tmp_path / "book.xlsx")
    save([1, 1])
    cli("import --replace --worksheet may", tmp_path / "book.xlsx")
    assert history(folder) == {"1": {"Ann": 1, "Bob": 0}, "2": {"Ann": 1, "Bob": 2}}


@pytest.mark.parametrize("change", ["edit", "rename"])
def test_a_sheet_that_looks_like_a_correction_names_the_nearest_game(cli, folder, change):
    for first in "+b", "+a c", "+c":
        stored_game(folder, first, "+a", "+a", rounds=3)
    sheet = cli("export --format csv --game 2").out
    if change == "edit":
        play.enter(folder, "undo", "2")
        play.enter(folder, "+a b", "2")
        sheet = sheet.replace("3,Bob,1,0,0", "3,Bob,1,0,1").replace(",3,0,1", ",3,0,2")
    else:
        cli("rename Ann Annie")
    assert "If they are one game: scorekeeper delete 2\n" in cli("import -", stdin=sheet).out


def test_an_export_is_known_by_its_identity_whatever_its_date(cli, folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    stored_game(folder, "+a", day=date(2026, 11, 6))
    (tmp_path / "game.txt").write_text(cli("export").out.replace("2026-11-06", "2026-11-05"))
    play.enter(folder, "+b")
    follow(cli, cli("import game.txt").out, "date is right")
    [listing] = folder.listings()
    assert (listing.day, folder.load().game.revision) == ("2026-11-05", 2)


@pytest.mark.parametrize(("form", "command"), [("text", "import -"), ("csv", "import --restore -")])
def test_a_deleted_game_comes_back_from_its_export_and_says_so(cli, folder, form, command):
    stored_game(folder, "+a", rounds=1)
    export = cli("export --format", form).out
    cli("delete 1 --yes")
    assert "had been deleted here, and is back as game 2" in cli(command, stdin=export).out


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


def test_an_imported_game_that_was_changed_here_is_not_overwritten_by_a_later_stage(cli, folder):
    record = "players: Ann, Bob\ndate: 2026-01-02\n+ann\n"
    cli("import -", stdin=record)
    cli("turn +bob")
    cli("import -", stdin=f"{record}+bob\n+ann\n")
    assert folder.load("1").game.totals == {"Ann": 1, "Bob": 1}
