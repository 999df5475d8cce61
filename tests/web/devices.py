"""The computer that serves the page, and a browser to stand in for the phones."""

import os
import shutil
import signal
import subprocess

import httpx
import pytest
from playwright.sync_api import expect

from tests.playing import PROGRAM, heed_ctrl_c

expect.set_options(timeout=20_000)

LONG_NAMES = (
    "Alexandria Montgomer, Alexandria Montagnes, Christopher Williams, Christopher Willison, "
    "Wolfgang Mummenhoffs, Maximilian Featherst, Bartholomew Higginbo, Guinevere Wollstonec"
)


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


class Phone:
    def __init__(self, page):
        self.page = page

    def key(self, name):
        """In the topmost dialog, if one is open."""
        layers = [self.page.locator(f"{each}[open]") for each in ("#notice", "#menu", "#fix")]
        top = next((each for each in layers if each.count()), self.page)
        return top.get_by_role("button", name=name, exact=True)

    def ready(self):
        expect(self.page.locator("#controls")).to_have_attribute("aria-disabled", "false")

    def tap(self, *names):
        """As a careful person does, who waits for the page."""
        for name in names:
            self.ready()
            self.key(name).click()

    def finger_over(self, name):
        """Returns a tap on the place where this key now is, whatever is there by then."""
        self.key(name).scroll_into_view_if_needed()
        box = self.key(name).bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return lambda: self.page.mouse.click(*middle)

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label).select_option(option)

    def shows(self, part, words):
        expect(self.page.locator(part)).to_be_visible()
        expect(self.page.locator(part)).to_contain_text(words)

    def refuses(self, words):
        self.shows("#notice", words)
        expect(self.page.locator("#notice")).to_be_in_viewport(ratio=0.99)

    def pause(self, seconds):
        self.page.wait_for_timeout(1000 * seconds)


def needed(found, what):
    """CI has everything, so there a test never passes by being skipped."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed.")
    return found


def find_chromium():
    names = "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, path):
    quiet = "background-networking", "component-update", "sync", "quic"
    return playwright.chromium.launch(
        executable_path=path, args=[f"--disable-{each}" for each in quiet]
    )
