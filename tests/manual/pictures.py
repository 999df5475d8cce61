"""Make the README's picture from the real page: python -m tests.manual.pictures"""

import os
from base64 import b64encode
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from scorekeeper.storage.folder import Folder
from tests.playing import PROJECT, stored_game
from tests.web.devices import Server, find_chromium, launch

EVENING = ["+a d", "+b c e", "+a e f", "+d f", "+a b d", "+c d", "+e a", "9s miss", "8h 10h"]

SIDE_BY_SIDE = """
<body style="margin: 0; display: flex; gap: 16px; height: 640px">
<style>img {{ border-radius: 14px }}</style>
<img src="data:image/png;base64,{}"><img src="data:image/png;base64,{}">
"""


def screenshot(browser, link, width, scheme, taps=()):
    page = browser.new_page(viewport={"width": width, "height": 640}, color_scheme=scheme)
    page.goto(link)
    page.wait_for_selector("#standings li")
    for name in taps:
        page.get_by_role("button", name=name, exact=True).click()
    return b64encode(page.screenshot()).decode()


def main():
    stored_game(Folder(), *EVENING, players="Ann Bob Cy Dee Eve Fay")
    server = Server("--port", "0")
    try:
        with sync_playwright() as playwright:
            browser = launch(playwright, find_chromium())
            tv = screenshot(browser, server.watch, 1138, "dark")
            phone = screenshot(
                browser, server.score, 360, "light", ["clubs", "9 of clubs", "queen of clubs"]
            )
            page = browser.new_page(viewport={"width": 1138 + 16 + 360, "height": 640})
            page.set_content(SIDE_BY_SIDE.format(tv, phone))
            page.screenshot(path=PROJECT / "docs" / "scoreboard.png", omit_background=True)
    finally:
        server.stop()


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["SCOREKEEPER_HOME"]:
        main()
