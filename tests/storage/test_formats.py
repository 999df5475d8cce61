"""Never edit a format's folder: it stands for everybody's stored games."""

import json
import re
import shutil
from pathlib import Path

import pytest

from scorekeeper.storage.format import VERSION
from scorekeeper.terminal.app import run
from tests.playing import files_in, stored_game

FROZEN = sorted(Path(__file__).parent.glob("format-*"))


def test_every_format_has_a_frozen_folder():
    assert [path.name for path in FROZEN] == [f"format-{each + 1}" for each in range(VERSION)]


def holds(found, expected, key=""):
    """Whether it has all that was expected. Keys may be added, and so may rules and headings."""
    if isinstance(expected, dict):
        return all(holds(found[key], value, key) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    if key in ("record", "rules"):
        parts = iter(re.split("\n|, |: ", found))
        return all(part in parts for part in re.split("\n|, |: ", expected))
    return found == expected


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda path: path.name)
def test_a_frozen_folder_opens_whole_and_unchanged(cli, home, frozen):
    shutil.copytree(frozen / "home", home)
    before, expected = files_in(home), json.loads((frozen / "export.json").read_bytes())
    everything = ["--all"] if isinstance(expected, list) else []
    assert holds(cli("export --format json", *everything).json, expected)
    assert files_in(home) == before
    assert "already game 1" in cli("import", frozen / "imported.csv").out
    assert "Redone: end" in cli("redo").out


def test_a_game_of_format_1_takes_new_entries_and_keeps_its_identity(cli, home, folder):
    shutil.copytree(FROZEN[0] / "home", home)
    before = folder.load()
    cli("note on we go")
    after = folder.load()
    kept = after.metadata._replace(made={})
    assert (kept, after.game.rounds) == (before.metadata, before.game.rounds)
    assert f'"format": {VERSION}' in (folder.games / after.file_name).read_text()
    assert "0 new, 2 already here" in cli("import", FROZEN[0] / "home").out


def test_a_game_of_format_1_keeps_the_dealers_that_it_had(cli, home):
    header = {"format": 1, "date": "2026-01-02", "source": None, "dealer": "Ann", "cards": 5}
    header |= {"players": ["Ann", "Bob", "Cy", "Dee"], "rounds": 10, "to": None}
    header |= {"scoring": "simple", "tiebreak": "none"}
    log = [
        {"entry": "scored", "round": 1, "points": dict.fromkeys(header["players"], 0)},
        {"entry": "turn", "round": 2, "player": "Cy", "hit": False},
        {"entry": "leave", "round": 2, "player": "Bob"},
        {"entry": "scored", "round": 2, "points": {"Dee": 0, "Ann": 0}},
        {"entry": "join", "round": 3, "player": "Bob", "after": None},
    ]
    (home / "games").mkdir(parents=True)
    tables = {"game": {1: header}, "log": dict(enumerate(log, 1))}
    (home / "games" / "2026-01-02_1.json").write_text(json.dumps(tables))
    cli("resume 1")
    cli("turn hit")
    assert cli("standings --json").json["dealer"] == "Ann"
    assert cli("replay --json -", stdin=cli("export").out).json["dealer"] == "Ann"


def _with_one_value_replaced(document, value):
    for key, inner in list(document.items() if isinstance(document, dict) else enumerate(document)):
        document[key] = value
        yield
        document[key] = inner
        if isinstance(inner, dict | list):
            yield from _with_one_value_replaced(inner, value)


@pytest.mark.parametrize("value", [None, 0, 99, "Zed", [], {}], ids=repr)
@pytest.mark.parametrize("frozen", FROZEN, ids=lambda path: path.name)
def test_no_wrong_value_in_a_file_ends_in_a_traceback(home, frozen, value):
    shutil.copytree(frozen / "home", home)
    path = home / "games" / (home / "current").read_text().strip()
    document, codes = json.loads(path.read_bytes()), set()
    for _ in _with_one_value_replaced(document, value):
        path.write_text(json.dumps(document))
        codes |= {run(command) for command in (["sheet"], ["undo"])}
    assert 1 in codes
    assert codes <= {0, 1}


def test_a_game_of_format_2_keeps_a_turn_that_was_sat_out(cli, folder):
    stored = stored_game(folder, "hit", "sitout Cy", "back Cy, as in format 2", "miss", "+a")
    path = folder.games / stored.file_name
    older = path.read_text().replace(', "format_2": true', "")
    path.write_text(older.replace(f'"format": {VERSION}', '"format": 2'))
    cli("note on we go")
    assert folder.load().game.points("Cy") == [None, 0, None]
    record = cli("export").out
    for text in record, record.replace(", as in format 2", ""):
        assert cli("replay --json -", stdin=text).json == cli("standings --json").json


@pytest.mark.parametrize(("began", "night"), [("00:30", "2026-12-17"), ("06:00", "2026-12-18")])
def test_a_game_of_format_4_is_dated_by_its_night(cli, home, began, night):
    shutil.copytree(FROZEN[3] / "home", home)
    [path] = (home / "games").glob("2026-12-18_*")
    path.write_text(path.read_text().replace('"began": null', f'"began": "{began}"'))
    for _ in "as it was", "rewritten":
        assert [each["date"] for each in cli("games --json --date", night).json] == [night]
        cli("note on we go --game 1")


@pytest.mark.parametrize(("rules", "rule"), [("Wizard", "deck_of_60"), ("Hearts", "moon")])
def test_a_game_of_format_5_keeps_what_went_by_its_name(cli, folder, tmp_path, rules, rule):
    stored = stored_game(folder, rules=rules)
    path, export = folder.games / stored.file_name, tmp_path / "export.txt"
    older = path.read_text().replace(f', "{rule}": true', "")
    path.write_text(older.replace(f'"format": {VERSION}', '"format": 5'))
    assert folder.load().game.rules.values[rule]
    export.write_text(re.sub(", deck of 60|, taking all is a moon", "", cli("export").out))
    assert "already game 1" in cli("import", export).out
