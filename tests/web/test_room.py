"""Long names, narrow screens and large text."""

import pytest

from tests.playing import stored_game
from tests.web.devices import TWELVE_LONG_NAMES

pytestmark = pytest.mark.slow

SEVEN = "Christopher Alexandria Wilhelmina Bartholomew Persephone Montmorency Maximilian"
IS_CLIPPED = """boxes => boxes.some(box =>
    box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)"""


@pytest.mark.parametrize(
    ("rules", "lines"), [("weighted", []), ("Up and Down the River", ["1 1 1 1 1 1 0"])]
)
def test_large_text_clips_nothing(serve, visit, folder, rules, lines):
    stored_game(folder, *lines, players=SEVEN, rules=rules)
    page = visit(serve().score, 360, 640).page
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.set_viewport_size({"width": 320, "height": 568})
    page.wait_for_timeout(500)
    assert not page.locator("#felt .fitted, .named:visible").evaluate_all(IS_CLIPPED)


def test_no_name_is_broken_in_the_standings_at_320_pixels(serve, visit, folder):
    stored_game(folder, "100 2", players="Featherstonehaugh Ann", rules="Rummy")
    names = visit(serve().score, 320, 568).page.locator("#standings bdi")
    assert names.evaluate_all("all => all.map(each => each.getClientRects().length)") == [1, 1]


@pytest.mark.parametrize("size", [(320, 568), (1280, 720), (1920, 1080)], ids=str)
def test_twelve_long_names_leave_the_chart_its_room(serve, visit, folder, size):
    stored_game(folder, "100 " * 12, players=TWELVE_LONG_NAMES, rules="Rummy")
    page = visit(serve().watch, *size).page
    line, frame = (page.locator(each).first.bounding_box() for each in ("#race polyline", "#race"))
    assert line["width"] > 0.4 * frame["width"]


def test_a_long_name_stays_in_its_heading_on_paper(serve, visit, folder):
    stored_game(folder, players=f"Featherstonehaugh {SEVEN}", rules="Rummy")
    page = visit(serve().watch).page
    page.emulate_media(media="print")
    assert not page.locator("#paper thead bdi").evaluate_all(IS_CLIPPED)
