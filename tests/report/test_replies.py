import json
from itertools import pairwise

import pytest
from hypothesis import given

from scorekeeper.game.table.replay import replay
from scorekeeper.offers.preview import preview
from scorekeeper.report import position, remarks
from scorekeeper.report.board import board
from scorekeeper.report.replies import last_entry, reply
from tests.playing import EIGHT, HEARTS, continued, game_of
from tests.strategies import dealt_games, evenings


def said(*lines, **setup):
    before = game_of(*lines[:-1], **setup)
    return "\n".join(str(line) for line in reply(before, continued(before, lines[-1])))


@pytest.mark.parametrize(
    ("lines", "setup", "words"),
    [
        (["QC KC"], {}, "Match: K♣ beats Q♣. Ann +1, now on 1."),
        (["hit", "+c"], {}, "Ann and Cy scored.\nAnn 1 · Cy 1 · Bob 0\nRed Dog, round 2 of 10"),
        (["8H 9H", "9H miss"], {}, "9♥ was also in Ann's turn"),
        (["miss"] * 4, {"players": EIGHT, "cards": 6}, "The stock is empty. Hal: shuffle"),
        (["hit"], {"to": 1}, "Ann has reached 1. Still to play: Bob and Cy."),
        (["+a b=2"], {"to": 4, "rules": "weighted"}, "\nBob could reach 4 this round."),
        (["+a", "+a"], {"rounds": 3}, "This is the last round.\nAnn can't be caught."),
        (["+a b"], {"to": 1}, "Ann and Bob reached 1 in round 1. Everyone plays an extra round."),
        (["+a b", "+a", "fix 2 a: miss"], {}, "Ann 2 → 1, now level with Bob."),
        (["+a", "fix 1 +b"], {"rounds": 1}, "The result changes. It was a win for Ann."),
        (["+a", "fix 1 +0"], {"to": 1}, "The game is open again."),
        (["+0", "+0", "fix 1 +a"], {"to": 1}, "no longer counted: 3 turns in round 2."),
        (["+0", "+0", "fix 1 +a", "undo"], {"to": 1}, "Counted again: 3 turns in round 2."),
        (["leave a"], {}, "can no longer win.\nTo keep Ann's place"),
        (["leave a", "join Ann"], {}, '"undo; back Ann"'),
        (["sitout c"], {}, "Ann now deals round 1.\nIt is now Bob's turn."),
        (["sitout a", "+b"], {}, "Ann 0 (sitting out)"),
        (["sitout a", "hit", "back a"], {}, "Ann is back from round 1, seated after Cy"),
        (["seats a c b"], {}, "It is now Bob's turn."),
        (["2h 3h", "hit", "weighted"], {}, "1 match has no target, in round 1"),
        (["2h 3h", "weighted"], {}, "Ann 1 → 2"),
        (["+a", "5 more rounds"], {"rounds": 1}, "6 rounds · 1 point a match"),
        (["hit", "miss", "undo 2"], {}, "Bob: miss (round 1).\nUndone: Ann: hit"),
        (["13 0 5"], {"rules": HEARTS}, "Round 1: Ann 13, Bob 0, Cy 5. Bob leads on 0."),
        (["13 0 5", "fix 1 b 9"], {"rules": HEARTS}, "Bob 0 → 9. Cy takes the lead."),
        (["hit", "join Dee after a"], {}, "Dee joins from round 2, seated after Ann, on 0 points."),
        (["+a b", "leave a"], {"to": 1}, "Ann leaves with 1 point"),
        (["+a b", "miss", "leave a", "misdeal"], {"to": 1}, "1 turn of round 2 voided."),
        (["hit", "misdeal"], {}, "1 turn of round 1 voided. Cy deals again.\nTotals: Ann 1 → 0"),
    ],
)
def test_a_reply_says_what_matters(lines, setup, words):
    assert words in said(*lines, **setup)


def test_a_note_is_made_once_and_a_card_may_come_up_in_another_round():
    assert "reached" not in said("hit", "miss", to=1)
    assert "Warning" not in said("8H 9H", "+0", "9H miss")


@pytest.mark.parametrize(
    ("lines", "setup", "words"),
    [
        (["+a b"], {"rounds": 1}, "share the win with 1 point after 1 round."),
        (["+a b", "+b"], {"to": 1}, "in round 1. Bob wins with 2 points after 1 extra round."),
        (["+a", "hit", "end"], {}, "after 1 round. Ann wins with 1 point. 1 later turn did not"),
        (["end"], {}, "nobody wins"),
        (["+a b", "leave a"], {"to": 1}, "as Ann left before the extra round"),
    ],
)
def test_how_the_game_was_decided(lines, setup, words):
    assert words in position.describe_outcome(game_of(*lines, **setup))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("8h 10h", "Match: 10♥ beats 8♥. That is Ann's turn in round 1."),
        ("8h 10c", "No match: 10♣ is a club"),
        ("qc", "18.8%"),
        ("+a c", "Ann and Cy scored"),
        ("check 2h 3h", "Match"),
    ],
)
def test_the_preview_says_what_enter_would_do(typed, words):
    assert words in preview(typed, game_of()).line.text


def test_the_preview_of_a_row_shows_who_would_get_what():
    game = game_of(rules=HEARTS)
    assert preview("13 0", game).line.text == "Ann 13 → 13, Bob 0 → 0, Cy ?"
    assert (
        preview("13 0 100", game).line.text
        == "Enter: Round 1: Ann 13, Bob 0, Cy 100. It ends the game. Totals: Ann 13, Cy 100."
    )


def test_an_unfinished_line_has_no_preview():
    assert preview("8", game_of()).line is None


@given(evenings())
def test_whatever_happens_there_is_something_to_say(games):
    for before, after in pairwise(games):
        assert reply(before, after) or after.is_unchanged_from(before)
        assert last_entry(after).startswith("Last entry: ")
        assert position.describe_outcome(after).endswith(".")
        assert json.dumps(board(after))


@given(evenings())
def test_a_playoff_is_offered_with_those_who_would_play(games):
    for game in filter(position.who_could_play_off, games):
        assert continued(
            game, "tiebreak leaders"
        ).in_progress.contenders == position.who_could_play_off(game)


@given(dealt_games())
def test_a_leader_who_cannot_be_caught_goes_on_to_win(game):
    called = {
        remarks.uncatchable_leader(replay(game.setup, game.log[:n])) for n in range(game.revision)
    }
    assert called - {None} in (set(), set(game.winners))


@pytest.mark.parametrize(
    ("line", "offers"), [("bob 10 cy 16", ["Ann 0, Dee 0"]), ("bob 10 cy 6", []), ("bob 26", [])]
)
def test_zeros_are_offered_for_the_rest_once_a_hand_adds_up(line, offers):
    game = game_of(players="Ann Bob Cy Dee", rules="Hearts")
    assert [each.offer for each in reply(game, continued(game, line)) if each.offer] == offers
