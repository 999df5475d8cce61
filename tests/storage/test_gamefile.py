import json
import os
import sys
from dataclasses import dataclass
from datetime import date
from types import SimpleNamespace

import pytest
from hypothesis import given
from tinydb import TinyDB

from scorekeeper.game.table.log import Entry, Player
from scorekeeper.storage import atomic
from scorekeeper.storage.format import VERSION, Metadata
from scorekeeper.storage.gamefile import GameFile, StorageError
from tests.playing import files_in, stored_game
from tests.strategies import eventful_games


@given(game=eventful_games())
def test_a_stored_game_loads_back_equal(folder, game):
    with folder.locked():
        stored = folder.add(game, Metadata(date(2026, 1, 2), "x", "somewhere", "a.json", {0: "r"}))
    assert folder.load(stored.id) == stored


def test_plain_tinydb_can_read_a_game(folder):
    stored_game(folder, "8H 10H")
    with TinyDB(folder.open(folder.find()).path, access_mode="r") as db:
        assert db.table("log").get(doc_id=1)["card"] == "10H"


def test_a_write_is_synced_before_and_after_it_replaces_the_file(folder, monkeypatch):
    stored = stored_game(folder)
    file, on_disk = folder.open(folder.find()), []
    monkeypatch.setattr(
        "scorekeeper.storage.atomic._sync",
        lambda _: on_disk.append(GameFile(file.path, "1").read().day.year),
    )
    file.write(stored.game, stored.metadata._replace(day=date(1999, 1, 1)))
    assert on_disk == [stored.day.year, 1999][: 1 if sys.platform == "win32" else 2]


def test_on_a_mac_the_drive_is_asked_to_flush(folder, monkeypatch):
    stored, asked = stored_game(folder), []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr("scorekeeper.storage.atomic.sys", SimpleNamespace(platform="darwin"))
    folder.open(folder.find()).write(stored.game, stored.metadata)
    assert set(asked) == {51}


def test_a_stricter_rule_locks_nobody_out(folder, monkeypatch):
    stored = stored_game(folder, "join Cy", "leave Ann", "+b", players="Ann Bob")
    for name, value in {"FEWEST_PLAYERS": 3, "MOST_ROUNDS": 5}.items():
        monkeypatch.setattr(f"scorekeeper.game.rules.declared.{name}", value)
    assert folder.load() == stored


def test_a_fault_in_replay_is_not_blamed_on_the_file(folder, monkeypatch):
    stored_game(folder, "hit")
    monkeypatch.setattr("scorekeeper.game.table.replay.work_out_rounds", lambda *_: None.rounds)
    with pytest.raises(AttributeError):
        folder.load()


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
    "newer": lambda data: data.replace(b'"format": %d' % VERSION, b'"format": 99'),
    "nobody in the game": lambda data: data.replace(b'"player": "Ann"', b'"player": "Zed"'),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_named_and_never_overwritten(cli, folder, kind):
    stored_game(folder, "8H 10H", "+b")
    path = folder.open(folder.find()).path
    path.write_bytes(DAMAGE[kind](path.read_bytes()))
    before = files_in(folder.path)
    for command in "turn hit", "undo", "standings", "export", "rematch", "resume 1":
        error = cli(command, code=1).err
        assert str(path) in error
        assert ("newer" if kind == "newer" else "damaged") in error
    assert files_in(folder.path) == before

    cli("new Ann Bob")
    listed = cli("games --json")
    assert ([game["id"] for game in listed.json], str(path) in listed.err) == (["2"], True)
    assert path.read_bytes() == before[path]


@dataclass(frozen=True)
class Fined(Entry):
    """As a new kind of entry might be."""

    kind = "fined"
    who: tuple[Player, ...]
    amount: int
    weight: float = 1.0

    def write(self, sheet):
        pass


del Entry.kinds["fined"]


def append(folder, entry):
    file = folder.open(folder.find())
    stored = file.read()
    file.append(stored._replace(game=stored.game.after(entry)))


def test_a_new_kind_of_entry_is_stored_and_renamed_by_its_types(folder, monkeypatch):
    monkeypatch.setitem(Entry.kinds, "fined", Fined)
    stored_game(folder)
    append(folder, Fined(("Bob",), -5))
    assert folder.load().game.renamed({"Bob": "Rob"}).log == (Fined(("Rob",), -5),)


@pytest.mark.parametrize("entry", [Fined(("Zed",), 1), Fined((), 1, weight=2)])
def test_nothing_is_saved_that_would_not_read_back(folder, monkeypatch, entry):
    monkeypatch.setitem(Entry.kinds, "fined", Fined)
    stored = stored_game(folder)
    with pytest.raises(StorageError, match="read back"):
        append(folder, entry)
    with pytest.raises(StorageError, match="read back"):
        folder.open(folder.find()).write(stored.game.after(entry), stored.metadata)
    assert folder.load() == stored


def test_a_rule_that_a_file_lacks_takes_its_default(folder):
    stored = stored_game(folder, "hit")
    path = folder.games / stored.file_name
    tables = json.loads(path.read_bytes())
    del tables["game"]["1"]["lowest_wins"]
    path.write_text(json.dumps(tables))
    assert folder.load() == stored


def test_a_file_is_written_out_before_it_is_synced(tmp_path, monkeypatch):
    sizes = []
    monkeypatch.setattr(atomic, "_sync", lambda file: sizes.append(os.fstat(file).st_size))
    atomic.write_atomically(tmp_path / "game", b"12345")
    assert sizes[0] == 5
