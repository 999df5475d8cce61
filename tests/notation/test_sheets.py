import csv
import io
from datetime import date

import pytest
from hypothesis import given

from scorekeeper.files.read import read_game
from scorekeeper.files.sheets.write import write_sheet
from scorekeeper.game.refusals import Refusal
from scorekeeper.game.table.rules import Options, Scoring
from tests.playing import game_of
from tests.strategies import dealt_games

POINTS = {"Ann": [1, 0, 0], "Bob": [0, 0, 1]}


def read(text, **options):
    return read_game(text.encode(), Options(**options)).game


def points(game):
    return {player: game.points(player) for player in game.names}


@pytest.mark.parametrize(
    "text",
    [
        "Ann,Bob\n1,0\n0,0\n0,1",
        "Ann;Bob\n1,0;0,0\n0;0\n0,00;1,00\n",
        "Ann\tBob\n1\t\n\t\n\t1\n\t\n\t\n",
        "Friday, 23 October, at ours\nAnn,Bob\n1,0\n0,0\n0,1",
        "Friday, at ours\nAnn;Bob\n1;0\n0;0\n0;1",
        "sep=;\nAnn;Bob\n1;-\n-;-\n-;1",
        "Card night, October,,\n,,\nROUND,Ann,Bob\n1,1,\n2,,\n3,,1\n4,,\ntotal,1,1",
        ",,Ann,,Bob,\n,1,1,,0,\n,,,,,\n,2,0,,0,\n,3,0,,1,\n",
        '"Dealer", "Ann", "Bob", "Notes"\n"bob",1,0,"two\nlines"\nann,0,0\nB,0,1\n',
        "Round,Ann\xa0,Bob,Total\nRound 1,1,0,1\nRound 2,0,0,0\nRound 3,0,1,1\nTotal:,1,1,2",
    ],
)
def test_sheets_as_people_save_them(text):
    game = read(text)
    assert (points(game), game.winners) == (POINTS, ("Ann", "Bob"))


@pytest.mark.parametrize("text", ["Date:,23/10/26\nAnn,Bob\n1,0", "Date,Ann,Bob\n23 Oct 2026,1,0"])
def test_a_date_above_or_beside_the_points(text):
    assert read_game(text.encode(), Options())[1:] == (date(2026, 10, 23), [])


def test_a_sheet_reads_back_when_the_deal_did_not_go_round():
    game = game_of("+a", "dealer Cy", "+b", "leave Ann", "+c")
    assert read(write_sheet(game)).totals == game.totals


def test_a_million_empty_rows_at_the_end():
    assert points(read("Ann,Bob\n1,0\n0,0\n0,1\n" + ",\r\n" * 1_000_000)) == POINTS


def test_a_two_makes_it_weighted_and_options_have_the_last_word():
    assert read("Ann,Bob\n2,1\n0,1").setup.scoring is Scoring.WEIGHTED
    assert not read("Ann,Bob\n1,0", rounds=5).over
    assert read("Ann,Bob\n1,0\n1,1\n2,1", scoring=Scoring.WEIGHTED).totals == {"Ann": 4, "Bob": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann,Bob\n1,0\n2,1\n3,1", "line 4: .* not running totals"),
        ("Ann,Bob\n1,0\n1,1\n2,1", "line 4: .* may be running totals"),
        ("Round,Ann,Bob\n1,1,0\nTotal,2,0", "line 3: Ann's column adds up to 1"),
        ("Round,Ann,Bob\n1,1,0\n3,1,0", "line 3: This says round 3"),
        ("Dealer,Ann,Bob\nAnn,1,0\nAnn,1,0", "line 3: It was Bob's deal"),
        ("Round,Ann,Bob\n1,2,0\n2,1,0\nFinal,3,0", 'line 4: .* needs "Total" in the Round'),
        ("Ann,Bob\n1,x", 'line 2: Bob has "x"'),
        ("Ann,Bob\n1,0,1", "line 2: .* no name above it"),
        ("Ann,Bob\n1,0\n,\n1,", "line 3: is this a round"),
        ("Ann,ann\n1,0", "line 1: Ann is named twice"),
        ("1,0\nAnn,Bob\n1,0", "line 1: there are points above"),
        ("Round,Ann,Bob\n1,1,0\nTotal,1,0\n2,1,0", "line 4: there is more below"),
        ("Ann,Bob\n", "line 1: there are no points"),
        ("1,0\n0,1", "row of names"),
    ],
)
def test_what_is_wrong_is_refused_with_its_line(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


@given(dealt_games())
def test_an_exported_sheet_reads_back_with_the_same_points(game):
    again = read(write_sheet(game))
    assert again.totals == game.totals
    assert [each.dealer for each in again.rounds] == [each.dealer for each in game.rounds]


@pytest.mark.parametrize("separator", ",;")
def test_no_name_can_act_as_a_formula(separator):
    game = game_of("+0", players='@SUM(A1), x;-1+1, ＠jo, "@x', rounds=1)
    rows = csv.reader(io.StringIO(write_sheet(game)), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@＠"))]
    assert read(write_sheet(game)).names == game.names
