"""The page says only what is true, and loses nothing that was put in."""

import pytest
from playwright.sync_api import expect

from scorekeeper.keeper import play, starting
from tests.playing import HEARTS, stored_game

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "taps", [["Undo"], ["Menu", "Misdeal", "Deal again"], ["Menu", "Sit out", "Bob"]], ids=str
)
def test_a_change_made_over_a_half_made_entry_is_not_called_unrecorded(sit_down, entered, taps):
    phone = sit_down("hit")
    phone.tap("hearts", "8 of hearts", *taps)
    phone.shows("#news", "cards that were half entered have been cleared")
    expect(phone.page.locator("#notice")).to_be_hidden()
    assert len(entered()) == 2


def test_a_reload_keeps_entries_that_had_no_answer(sit_down, entered):
    phone = sit_down()
    phone.page.route("**/entries", lambda route: route.abort())
    phone.tap("Ann: Match", "Bob: No match")
    phone.shows("#news", "No answer yet to “Ann: Match”, “Bob: No match”")
    address = phone.page.url
    phone.page.goto("about:blank")
    phone.page.unroute("**/entries")
    phone.page.goto(address)
    phone.shows("#headline", "Cy to play")
    assert entered() == ["Ann: hit", "Bob: miss"]


def test_a_reload_long_afterwards_sends_nothing(sit_down, entered):
    phone = sit_down()
    phone.page.route("**/entries", lambda route: route.abort())
    phone.tap("Ann: Match", "Bob: No match")
    address = phone.page.url
    phone.page.goto("about:blank")
    phone.page.unroute("**/entries")
    phone.page.clock.set_system_time("2100-01-01")
    phone.page.goto(address)
    phone.asks("Not recorded: “Ann: Match”, “Bob: No match”")
    assert entered() == []


def test_a_half_entered_round_outlives_a_change_of_tab_and_a_reload(sit_down, entered):
    phone = sit_down()
    phone.tap("Whole round", "Cy", "Card by card", "Whole round")
    phone.fill("Any other entry", "note half")
    phone.page.reload()
    expect(phone.page.get_by_label("Any other entry")).to_have_value("note half")
    phone.tap("Record the round")
    phone.shows("#heading", "round 2")
    assert entered() == ["+Cy"]


def test_figures_outlive_a_reload_and_a_refusal(sit_down, entered):
    phone = sit_down(rules=HEARTS, players="Ann Bob")
    phone.tap("1", "3", "Next", "4")
    phone.page.reload()
    refusal = {"status": 503, "json": {"error": "The disk is full."}}
    phone.page.route("**/entries", lambda route: route.fulfill(**refusal), times=1)
    phone.tap("Record")
    phone.asks("disk is full")
    phone.tap("OK", "Record")
    phone.shows("#heading", "round 2")
    assert entered() == ["Ann: 13, Bob: 4"]


def test_going_back_to_a_game_does_not_arrive_after_an_outage(sit_down, folder):
    stored_game(folder, players="Dee Eve")
    phone = sit_down()
    phone.tap("Menu", "Earlier games")
    phone.page.route("**/resume", lambda route: route.abort())
    phone.page.get_by_role("button", name="Game 1:").click()
    phone.asks("no answer to “Go back to game 1”")
    phone.page.unroute("**/resume")
    phone.pause(1)
    assert folder.load().id == "2"


def test_a_switch_of_game_is_announced_and_other_games_can_be_told_apart(sit_down, folder):
    for line in "+a", "+b":
        stored_game(folder, line)
    phone = sit_down()
    starting.resume(folder, "1")
    phone.shows("#news", "moved to another game. Game 1: Red Dog")
    phone.tap("Menu", "Earlier games")
    phone.shows("#menu", "Bob 1 · Ann 0 · Cy 0")


def test_take_back_asks_first(sit_down, folder):
    stored_game(folder)
    phone = sit_down()
    phone.tap("Take back")
    phone.asks("Delete it")
    phone.tap("Keep it")
    assert len(folder.listings()) == 2


