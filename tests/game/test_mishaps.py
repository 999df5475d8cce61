import pytest

from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.table.state import Status
from scorekeeper.game.variants.red_dog.turns import cards_in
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
    assert [len(cards_in(turn)) for turn in turns.values()] == [2, 0, 0]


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


def test_somebody_who_goes_to_bed_in_the_lead_still_wins():
    game = game_of("+a", "+a", "sitout Ann", "+b", rounds=3)
    assert (game.winners, game.points("Ann")) == (("Ann",), [1, 1, None])


def test_a_dealer_who_sits_out_hands_the_deal_left_unless_the_round_has_begun():
    assert game_of("sitout Cy").in_progress.dealer == "Ann"
    begun = game_of("hit", "sitout Cy").in_progress
    assert (begun.dealer, begun.waiting) == ("Cy", ("Bob",))


@pytest.mark.parametrize("going", ["sitout", "leave"])
def test_coming_back_is_to_ones_own_chair_from_the_next_round_with_no_turn(going):
    game = game_of(f"{going} Ann", "+0", "hit", "back Ann")
    assert game.in_progress.waiting == ("Bob",)
    assert continued(game, "miss").in_progress.waiting == ("Ann", "Bob", "Cy")


@pytest.mark.parametrize(
    ("lines", "waiting"),
    [
        (["hit", "sitout Bob", "back Bob"], ("Bob", "Cy")),
        (["sitout Ann", "hit", "back Ann"], ("Cy", "Ann")),
        (["sitout Ann", "hit", "back Ann", "sitout Ann"], ("Cy",)),
        (["hit", "sitout Bob", "back Bob", "sitout Bob"], ("Cy",)),
        (["hit", "leave Bob", "back Bob"], ("Cy",)),
    ],
)
def test_coming_back_in_the_round_of_sitting_out_gives_back_its_turn(lines, waiting):
    assert game_of(*lines).in_progress.waiting == waiting


def test_an_extra_round_brings_back_its_contenders_and_nobody_else():
    lines = "+a", "sitout Ann", "sitout Dee", "+b"
    game = game_of(*lines, players="Ann Bob Cy Dee", rules="2 rounds tiebreak everyone")
    assert (game.status, game.seating.sitting_out) == (Status.TIEBREAK, ("Dee",))


def test_rejoining_in_another_seat_does_not_take_the_deal_along():
    lines = "+0", "miss", "leave Bob", "+0", "join Bob"
    assert game_of(*lines, players="Ann Bob Cy Dee", dealer="Ann").in_progress.dealer == "Cy"


def test_a_misdeal_never_ends_a_game():
    lines = "+Ann Bob", "+Ann Bob", "miss", "leave Ann", "leave Bob", "misdeal"
    game = game_of(*lines, players="Ann Bob Cy Dee", to=2)
    assert (game.status, set(game.in_progress.waiting)) == (Status.TIEBREAK, {"Cy", "Dee"})


def test_a_misdeal_deals_in_somebody_who_joined_in_mid_round():
    assert game_of("hit", "join Dee", "misdeal").in_progress.waiting == ("Dee", "Ann", "Bob", "Cy")


def test_a_correction_lets_no_latecomer_into_a_tiebreak():
    game = game_of("+0", "join Dee", "fix 1 +a b", to=1)
    assert (game.status, game.in_progress.waiting) == (Status.TIEBREAK, ("Bob", "Cy", "Ann"))


def test_true_seats_reorder_the_turns_to_come_and_the_next_deal():
    game = game_of("hit", "seats Ann Dee Cy Bob", players="Ann Bob Cy Dee")
    assert (game.in_progress.dealer, game.in_progress.waiting) == ("Dee", ("Cy", "Bob", "Dee"))
    assert continued(game, "+0").in_progress.dealer == "Cy"


def test_after_a_turn_out_of_order_the_others_play_as_usual():
    game = game_of("Bob: hit anyway")
    assert (game.totals["Bob"], game.in_progress.waiting) == (1, ("Ann", "Cy"))


def test_a_replacement_is_as_if_the_right_name_had_been_there():
    lines = ["+b", "sitout b", "+a", "back b", "dealer b", "fix 1 b: miss"]
    replaced = game_of(*lines, "replace Bob with Bea")
    right = game_of(*lines, players="Ann Bea Cy")
    assert (replaced.sheet, replaced.rounds) == (right.sheet, right.rounds)


@pytest.mark.parametrize(
    ("lines", "setup", "words"),
    [
        (["join Ivy"], {"players": EIGHT}, "full"),
        (["join bob"], {}, "already playing"),
        (["+a b", "join Dee"], {"to": 1}, "during a tiebreak"),
        (["join Dee"], {"cards": 13}, "no stock"),
        (["leave Ann", "leave Bob"], {}, "Two players must go on"),
        (["sitout Ann", "sitout Bob"], {}, "Two players must go on"),
        (["sitout Ann", "leave Bob"], {}, "Two players must go on"),
        (["sitout Ann", "sitout Ann"], {}, "already sitting out"),
        (["sitout Ann", "join Ann"], {}, "can come back"),
        (["sitout Ann", "dealer Ann"], {}, "so can't deal"),
        (["sitout Ann", "+a"], {}, "Ann has no turn"),
        (["+a b", "sitout Ann"], {"to": 1}, "can't sit out the extra round"),
        (["leave Cy", "+a b", "back Cy"], {"to": 1}, "during a tiebreak"),
        (["leave Ann", "join Ivy", "back Ann"], {"players": EIGHT}, "full"),
        (["leave Ann", "join Dee after Ann"], {}, "not at the table"),
        (["leave Ann", "sitout Ann"], {}, "not at the table"),
        (["leave Ann", "seats Ann Bob Cy"], {}, "not at the table"),
        (["back Ann"], {}, "already playing"),
        (["replace Ann with bob"], {}, "already on the sheet"),
        (["hit", "Ann: hit anyway"], {}, "already played"),
        (["hit", "rules playing Hearts"], {}, "has begun"),
        (["leave Ann", "dealer Ann"], {}, "not at the table"),
        (["hit", "join Dee", "dealer Dee"], {}, "plays from the next round"),
    ],
)
def test_an_impossible_change_of_seats_is_refused_with_its_reason(lines, setup, words):
    game = game_of(*lines[:-1], **setup)
    with pytest.raises(NotAllowed, match=words):
        continued(game, lines[-1])
