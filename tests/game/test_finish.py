import pytest

from scorekeeper.game.refusals import NotAllowed
from scorekeeper.game.rematch import rematch_of
from scorekeeper.game.rules.declared import LEADERS, SHARED
from scorekeeper.game.table.state import Status
from tests.playing import continued, game_of, setup_of


def test_reaching_the_score_does_not_stop_the_round():
    game = game_of("hit", to=1)
    assert (game.status, game.next_player) == (Status.PLAYING, "Bob")
    assert continued(game, "+0").winners == ("Ann",)


def test_passing_the_score_and_landing_on_it_both_reach_it():
    game = game_of("+a b", "+a=2 b", to=2, rules="weighted")
    assert (game.status, game.totals["Ann"], game.totals["Bob"]) == (Status.TIEBREAK, 3, 2)
    assert continued(game, "+0").winners == ("Ann",)


def test_anyone_may_win_an_extra_round_that_everyone_plays():
    game = game_of("+a b", "+c", "+c", to=1)
    assert (game.winners, game.tiebreak_rounds) == (("Cy",), 2)


def test_only_the_leaders_play_and_the_dealer_may_sit_out():
    game = game_of("+a b", "+0", "+a b", to=1, tiebreak=LEADERS)
    assert (game.in_progress.dealer, game.in_progress.waiting) == ("Cy", ("Ann", "Bob"))
    with pytest.raises(NotAllowed, match="Cy has no turn"):
        continued(game, "+c")
    assert continued(game, "+b").points("Cy") == [0, None, None, None]


def test_with_no_tiebreak_the_higher_total_wins_or_equals_share():
    rules = {"to": 1, "tiebreak": SHARED, "rules": "weighted"}
    assert game_of("+a b=2", **rules).winners == ("Bob",)
    assert game_of("+a b", **rules).winners == ("Ann", "Bob")


def test_a_shared_win_can_be_played_off():
    shared = game_of("+a c", rounds=1)
    assert [row.place for row in shared.standings] == [1, 1, 3]
    assert continued(shared, "tiebreak leaders", "+c").winners == ("Cy",)


def test_dropping_the_tiebreak_uncounts_the_extra_round():
    game = game_of("+a b", "+a", "tiebreak none", to=1)
    assert (game.winners, len(game.uncounted)) == (("Ann", "Bob"), 3)


def test_ending_early_counts_only_complete_rounds():
    game = game_of("+a", "hit", "hit", "end")
    assert (game.status, game.winners, game.totals["Bob"]) == (Status.ENDED, ("Ann",), 0)
    assert game_of("hit", "end").winners == ()


def test_ending_a_tiebreak_shares_the_win_for_good():
    game = game_of("+a b", "end", to=1)
    assert game.winners == ("Ann", "Bob")
    with pytest.raises(NotAllowed, match="Undo"):
        continued(game, "tiebreak leaders")


def test_undo_and_redo_go_past_the_finish():
    game = game_of("+a", "+b c", "undo", "undo", rounds=2)
    assert (game.next_player, sum(game.totals.values())) == ("Ann", 0)
    assert continued(game, "redo", "redo").status is Status.FINISHED


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["undo"], "nothing to undo"),
        (["hit", "undo", "miss", "redo"], "nothing to redo"),
        (["+a", "hit"], "game is over"),
        (["+a", "end"], "game is over"),
        (["Bob: hit"], "Ann's turn, not Bob's"),
        (["hit", "+a"], "already played"),
        (["8H 7S"], "7♠ is a spade"),
        (["8H 7H"], "lower than the target 8♥"),
        (["AS hit"], "Nothing beats an ace"),
        (["hit=2"], "simple scoring"),
        (["+a=2"], "simple scoring"),
        (["fix 1 Ann: hit"], "no turns to fix"),
        (["hit", "fix 1 Bob: hit"], "Bob has no turn"),
    ],
)
def test_an_entry_that_does_not_fit_the_position_is_refused_with_its_reason(lines, words):
    game = game_of(*lines[:-1], rounds=1)
    with pytest.raises(NotAllowed, match=words):
        continued(game, lines[-1])


def test_weighted_points_come_from_the_target_or_the_mark():
    game = game_of("4H 5H", "5S hit", "hit=2", rules="weighted")
    assert game.totals == {"Ann": 2, "Bob": 1, "Cy": 2}
    with pytest.raises(NotAllowed, match="worth 1 point"):
        continued(game, "9H hit=2")


def test_a_rematch_moves_the_deal_on():
    setup = rematch_of(game_of("+a", "leave Bob", "+a", rounds=2))
    assert (setup.players, setup.dealer, setup.rules.rounds) == (("Ann", "Cy"), "Cy", 2)


def test_a_rematch_keeps_changed_rules_and_deals_everyone_in():
    setup = rematch_of(game_of("sitout Bob", "+a", "tiebreak leaders", "rules 1 round weighted"))
    assert setup == setup_of(rules="1 round weighted tiebreak leaders dealer Ann")


def test_a_rematch_of_a_game_with_no_round_moves_the_deal_on():
    assert rematch_of(game_of("end")).dealer == "Ann"


@pytest.mark.parametrize(
    ("lines", "rules", "rounds"),
    [
        (["+a"], "3 rounds", 8),
        (["+a", "+a"], "to 2", 7),
        (["+a b", "+a"], "1 round tiebreak leaders", 7),
    ],
)
def test_five_more_rounds(lines, rules, rounds):
    game = game_of(*lines, "5 more rounds", rules=rules)
    assert (game.rules.rounds, game.rules.to, game.over) == (rounds, None, False)


def test_more_rounds_mean_nothing_in_the_middle_of_a_game_to_a_score():
    with pytest.raises(NotAllowed, match="no set number of rounds"):
        game_of("+a", "5 more rounds", to=5)


def test_a_change_of_scoring_rescores_turns_with_a_target():
    game = game_of("2h 3h", "hit", "9s 10s", "weighted", "hit=2")
    assert game.totals == {"Ann": 2, "Bob": 3, "Cy": 1}
    assert continued(game, "simple").totals == {"Ann": 1, "Bob": 2, "Cy": 1}


def test_the_tiebreak_keeps_its_value_when_the_finish_changes():
    assert game_of("to 5").rules.tiebreak is SHARED


def test_playing_on_after_a_play_off():
    game = game_of("+a b", "+a", "2 more rounds", rules="1 round tiebreak leaders")
    assert (game.status, game.in_progress.number) == (Status.PLAYING, 3)
    game = continued(game, "tiebreak none", "+b", "+b")
    assert (game.winners, game.points("Cy"), game.deciding_rounds) == (
        ("Bob",),
        [0, None, 0, 0],
        [],
    )


def test_more_rounds_in_the_middle_of_a_play_off_follow_it():
    game = game_of("+a b", "hit", "1 more round", rules="1 round tiebreak leaders")
    assert (game.in_progress.waiting, game.rules.rounds) == (("Ann",), 3)


def test_a_rematch_has_the_finish_from_before_playing_on_and_everyone_at_the_table():
    game = game_of("+a", "2 more rounds", "+0", "join Dee", "leave Bob", "1 round", to=1)
    assert rematch_of(game).players == ("Ann", "Cy", "Dee")
    assert (rematch_of(game).rules.rounds, rematch_of(continued(game, "undo")).rules.to) == (1, 1)
