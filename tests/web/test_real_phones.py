"""What a real phone or host does to the app, each by a stand-in."""

import shutil

import pytest
from playwright.sync_api import expect

from scorekeeper.web.alone.building import build_site, write_site
from scorekeeper.web.alone.pyodide_files import read_pyodide
from tests.web.devices import Phone
from tests.web.site import IS_COMPILED, PATH, Host, saved_copy
from tests.web.test_both_doors import start

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]

NOTE_THE_CONNECTION = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...all) {
    self.connection = this;
    return transaction.apply(this, all);
  };
}"""


@pytest.fixture
def playing(visit, host):
    phone = visit(host.link)
    start(phone, "Red Dog", "Ann, Bob")
    return phone


@pytest.fixture
def own_copy(built_site, tmp_path):
    """The root of a host whose files the test may change."""
    return shutil.copytree(built_site, tmp_path / "host")


def until_it_is_kept(phone):
    for _ in range(120):
        if phone.page.evaluate(IS_COMPILED):
            return
        phone.pause(0.5)
    pytest.fail("The app was never kept.")


def test_pyodide_has_its_guard_for_ios(built_site):
    for name in "pyodide.mjs", "pyodide.asm.mjs":
        source = (built_site / PATH / "pyodide" / name).read_text("utf-8")
        assert "iPad|iPhone" in source
        assert "navigator.maxTouchPoints>1" in source


def test_the_guard_knows_an_ipad_that_says_it_is_a_mac(browser, host):
    with browser.new_context() as context:
        touch = "Object.defineProperty(Navigator.prototype, 'maxTouchPoints', { get: () => 5 })"
        context.add_init_script(touch)
        page = context.new_page()
        page.goto(host.link)
        page.wait_for_selector("html.keeping", timeout=90_000)
        assert page.workers[0].evaluate("navigator.maxTouchPoints") == 5


def test_it_starts_on_the_path_that_an_iphone_takes(visit, host):
    phone = visit(host.link, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X)")
    start(phone, "Red Dog", "Ann, Bob")


def test_a_connection_that_was_closed_is_opened_again(playing):
    [worker] = playing.page.workers
    worker.evaluate(NOTE_THE_CONNECTION)
    playing.tap("Ann: Match")
    playing.shows("#headline", "Bob to play")
    worker.evaluate("connection.close()")
    playing.tap("Bob: Match")
    playing.shows("#heading", "round 2")


def test_games_that_were_cleared_are_said_to_be_and_can_be_restored(playing, host, tmp_path):
    start(playing, "Hearts", "Cy, Dee")
    playing.tap("Menu", "Earlier games")
    playing.page.get_by_role("button", name="Game 1:").click()
    playing.shows("#headline", "Ann to play")
    copy = saved_copy(playing, tmp_path / "copy.json")
    origin = host.link.removesuffix(f"/{PATH}/")
    settings = playing.page.context.new_cdp_session(playing.page)
    settings.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})

    playing.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    playing.asks("has cleared the app's games")
    playing.tap("OK", "Open a copy")
    playing.page.get_by_label("File").set_input_files(copy)
    playing.asks("2 added")
    playing.shows("#headline", "Ann to play")


def test_a_full_phone_still_shows_its_games_and_saves_a_copy(browser, own_copy, tmp_path):
    host, database = Host(own_copy), own_copy / PATH / "database.js"
    with browser.new_context(service_workers="block") as context:
        phone = Phone(context.new_page())
        phone.page.goto(host.link)
        phone.page.wait_for_selector("html.keeping", timeout=90_000)
        start(phone, "Red Dog", "Ann, Bob")
        full = "throw new DOMException('', 'QuotaExceededError');"
        database.write_text(
            f"IDBObjectStore.prototype.put = () => {{ {full} }};{database.read_text()}"
        )
        context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
        phone.page.reload()
        assert '"Ann"' in saved_copy(phone, tmp_path / "copy.json").read_text()
        phone.tap("Ann: Match")
        phone.asks("storage is full")
    host.stop()


def test_turns_that_were_saved_before_a_crash_are_not_called_lost(playing):
    note_the_longest = """() => {
      const { setItem } = Storage.prototype;
      window.longest = ["", ""];
      Storage.prototype.setItem = function (key, value) {
        if (key.endsWith("outbox") && value.length > longest[1].length) longest = [key, value];
        setItem.call(this, key, value);
      };
      for (const key of [0, 1, 2]) {
        document.querySelector("#line").value = "hit";
        document.querySelector("#typed").requestSubmit();
      }
    }"""
    playing.page.evaluate(note_the_longest)
    playing.shows("#last-entry", "(round 2)")
    # A crash loses the last seconds of localStorage, and none of IndexedDB.
    playing.page.evaluate("localStorage.setItem(...longest)")
    assert playing.page.evaluate("JSON.parse(longest[1]).length") == 3
    playing.page.reload()
    playing.tap("Menu", "Earlier games", "Close", "Ann: No match")
    playing.shows("#last-entry", "Ann: miss (round 2)")
    expect(playing.page.locator("#notice")).to_be_hidden()


def test_the_type_of_the_webassembly_does_not_matter(visit, built_site):
    host = Host(built_site, types={"wasm": "application/octet-stream"})
    start(visit(host.link), "Red Dog", "Ann, Bob")
    host.stop()


@pytest.mark.parametrize("ending", [".wasm", "pyodide.asm.mjs", "python_stdlib.zip"])
def test_a_first_download_that_is_cut_ends_in_a_key_to_try_again(handset, host, ending):
    host.cut_short(ending)
    phone = handset.open(host.link)
    expect(phone.key("Try again")).to_be_visible(timeout=60_000)
    host.cut_short()
    phone.key("Try again").click()
    phone.page.wait_for_selector("html.keeping", timeout=90_000)


def test_a_parent_site_s_update_is_left_waiting(handset, own_copy):
    (own_copy / "club/index.html").write_text("The club")
    (theirs := own_copy / "club/theirs.js").write_text("// 1")
    host = Host(own_copy)
    club = handset.open(host.link.removesuffix("red-dog/")).page
    club.evaluate("navigator.serviceWorker.register('theirs.js').then(() => 1)")
    club.evaluate("navigator.serviceWorker.ready.then(() => 1)")
    club.reload()
    theirs.write_text("// 2")
    club.evaluate(
        "async () => { await (window.app = await navigator.serviceWorker.ready).update() }"
    )
    club.wait_for_function("app.waiting")
    until_it_is_kept(handset.ready(host.link))
    host.stop()


def test_an_update_that_never_takes_over_is_not_waited_for(handset, own_copy):
    host, folder = Host(own_copy), own_copy / PATH
    phone = handset.ready(host.link)
    files = build_site(read_pyodide(folder / "pyodide"))
    files["service-worker.js"] = files["service-worker.js"].replace(b"self.skipWaiting()", b"0")
    write_site(folder, files)
    phone.page.evaluate(
        "async () => { await (window.app = await navigator.serviceWorker.ready).update() }"
    )
    phone.page.wait_for_function("() => app.waiting")
    phone.page.reload()
    phone.page.wait_for_selector("html.keeping", timeout=90_000)
    host.stop()


def test_a_cache_that_a_neighbour_deleted_is_filled_again(handset, host):
    phone = handset.ready(host.link)
    until_it_is_kept(phone)
    phone.page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    phone.page.reload()
    until_it_is_kept(phone)
    host.stop()
    handset.close()
    start(handset.ready(host.link), "Red Dog", "Ann, Bob")


def test_another_page_s_put_reaches_the_host(handset, host):
    page = handset.ready(host.link).page
    put = "fetch('notes', { method: 'PUT', body: 'x' }).then(({ status }) => status)"
    assert page.evaluate(put) == 501


@pytest.mark.parametrize(("fault", "said"), [("", "handed over"), ("AbortError", "not shared")])
def test_a_copy_is_shared_as_text_and_never_in_silence(playing, cli, fault, said):
    as_android_does = """(fault) => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        window.shared = await file.text();
        const name = fault || (file.type !== "text/plain" && "NotAllowedError");
        if (name) throw new DOMException("", name);
      };
    }"""
    playing.page.evaluate(as_android_does, fault)
    playing.tap("Menu", "Save a copy", "Share it")
    playing.asks(said)
    assert "1 new" in cli("import -", stdin=playing.page.evaluate("shared")).out
