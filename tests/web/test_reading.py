"""Everyone can read the page, and work it."""

import os
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scorekeeper.keeper import play
from tests.playing import HEARTS, stored_game
from tests.web.devices import LONG_NAMES, TWELVE_LONG_NAMES, needed

pytestmark = pytest.mark.slow

BOXES = "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
LARGE_TEXT = "document.documentElement.style.fontSize = '200%'"


IS_CUT = """box => box.scrollHeight > box.clientHeight + 1"""


@pytest.mark.parametrize("size", [(1280, 720), (960, 540)], ids=str)
@pytest.mark.parametrize("rounds", [12, 30], ids=["shared win", "in play"])
def test_twelve_long_names_on_a_tv(serve, visit, folder, size, rounds):
    for length in 1, rounds:
        rules = f"{HEARTS}, {length} rounds"
        stored_game(
            folder, *["-25 " * 12] * min(length, 12), players=TWELVE_LONG_NAMES, rules=rules
        )
    tv = visit(serve().watch, *size).page
    parts = "#standings .name, #standings .total, #sheet bdi, #night li, #race g text, #headline"
    assert tv.locator(parts).count() == (5 if rounds == 12 else 4) * 12 + 1
    for part in tv.locator(parts).all():
        expect(part).to_be_in_viewport(ratio=0.95)
    assert not any(box.evaluate(IS_CUT) for box in tv.locator(".fitted:visible").all())
    assert min(box["height"] for box in tv.locator(".total").evaluate_all(BOXES)) > size[1] / 36
    assert tv.locator("#race").bounding_box()["height"] > size[1] / 4
    assert len(set(tv.locator("#race g text").all_text_contents())) == 12


@pytest.mark.parametrize("rules", ["weighted", HEARTS, "playing Crib, as you go"])
def test_long_names_on_a_small_phone(serve, visit, folder, rules):
    stored_game(folder, "+0", players=LONG_NAMES, rules=rules)
    phone = visit(serve().score, 320, 568).page
    assert phone.evaluate("document.documentElement.scrollWidth - innerWidth") == 0
    keys = phone.locator("button:visible, input:visible").evaluate_all(BOXES)
    assert min(min(box["width"], box["height"]) for box in keys) >= 44


def test_the_sheet_follows_after_the_phone_is_turned_and_after_a_new_game(sit_down, folder):
    phone = sit_down(*["-25 -25 -25"] * 30, rules=HEARTS)
    sheet, to_the_end = (
        phone.page.locator("#sheet"),
        "s => s.scrollWidth - s.scrollLeft - s.clientWidth",
    )
    for width, height in (667, 375), (375, 667):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.pause(0.2)
    assert sheet.evaluate(to_the_end) < 2
    sheet.evaluate("sheet => sheet.scrollLeft = 0")
    stored_game(folder, *["1 2 3"] * 20, rules=HEARTS)
    phone.shows("#heading", "round 21")
    assert sheet.evaluate(to_the_end) < 2


@pytest.mark.parametrize("large_text", [False, True])
def test_a_small_sheet_always_shows_whole_rounds_and_the_one_in_focus(
    serve, visit, folder, large_text
):
    stored_game(folder, *["-9999 -25"] * 12, players="W" * 30 + " Bob", rules=HEARTS)
    phone = visit(serve().score, 320, 568)
    if large_text:
        phone.page.evaluate(LARGE_TEXT)
    sheet, row = phone.page.locator("#sheet"), phone.page.locator("#sheet tbody tr").first

    def whole_cells():
        phone.pause(0.15)
        name, *cells, total = row.locator("> *").evaluate_all(BOXES)
        assert row.locator("th").evaluate("name => name.scrollWidth <= name.clientWidth")
        left, right = name["right"], total["left"]
        in_view = [each for each in cells if each["right"] > left + 2 and each["left"] < right - 2]
        assert all(each["left"] > left - 2 and each["right"] < right + 2 for each in in_view)
        return in_view

    for left in range(0, 300, 37):
        sheet.evaluate("(sheet, left) => sheet.scrollLeft = left", left)
        assert whole_cells()
    row.locator("button").last.focus()
    for _ in range(6):
        phone.page.keyboard.press("ArrowLeft")
        lefts = [each["left"] for each in whole_cells()]
        assert phone.page.locator("td:focus-within").evaluate_all(BOXES)[0]["left"] in lefts


def test_cribbage_s_keys_stay_on_a_small_screen_with_large_text(serve, visit, folder):
    stored_game(folder, rules="Crib")
    page = visit(serve().score, 320, 568).page
    page.evaluate(LARGE_TEXT)
    assert (
        max(box["right"] for box in page.locator("#entry button:visible").evaluate_all(BOXES)) < 320
    )


