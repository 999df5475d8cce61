"""Under the defaults, the right player wins."""

import pytest

from tests.playing import continued, game_in, game_of

OLD_EXPORT = """players: Ann, Bob, Cy
dealer: Cy
playing: Hearts
finish: none
wins: {}
tiebreak: none
date: 2026-01-02
"""


@pytest.mark.parametrize(
    ("options", "lowest"), [("", True), ("--highest-wins", False), ("--to 50", True)]
)
def test_a_known_game_s_name_brings_its_direction_and_no_more(cli, options, lowest):
    cli("new Ann Bob --rules Hearts")
    cli(f"new Ann Bob --playing hearts {options}")
    state = cli("standings --json").json
    assert (state["playing"], state["lowest_wins"]) == ("Hearts", lowest)
    assert "hands total any" in state["rules"]


def test_a_record_and_a_change_of_game_bring_the_direction_too():
    assert game_in("players: Ann, Bob\nplaying: Hearts\n20 6\nend").winners == ("Bob",)
    assert game_of("rules playing Golf", rules="Rummy").rules.lowest_wins


@pytest.mark.parametrize(
    ("record", "totals"),
    [
        (OLD_EXPORT.format("lowest"), [20, 2, 4, 0]),
        (OLD_EXPORT.format("highest") + "rules lowest wins\n", [20, 2, 4, 0]),
        ("players: Ann, Bob, Cy\nplaying: Hearts\n", [20, 2, 4, 9]),
    ],
)
def test_an_export_has_just_the_rules_that_it_spells_out(record, totals):
    assert list(game_in(f"{record}20 2 4\njoin Hal").totals.values()) == totals


@pytest.mark.parametrize(
    ("rules", "lines", "totals"),
    [
        ("Hearts", ["20 2 4", "20 2 4", "join Hal"], [40, 4, 8, 18]),
        ("Golf", ["a 3", "join Hal", "b 4 c 6"], [3, 4, 6, 5]),
        ("Golf", ["5 7 9", "sitout c", "4 5", "fix 2 a 10"], [15, 12, 17]),
        ("Golf", ["5 7 1", "leave c", "4 6"], [9, 13, 1]),
        ("Golf", ["5 7 1", "leave c", "4 6", "back c", "end"], [9, 13, 6]),
        ("Golf, 1 round, tiebreak leaders", ["1 1 2", "9 7"], [10, 8, 2]),
        ("playing X, out at 9", ["9 1 1", "2 9", "1 more round"], [9, 3, 10]),
        ("Golf, missed rounds free", ["5 7 9", "join Hal"], [5, 7, 9, 0]),
        ("Rummy", ["5 7 9", "join Hal"], [5, 7, 9, 0]),
        ("Rummy", ["5 7 9", "join Hal", "lowest wins"], [5, 7, 9, 7]),
    ],
)
def test_what_missed_rounds_cost(rules, lines, totals):
    assert list(game_of(*lines, rules=rules).totals.values()) == totals


def test_a_missed_round_never_moves_the_finish_to_before_somebody_came():
    game = game_of("9 9 8", "0 0 0", "join Hal", "add Hal 1", rules="playing X, to 12, lowest wins")
    game = continued(game, "fix 2 add Hal 3")
    assert (game.over, len(game.rounds), game.totals["Hal"]) == (False, 3, 12)


def test_a_latecomer_s_start_is_said_marked_and_exported(cli):
    cli("new Ann Bob Cy --dealer Cy --rules", "Hearts, to 50")
    cli("play", stdin="20 2 4\n20 2 4\n")
    assert "on 18 points: 18 for 2 missed rounds" in cli("join Hal").out
    assert "Bob wins" in cli("turn 13 4 4 5").out
    assert ["Hal", "~9", "~9", "5", "23"] in cli("sheet").rows
    for form in "text", "csv":
        again = cli("replay --json -", stdin=cli("export --format", form).out).json
        assert [row["total"] for row in again["standings"]] == [8, 12, 23, 53]
