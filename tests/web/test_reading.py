"""Everyone can read the page, and work it."""

import os
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.playing import HEARTS, stored_game
from tests.web.devices import LONG_NAMES, needed

pytestmark = pytest.mark.slow

BOXES = "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
LARGE_TEXT = "document.documentElement.style.fontSize = '200%'"


@pytest.mark.parametrize("rounds", [12, 30], ids=["shared win", "in play"])
def test_eight_long_names_on_a_tv_and_a_small_phone(serve, visit, folder, rounds):
    stored_game(folder, *["+all"] * 12, players=LONG_NAMES, rounds=rounds)
    server = serve()
    tv, phone = visit(server.watch, 1280, 720).page, visit(server.score, 320, 568).page
    for part in tv.locator("#standings .name, #standings .total, #headline").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert min(box["height"] for box in tv.locator(".total").evaluate_all(BOXES)) > 20
    for page in tv, phone:
        assert len(set(page.locator("#race g text").all_text_contents())) == 8
        assert page.evaluate("document.documentElement.scrollWidth - innerWidth") == 0
    keys = phone.locator("button:visible, input:visible").evaluate_all(BOXES)
    assert min(min(box["width"], box["height"]) for box in keys) >= 44


@pytest.mark.parametrize("size", [(320, 568), (1366, 650)], ids=str)
def test_large_text_covers_no_key_and_leaves_a_turn_on_the_sheet(serve, visit, folder, size):
    stored_game(folder, *["+all"] * 29, players=LONG_NAMES, rounds=30)
    phone = visit(serve().score, *size)
    phone.page.evaluate(LARGE_TEXT)
    phone.tap("Correct round 29, Alexandria Montgomer: 1", "Leave it as it is", "No match")
    phone.shows("#last-entry", "miss (round 30)")
    axis = phone.page.locator("#race [text-anchor=middle]").evaluate_all(BOXES)
    assert all(one["right"] + 4 < other["left"] for one, other in pairwise(axis))


def test_a_phone_on_its_side_shows_the_whole_keypad(serve, visit, folder):
    stored_game(folder)
    for key in visit(serve().score, 667, 330).page.locator("#keypad button:visible").all():
        expect(key).to_be_in_viewport(ratio=1)


def test_an_arabic_name_leaves_the_words_after_it_in_order(serve, visit, folder):
    stored_game(folder, "hit", players="علي Bob")
    lefts = (
        visit(serve().watch)
        .page.locator("#verdict strong")
        .evaluate(
            """({ firstChild: text }) => ["+", "1"].map((sign) => {
          const range = new Range(), at = text.data.indexOf(sign);
          range.setStart(text, at);
          range.setEnd(text, at + 1);
          return range.getBoundingClientRect().left;
        })"""
        )
    )
    assert lefts[0] < lefts[1]


def test_by_keyboard_and_after_a_reload(serve, visit, folder):
    stored_game(folder, *["+a"] * 9)
    phone = visit(serve().score)
    page = phone.page
    phone.tap("Whole round")
    page.reload()
    expect(page.locator('#sheet [tabindex="0"]')).to_have_count(1)
    page.locator('#sheet [tabindex="0"]').press("ArrowLeft")
    expect(phone.key("Correct round 8, Cy: 0")).to_be_focused()
    for key, then in ("Nobody scored", "Ann wins"), ("Rematch", "to play"):
        phone.ready()
        phone.key(key).press("Enter")
        phone.shows("#headline", then)
        expect(page.locator("#controls :focus")).to_have_count(1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(serve, visit, folder, scheme):
    axe = Path(needed(os.environ.get("AXE_CORE"), "axe-core")).read_text("utf-8")

    def check(phone):
        phone.ready()
        phone.page.evaluate(axe)
        found = phone.page.evaluate("axe.run()")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []

    stored_game(folder, "13 0 -5", rules=HEARTS)
    server = serve()
    check(visit(server.score, color_scheme=scheme))
    stored_game(folder, "+all", "8h 9h", players=LONG_NAMES, rounds=2)
    phone, tv = (
        visit(server.score, color_scheme=scheme),
        visit(server.watch, 1280, 720, color_scheme=scheme),
    )
    for taps in (
        ["spades", "9 of spades"],
        ["4 of spades"],
        ["No match", "Whole round"],
        ["Menu", "New game"],
        ["Close", "Correct round 1, Alexandria Montgomer: 1"],
        ["Leave it as it is", "Nobody scored"],
    ):
        phone.tap(*taps)
        check(phone)
    check(tv)
