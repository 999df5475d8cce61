"""What the form for the rules is given, without a browser."""

import json

import pytest

from scorekeeper.notation.usual_games import USUAL_RULES
from scorekeeper.report.scoresheet import race
from scorekeeper.web.answering import Request, answer
from scorekeeper.web.rules_form import form_for_a_new_game, form_for_this_game
from tests.playing import game_of, stored_game

FOUR = "Ann\nBob\nCy\nDee"


def new_form(folder, game, players=FOUR, **changes):
    query = {"game": game, "players": players, "changes": json.dumps(changes)}
    return form_for_a_new_game(folder, query)


@pytest.mark.parametrize("game", ["Red Dog", "Whist", *USUAL_RULES])
def test_every_choice_of_every_field_starts_the_game_that_is_read_back(folder, game):
    for field in new_form(folder, game)["fields"]:
        for words, _ in field["choices"]:
            form = new_form(folder, game, **{field["name"]: [words, "7"]})
            [now] = [each for each in form["fields"] if each["name"] == field["name"]]
            assert (now["fault"], now["chosen"]) == (None, words)
            body = {"players": form["seats"], "rules": ", ".join(form["words"])}
            started = answer(folder, Request("POST", "games", body=body)).body
            assert started["board"]["terms"] == form["terms"]
        for listing in folder.listings():
            folder.remove(listing)


def test_a_change_that_no_longer_applies_is_left_out(folder):
    changes = {"game_bonus": ["game bonus {}", "50"], "finish": ["{} rounds", "5"]}
    assert new_form(folder, "Gin Rummy", **changes)["words"] == ['playing "Gin Rummy"', "5 rounds"]


def test_a_run_that_the_deck_can_not_deal_is_pointed_out(folder):
    [advice] = new_form(folder, "Oh Hell", deal=["cards {}-1", "14"])["advice"]
    assert "can't deal 14 cards each to 4" in advice


@pytest.mark.parametrize(("game", "seats"), [("Euchre", 2), ("Spades", 2), ("Hearts", 4)])
def test_four_start_in_pairs_where_that_is_usual(folder, game, seats):
    assert len(new_form(folder, game)["seats"]) == seats


def test_only_what_is_changed_in_play_is_entered(folder):
    stored_game(folder, rules="Wizard")
    form = form_for_this_game(folder, {"changes": json.dumps({"miss": ["miss 0", ""]})})
    assert (form["words"], "nothing for a miss" in form["terms"]) == (["miss 0"], True)


@pytest.mark.parametrize(
    "rules",
    [
        "Oh Hell, cards 7-1-7, no hook, miss 0",
        "Oh Hell, cards 5",
        "Oh Hell, to 100",
        "Hearts, to 50",
        "Spades, cards 1-13, nil 50",
        "Red Dog, to 5, weighted",
    ],
)
def test_house_rules_come_back_by_one_tap_or_one_offer(cli, folder, rules):
    game = rules.partition(",")[0]
    cli("new Ann Bob Cy Dee --rules", rules)
    theirs = folder.load().game.rules
    form = new_form(folder, game, **new_form(folder, game)["house"]["changes"])
    assert form["house"] is None

    offer = cli("new Ann Bob Cy Dee --rules", game).out.split('), type "')[1]
    cli(offer.partition('"')[0])
    assert folder.load().game.rules == theirs
    assert "last time" not in cli("new Ann Bob Cy Dee --rules", rules).out


def test_the_chart_charges_a_latecomer_where_the_sheet_does():
    game = game_of("5 8 13", "2 4 20", "join Dee", "26 26 26 0", rules="Hearts")
    assert race(game)["Dee"] == [0, 9, 18, 18]


def test_a_false_start_with_the_usual_rules_does_not_hide_the_house_rules(cli):
    cli("new Ann Bob Cy --rules", "Oh Hell, 7 down to 1 and back up")
    cli("new Ann Bob Cy --playing", "Oh Hell")
    assert "from 7 cards down to 1 and up again" in cli("new Ann Bob Cy --playing", "Oh Hell").out
