import errno
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from scorekeeper.files.loading import read_stored
from scorekeeper.keeper import play
from scorekeeper.keeper.importing import bring_in
from scorekeeper.keeper.planning import Outcome, Source, Wishes
from scorekeeper.shell import command_line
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
    assert "1 new, 1 brought forward" in cli("import", theirs.path).out
    assert (folder.load("1").game, files_in(theirs.path)) == (theirs.load("1").game, before)
    assert "0 new, 2 already here" in cli("import", theirs.path).out


def test_two_games_that_were_played_alike_are_still_two(cli, folder, tmp_path):
    for each in folder, Folder(tmp_path / "theirs"):
        stored_game(each, "+a", rounds=1)
    assert "now game 2" in cli("import", tmp_path / "theirs").out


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
    assert "already game 1" in cli("import", tmp_path / f"ours.{ending}").out
    play.enter(folder, "+c")
    cli("import", tmp_path / f"ours.{ending}", code=0 if ending in ("txt", "json") else 2)
    assert len(folder.listings()) == 1


def test_an_undo_travels_in_a_json_export(cli, folder, theirs, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("SCOREKEEPER_HOME", str(theirs.path))
        cli("undo")
        cli("scored Cy")
        later = cli("export --all --format json").out
    cli("import -", stdin=later)
    assert (len(folder.listings()), folder.load().game) == (1, theirs.load().game)


@pytest.mark.parametrize("form", ["text", "json"])
def test_an_export_merges_as_a_stored_game_does(cli, folder, theirs, monkeypatch, form):
    for line in "hit", "undo", "miss":
        play.enter(folder, line)
    for line in "miss", "hit", "undo", "8h 9h":
        play.enter(theirs, line)
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("SCOREKEEPER_HOME", str(theirs.path))
        later = cli("export --format", form).out
    assert "brings game 1 forward" in cli("import -", stdin=later).out
    assert folder.load().game.in_force == theirs.load().game.in_force
    play.enter(folder, "undo")
    assert "already game 1" in cli("import -", stdin=later).out


def test_a_latecomer_who_was_renamed_on_one_computer(cli, folder, theirs):
    cli("rename Dee Deirdre")
    assert "already game 1" in cli("import", theirs.path).out
    play.enter(theirs, "+d")
    assert "brings game 1 forward" in cli("import", theirs.path).out
    assert folder.load().game.totals["Deirdre"] == 2


def test_a_merge_does_not_bring_back_what_was_deleted(cli, folder, theirs):
    play.enter(folder, "+a")
    wrong = play.enter(theirs, "+c").stored
    cli("rename Ann Annie")
    cli("import", theirs.path)
    cli("delete 2 --yes")
    assert "was deleted here" in cli("import", theirs.path).out
    assert len(folder.listings()) == 1
    assert "Added as game 3" in cli("import", theirs.games / wrong.file_name).out


def test_a_turn_entered_during_a_merge_is_not_overwritten(folder, theirs):
    play.enter(theirs, "+c")
    source = Source("theirs", [read_stored(theirs.games / theirs.load().file_name)])

    def with_a_turn_meanwhile(items, _):
        yield from items
        play.enter(folder, "+b")

    [[done]] = bring_in(folder, [(source, Wishes())], print, with_a_turn_meanwhile)
    assert (done.outcome, folder.load().game.totals["Bob"]) == (Outcome.HELD_BACK, 2)


def test_a_game_that_icloud_has_not_downloaded_is_named_and_litter_is_not(cli, folder, theirs):
    name = folder.load().file_name
    for litter in (
        f".syncthing.{name}.tmp",
        f"~syncthing~{name}.tmp",
        f"{name}\uf03aZone.Identifier",
    ):
        (folder.games / litter).write_text("?")
    assert cli("games").err == ""
    for each in folder, theirs:
        (each.games / name).rename(each.games / f".{name}.icloud")
    assert "Download Now" in cli("games").err
    assert "Download Now" in cli("standings", code=1).err
    assert f"{theirs.games / name}) is in iCloud" in cli("import", theirs.path, code=1).err


@pytest.mark.skipif(sys.platform == "win32", reason="It locks files another way.")
@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP])
def test_a_drive_without_locks_is_refused(cli, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, "No locks available")

    monkeypatch.setattr("fcntl.flock", refuse)
    assert "can't lock files" in cli("new Ann Bob", code=1).err


def test_a_mac_s_games_are_still_found_once_xdg_data_home_is_honoured(monkeypatch, tmp_path):
    monkeypatch.delenv("SCOREKEEPER_HOME")
    monkeypatch.setattr("scorekeeper.storage.location.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "xdg")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert Folder().path == tmp_path / "xdg"
    (older := tmp_path / "Library/Application Support/red-dog-scorekeeper").mkdir(parents=True)
    assert Folder().path == older


def test_a_conflicted_copy_is_reported_until_it_is_brought_in(cli, folder, theirs):
    later = play.enter(theirs, "+c").stored
    stray = later.file_name.replace(".json", " (conflicted copy).json")
    shutil.copy(theirs.games / later.file_name, folder.games / stray)
    assert command_line(["scorekeeper", "import", str(folder.path)]) in cli("standings").err
    cli("import", folder.path)
    assert (cli("standings").err, folder.load().game) == ("", later.game)


def test_folders_copied_together(cli, folder, tmp_path):
    theirs = Folder(tmp_path / "theirs")
    stored_game(folder, "+a")
    stored_game(theirs, "+b")
    shutil.copytree(theirs.games, folder.games, dirs_exist_ok=True)
    renamed = cli("rename Ann Zed")
    assert ("in 2 games" in renamed.out, "share an id (1)" in renamed.err) == (True, True)
    assert "both have the id 1" in cli("standings --game 1", code=2).err
    cli("import", folder.path)
    assert {folder.load(each).game.leaders for each in "12"} == {("Bob",), ("Zed",)}
    assert folder.load().game.leaders == ("Zed",)


def test_restoring_does_not_double_a_game_that_was_corrected(cli, folder, tmp_path):
    sheet = tmp_path / "club.csv"
    sheet.write_text("Date,Ann,Bob\n2026-10-01,5,3")
    cli("import --playing Whist", sheet)
    theirs = shutil.copytree(folder.path, tmp_path / "theirs")
    sheet.write_text("Date,Ann,Bob\n2026-10-01,5,8")
    cli("import --playing Whist --replace", sheet)
    assert "--restore" not in cli("import", theirs).out
    assert "0 new, 1 since corrected here" in cli("import --restore", theirs).out
