"""The edges of the rules, and what happens when a correction pulls the ground from under a move."""

import pytest

from scorekeeper.game.entries.arrivals import CameBack, Joined
from scorekeeper.game.entries.moves import Left, Misdealt, SatOut
from scorekeeper.game.names import check_name
from scorekeeper.game.refusals import Refusal
from scorekeeper.game.rematch import rematch_of
from scorekeeper.game.scoring import POINTS, TOTALS
from scorekeeper.game.table.replay import replay
from scorekeeper.game.table.state import Status
from scorekeeper.report import remarks
from tests.playing import EIGHT, HEARTS, continued, game_of, setup_of

FOUR = "Ann Bob Cy Dee"


@pytest.mark.parametrize(
    ("allowed", "refused"),
    [
        ({"rounds": 500}, {"rounds": 501}),
        ({"to": 500}, {"to": 501}),
        ({"cards": 1}, {"cards": 0}),
        ({"cards": 17}, {"cards": 18}),
        ({"playing": "X"}, {"scoring": POINTS}),
        ({"playing": "x" * 40}, {"playing": "x" * 41}),
    ],
)
def test_the_last_value_allowed_and_the_first_refused(allowed, refused):
    assert allowed.items() <= setup_of(**allowed).rules.values.items()
    with pytest.raises(Refusal):
        setup_of(**refused)


def test_a_latecomer_may_take_all_but_the_last_card():
    assert game_of("join Cy", players="Ann Bob", cards=17).names == ["Ann", "Bob", "Cy"]


def test_joiners_and_wide_spaces_are_fine_in_a_name_but_lost_letters_are_not():
    assert check_name("a\u200db\xa0c") == "a\u200db c"
    with pytest.raises(Refusal, match="unreadable"):
        check_name("Zo\ufffd")


@pytest.mark.parametrize(
    ("lines", "rules", "words"),
    [
        (["0 more rounds"], "", "at least 1 more"),
        (["note a\x1bb"], "", "control character"),
        (["leave Ann", "leave Ann"], "", "not at the table"),
        (["seats a b c a"], "", "named twice"),
        (["+0", "join Dee", "fix 1 +a b", "back Dee"], "to 1", "no chair yet"),
        (["+0", "fix 1 Ann: 8h 6h"], "", "Nothing is recorded yet"),
        (["+0", "fix 1 +a=2"], "", "worth 1 point at most"),
        (["sitout a", "Ann: hit"], "", "being out of it for now"),
        (["Bob hit"], "", "It is Ann's turn, not Bob's"),
        (["Ann 5", "Ann 6"], HEARTS, "Ann has already played in round 1"),
        (["Ann 5", "Ann 6 Bob 1 Cy 1"], HEARTS, "Bob and Cy\\.$"),
        (["end", "hit"], "", 'Type "undo"'),
        (["+a", "hit"], "1 round", "5 more rounds"),
        (["x" * 99], "", '^"x{40}\\.\\.\\."'),
    ],
)
def test_an_entry_at_the_edge_of_the_rules_is_refused_with_its_reason(lines, rules, words):
    game = game_of(*lines[:-1], rules=rules)
    with pytest.raises(Refusal, match=words):
        continued(game, lines[-1])


@pytest.mark.parametrize(
    ("players", "moves", "playing"),
    [
        ("Ann Bob", [Left(1, "Ann")], "Ann Bob"),
        ("Ann Bob", [SatOut(1, "Ann")], "Ann Bob"),
        ("Ann Bob", [Joined(1, "Ann")], "Ann Bob"),
        ("Ann Bob", [CameBack(1, "Cy")], "Ann Bob"),
        (EIGHT, [Joined(1, "Ivy")], EIGHT),
        (EIGHT, [Left(1, "Hal"), Joined(1, "Ivy"), CameBack(1, "Hal")], EIGHT[:-3] + "Ivy"),
    ],
)
def test_replay_passes_over_a_move_that_cannot_be_made(players, moves, playing):
    assert replay(setup_of(players), moves).seating.playing == tuple(playing.split())


def test_a_round_that_becomes_a_tiebreak_keeps_its_contenders_and_admits_no_leaver():
    game = game_of("leave Dee", "+0", "back Dee", "sitout Ann", "fix 1 +a b", players=FOUR, to=1)
    assert game.seating.playing == ("Ann", "Bob", "Cy")


