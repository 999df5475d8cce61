"""Every figure can be corrected, and the right people win."""

import pytest

from scorekeeper.game.refusals import NotAllowed
from scorekeeper.report.replies import reply
from tests.playing import continued, game_of, stored_game

GIN = {"players": "Ann Bob", "rules": "Gin"}


def said(game, line):
    return " ".join(map(str, reply(game, continued(game, line))))


def test_a_bonus_is_corrected_in_its_own_round():
    game = game_of("Ann 30", "add Ann 50", "add Ann 2", "Bob 20", "Bob 60", **GIN)
    assert "Round 1, added for Ann: 52 → 25." in said(game, "fix 1 add Ann 25")
    game = continued(game, "fix 1 add Ann 25", "Bob 10", "fix 2 Ann 20")
    assert (game.over, game.totals) == (False, {"Ann": 75, "Bob": 70})
    assert continued(game, "fix 1 add a 0", "fix 0 add b -5").totals == {"Ann": 50, "Bob": 65}


def test_a_correction_says_when_added_points_stop_counting_and_count_again():
    game = game_of("Ann 30", "Bob 20", "add Bob 25", **GIN)
    assert "no longer count: Bob +25 in round 2." in said(game, "fix 1 Ann 100")
    assert "count again: Bob +25 in round 2." in said(continued(game, "fix 1 Ann 100"), "undo")


@pytest.mark.parametrize(("rules", "words"), [("", "only from turns"), ("Gin", "Round 2 has no")])
def test_added_points_cannot_be_fixed_in_red_dog_or_in_a_round_to_come(rules, words):
    with pytest.raises(NotAllowed, match=words):
        game_of("+0", "fix 2 add Ann 5", rules=rules)


@pytest.mark.parametrize("line", ["fix 1 Bob 0", "fix 1 Ann 30", "fix 1 add Bob 0"])
def test_a_correction_to_what_is_there_already_changes_nothing(line):
    game = game_of("Ann 30", **GIN)
    assert continued(game, line).is_unchanged_from(game)


def test_the_sheet_of_one_round_shows_its_added_points(cli, folder):
    stored_game(folder, "add Bob 5", "Ann 30", "add Ann 25", **GIN)
    assert "Added: Ann +25." in cli("sheet 1").out
    assert cli("sheet 0").out == "Before round 1\nAdded: Bob +5.\n"