def test_print_breaks_no_name_or_total(serve, visit, folder):
    stored_game(
        folder, *["-99999 " * 12] * 2, players=TWELVE_LONG_NAMES, rules=f"{HEARTS}, 2 rounds"
    )
    page = visit(serve().watch, 720, 1000).page
    page.emulate_media(media="print")
    lines = """cells => cells.map((cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    })"""
    assert set(page.locator("#paper td").evaluate_all(lines)) <= {1, 2}  # with the dealer's ring
    assert max(page.locator("#paper bdi").evaluate_all(lines)) == 2  # a line for each word
    assert page.locator("#paper thead").bounding_box()["height"] < 720 / 5  # so that it repeats
    expect(page.locator("#bars")).to_be_hidden()
    assert page.locator("#paper").bounding_box()["width"] <= 720


def test_the_chart_and_the_bars_agree_with_the_standings(serve, visit, folder):
    stored_game(folder, "add Ann 20", "5 1 50", "leave Bob", rules=HEARTS)
    tv = visit(serve().watch, 1280, 720).page
    assert tv.locator("#race g text").all_text_contents() == ["50 Cy", "25 Ann", "1 Bob (left)"]
    shares = "rows => rows.map(row => row.style.getPropertyValue('--share'))"
    assert tv.locator("#standings li").evaluate_all(shares) == ["0.25", "0.5", "0"]
    starts = "lines => lines.map(line => Math.round(line.points[0].y / 10))"
    cy, ann, bob = tv.locator("#race polyline").evaluate_all(starts)
    assert ann > max(cy, bob) + 5
    rows, panel = (
        tv.locator("#standings li").evaluate_all(BOXES),
        tv.locator("#standings").bounding_box(),
    )
    assert sum(row["height"] for row in rows) > panel["height"] / 2


@pytest.mark.parametrize("size", [(320, 490), (375, 553)], ids=str)
def test_the_news_covers_neither_the_headline_nor_close(serve, visit, folder, size):
    stored_game(folder, "8h 9h")
    phone = visit(serve().score, *size)

    def is_clear_of(part):
        news, box = phone.page.locator(f"#news, {part}").evaluate_all(BOXES)
        apart = news["top"] >= box["bottom"] or news["bottom"] <= box["top"]
        return apart or news["right"] <= box["left"] or news["left"] >= box["right"]

    phone.tap("hearts", "8 of hearts", "Bob: No match")
    phone.shows("#news", "also in Ann's turn")
    assert is_clear_of("#headline")
    phone.tap("Menu", "New game")
    play.enter(folder, "note hello")
    phone.shows("#news", "note hello")
    assert is_clear_of("#menu-close")


@pytest.mark.parametrize("size", [(320, 490), (375, 553), (667, 330)], ids=str)
def test_the_news_covers_no_key(serve, visit, folder, size):
    stored_game(folder, "8h 9h")
    phone = visit(serve().score, *size)
    phone.tap("hearts", "8 of hearts", "Bob: No match")
    phone.shows("#news", "also in Ann's turn")
    covered = """keys => keys.filter((key) => {
      const { left, right, top, bottom } = key.getBoundingClientRect();
      const over = [top, bottom].map((y) => document.elementFromPoint((left + right) / 2, y));
      return over.some((each) => each?.closest("#news"));
    }).map((key) => key.textContent)"""
    assert phone.page.locator("#controls button:visible").evaluate_all(covered) == []


def test_every_stop_of_the_tab_key_shows_its_focus(sit_down):
    page = sit_down("+a", rules="weighted").page
    for _ in range(page.locator('#controls button:visible, #line, #sheet [tabindex="0"]').count()):
        page.keyboard.press("Tab")
        box = page.locator(":focus")
        focused = box.screenshot()
        box.evaluate("box => { box.blur(); window.back = box }")
        assert page.evaluate_handle("back").as_element().screenshot() != focused
        page.evaluate("back.focus()")


@pytest.mark.parametrize("size", [(320, 568), (1366, 650)], ids=str)
def test_large_text_covers_no_key_and_leaves_a_turn_on_the_sheet(serve, visit, folder, size):
    stored_game(folder, *["+all"] * 29, players=LONG_NAMES, rounds=30)
    phone = visit(serve().score, *size)
    phone.page.evaluate(LARGE_TEXT)
    phone.tap("Correct round 29, Alexandria Montgomer: 1", "Close")
    phone.page.get_by_role("button", name=": No match").click()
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
        phone.key(key).press("Enter")
        phone.shows("#headline", then)
        expect(page.locator("#controls :focus")).to_have_count(1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(serve, visit, folder, scheme):
    axe = Path(needed(os.environ.get("AXE_CORE"), "axe-core")).read_text("utf-8")

    def check(phone):
        phone.pause(0.8)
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
        ["Clear", "Whole round"],
        ["Menu", "New game"],
        ["Close", "Correct round 1, Alexandria Montgomer: 1"],
        ["Close", "Nobody scored"],
    ):
        phone.tap(*taps)
        check(phone)
    check(tv)
