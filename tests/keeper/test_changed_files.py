import shlex

import pytest

from scorekeeper.keeper import play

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
    assert "is now game 4" in cli("import", folder.replaced).out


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
    assert "goes by the file's name" in cli("import --replace -", stdin="A,B\n1,0", code=2).err
