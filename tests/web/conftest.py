import os

import httpx
import pytest
from playwright.sync_api import sync_playwright

from tests.web.devices import Server, find_chromium, launch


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
    path = find_chromium()
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on the PATH.")
    with sync_playwright() as playwright:
        yield launch(playwright, path)


@pytest.fixture
def visit(browser):
    """Open a link on a phone of its own. A script error or a blocked resource fails the test."""
    phones, faults = [], []

    def open_page(link, width=360, height=700, **options):
        phones.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = phones[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda log: "Security Policy" in log.text and faults.append(log.text))
        page.goto(link)
        return page

    yield open_page
    for phone in phones:
        phone.close()
    assert faults == []
