"""Other card games, from taps alone."""

import pytest
from playwright.sync_api import expect

from scorekeeper.keeper import play
from tests.playing import HEARTS, stored_game

pytestmark = pytest.mark.slow


@pytest.fixture
def begin(serve, visit):
    def start(game, names, **choices):
        phone = visit(serve().score, permissions=["clipboard-read"])
        phone.tap("New game")
        phone.choose("Game", game)
        phone.fill("New name", names)
        for label, option in choices.items():
            phone.choose(label, option)
        return phone

    return start


def test_hearts_with_a_running_sum_a_bonus_and_a_correction(begin, folder):
    phone = begin("Hearts", "Ann, Bob, Cy")
    phone.tap("Start", "1", "3", "Plus", "3", "Next", "9", "Delete", "4")
    phone.shows("#sum", "Adds up to 20 of 26")
    phone.tap("Record")
    phone.asks("nothing for Cy")
    phone.tap("They got 0")
    phone.asks("That makes 20")
    phone.tap("Record it anyway")
    phone.tap("Correct round 1, Cy: 0", "6", "Correct it")
    phone.tap("Menu", "Add points", "Ann", "Minus", "1", "5", "Add them")
    phone.shows("#standings", "Ann -15 added")
    phone.shows("#sheet", "Added")
    phone.shows("#headline", "Ann leads on 1")
    assert folder.load().game.totals == {"Ann": 1, "Bob": 4, "Cy": 6}


def test_euchre_in_teams(begin, folder):
    phone = begin("Euchre", "Ann, Bob, Cy, Dee")
    phone.tap("Add")
    phone.shows("#menu", "Ann & Cy vs Bob & Dee")
    phone.tap("Start", "4", "Bob & Dee", "Record", "No score", "Ann & Cy", "1", "0", "Record")
    phone.shows("#headline", "Ann & Cy win")
    assert folder.load().game.points("Bob & Dee") == [4, 0, 0]


def test_a_figure_that_is_typed_again_after_the_name_is_not_joined_on(sit_down, folder):
    phone = sit_down(rules="Gin")
    phone.tap("3", "1", "Bob", "3", "1", "Record")
    phone.shows("#headline", "Bob leads on 31")


def test_pegs_held_up_while_another_phone_pegs_are_offered_again(sit_down, folder):
    phone = sit_down(rules="Cribbage")
    phone.page.route("**/entries", lambda route: route.abort())
    phone.tap("Ann +1", "Cy +2", "Ann +4")
    play.enter(folder, "Cy 8")
    phone.page.unroute("**/entries")
    phone.asks("Not recorded: “Cy 2”, “Ann 4”")
    phone.tap("Record it all the same")
    phone.shows("#verdict", "Ann 5, Cy 10")


def test_cribbage_is_pegged_with_one_tap(begin, folder):
    phone = begin("Cribbage", "Ann, Bob")
    phone.fill("Finish: the number", "15")
    phone.tap("Start", "Ann +2", "Ann +2", "Bob +1", "Next hand", "Ann", "1", "1", "Record")
    phone.shows("#headline", "Ann wins")
    assert folder.load().game.points("Ann") == [4, 11]


def test_a_knock_out_of_our_own_with_its_result_copied_and_printed(begin, folder):
    phone = begin("Another game", "Ann, Bob, علي", Finish="out at {}")
    phone.fill("Its name", "Lives")
    phone.fill("Finish: the number", "3")
    phone.tap("Start", "3", "Record", "They got 0")
    phone.shows("#standings", "Ann out")
    phone.page.keyboard.type("4")
    phone.tap("Record", "They got 0", "Copy result")
    copied = phone.page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines()[1] == "\u2068علي\u2069 0 · Bob 4 (out) · Ann 3 (out)"

    phone.page.emulate_media(media="print")
    phone.shows("#title", str(folder.load().day))
    phone.shows("#paper", "Total340")
    phone.shows("#legend", "dealer")
    expect(phone.page.get_by_role("button")).to_have_count(0)


def test_the_night_s_champion(sit_down, folder):
    stored_game(folder, "+b", rounds=1)
    sit_down("26 0 26", rules=f"{HEARTS}, 1 round").shows("#champion", "Bob leads with 2 wins")


