"""Figures that are written as sums."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.game.refusals import NotUnderstood
from scorekeeper.notation.figures import read_figure
from scorekeeper.offers.preview import preview
from tests.playing import continued, game_of

RUMMY = game_of("1 1 1", "dealer Cy", rules="Rummy 500")


@pytest.mark.parametrize(
    ("line", "totals"),
    [
        ("85-20 40 110", [66, 41, 111]),
        ("85 - 20 40 110", [66, 41, 111]),
        ("10 -2 5", [11, -1, 6]),
        ("10-7", [4, 1, 1]),
        ("Ann 45 – 20, Bob 12x2, Cy 100+2*5-30", [26, 25, 81]),
        ("Ann: 3 × 4, Bob: -2X3", [13, -5, 1]),
        ("+bob 30 - 5", [1, 26, 1]),
        ("fix 1 Ann 85 − 25", [60, 1, 1]),
        ("add Bob 10 - 3×4", [1, -1, 1]),
        ("Cy is on 1,000 - 1", [1, 1, 999]),
    ],
)
def test_a_sum_is_one_figure(line, totals):
    assert list(continued(RUMMY, line).totals.values()) == totals


@given(st.lists(st.tuples(st.sampled_from("+-*"), st.integers(0, 99)), max_size=5), st.booleans())
def test_multiplying_comes_first(steps, spaced):
    gap = " " if spaced else ""
    typed = "7" + "".join(f"{gap}{sign}{gap}{number}" for sign, number in steps)
    assert read_figure(typed) == eval(typed)


@pytest.mark.parametrize(
    ("game", "line"),
    [
        (RUMMY, "10 - 2 5"),
        (RUMMY, "Ann 20/2"),
        (RUMMY, "Ann 12 x 2"),
        (RUMMY, "Ann 12- 2"),
        (RUMMY, "Ann 2x(3+4)"),
        (game_of(rules="Crib"), "Ann 15-2"),
        (game_of(rules="Crib"), "+ann 15 - 2"),
        (game_of(rules="Wizard"), "Ann 3-2"),
        (game_of(rules="Wizard"), "1x1"),
        (game_of(), "1-0 1 1"),
        (game_of(players="Table 1, Bob", rules="Rummy"), "Table 1 - 20"),
    ],
)
def test_what_is_no_sum_of_points_is_refused(game, line):
    with pytest.raises(NotUnderstood):
        continued(game, line)


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("5-8-13", ["5 8 13", "Ann: 5-8-13"]),
        ("totals 5 - 8 - 13", ["totals 5 8 13", "totals Ann: 5-8-13"]),
        ("fix 1 5-8-13", ["fix 1 5 8 13"]),
        ("Ann - 20", ["Ann 20", "Ann -20"]),
        ("Ann - 20, Bob – 5", ["Ann 20, Bob 5", "Ann -20, Bob -5"]),
        ("add Ann - 20", ["add Ann 20", "add Ann -20"]),
    ],
)
def test_a_dash_that_reads_two_ways_gets_both_offers(line, offers):
    with pytest.raises(NotUnderstood):
        continued(RUMMY, line)
    assert [each.line for each in preview(line, RUMMY).offers] == offers