def test_a_lone_winner_is_not_undone_by_leaving_in_a_round_that_no_longer_counts():
    assert game_of("+0", "leave Ann", "fix 1 +a", to=1).winners == ("Ann",)


def test_a_turn_of_somebody_not_dealt_in_does_not_count():
    game = game_of("+0", "+a c", "fix 1 +a b", rules="to 1 tiebreak leaders")
    assert game.uncounted == [(2, "Cy")]


@pytest.mark.parametrize(
    ("lines", "dealer"),
    [
        (["dealer Ann", "leave Ann", "join Ann"], "Dee"),
        (["dealer Ann", "miss", "leave Ann", "join Ann"], "Ann"),
        (["dealer Ann", "join Eve"], "Ann"),
        (["+0", "+0", "join Eve after Ann"], "Eve"),
        (["+0", "+0", "+0", "join Eve after Ann"], "Cy"),
        (["+0", "join Eve after Ann"], "Ann"),
        (["+0", "miss", "join Eve", "misdeal"], "Ann"),
        (["+0", "miss", "misdeal", "join Eve"], "Ann"),
        (["+0", "miss", "misdeal", "sitout Ann"], "Bob"),
        (["+0", "miss", "join Eve", "misdeal", "dealer Cy"], "Cy"),
    ],
)
def test_who_deals_after_people_come_and_go(lines, dealer):
    assert game_of(*lines, players=FOUR).in_progress.dealer == dealer


def test_somebody_who_is_not_in_an_extra_round_may_deal_it():
    game = game_of("+a b", "dealer Cy", rules="to 1 tiebreak leaders")
    assert game.in_progress.dealer == "Cy"


def test_under_format_1_a_misdeal_began_the_round_afresh():
    game = game_of("+a b", "miss", "leave Ann", players=FOUR, to=1)
    assert game.after(Misdealt(2, format_1=True)).winners == ("Bob",)


@pytest.mark.parametrize(
    ("leaver", "order", "chairs"),
    [("Cy", "b a d", "Bob Cy Ann Dee"), ("Ann", "d c b", "Dee Cy Bob Ann")],
)
def test_a_leavers_chair_keeps_its_place_when_the_seats_change(leaver, order, chairs):
    game = game_of(f"leave {leaver}", f"seats {order}", players=FOUR)
    assert game.seating.chairs == tuple(chairs.split())


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        (HEARTS, "playing Chase", "playing Chase, to 100, lowest wins, taking all is a moon"),
        ("to 5 weighted", "playing Red Dog", "to 5 weighted"),
    ],
)
def test_a_change_of_name_keeps_the_other_rules(before, change, after):
    assert game_of(f"rules {change}", rules=before).rules == setup_of(rules=after).rules


def test_a_replacement_may_only_respell_a_name():
    assert game_of("replace Ann with ANN").names[0] == "ANN"


def test_a_game_to_a_score_can_be_ended_early():
    assert game_of("+a", "end", to=5).status is Status.ENDED


def test_a_rematch_of_a_game_known_by_its_totals_has_rounds():
    game = game_of("5 3 1", scoring=TOTALS, rounds=1)
    assert rematch_of(game).rules == setup_of().rules
    assert rematch_of(game_of(to=3)).rules.to == 3


@pytest.mark.parametrize(
    ("lines", "rules", "could_reach", "out_of_reach"),
    [
        (["hit", "miss"], "to 1", ["Cy"], None),
        (["+a", "+a", "Ann hit anyway"], "to 3", [], "Ann"),
        (["+a b"], "to 1", [], None),
        (["+a b", "hit"], "to 1 tiebreak leaders", [], None),
        (["+a b", "hit", "miss"], "to 2 tiebreak leaders", ["Ann"], None),
        (["+a b", "hit", "Ann miss anyway"], "to 1", [], "Bob"),
        (["99 0 0"], HEARTS, [], None),
    ],
)
def test_who_could_reach_the_score_and_who_cannot_be_caught(
    lines, rules, could_reach, out_of_reach
):
    game = game_of(*lines, rules=rules)
    assert (remarks.could_reach(game), remarks.uncatchable_leader(game)) == (
        could_reach,
        out_of_reach,
    )


def test_no_warning_comes_without_its_cause():
    game = game_of("8h 9h", "2c 3c")
    assert remarks.cards_seen_twice(game, 1, "Bob") == []
    assert game.variant.reminders(game.in_progress.inputs) == []
