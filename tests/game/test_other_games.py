import pytest

from scorekeeper.game.refusals import NotUnderstood, Refusal
from scorekeeper.game.table.state import Status
from tests.playing import HEARTS, continued, game_of, setup_of


def test_the_lowest_total_wins_when_anyone_reaches_the_score():
    game = game_of("60 -5 10", "Ann 40", rules=HEARTS)
    assert not game.over
    game = continued(game, "Cy 0 Bob 3")
    assert game.standings == [(1, "Bob", -2), (2, "Cy", 10), (3, "Ann", 100)]
    assert game.winners == ("Bob",)


def test_the_contenders_share_the_best_total_whoever_reached_the_score():
    assert game_of("100 4 4", rules=HEARTS).in_progress.contenders == ("Bob", "Cy")
    assert game_of("100 101 4", rules="playing Rummy to 100").winners == ("Bob",)


def test_with_no_finish_it_runs_until_it_is_ended():
    game = game_of(*["1 2 3"] * 12, "end", rules="playing Rummy")
    assert (game.status, game.winners) == (Status.FINISHED, ("Cy",))


def test_the_direction_can_be_changed():
    assert game_of("100 5 4", "highest wins", rules=HEARTS).winners == ("Ann",)


def test_it_can_become_red_dog_or_stop_being_it_before_the_first_turn():
    assert game_of(f"rules {HEARTS}", to=5).rules == setup_of(rules="Hearts").rules
    red_dog = game_of("rules playing red dog", rules="playing Rummy, lowest wins")
    assert red_dog.rules == setup_of().rules


def test_the_limits_themselves_are_allowed():
    game = game_of("99999 -99,999 0", rules="playing Canasta to 1,000,000")
    assert game.totals == {"Ann": 99_999, "Bob": -99_999, "Cy": 0}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("1 2", "none for Cy"),
        ("1 2 3 4", "1 too many"),
        ("1.5 2 3", "not a whole number"),
        ("100000 0 0", "99,999"),
        ("Ann -100000", "99,999"),
        ("8h 10h", "nothing was recorded"),
        ("+ann", "how many points for Ann"),
        ("weighted", "another way of scoring"),
        ("rules 5 cards", "another way of scoring"),
        ("rules to 1000001", "1,000,000"),
    ],
)
def test_points_that_cannot_be_read_or_placed_are_refused(line, words):
    with pytest.raises(Refusal, match=words):
        game_of(line, rules=HEARTS)


@pytest.mark.parametrize("rules", ["lowest wins", "no finish"])
def test_red_dog_keeps_its_own_rules(rules):
    with pytest.raises(NotUnderstood, match="say what you are playing"):
        setup_of(rules=rules)


@pytest.mark.parametrize("name", ["", "x" * 41, "a:b", "a,b", 'a"b', "a\x1b"])
def test_a_game_needs_a_name_that_can_be_written_down(name):
    with pytest.raises(NotUnderstood, match="can't be a game's name"):
        setup_of(playing=name)
