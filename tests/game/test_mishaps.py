import pytest

from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.table.replay import Status
from tests.playing import EIGHT, continued, game_of


def test_a_correction_can_end_the_game_sooner_and_another_bring_the_turns_back():
    game = game_of("+a", "+0", "+b", to=2)
    sooner = continued(game, "fix 2 Ann: hit")
    assert (sooner.winners, len(sooner.uncounted)) == (("Ann",), 3)
    assert continued(sooner, "fix 2 +0").standings == game.standings


def test_a_correction_can_reopen_the_game():
    game = game_of("+a", "fix 1 Bob: hit", to=1)
    assert game.status is Status.TIEBREAK


def test_restating_a_round_keeps_the_cards_of_turns_that_stand():
    turns = game_of("2H 3H", "4S 5S", "KD miss", "fix 1 +a c").rounds[0].turns
    assert [len(turn.cards) for turn in turns.values()] == [2, 0, 0]


def test_a_misdeal_voids_the_round_so_far():
    game = game_of("+a", "hit", "hit", "misdeal")
    assert (game.in_progress.dealer, game.next_player) == ("Ann", "Bob")
    assert (sum(game.totals.values()), game.uncounted) == (1, [])


def test_turns_stand_when_the_wrong_person_dealt():
    game = game_of("hit", "dealer Bob")
    assert game.in_progress.waiting == ("Cy", "Bob")
    assert continued(game, "+0").in_progress.dealer == "Cy"


def test_a_latecomer_plays_from_the_first_round_with_no_turn():
    assert game_of("join Dee after Ann").in_progress.waiting == ("Ann", "Dee", "Bob", "Cy")
    game = game_of("hit", "join Dee", "+0")
    assert (game.points("Dee"), game.in_progress.dealer) == ([None, None], "Dee")


def test_a_leaver_has_no_place_until_they_come_back():
    game = game_of("+a", "leave Ann", rounds=2)
    assert game.in_progress.dealer == "Bob"
    assert game.standings[-1] == (None, "Ann", 1)
    assert continued(game, "+0").winners == ("Bob", "Cy")
    assert continued(game, "join ann", "+0").winners == ("Ann",)


def test_the_last_to_play_ends_the_round_by_leaving():
    assert game_of("hit", "miss", "leave Cy").in_progress.number == 2


def test_a_contender_who_leaves_hands_over_the_win():
    assert game_of("+a b", "leave Ann", to=1).winners == ("Bob",)


@pytest.mark.parametrize(
    ("lines", "setup", "words"),
    [
        (["join Ivy"], {"players": EIGHT}, "full"),
        (["join bob"], {}, "already playing"),
        (["+a b", "join Dee"], {"to": 1}, "during a tiebreak"),
        (["join Dee"], {"cards": 13}, "no stock"),
        (["leave Ann", "leave Bob"], {}, "Two players must remain"),
        (["leave Ann", "dealer Ann"], {}, "not at the table"),
        (["hit", "join Dee", "dealer Dee"], {}, "plays from the next round"),
    ],
)
def test_refusals(lines, setup, words):
    game = game_of(*lines[:-1], **setup)
    with pytest.raises(NotAllowed, match=words):
        continued(game, lines[-1])
