"""What a hand needs, and what the sheet and the standings keep a mark of."""

import pytest

from scorekeeper.game.refusals import NotAllowed
from scorekeeper.report.position import heading
from tests.playing import game_of, stored_game

FOUR = "Ann Bob Cy Dee"


@pytest.mark.parametrize(
    ("rules", "players", "rounds", "ending"),
    [
        ("Hearts", FOUR, 0, "pass left"),
        ("Hearts", FOUR, 2, "pass across"),
        ("Hearts", FOUR, 3, "no pass"),
        ("Hearts", FOUR, 5, "pass right"),
        ("Hearts", "Ann Bob Cy", 0, "Cy deals"),
        ("5 Crowns", FOUR, 0, "3 cards, 3s are wild"),
        ("Five Crowns", FOUR, 10, "13 cards, kings are wild"),
    ],
)
def test_what_this_hand_needs(rules, players, rounds, ending):
    assert heading(game_of(*["5 6 7 8"] * rounds, rules=rules, players=players)).endswith(ending)


def test_a_new_game_says_it_too(cli):
    assert "pass left" in cli(f"new {FOUR} --rules Hearts").out


def test_an_impossible_round_keeps_a_mark_until_it_is_mended(cli, folder):
    stored_game(folder, "5 8 13", "5 8 14 anyway", rules="Hearts")
    printed = cli("sheet")
    assert printed.rows[0] == ["Round", "1", "2!", "3", "Total"]
    again = cli("replay - --json --playing Hearts", stdin=printed.out).json
    assert [each["total"] for each in again["standings"]] == [10, 16, 27]
    cli("fix 2 Cy 13")
    assert "!" not in cli("sheet").out


def test_a_penalty_for_bags_can_be_traced(cli, folder):
    stored_game(
        folder,
        *["2 2 2 2", "Ann & Cy took 8, Bob & Dee took 5"] * 3,
        "end",
        rules="Spades",
        players=FOUR,
    )
    assert "-56p" in cli("sheet").out
    assert "Ann & Cy: that includes -100 for bags in round 3" in cli("standings").out


def test_seats_with_partners(cli):
    with pytest.raises(NotAllowed, match="can't change") as refused:
        game_of("seats Ann Cy Bob Dee", rules="Spades", players=FOUR)
    assert '"new Ann and Bob vs Cy and Dee playing Spades"' in refused.value.remedy
    cli("new Ann and Bob vs Cy and Dee playing Spades")
    assert cli("standings --json").json["playing"] == "Spades"
    assert "nothing changes" in cli("seats Cy Bob Dee Ann").out
