"""A usual run of cards, when somebody joins or comes back."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.files.records.writing import write_record
from scorekeeper.game.entries.arrivals import Joined
from scorekeeper.game.rematch import rematch_of
from scorekeeper.report.replies import reply
from tests.playing import continued, game_in, game_of, stored_game


def played_on(game, rounds):
    """The first who is asked takes every trick."""
    for _ in range(rounds):
        zeros = " 0" * (len(game.asking.names) - 1)
        game = continued(game, f"0{zeros}", f"{game.asking.cards}{zeros}")
    return game


def run_of(game):
    return game.variant.card_run, game.rules.rounds


@pytest.mark.parametrize(
    ("rules", "players", "rounds", "run", "in_all"),
    [
        ("Wizard", "Ann Bob Cy", 0, (1, 15), 15),
        ("Wizard", "Ann Bob Cy", 4, (1, 15), 15),
        ("Wizard", "Ann Bob Cy", 17, (1, 18), 18),
        ("Oh Hell", "Ann Bob Cy Dee Ed", 0, (8, 1, 8), 15),
        ("Oh Hell", "Ann Bob Cy Dee Ed", 1, (10, 1, 8), 17),
        ("Oh Hell", "Ann Bob Cy", 1, (10, 1, 10), 19),
        ("Wizard, 12 rounds", "Ann Bob Cy", 1, (1, 20), 12),
        ("Wizard, cards 1-20", "Ann Bob Cy", 1, (1, 20), 20),
    ],
)
def test_the_run_is_what_the_deck_can_deal(rules, players, rounds, run, in_all):
    before = played_on(game_of(rules=rules, players=players), rounds)
    after = continued(before, "join Flo")
    assert run_of(after) == (run, in_all)
    assert continued(after, "undo").rules == before.rules
    assert played_on(after, in_all - rounds).over


def test_somebody_who_joins_after_a_bid_still_plays_a_round():
    game = continued(played_on(game_of(rules="Wizard"), 17), "0", "join Flo")
    assert run_of(game) == ((1, 19), 19)


def test_leaving_never_lengthens_it_and_coming_back_can_shorten_it():
    game = played_on(game_of(rules="Wizard", players="Ann Bob Cy Dee"), 1)
    game = continued(game, "leave Dee", "join Flo")
    assert run_of(game) == ((1, 15), 15)
    assert run_of(continued(game, "back Dee")) == ((1, 12), 12)
    assert continued(game, "back Dee", "undo").rules == game.rules
    assert rematch_of(continued(game, "leave Flo")).rules.rounds == 20


@pytest.mark.parametrize(
    ("rules", "said"),
    [("Wizard", "15 rounds, not 20"), ("Wizard, cards 1-20", "can't deal 20 cards each to 4")],
)
def test_the_reply_says_so(rules, said):
    before = game_of(rules=rules)
    assert said in " ".join(map(str, reply(before, continued(before, "join Flo"))))


@pytest.mark.parametrize("card_run", [None, (1, 15)], ids=["an earlier release's", "ours"])
def test_an_export_keeps_its_length(folder, card_run):
    stored = stored_game(folder, rules="Wizard")
    game = stored.game.after(Joined(1, "Flo", card_run=card_run))
    assert game_in(write_record(game, stored.metadata)) == game


def test_the_deck_is_a_rule_and_not_a_name():
    game = game_of(rules="playing Zauberer, exact bids, deck of 60")
    assert run_of(game) == ((1, 20), 20)
    assert run_of(game_of(rules="Wizard, deck of 52")) == ((10, 1, 10), 19)


@given(st.integers(3, 5), st.lists(st.integers(0, 6), max_size=2))
def test_wizard_lasts_as_long_as_a_pencil_would_make_it(players, waits):
    game, last = game_of(rules="Wizard", players=" ".join("ABCDE"[:players])), 60 // players
    for name, wait in zip("YZ", waits, strict=False):
        wait = min(wait, last - len(game.rounds))
        game, players = continued(played_on(game, wait), f"join {name}"), players + 1
        last = max(min(last, 60 // players), len(game.rounds))
    game = played_on(game, last - len(game.rounds) + 1)
    assert game.over
    assert all(
        sum(bid.figure for bid in each.inputs.tricks.values()) * len(each.turns) <= 60
        for each in game.rounds
    )
