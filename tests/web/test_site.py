"""Building the app, and what it runs, without a browser."""

import gzip
import json
import re
import subprocess
import sys
from datetime import date

import pytest
from hypothesis import given

from scorekeeper.files.records.writing import write_record
from scorekeeper.keeper import starting
from scorekeeper.storage.folder import Folder
from scorekeeper.storage.format import Metadata
from scorekeeper.web.alone import records
from scorekeeper.web.alone.building import build_site, write_site
from scorekeeper.web.answering import Request, answer
from scorekeeper.web.responses import champion_of
from tests.playing import game_in, stored_game
from tests.strategies import eventful_games
from tests.web.site import PATH


def test_a_folder_that_is_not_a_site_is_left_alone(cli, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "Choose a new folder" in cli("site", tmp_path, code=1).err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_only_an_earlier_site_s_own_files_are_replaced(tmp_path):
    write_site(tmp_path, {"old.js": b"1", "pyodide/old": b"1"})
    (tmp_path / "CNAME").write_text("mine")
    write_site(tmp_path, {"new.js": b"2"})
    names = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert names == {"CNAME", "new.js", "red-dog-site.json"}


def test_with_no_npm_or_the_wrong_pyodide_it_says_what_to_do(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "--pyodide" in cli("site", tmp_path / "app", code=1).err
    (tmp_path / "pyodide.mjs").write_text("another")
    assert "is not that of Pyodide" in cli("site --pyodide", tmp_path, tmp_path / "app", code=1).err
    assert not (tmp_path / "app").exists()


def test_the_app_s_python_needs_nothing_that_is_not_shipped(tmp_path):
    archive = tmp_path / "scorekeeper.zip"
    archive.write_bytes(build_site({})["scorekeeper.zip"])
    script = f"""
import json, sys
sys.path.insert(0, {str(archive)!r})
from scorekeeper.web.alone.in_browser import answer_in_json
def post(route, **body):
    request = {{"method": "POST", "route": route, "body": body}}
    return json.loads(answer_in_json("data", json.dumps(request)))["body"]
post("games", players=["Ann", "Bob"])
print(post("entries", entry="misdael", game="1", revision=0)["offers"])
"""
    done = subprocess.run([sys.executable, "-IS", "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stdout.strip() == b"['misdeal']", done.stderr


@pytest.mark.slow
def test_it_is_at_most_8_mb_gzipped(built_site):
    files = [path for path in (built_site / PATH).rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 8_000_000


def test_a_server_neither_deletes_nor_hands_out_games(folder):
    stored_game(folder)
    assert answer(folder, Request("POST", "delete", body={"game": "1"})).status == 404
    assert answer(folder, Request("GET", "copy")).status == 404


def test_a_large_copy_comes_in_parts_that_can_each_be_imported(folder, monkeypatch):
    for _ in range(3):
        stored_game(folder, "+a")
    [whole] = records.copy_of_everything(folder, {})["files"]
    monkeypatch.setattr(records, "LARGEST_FILE", limit := int(0.8 * len(whole["text"])))
    parts = [each["text"] for each in records.copy_of_everything(folder, {})["files"]]
    assert [len(json.loads(each)) for each in parts] == [2, 1]
    assert max(map(len, parts)) <= limit


@given(eventful_games())
def test_a_record_with_its_undos_reads_back_as_the_same_log(game):
    record = write_record(game, Metadata(date(2026, 1, 2), "a" * 32), with_undos=True)
    assert list(game_in(record).log) == list(game.log)


def post(folder, route, **body):
    return answer(folder, Request("POST", route, body=body), records.ROUTES_ALONE).body


def test_deleting_the_current_game_shows_the_one_before(folder):
    for _ in range(3):
        stored_game(folder)
    starting.resume(folder, "1")
    stored_game(folder)
    assert post(folder, "delete", game="4")["game"] == "1"
    assert post(folder, "delete", game="1")["game"] == "3"


def test_opening_a_copy_leaves_the_current_game_current(folder, tmp_path):
    stored_game(theirs := Folder(tmp_path / "theirs"))
    stored_game(folder, day=date(2020, 1, 2))
    [copy] = records.copy_of_everything(theirs, {})["files"]
    assert post(folder, "open-copy", text=copy["text"])["game"] == "1"


def test_anybody_who_has_played_can_be_renamed(folder, monkeypatch):
    monkeypatch.setattr("scorekeeper.web.responses._RECENT", 1)
    stored_game(folder, players="Zed Ann")
    stored_game(folder, players="Ann Bob")
    assert records.everyone(folder, {}) == {"players": ["Ann", "Bob", "Zed"]}


def test_joint_champions_share_a_place(folder):
    stored_game(folder, "+a b", rounds=1)
    assert [row["place"] for row in champion_of("tonight", folder)["table"]] == [1, 1, 3]


def test_a_site_s_version_follows_its_files_contents():
    first, second = (build_site({"file": data})["service-worker.js"] for data in (b"1", b"2"))
    assert len({re.search(rb'"version": "(\w+)"', each)[1] for each in (first, second)}) == 2


def test_the_licences_themselves_are_shipped():
    licences = build_site({})["licences.txt"].decode()
    assert "Mozilla Public License Version 2.0" in licences
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in licences
    for name in "Emscripten", "musl", "libffi", "expat", "zstd", "mpdecimal", "HACL*", "tinydb":
        assert f"======== {name} " in licences