def test_the_new_game_form_keeps_what_it_was_told_and_guesses_nothing(serve, visit, folder):
    phone = visit(serve().score)
    phone.tap("New game")
    phone.choose("Finish", "to {}")
    phone.fill("Finish: the number", "7")
    phone.fill("New name", "Ann Bob Cy")
    phone.tap("Add")
    phone.asks("one player, or 3?")
    phone.tap("3 players")
    phone.fill("New name", "ann")
    phone.tap("Start")
    phone.asks("ann has a seat already")
    phone.tap("OK")
    phone.page.keyboard.press("Escape")
    phone.page.reload()
    phone.tap("New game")
    expect(phone.page.get_by_role("combobox", name="First dealer")).to_have_value("")
    for box in phone.page.get_by_label("New name"), phone.page.locator("#line"):
        expect(box).to_have_attribute("autocorrect", "off")
    phone.tap("Start")
    phone.shows("#headline", "to play")
    game = folder.load().game
    assert (game.names, game.rules.to) == (["Ann", "Bob", "Cy"], 7)


def test_a_list_of_unrecorded_entries_stays_until_it_is_answered(sit_down, folder):
    phone = sit_down(rules="Cribbage")
    for route in "entries", "state":
        phone.page.route(f"**/{route}", lambda route: route.abort())
    phone.tap("Ann +1", "Ann +4", "Bob", "7")
    play.enter(folder, "Ann 8")
    play.enter(folder, "next")
    phone.page.unroute("**/entries")
    phone.asks("Not recorded: “Ann 1”, “Ann 4”")
    phone.page.unroute("**/state")
    phone.shows("#heading", "round 2")
    phone.asks("Not recorded: “Ann 1”, “Ann 4”")
    phone.page.reload()
    phone.asks("Not recorded: “Ann 1”, “Ann 4”")


@pytest.mark.parametrize("route", ["games", "resume"])
def test_a_change_of_game_whose_answer_was_lost_is_said_to_be_saved(sit_down, folder, route):
    stored_game(folder, players="Dee Eve")
    phone = sit_down()
    phone.page.route(f"**/{route}", lambda route: (route.fetch(), route.abort()))
    if route == "games":
        phone.tap("Menu", "New game", "Ann", "Eve", "Start")
    else:
        phone.tap("Menu", "Earlier games")
        phone.page.get_by_role("button", name="Game 1:").click()
    phone.shows("#news", "was saved")
    phone.shows("#standings", "Eve")
    expect(phone.page.locator("dialog[open]")).to_have_count(0)


def test_a_refused_correction_shows_the_sheet_as_it_is_and_can_be_made_again(sit_down, folder):
    phone = sit_down("5 6 7", rules="Golf")
    phone.tap("Correct round 1, Ann: 5", "3")
    play.enter(folder, "fix 1 Ann 4")
    phone.tap("Correct it", "Cancel")
    phone.shows("#fix-hint", "The sheet has 4")
    phone.tap("Correct it")
    phone.shows("#headline", "Ann leads on 3")


def test_a_penalty_that_knocks_one_player_out_leaves_the_others_figures(sit_down, entered):
    phone = sit_down("40 0 0", rules="playing Knock, out at 50")
    phone.tap("3", "Bob", "4", "Cy", "5", "Menu", "Add points", "Ann", "1", "0", "Add them")
    phone.shows("#news", "Ann 3 has been cleared")
    phone.tap("Record")
    phone.shows("#heading", "round 3")
    assert entered()[-1] == "Cy: 5, Bob: 4"


def test_new_names_are_read_by_the_server_and_start_stays_in_view(serve, visit, folder):
    for table in range(5):
        stored_game(folder, players=" ".join(f"{name}{table}" for name in "VWXYZ"))
    phone = visit(serve().score)
    phone.tap("Menu", "New game")
    phone.fill("New name", "Ann, Bob, Cy and Dee")
    phone.tap("Add")
    phone.shows("#read-back", "Ann, Bob, Cy, Dee")
    for key in "Dee 4", "Start":
        expect(phone.key(key)).to_be_in_viewport(ratio=1)


def test_a_game_or_a_finish_takes_its_rules_with_it_and_they_are_read_back(serve, visit):
    phone = visit(serve().score)
    phone.tap("New game")
    phone.choose("Game", "Hearts")
    phone.shows("#read-back", "lowest wins")
    phone.choose("Game", "Another game")
    phone.fill("Its name", "Whist")
    phone.shows("#read-back", "Whist · until you end it · highest wins · a tie")
    phone.choose("Finish", "out at {}")
    phone.fill("Finish: the number", "9")
    phone.shows("#read-back", "out at 9")
    phone.choose("Finish", "to {}")
    phone.shows("#read-back", "until someone has 9 · highest wins")
