import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from tinydb import TinyDB

from scorekeeper.storage.gamefile import GameFile
from scorekeeper.terminal.app import run
from tests.playing import files_in, stored_game
from tests.strategies import eventful_games

FORMAT_1 = Path(__file__).with_name("format-1")


@given(game=eventful_games())
def test_a_stored_game_loads_back_equal(history, game):
    with history.locked():
        stored = history.add(game, date(2026, 1, 2), "somewhere")
    assert history.load(stored.id) == stored


def test_the_frozen_folder_of_format_1_opens_whole(cli, home):
    """Never edit that folder: it stands for everybody's stored games."""
    shutil.copytree(FORMAT_1 / "home", home)
    expected = json.loads((FORMAT_1 / "export.json").read_bytes())
    exported = cli("export --format json").json
    assert {key: exported[key] for key in expected} == expected
    assert "Redone: end" in cli("redo").out
    assert "already game 1" in cli("import", FORMAT_1 / "imported.csv").out


def test_plain_tinydb_can_read_a_game(history):
    stored_game(history, "8H 10H")
    with TinyDB(history.open(history.find()).path, access_mode="r") as db:
        assert db.table("log").get(doc_id=1)["card"] == "10H"


def test_a_write_is_synced_before_and_after_it_replaces_the_file(history, monkeypatch):
    stored = stored_game(history)
    file, on_disk = history.open(history.find()), []
    monkeypatch.setattr(
        "os.fsync", lambda _: on_disk.append(GameFile(file.path, "1").read().day.year)
    )
    file.write(stored.game, date(1999, 1, 1), None)
    assert on_disk == [stored.day.year, 1999]


DAMAGE = {
    "empty": lambda data: b"",
    "truncated": lambda data: data[:-20],
    "zeroed": lambda data: bytes(len(data)),
    "a list": lambda data: b"[1]",
    "a new database": lambda data: b"{}",
    "nested": lambda data: b"[" * 100_000,
    "a gap in the log": lambda data: data.replace(b'"2": {', b'"3": {'),
    "no such card": lambda data: data.replace(b"10H", b"11H"),
    "no such dealer": lambda data: data.replace(b'"dealer": "Cy"', b'"dealer": "Zed"'),
    "no such entry": lambda data: data.replace(b'"scored"', b'"bet"'),
    "newer": lambda data: data.replace(b'"format": 1', b'"format": 2'),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_named_and_never_overwritten(cli, history, kind):
    stored_game(history, "8H 10H", "+b")
    path = history.open(history.find()).path
    path.write_bytes(DAMAGE[kind](path.read_bytes()))
    before = files_in(history.folder)
    for command in "turn hit", "undo", "standings", "export", "rematch", "resume 1":
        error = cli(command, code=1).err
        assert str(path) in error
        assert ("newer" if kind == "newer" else "damaged") in error
    assert files_in(history.folder) == before

    cli("new Ann Bob")
    listed = cli("games --json")
    assert ([game["id"] for game in listed.json], str(path) in listed.err) == (["2"], True)
    assert path.read_bytes() == before[path]


def _with_one_value_replaced(document, value):
    for key, inner in list(document.items() if isinstance(document, dict) else enumerate(document)):
        document[key] = value
        yield
        document[key] = inner
        if isinstance(inner, dict | list):
            yield from _with_one_value_replaced(inner, value)


@pytest.mark.parametrize("value", [None, 0, 99, "Zed", [], {}], ids=repr)
def test_no_wrong_value_in_a_file_ends_in_a_traceback(home, value):
    shutil.copytree(FORMAT_1 / "home", home)
    path = home / "games" / (home / "current").read_text().strip()
    document, codes = json.loads(path.read_bytes()), set()
    for _ in _with_one_value_replaced(document, value):
        path.write_text(json.dumps(document))
        codes |= {run(command) for command in (["sheet"], ["undo"])}
    assert 1 in codes
    assert codes <= {0, 1}
