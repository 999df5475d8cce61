import httpx
import pytest
from playwright.sync_api import sync_playwright

from scorekeeper.notation.lines import write_entry
from tests.playing import stored_game
from tests.web.devices import Phone, Server, find_chromium, launch, needed
from tests.web.site import Handset, Host, build


@pytest.fixture
def serve():
    started = []

    def start(*args):
        started.append(Server("--port", "0", *args))
        return started[-1]

    yield start
    for each in started:
        each.process.kill()
        assert each.process.stderr.closed or each.process.communicate()[1] == ""


@pytest.fixture
def http():
    with httpx.Client(trust_env=False, timeout=30) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, needed(find_chromium(), "Chromium"))


@pytest.fixture
def visit(browser):
    """Open a link on a phone of its own. A script error or a blocked resource fails the test."""
    contexts, faults = [], []

    def open_page(link, width=375, height=553, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda log: "Security Policy" in log.text and faults.append(log.text))
        page.goto(link)
        page.wait_for_selector("html.keeping, html.watching", timeout=90_000)
        return Phone(page)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def sit_down(serve, visit, folder):
    def start(*lines, phones=1, **setup):
        stored_game(folder, *lines, **setup)
        link = serve().score
        return visit(link) if phones == 1 else [visit(link) for _ in range(phones)]

    return start


@pytest.fixture
def entered(folder):
    return lambda: [write_entry(each, folder.load().game) for each in folder.load().game.log]


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("host"))


@pytest.fixture
def host(built_site):
    started = Host(built_site)
    yield started
    started.stop()


@pytest.fixture(params=["served", "alone"])
def either_door(request):
    """The keeping link of a server, and then the app on a phone alone."""
    if request.param == "served":
        return request.getfixturevalue("serve")().score
    return request.getfixturevalue("host").link


@pytest.fixture
def handset(browser, tmp_path):
    made = Handset(browser, tmp_path / "profile")
    yield made
    made.close()