def test_offers_are_buttons(sit_down, entered):
    phone = sit_down("13 0 13", rules=f"{HEARTS}, missed rounds free")
    phone.fill("Any other entry", "penalty bob 10")
    phone.tap("Enter")
    phone.page.locator("#notice").get_by_role("button", name="add Bob 10").click()
    phone.shows("#standings", "+10 added")
    phone.fill("Any other entry", "join Dee")
    phone.tap("Enter")
    phone.page.locator("#news").get_by_role("button", name="add Dee 13").click()
    phone.shows("#standings", "Dee +13 added")
    assert entered()[1::2] == ["add Bob 10", "add Dee 13"]


def test_an_offer_leads_with_its_effect_and_a_question_is_answered(sit_down, entered):
    phone = sit_down("Ann 20", rules="Gin")
    for line, words in ("whats the score", "Ann 20 · Bob 0"), ("help", "for who scored"):
        phone.fill("Any other entry", line)
        phone.tap("Enter")
        phone.asks(words)
        phone.tap("OK")
    phone.fill("Any other entry", "bob gin 22")
    phone.tap("Enter", "Round 2: Bob 47. It closes round 2. Bob 25+22")
    phone.shows("#headline", "Bob leads on 47")


def test_an_offer_that_undoes_and_enters_is_not_taken_for_somebody_else_s(sit_down, entered):
    phone = sit_down("Ann 8", rules="Crib")
    phone.fill("Any other entry", "ann had 6 not 8")
    phone.tap("Enter")
    phone.pause(0.8)
    phone.page.locator("#notice").get_by_role("button", name="undo; Ann 6").click()
    phone.shows("#news", "now on 6")
    phone.fill("Any other entry", "Bob 12")
    phone.tap("Enter")
    phone.shows("#headline", "Bob leads on 12")


def test_a_moon_adds_up_and_a_row_that_may_be_one_is_offered_as_one(sit_down, folder):
    phone = sit_down(rules="Hearts")
    phone.tap("2", "6", "Next", "2", "6")
    expect(phone.page.locator("#sum")).to_have_text("Adds up to 52 of 26, as in a moon")
    phone.tap("Delete", "Delete", "Record", "They got 0")
    phone.page.locator("#notice").get_by_role("button", name="Bob 26").click()
    phone.shows("#headline", "Ann leads on 0")


def test_added_points_are_corrected_and_a_winner_is_named_by_taps(sit_down, folder):
    teams = {"players": "Ann & Cy, Bob & Dee", "rules": "Euchre", "dealer": "Ann"}
    phone = sit_down("add Ann 1", "Bob 2", "add Ann 5", **teams)
    phone.shows("#standings", "Bob deals")
    phone.tap("Menu", "Dealer", "Dee")
    phone.shows("#heading", "Dee deals")
    phone.tap("Correct added points, Ann & Cy: +6", "+5 in round 1", "2", "Correct it")
    phone.shows("#headline", "Ann & Cy lead on 3")
    phone.tap("Menu", "Name the winner", "Bob & Dee", "They won")
    phone.shows("#headline", "Bob & Dee win")


def test_a_watcher_can_copy_the_result_and_asks_to_stay_awake_at_the_first_tap(
    serve, visit, folder
):
    stored_game(folder, "+a", rounds=1)
    tv = visit(serve().watch, permissions=["clipboard-read"])
    tv.page.evaluate("() => { navigator.wakeLock.request = async () => { window.asked = true } }")
    tv.tap("Copy result")
    assert "Ann wins" in tv.page.evaluate("navigator.clipboard.readText()")
    assert tv.page.evaluate("window.asked")
    expect(tv.key("Print")).to_be_visible()


def test_the_times_key(sit_down, entered):
    phone = sit_down(rules="Skyjo", players="Ann Bob")
    phone.tap("1", "2", "Times", "2", "Minus", "3")
    phone.shows("#working", "12 × 2 − 3 = 21")
    phone.tap("Next", "Minus", "2", "Times", "2", "Record")
    phone.shows("#heading", "round 2")
    assert entered() == ["Ann: 21, Bob: -4"]


def test_a_watcher_s_digit_keys_press_nothing(serve, visit, folder):
    stored_game(folder, rules="Rummy")
    tv = visit(serve().watch)
    tv.page.keyboard.type("12")
    play.enter(folder, "1 2 3")
    tv.shows("#heading", "round 2")
    expect(tv.page.locator("#notice")).to_be_hidden()


def test_one_of_a_pair_is_replaced_from_the_menu(sit_down):
    phone = sit_down(rules="Spades", players="Ann Bob Cy Dee")
    phone.tap("Menu", "Replace", "Cy")
    phone.fill("Name", "Flo")
    phone.tap("Replace")
    phone.shows("#standings", "Ann & Flo")
