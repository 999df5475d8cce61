"""A whole evening by taps."""

import pytest
from playwright.sync_api import expect

from scorekeeper.keeper import play
from tests.playing import stored_game


def test_a_game_from_an_empty_folder_to_a_rematch_with_a_tv_following(serve, visit, folder):
    server = serve()
    phone, tv = visit(server.score), visit(server.watch, 1920, 1080)
    phone.tap("New game")
    phone.fill("New name", "Ann, <b>, Cy")
    phone.tap("Add")
    phone.choose("First dealer", "Cy")
    phone.fill("Finish: the number", "1")
    phone.tap("Start", "hearts", "8 of hearts", "10 of hearts", "Ann: Match")
    tv.shows("#verdict", "Ann +1 Match: 10♥ beats 8♥.")

    phone.tap("Whole round", "<b>", "Record the round")
    tv.shows("#headline", "Ann and <b> share the win")
    phone.shows("#finish", "Ann and <b> can play off the tie")
    phone.tap("Play off the tie", "<b>", "Record the round")
    tv.shows("#remarks", "after 1 extra round")
    tv.shows("#night", "<b>1 of 1")
    assert folder.load().game.totals == {"Ann": 1, "<b>": 2, "Cy": 0}

    phone.tap("Rematch")
    tv.shows("#heading", "round 1 of 1")
    phone.tap("Take back", "Delete it")
    tv.shows("#headline", "<b> wins")
    assert len(folder.listings()) == 1
    assert tv.page.get_by_role("button").all_text_contents() == ["Copy result", "Print"]


@pytest.mark.slow
def test_every_mishap_is_in_the_menu(cli, serve, visit, folder):
    stored_game(folder, players="Dee Eve")
    stored_game(folder)
    phone = visit(serve().score)
    phone.tap("Menu", "Sit out", "Bob", "Menu", "Come back", "Bob")
    phone.tap("Menu", "Join", "Dee", "Seat them", "Menu", "Leave", "Cy")
    phone.tap("Menu", "Seats", "Ann", "Dee", "Bob", "Change the seats")
    phone.tap("Menu", "Dealer", "Bob", "Ann: Match", "Menu", "Misdeal", "Deal again")
    phone.tap("Menu", "Play on", "5 more rounds", "Menu", "Change the rules")
    phone.choose("Scoring", "weighted")
    phone.tap("Change the rules", "Menu", "End the game", "End it here")
    phone.shows("#headline", "Nobody wins")
    assert cli("export").out.split("round 1\n")[1].splitlines() == [
        *["sitout Bob", "back Bob", "join Dee after Cy", "leave Cy", "seats Ann, Dee, Bob"],
        *["dealer Bob", "Ann: hit", "misdeal", "rules 5 more rounds", "rules weighted", "end"],
    ]
    phone.tap("Menu", "Earlier games")
    phone.page.get_by_role("button", name="Game 1:").click()
    phone.shows("#headline", "Dee to play")


@pytest.mark.slow
def test_a_deleted_game_a_restart_and_a_link_that_is_gone(cli, serve, visit, folder):
    stored_game(folder)
    server = serve()
    phone = visit(server.score)
    server.stop()
    phone.shows("#offline", "Out of date")
    phone.tap("Ann: Match")
    phone.shows("#news", "No answer yet")
    play.enter(folder, "note meanwhile")
    serve("--port", server.port)
    phone.shows("#verdict", "Ann +1")

    cli("delete 1 --yes")
    phone.shows("#waiting", "No game is being played")
    serve("--new-links")
    phone.shows("#waiting", "no longer in use")
    expect(phone.page.get_by_role("button")).to_have_count(0)
