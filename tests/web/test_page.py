import re

import pytest
from playwright.sync_api import expect

from scorekeeper.game.table.rules import Scoring
from scorekeeper.keeper import play as table
from tests.playing import EIGHT, stored_game

expect.set_options(timeout=15_000)


def tap(page, *names, within="#controls"):
    for name in names:
        page.locator(within).get_by_role("button", name=name, exact=True).click()


def shows(page, part, words):
    expect(page.locator(part)).to_contain_text(words)


def test_a_whole_game_with_a_tiebreak_by_taps_and_a_second_page_following(serve, visit, history):
    stored_game(history, players="Ann <b> Cy", rounds=2)
    server = serve()
    phone, tv = visit(server.score), visit(server.watch, 1920, 1080)

    tap(phone, "hearts", "8 of hearts", "10 of hearts")
    shows(tv, "#verdict", "Ann +1 Match: 10♥ beats 8♥.")
    expect(tv.get_by_role("img", name="Shown: 10 of hearts")).to_be_visible()
    shows(tv, "#headline", "<b> to play")

    tap(phone, "queen", "clubs", "spades", "king of spades")
    shows(phone, "#verdict", "Not recorded No match: K♠ is a spade")
    tap(phone, "No match")
    shows(phone, "#headline", "Cy to play")
    tap(phone, "No match", "Whole round", "<b>", "Record the round")
    shows(tv, "#headline", "Ann and <b> share the win")

    tap(phone, "Play off the tie")
    shows(tv, "#heading", "Round 3, tiebreak")
    tap(phone, "Nobody scored", "Undo", "<b>", "Record the round")
    shows(tv, "#standings .winner", "<b>")
    shows(tv, "#remarks", "after 1 extra round")
    shows(tv, "#race", "2 <b>")
    assert history.load().game.totals == {"Ann": 1, "<b>": 2, "Cy": 0}

    tap(phone, "Rematch")
    shows(tv, "#heading", "Round 1 of 2")


def test_a_correction_by_tapping_the_sheet(serve, visit, history):
    stored_game(history, "+a", "+a", scoring=Scoring.WEIGHTED)
    phone = visit(serve().score)
    phone.get_by_label("Correct round 1, Bob").click()
    tap(phone, "spades", "3 of spades", "2 of spades", within="#fix")
    shows(phone, "#fix-hint", "No match")
    tap(phone, "ace of spades", within="#fix")
    shows(phone, "#corrected", "Bob 0 → 2, now level with Ann")
    expect(phone.get_by_label("Correct round 1, Bob")).to_have_text("2*")


def test_the_text_box_and_the_keyboard(serve, visit, history):
    stored_game(history)
    phone = visit(serve().score)
    line = phone.get_by_label("Any other entry")
    line.fill("jion Dee")
    line.press("Enter")
    shows(phone, "#said", 'Did you mean "join"')
    line.fill("join Dee")
    line.press("Enter")
    shows(phone, "#standings", "Dee")
    expect(line).to_have_value("")


def test_a_double_tap_records_one_turn(serve, visit, history):
    stored_game(history)
    phone = visit(serve().score)
    shows(phone, "#headline", "Ann to play")
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 1"))
    key = phone.locator("#keypad").get_by_role("button", name="No match")
    key.dblclick(force=True)
    shows(phone, "#headline", "Bob to play")
    key.click(force=True)  # a slow second tap, after the answer has come
    phone.clock.resume()
    tap(phone, "Match")
    shows(phone, "#headline", "Cy to play")
    assert [entry.turn.hit for entry in history.load().game.log] == [False, True]


def test_a_half_made_entry_never_slides_onto_the_next_player(serve, visit, history):
    stored_game(history)
    phone = visit(serve().score)
    tap(phone, "hearts", "8 of hearts")
    phone.get_by_label("Any other entry").fill("hit")
    table.enter(history, "miss")
    shows(phone, "#headline", "Bob to play")
    expect(phone.locator("#keypad .clear")).to_be_disabled()
    tap(phone, "Enter")
    shows(phone, "#said", "changed elsewhere")
    assert history.load().game.revision == 1


def test_a_server_restart(serve, visit, history):
    stored_game(history)
    server = serve()
    phone = visit(server.score)
    shows(phone, "#headline", "Ann to play")
    server.stop()
    shows(phone, "#offline", "Out of date")
    tap(phone, "Match")
    shows(phone, "#said", "may not be saved")
    shows(phone, "#headline", "Ann to play")

    table.enter(history, "miss")
    server = serve("--port", server.port)
    shows(phone, "#headline", "Bob to play")
    expect(phone.locator("#offline")).to_be_hidden()
    shows(phone, "#said", "may not be saved")

    server.stop()
    serve("--port", server.port, "--new-links")
    shows(phone, "#offline", "no longer in use")


def test_the_watching_link_waits_for_a_game_and_cannot_write(serve, visit, history):
    phone = visit(serve().watch)
    shows(phone, "#waiting", "No game has been started")
    stored_game(history, "hit")
    shows(phone, "#headline", "Bob to play")
    expect(phone.get_by_role("button")).to_have_count(0)
    body = '{"entry": "hit", "game": "1", "revision": 1}'
    write = "body => fetch('entries', {method: 'POST', body}).then(answer => answer.status)"
    assert (phone.evaluate(write, body), history.load().game.revision) == (403, 1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_fits_a_thumb_and_a_tv(serve, visit, history, scheme):
    stored_game(history, *["+a w"] * 12, players=EIGHT.replace("Hal", "W" * 40), rounds=30)
    server = serve()
    phone = visit(server.score, color_scheme=scheme)
    tv = visit(server.watch, 1280, 720, color_scheme=scheme)
    for page in phone, tv:
        expect(page.locator("#heading")).to_have_text(re.compile("Round 13"))
    boxes = phone.locator("button:visible, input").evaluate_all(
        "keys => keys.map(key => key.getBoundingClientRect())"
    )
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    assert tv.evaluate("document.documentElement.scrollHeight") == 720
    expect(tv.locator("#standings li").last).to_be_in_viewport(ratio=1)
