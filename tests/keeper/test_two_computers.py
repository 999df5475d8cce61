import shutil

import pytest

from scorekeeper.keeper import play
from scorekeeper.storage.folder import Folder
from tests.playing import files_in, stored_game


@pytest.fixture
def theirs(folder, tmp_path):
    """Another computer, with a copy of our game."""
    stored_game(folder, "+a", "join Dee", "+b", "+a d")
    return Folder(shutil.copytree(folder.path, tmp_path / "theirs"))


def test_what_is_new_is_added_and_what_was_played_on_is_brought_forward(cli, folder, theirs):
    play.enter(theirs, "+c")
    stored_game(theirs, "hit")
    before = files_in(theirs.path)
    assert "1 added, 1 brought forward" in cli("import", theirs.path).out
    assert (folder.load("1").game, files_in(theirs.path)) == (theirs.load("1").game, before)
    assert "0 added, 2 already here" in cli("import", theirs.path).out


def test_two_games_that_were_played_alike_are_still_two(cli, folder, tmp_path):
    for each in folder, Folder(tmp_path / "theirs"):
        stored_game(each, "+a", rounds=1)
    assert "is now game 2" in cli("import", tmp_path / "theirs").out


def test_an_older_copy_changes_nothing(cli, folder, theirs):
    ours = play.enter(folder, "+c").stored
    cli("rename Ann Annie")
    assert "already game 1" in cli("import", theirs.games / ours.file_name).out


def test_copies_that_have_diverged_are_both_kept_once(cli, folder, theirs):
    play.enter(folder, "+a")
    play.enter(theirs, "+c")
    assert "diverged from game 1" in cli("import", theirs.path).out
    assert "already game 2" in cli("import", theirs.path).out
    assert [folder.load(each).game.totals["Cy"] for each in "12"] == [0, 1]


@pytest.mark.parametrize("ending", ["txt", "csv", "xlsx", "json"])
def test_an_export_of_a_game_that_is_here_adds_nothing(cli, folder, theirs, tmp_path, ending):
    cli("export -o", tmp_path / f"ours.{ending}")
    for line in "+c", "fix 1 +b":
        assert "already game 1" in cli("import", tmp_path / f"ours.{ending}").out
        play.enter(folder, line)


def test_a_game_that_came_as_a_sheet_is_known_when_it_comes_whole(cli, theirs):
    sheet = cli("export --format csv").out
    cli("delete 1 --yes")
    cli("import -", stdin=sheet)
    assert "already game 2" in cli("import", theirs.path).out


def test_a_later_export_is_added_with_a_word_about_its_likeness(cli, theirs):
    assert "much like game 1" in cli("import -", stdin=cli("export").out + "+c").out


def test_a_conflicted_copy_is_reported_until_it_is_brought_in(cli, folder, theirs):
    later = play.enter(theirs, "+c").stored
    stray = later.file_name.replace(".json", " (conflicted copy).json")
    shutil.copy(theirs.games / later.file_name, folder.games / stray)
    assert f'scorekeeper import "{folder.path}"' in cli("standings").err
    cli("import", folder.path)
    assert (cli("standings").err, folder.load().game) == ("", later.game)


def test_folders_copied_together(cli, folder, tmp_path):
    theirs = Folder(tmp_path / "theirs")
    stored_game(folder, "+a")
    stored_game(theirs, "+b", day=folder.load().day.replace(year=2001, day=1))
    shutil.copytree(theirs.games, folder.games, dirs_exist_ok=True)
    renamed = cli("rename Ann Zed")
    assert ("in 2 games" in renamed.out, "share an id (1)" in renamed.err) == (True, True)
    assert "both have the id 1" in cli("standings --game 1", code=2).err
    cli("import", folder.path)
    assert [folder.load(each).game.leaders for each in "12"] == [("Bob",), ("Zed",)]
    assert folder.load().id == "2"
