"""Games of bids and tricks, from taps alone."""

import pytest
from playwright.sync_api import expect

from scorekeeper.keeper import play
from tests.playing import stored_game
from tests.web.devices import LONG_NAMES

pytestmark = pytest.mark.slow


def answer(phone, **figures):
    for name, figure in figures.items():
        phone.shows("#question", name)
        phone.tap(str(figure))


def test_spades_from_the_form_to_a_nil_put_in_later(serve, visit, folder):
    server = serve()
    phone, tv = visit(server.score), visit(server.watch, 1920, 1080)
    phone.tap("New game")
    phone.choose("Game", "Spades")
    expect(phone.page.get_by_label("Bags", exact=True)).to_be_hidden()
    phone.fill("New name", "Ann, Bob, Cy, Dee")
    phone.tap("Add")
    phone.shows("#read-back", "Ann & Cy vs Bob & Dee")
    phone.choose("First dealer", "Dee")
    phone.tap("Start")
    answer(phone, Ann=3, Bob=4, Cy=2)
    tv.shows("#headline", "Dee to bid")
    tv.shows("#heading", "Dee deals 13 cards")
    answer(phone, Dee=3)
    tv.shows("#remarks", "12 of 13: 1 under")
    expect(phone.page.locator(".answers .marked")).to_have_text("5")
    answer(phone, Ann=7, Bob=6)
    tv.shows("#standings", "Ann & Cy 2 bags")
    tv.shows("#verdict", "Ann and Cy bid 5 and took 7: 52.")

    answer(phone, Bob="Blind nil", Cy=5)
    phone.tap("Undo")
    answer(phone, Cy=4, Dee=5, Ann="Nil")
    tv.shows("#standings", "Bob & Dee bid blind nil+5")

    phone.tap("Correct round 1, Ann & Cy: 3+2/7 52")
    phone.choose("Cy bid", "Nil")
    phone.page.locator("select[required]").select_option("0")
    phone.tap("Correct it")
    phone.shows("#sheet", "3+nil/7+0")
    assert folder.load().game.totals == {"Ann & Cy": 134, "Bob & Dee": -70}


def test_the_forbidden_bid_is_struck_out_and_can_be_recorded_anyway(sit_down, entered):
    phone = sit_down("1", "0", rules="Oh Hell, cards 3-1")
    expect(phone.page.locator(".answers .struck")).to_have_text("2")
    phone.tap("2")
    phone.asks("Cy can't bid 2 as dealer")
    assert len(entered()) == 2
    phone.tap("Record it anyway")
    phone.shows("#question", "took")


@pytest.mark.parametrize(
    ("line", "news"),
    [
        ("fix 1 Bob took 1", "Bob 20 → -10"),
        ("fix 1 Bob took 1", "That makes 2"),
        ("undo", "Undone"),
    ],
)
def test_there_is_news_once_a_round_has_a_bid(sit_down, line, news):
    phone = sit_down("0 0 0", "1 0 0", "1", "0", rules="Wizard")
    phone.fill("Any other entry", line)
    phone.tap("Enter")
    phone.shows("#news", news)


def test_a_family_s_oh_hell_is_set_up_mended_finished_and_remembered(serve, visit, folder):
    phone = visit(serve().score, 360, 640)
    phone.tap("New game")
    phone.choose("Game", "Oh Hell")
    phone.fill("New name", "Mum, Dad, Tom")
    phone.tap("Add")
    phone.choose("First dealer", "Tom")
    phone.choose("Cards dealt", "… down to 1")
    phone.fill("Cards dealt: the number", "2")
    phone.page.get_by_text("More rules").click()
    labels = phone.page.locator("details .rule > span").all_text_contents()
    assert labels[:4] == ["Exact bid", "Tricks", "Missed bid", "The hook"]
    assert not {"Game bonus", "Skunks"} & set(labels)
    phone.fill("Exact bid: the number", "5")
    phone.choose("Missed bid", "Nothing for a miss")
    phone.choose("The hook", "The dealer may bid anything")
    phone.tap("Start")

    answer(phone, Mum=1, Dad=0, Tom=1)
    phone.shows("#question", "took")
    answer(phone, Mum=2, Dad=0, Tom=1)
    phone.asks("An earlier figure may be wrong: Mum 2, Dad 0")
    phone.tap("Go back", "Correct Mum: bid 1, took 2")
    phone.choose("Mum took", "1")
    phone.tap("Correct it")
    phone.shows("#so-far", "Mumbid 1, took 1")
    answer(phone, Tom=1)
    answer(phone, Dad=1, Tom=0, Mum=1)
    phone.shows("#question", "took")
    answer(phone, Dad=1, Tom=0, Mum=0)
    phone.shows("#headline", "Dad and Tom share the win")
    first = folder.load().game
    assert first.totals == {"Mum": 6, "Dad": 11, "Tom": 11}

    phone.tap("Menu", "New game", "Mum", "Dad")
    phone.choose("Game", "Oh Hell")
    phone.page.get_by_role("button", name="Use last time's rules").click()
    phone.shows("#read-back", "5 for an exact bid")
    phone.tap("Start")
    phone.shows("#heading", "round 1 of 2")
    assert folder.load().game.rules == first.rules


