"""The keys record what was meant, and say what is so."""

import pytest
from playwright.sync_api import expect

from scorekeeper.keeper import play
from tests.playing import HEARTS, stored_game

pytestmark = pytest.mark.slow

GO_OFFLINE = "**/entries", lambda route: route.abort()


def test_each_player_keeps_the_figure_that_was_pegged_for_them(sit_down, folder):
    phone = sit_down(rules="Cribbage")
    phone.tap("Bob", "1", "2", "Ann", "8", "Record")
    phone.shows("#headline", "Bob leads on 12")
    assert list(folder.load().game.log[0].points.items()) == [("Bob", 12), ("Ann", 8)]


def test_a_peg_under_one_name_with_another_chosen_is_asked_about(sit_down):
    phone = sit_down(rules="Cribbage")
    phone.tap("Ann", "1", "2", "Bob", "Record")
    phone.asks("Who scored 12?")
    phone.tap("Bob")
    phone.shows("#headline", "Bob leads on 12")


@pytest.mark.parametrize("rules", ["Gin", "Cribbage", "Rummy"])
def test_a_minus_after_the_name_takes_from_the_figure(sit_down, rules):
    phone = sit_down(rules=rules)
    phone.tap("4", "5")
    phone.page.locator("#numbers .player").first.click()
    phone.tap("Minus", "2", "0")
    phone.shows("#working", "Ann: 45 − 20 = 25")


def test_a_minus_on_coming_back_to_a_figure_is_asked_about(sit_down):
    phone = sit_down(rules="Rummy")
    phone.tap("4", "5", "Next", "Ann 45", "Minus", "A new figure, below 0", "2")
    phone.shows("#working", "Ann: −2")
    phone.tap("Ann -2", "7")
    phone.shows("#news", "takes the place of -2")


def test_a_misdeal_clears_the_pad(sit_down):
    phone = sit_down(rules=HEARTS)
    phone.tap("1", "3", "Menu", "Misdeal", "Deal again")
    expect(phone.page.locator("#working")).to_have_text("Ann: ")


def test_teams_are_typed_as_teams_and_any_person_can_deal(serve, visit, folder):
    phone = visit(serve().score)
    phone.tap("New game")
    phone.choose("Game", "Euchre")
    phone.choose("Teams", "2")
    phone.fill("New name", "Ann & Cy, Bob & Dee")
    phone.tap("Add")
    phone.choose("First dealer", "Cy")
    phone.tap("Start")
    phone.shows("#heading", "Cy deals")
    assert folder.load().game.names == ["Ann & Cy", "Bob & Dee"]


def test_a_key_that_is_down_is_lifted_by_a_tap(sit_down, entered):
    phone = sit_down(rules="weighted")
    phone.tap("Whole round", "Ann +2")
    phone.page.locator("#ticks .player").first.click()
    phone.tap("Bob", "Bob +2")
    phone.pause(0.7)
    phone.page.locator("#ticks .small").nth(1).click()
    phone.tap("Record the round")
    phone.shows("#heading", "round 2")
    assert entered() == ["+Bob"]


def test_a_second_escape_does_not_close_a_notice_unread(sit_down):
    phone = sit_down()
    phone.page.evaluate("import('./notice.js').then(({ ask }) => { ask('One'); ask('Two'); })")
    phone.pause(0.8)
    for _ in range(3):
        phone.page.keyboard.press("Escape")
    phone.asks("Two")


@pytest.mark.parametrize(
    ("taps", "verdict"),
    [
        (["8 of hearts", "clubs", "10 of clubs"], "it is the wrong suit"),
        (["8 of hearts", "4 of hearts"], "the suit is right, but it is too low"),
        (["ace of hearts"], "Nothing beats the ace of hearts"),
    ],
)
def test_the_keypad_says_why_a_claim_fails(sit_down, taps, verdict):
    phone = sit_down()
    phone.tap("hearts", *taps)
    phone.shows("#verdict", verdict)


def test_out_of_touch_it_does_not_say_that_a_player_has_no_turn_left(sit_down):
    phone = sit_down(rules="1 round")
    phone.page.route(*GO_OFFLINE)
    phone.tap("Whole round", "Nobody scored")
    phone.key("Ann").click(force=True)
    phone.shows("#news", "Wait for the last entry")


def test_a_turn_is_put_into_a_round_that_was_sat_out(sit_down, folder):
    phone = sit_down("sitout Cy", "+a", "+b", "back Cy")
    phone.tap("Correct round 1, Cy: sat out", "Cy: Match")
    phone.shows("#sheet", "1*")
    assert folder.load().game.points("Cy")[:2] == [1, None]


def test_the_sheet_opens_on_figures_and_breaks_no_name(serve, visit, folder):
    lines = "1250 -300 2200", "1500 900 -1000", "add Christopher 100"
    stored_game(folder, *lines, players="Christopher Mummenhoffs Bartholomew", rules="Canasta")
    phone = visit(serve().score, 320, 568)
    phone.page.locator("#sheet").scroll_into_view_if_needed()
    cell = phone.key("Correct round 2, Christopher: 1500").bounding_box()
    names = [each.bounding_box() for each in phone.page.locator("#sheet bdi").all()]
    assert cell["x"] >= max(each["x"] + each["width"] for each in names)
    assert len({round(each["height"]) for each in names}) == 1


def test_larger_text_makes_the_headline_larger(serve, visit, folder):
    stored_game(folder)
    page, sizes = visit(serve().score, 320, 568).page, []
    for size in 100, 150, 200:
        page.evaluate(f"document.documentElement.style.fontSize = '{size}%'")
        page.wait_for_timeout(200)
        sizes.append(page.evaluate("parseFloat(getComputedStyle(headline).fontSize)"))
    assert sizes[0] < sizes[1] < sizes[2]


def test_the_chart_has_no_label_cut_or_on_its_axis_and_no_line_without_a_turn(serve, visit, folder):
    stored_game(folder, *["20 1 1"] * 6, players="欧阳娜娜子 Bob Cy", rules="Golf")
    play.enter(folder, "join Hal")
    page = visit(serve().watch, 320, 568).page
    labels = [each.bounding_box() for each in page.locator("#race g text").all()]
    frame = page.locator("#race").bounding_box()
    last_round = page.locator("#race svg > text").last.bounding_box()
    assert len(labels) == 3
    assert max(each["x"] + each["width"] for each in labels) <= frame["x"] + frame["width"]
    assert max(each["y"] + each["height"] for each in labels) <= last_round["y"] + 1


def test_a_double_tap_on_match_gives_the_next_player_no_point(sit_down, entered):
    phone = sit_down()
    phone.tap_quickly(phone.middle_of("Ann: Match"), 0.25)
    phone.shows("#news", "counted as one")
    phone.shows("#headline", "Bob to play")
    assert entered() == ["Ann: hit"]
