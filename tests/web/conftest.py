import os
import shutil
import signal
import subprocess

import httpx
import pytest

from tests.playing import PROGRAM, heed_ctrl_c

_QUIET = ["background-networking", "component-update", "sync", "quic"]


class Server:
    """The real command, on loopback."""

    def __init__(self, *args):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen([*PROGRAM, "serve", *args], preexec_fn=heed_ctrl_c, **pipes)
        self.score, self.watch = (self.process.stdout.readline().split()[-1] for _ in range(2))
        self.port = str(httpx.URL(self.watch).port)

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=20)[1]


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
    from playwright.sync_api import sync_playwright

    names = "chromium", "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on the PATH.")
    with sync_playwright() as playwright:
        flags = [f"--disable-{each}" for each in _QUIET]
        yield playwright.chromium.launch(executable_path=path, args=flags)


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
