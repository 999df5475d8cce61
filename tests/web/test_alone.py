"""The app on a phone alone: offline, killed, in two tabs, upgraded, and copied out and in."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from scorekeeper.web.alone.building import build_site, write_site
from scorekeeper.web.alone.pyodide_files import read_pyodide
from tests.playing import stored_game
from tests.web.site import IS_COMPILED, PATH, Host, saved_copy
from tests.web.test_bids import answer
from tests.web.test_both_doors import start

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]


def test_a_night_with_no_network_goes_into_the_terminal_once(handset, host, cli, tmp_path):
    phone = handset.ready(host.link)
    phone.shows("#waiting", "Home Screen")
    while not phone.page.evaluate(IS_COMPILED):
        phone.pause(0.5)
    host.stop()
    handset.close()

    phone = handset.ready(host.link)
    start(phone, "Red Dog", "Ann, Bob", finish="1")
    phone.tap("Ann: Match", "Bob: No match")
    phone.shows("#headline", "Ann wins")
    start(phone, "Spades", "Ann, Bob, Cy, Dee", finish="50")
    answer(phone, Ann=3, Bob=5)
    phone.shows("#question", "Cy")
    cli("import", saved_copy(phone, tmp_path / "early.json"))
    phone.tap("Undo")
    answer(phone, Bob=4, Cy=2, Dee=3)
    phone.shows("#question", "took")
    answer(phone, Ann=7, Bob=6)
    phone.shows("#headline", "Ann & Cy win")

    copy = saved_copy(phone, tmp_path / "late.json")
    assert "1 brought forward" in cli("import", copy).out
    assert "2 already here" in cli("import", copy).out
    assert len(cli("games --json").json) == 2
    totals = {
        row["name"]: row["total"] for row in cli("standings --game 2 --json").json["standings"]
    }
    assert totals == {"Ann & Cy": 52, "Bob & Dee": -70}


def test_a_kill_loses_nothing_that_was_answered(handset, host):
    phone = handset.ready(host.link)
    start(phone, "Red Dog", "Ann, Bob")
    for number in 1, 2, 3:
        phone.fill("Any other entry", "+ann")
        phone.tap("Enter")
        phone.shows("#heading", f"round {number + 1}")
        handset.kill()
        phone = handset.ready(host.link)
        state = "import('./connection.js').then(({ get }) => get('state'))"
        assert phone.page.evaluate(state)["revision"] == number
        phone.shows("#heading", f"round {number + 1}")


def test_the_last_board_takes_taps_before_python_has_started(visit, host):
    phone = visit(host.link)
    start(phone, "Red Dog", "Ann, Bob")
    hold_back = "const send = Worker.prototype.postMessage; window.held = [];"
    hold_back += "Worker.prototype.postMessage = function (...all) { held.push([this, all]); };"
    hold_back += "window.release = () => { Worker.prototype.postMessage = send;"
    hold_back += "for (const [worker, all] of held) worker.postMessage(...all); };"
    phone.page.add_init_script(hold_back)
    phone.page.reload()
    phone.tap("Ann: Match")
    expect(phone.page.locator("#news")).to_contain_text("starting up", timeout=700)
    phone.tap("Bob: Match")
    phone.shows("#heading", "round 1")
    phone.page.evaluate("release()")
    phone.shows("#heading", "round 2")


def test_a_second_tab_stands_back_until_it_takes_over(handset, host):
    first = handset.ready(host.link)
    start(first, "Red Dog", "Ann, Bob")
    first.tap("Ann: Match")
    first.shows("#headline", "Bob")
    second = handset.open(f"{host.link}index.html")
    second.shows("#stopped", "another tab")
    second.tap("Keep it here", "Bob: Match")
    second.shows("#heading", "round 2")
    first.shows("#stopped", "another tab")


def test_a_tab_that_has_been_overtaken_cannot_save(visit, host):
    phone = visit(host.link)
    start(phone, "Red Dog", "Ann, Bob")
    another = "import('./database.js').then(async (each) => (await each.openDatabase()).load())"
    phone.page.evaluate(f"{another}.then(() => 1)")
    phone.tap("Ann: Match")
    phone.asks("kept in another tab")


def test_an_entry_that_cannot_be_saved_is_refused_and_leaves_no_trace(visit, host):
    phone = visit(host.link)
    start(phone, "Red Dog", "Ann, Bob")
    [worker] = phone.page.workers
    full = "self.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = () => {"
    worker.evaluate(f"() => {{ {full} throw new DOMException('', 'QuotaExceededError'); }}; }}")
    phone.tap("Ann: Match")
    phone.asks("Not saved: the phone's storage is full")
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    phone.tap("OK", "Ann: No match")
    phone.shows("#headline", "Bob to play")
    expect(phone.page.locator("#standings .total")).to_have_text(["0", "0"])


def test_forbidden_storage_is_said_plainly(browser, built_site, tmp_path):
    root = shutil.copytree(built_site, tmp_path / "host")
    database = root / PATH / "database.js"
    forbid = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
    database.write_text(forbid + database.read_text())
    host = Host(root)
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(host.link)
        expect(page.locator("#stopped")).to_contain_text("Allow site data", timeout=90_000)
    host.stop()


def test_a_new_version_is_fetched_whole_and_used_from_the_next_start(handset, built_site, tmp_path):
    folder = shutil.copytree(built_site, tmp_path / "host") / PATH
    host, pyodide = Host(tmp_path / "host"), read_pyodide(folder / "pyodide")
    phone = handset.ready(host.link)
    start(phone, "Red Dog", "Ann, Bob")
    version = "fetch('pyodide/version').then((answer) => answer.ok, () => false)"
    look_for_one = """async () => {
      const app = await navigator.serviceWorker.ready;
      await app.update();
      while (app.installing) await new Promise((resolve) => setTimeout(resolve, 100));
      return Boolean(app.waiting);
    }"""

    write_site(folder, build_site(pyodide | {"version": b"2"}))
    (folder / "main.js").write_text("// cut short")
    assert not phone.page.evaluate(look_for_one)
    write_site(folder, build_site(pyodide | {"version": b"2"}))
    assert phone.page.evaluate(look_for_one)
    host.stop()
    phone.tap("Ann: Match")
    phone.shows("#headline", "Bob to play")
    assert not phone.page.evaluate(version)

    phone.page.reload()
    phone.tap("Bob: Match")
    phone.shows("#heading", "round 2")
    assert phone.page.evaluate(version)
    assert len(phone.page.evaluate("caches.keys()")) == 1


def test_a_computer_s_games_are_opened_renamed_and_deleted(visit, host, cli, folder, tmp_path):
    stored_game(folder, "+a", rounds=1)
    stored_game(folder, "+anne", players="Anne Dee", rounds=1)
    cli("export --all -o", tmp_path / "all.json")
    phone = visit(host.link)
    for said in "2 added", "2 already here":
        phone.tap("Open a copy")
        phone.page.get_by_label("File").set_input_files(tmp_path / "all.json")
        phone.asks(said)
        phone.tap("OK", "Menu")
    phone.shows("#headline", "Anne wins")
    phone.tap("Rename a player")
    phone.choose("Player", "Anne")
    phone.fill("New name", "Dee")
    phone.tap("Rename", "OK")
    expect(phone.page.get_by_label("New name")).to_have_value("Dee")
    phone.fill("New name", "Ann")
    phone.tap("Rename", "Yes", "OK", "Menu", "Champion")
    phone.choose("When", "this year")
    phone.shows("#menu", "Ann: 2 of 2")
    phone.tap("Close", "Menu", "Delete a game")
    phone.page.locator("#menu").get_by_role("button", name="Game 1").click()
    phone.tap("Delete it", "OK")
    games = json.loads(saved_copy(phone, tmp_path / "copy.json").read_bytes())
    assert [each["players"] for each in games] == [["Ann", "Dee"]]
