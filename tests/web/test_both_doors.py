"""The same evenings by taps, served and on a phone alone. Only what is on the page is looked at."""

import pytest

from tests.web.test_bids import answer

pytestmark = pytest.mark.slow


def start(phone, game, names, finish=""):
    if phone.page.locator("#game").is_visible():
        phone.tap("Menu")
    phone.tap("New game")
    phone.choose("Game", game)
    phone.fill("New name", names)
    phone.tap("Add")
    phone.choose("First dealer", names.split(", ")[-1])
    if finish:
        phone.fill("Finish: the number", finish)
    phone.tap("Start")
    phone.shows("#heading", f"{game}, round 1")


def test_red_dog_with_an_offer_a_tie_a_correction_and_a_rematch(visit, either_door):
    phone = visit(either_door)
    start(phone, "Red Dog", "Ann, Bob, Cy", finish="1")
    phone.tap("hearts", "8 of hearts", "10 of hearts", "Ann: Match")
    phone.shows("#verdict", "Ann +1 Match: 10♥ beats 8♥.")
    phone.fill("Any other entry", "bob couldnt beat it")
    phone.tap("Enter")
    phone.page.locator("#notice").get_by_role("button", name="Bob: miss").click()
    phone.tap("Cy: Match", "Play off the tie", "Whole round", "Cy", "Record the round")
    phone.shows("#headline", "Cy wins")
    phone.tap("Correct round 1, Cy: 1", "Cy: No match")
    phone.shows("#headline", "Ann wins")
    phone.tap("Rematch", "Take back", "Delete it")
    phone.shows("#headline", "Ann wins")
    phone.tap("Menu", "Champion")
    phone.shows("#menu", "Ann: 1 of 1")


def test_hearts_with_a_latecomer_and_then_gin_with_its_bonuses(visit, either_door):
    phone = visit(either_door)
    start(phone, "Hearts", "Ann, Bob, Cy")
    phone.tap("2", "0", "Next", "2", "Next", "3", "Record")
    phone.asks("That makes 25")
    phone.tap("Go back", "Delete", "4", "Record", "Menu", "Join")
    phone.fill("Name", "Hal")
    phone.tap("Seat them")
    phone.shows("#standings", "Hal 9 for missed rounds")
    phone.page.reload()
    phone.shows("#sheet", "~9")

    start(phone, "Gin Rummy", "Ann, Bob")
    phone.tap("Bob", "1", "6", "Record", "Ann", "1", "0", "1", "Record")
    phone.shows("#story", "Final score: Ann 226, Bob 41")


def test_oh_hell_with_a_bid_mended_three_rounds_later(visit, either_door):
    phone = visit(either_door)
    start(phone, "Oh Hell", "Ann, Bob")
    phone.fill("Any other entry", "rules cards 1-4")
    phone.tap("Enter")
    for cards, (first, second) in enumerate([("Ann", "Bob"), ("Bob", "Ann")] * 2, 1):
        phone.shows("#heading", f"round {cards} of 4")
        answer(phone, **{first: 0, second: 0})
        phone.shows("#question", f"{first} took")
        answer(phone, **{first: cards, second: 0})
    phone.shows("#headline", "Bob wins")
    phone.tap("Correct round 1, Ann: 0/1 1")
    phone.choose("Ann bid", "1")
    phone.tap("Correct it")
    phone.shows("#story", "Ann wins with 34 points")