def test_start_opens_a_field_that_is_wrong_and_says_why(serve, visit, folder):
    phone = visit(serve().score)
    phone.tap("New game")
    phone.choose("Game", "Oh Hell")
    phone.fill("New name", "Ann, Bob, Cy")
    phone.page.get_by_text("More rules").click()
    phone.fill("Exact bid: the number", "7 to 1")
    phone.page.get_by_text("More rules").click()
    phone.tap("Start")
    expect(phone.page.get_by_label("Exact bid: the number")).to_be_focused()
    expect(phone.page.locator(".fault", has_text="not one whole number")).to_be_in_viewport()
    phone.shows("#read-back", "not one whole number")
    assert folder.listings() == []


def test_a_double_tap_does_not_bid_for_two(sit_down, entered):
    phone = sit_down(rules="Oh Hell")
    phone.tap_quickly(phone.middle_of("2"), 0.25)
    phone.shows("#question", "Bob")
    phone.shows("#news", "counted as one")
    assert entered() == ["bids Ann: 2"]


def test_a_bid_that_another_phone_has_just_entered_is_held_back(sit_down, entered):
    one, other = sit_down(rules="Oh Hell", phones=2)
    one.tap("2")
    other.shows("#question", "Bob")
    other.key("2").click()
    other.tap("No, leave it")
    assert entered() == ["bids Ann: 2"]


def test_tricks_are_moved_from_one_player_to_another_in_one_correction(sit_down, folder):
    phone = sit_down("1 0 1", "1 0 2", rules="Oh Hell, cards 3-1")
    phone.tap("Correct round 1, Cy: 1/2 2")
    phone.choose("Cy took", "1")
    phone.page.get_by_text("The others").click()
    phone.choose("Bob took", "1")
    phone.tap("Correct it")
    phone.shows("#sheet", "11*")
    assert folder.load().game.totals == {"Ann": 11, "Bob": 1, "Cy": 11}


def test_house_rules_are_chosen_in_the_form(serve, visit, folder):
    phone = visit(serve().score)
    phone.tap("New game")
    phone.choose("Game", "Wizard")
    phone.fill("New name", "Ann, Bob, Cy")
    phone.tap("Add")
    phone.shows("#read-back", "Wizard · 20 rounds")
    phone.fill("Cards dealt: the number", "5")
    phone.page.get_by_text("More rules").click()
    phone.fill("Missed bid: the number", "5")
    phone.tap("Start")
    phone.shows("#heading", "round 1 of 5")
    assert folder.load().game.rules.values["miss"] == -5


def test_seven_players_and_twenty_tricks_fit_a_narrow_phone(serve, visit, folder):
    stored_game(folder, players=LONG_NAMES.rpartition(",")[0], rules="Wizard, 20 cards")
    phone = visit(serve().score, 320, 568)
    play.enter(folder, "3 3 3 3 3 3 3")
    phone.shows("#question", "took")
    boxes = [key.bounding_box() for key in phone.page.locator(".answers button").all()]
    assert len(boxes) == 21
    assert all(box["width"] >= 44 and box["x"] + box["width"] <= 320 for box in boxes)
    assert max(box["y"] + box["height"] for box in boxes) <= 568
