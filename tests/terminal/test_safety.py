"""What the program must not do to the computer, or to the history, unasked."""

import stat
import sys

import pytest

from tests.playing import stored_game
from tests.terminal.screen import Terminal

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other permissions.")


@pytest.mark.parametrize("shell", ["powershell", "pwsh"])
def test_completion_runs_nothing_in_powershell(cli, monkeypatch, shell):
    monkeypatch.setattr("shellingham.detect_shell", lambda: (shell, shell))
    monkeypatch.setattr("subprocess.run", pytest.fail)
    assert "--show-completion" in cli("--install-completion", code=1).err


@posix_only
def test_a_new_data_folder_is_private_and_a_replaced_file_keeps_its_mode(cli, home, tmp_path):
    cli("new Ann Bob")
    assert stat.S_IMODE(home.stat().st_mode) == 0o700
    for mode in 0o600, 0o664:
        (file := tmp_path / "game.txt").touch()
        file.chmod(mode)
        cli("export --force -o", file)
        assert stat.S_IMODE(file.stat().st_mode) == mode


@posix_only
def test_a_home_of_no_such_user(cli, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_HOME", "~cards")
    assert "~/cards" in cli("new Ann Bob", code=1).err


def test_bare_cards_say_that_nothing_was_recorded(cli):
    assert "Nothing was recorded" in cli("8h 10h").out
    assert "recorded" not in cli("check 8h 10h").out


def test_a_merge_asks_first_and_can_be_taken_back_from_its_copies(cli, folder):
    stored_game(folder, players="Ann Bob")
    stored = stored_game(folder, players="Anne Cy")
    for answer, names in ("n", ["Anne", "Cy"]), ("y", ["Ann", "Cy"]):
        terminal = Terminal("rename", "Anne", "Ann")
        terminal.shows("one person?")
        terminal.press(f"{answer}\r")
        terminal.exit_code()
        assert folder.load().game.names == names
    cli("delete 2 --yes")
    cli("import", folder.replaced / stored.file_name)
    assert folder.load("3").game.names == ["Anne", "Cy"]
