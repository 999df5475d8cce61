"""The computer that serves the page, and a browser to stand in for the phones."""

import os
import shutil
import signal
import subprocess
import time
from math import dist

import httpx
import pytest
from playwright.sync_api import expect

from tests.playing import PROGRAM, heed_ctrl_c

expect.set_options(timeout=20_000)

LONG_NAMES = (
    "Alexandria Montgomer, Alexandria Montagnes, Christopher Williams, Christopher Willison, "
    "Wolfgang Mummenhoffs, Maximilian Featherst, Bartholomew Higginbo, Guinevere Wollstonec"
)
TWELVE_LONG_NAMES = (
    f"{LONG_NAMES}, Persephone Underwood, Montmorency Whitlock, Wilhelmina Vandermee, "
    "Anastasia Romanovska"
)
SEEING = 0.65  # seconds before a tap counts on a key that has just come under the finger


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
        self.last = (-100, -100), 0

    def key(self, name):
        """In the topmost dialog, if one is open."""
        # One selector, so that Playwright looks again if a dialog closes while it waits.
        top = self.page.locator(
            "#notice[open], body:not(:has(#notice[open])) #menu[open], "
            "body:not(:has(#notice[open], #menu[open]))"
        )
        return top.get_by_role("button", name=name, exact=True)

    def middle_of(self, name):
        self.key(name).scroll_into_view_if_needed()
        box = self.key(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *names):
        """As a careful person does, who looks before tapping the same place again."""
        for name in names:
            expect(self.key(name)).to_be_enabled()
            (before, then), place = self.last, self.middle_of(name)
            if dist(before, place) < 40:
                self.pause(max(0, then + SEEING - time.monotonic()))
            self.key(name).click()
            self.last = place, time.monotonic()

    def finger_over(self, name):
        """Returns a tap on the place where this key now is, whatever is there by then."""
        middle = self.middle_of(name)
        return lambda: self.page.mouse.click(*middle)

    def tap_quickly(self, place, gap, times=2):
        """Each tap carries its own time, as a finger's does, however busy the computer is."""
        screen, start = self.page.context.new_cdp_session(self.page), time.time()
        tap = {"x": place[0], "y": place[1], "button": "left", "clickCount": 1}
        for number in range(times):
            for kind in "mousePressed", "mouseReleased":
                event = tap | {"type": kind, "timestamp": start + number * gap}
                screen.send("Input.dispatchMouseEvent", event)
            self.pause(gap)

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label, exact=True).select_option(option)

    def shows(self, part, words):
        expect(self.page.locator(part)).to_be_visible()
        expect(self.page.locator(part)).to_contain_text(words)

    def asks(self, words):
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
