from datetime import date

import pytest

from scorekeeper.game.reddog.scorings import WEIGHTED
from scorekeeper.game.refusals import Refusal
from tests.playing import game_in, read

POINTS = {"Ann": [1, 0, 0], "Bob": [0, 0, 1]}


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
        "| # | **Ann** | Bob |\n|--:|:-:|--:|\n| 1 | 1 | 0 |\n| 2 | 0 | 0 |\n| 3 | 0 | 1 |",
        "```csv\nAnn,Bob\n1,0\n0,0\n0,1\n```",
        "Ann Bob\n1 0\n0 0\n0 1",
        "Hand,Ann,Bob\n1,✓,\n2,,\n3,,x",
        "Ann,Bob\nTRUE,FALSE\nFALSE,FALSE\nFALSE,TRUE",
        "Go,Ann,Bob,Weather\n1,1,0,wet\n2,0,0,\n3,0,1,dry",
        "Ann,Ann bid,Bob,Bob bid\n1,3,0,2\n0,1,0,1\n0,4,1,1",
        "Player,R1,R2,R3,Total\nAnn,1,0,0,1\nBob,0,0,1,1",
        "Ann 1 0 0\nBob 0 0 1",
        "Round,Name,Score\n1,Ann,1\n1,Bob,0\n2,bob,0\n2,Ann,0\n3,Ann,0\n3,Bob,1",
    ],
)
def test_sheets_as_people_save_them(text):
    game = game_in(text)
    assert (points(game), game.winners) == (POINTS, ("Ann", "Bob"))


@pytest.mark.parametrize("text", ["Date:,23/10/26\nAnn,Bob\n1,0", "Date,Ann,Bob\n23 Oct 2026,1,0"])
def test_a_date_above_or_beside_the_points(text):
    assert [each.day for each in read(text).games] == [date(2026, 10, 23)]


def test_a_million_empty_rows_at_the_end():
    assert points(game_in("Ann,Bob\n1,0\n0,0\n0,1\n" + ",\r\n" * 1_000_000)) == POINTS


def test_a_two_makes_it_weighted_and_options_have_the_last_word():
    assert game_in("Ann,Bob\n2,1\n0,1").rules.scoring is WEIGHTED
    assert not game_in("Ann,Bob\n1,0", "5 rounds").over
    assert game_in("Ann,Bob\n1,0\n1,1\n2,1", "weighted").totals == {"Ann": 4, "Bob": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann,Bob\n1,0\n2,1\n3,2", "line 4: .* --running-totals"),
        ("Ann,Bob\n1,0\n1,1\n2,2", "line 4: .* may be running totals"),
        ("Round,Ann,Bob\n1,1,0\nTotal,2,0", "line 3: Ann's column adds up to 1"),
        ("Round,Ann,Bob\n1,1,0\n3,1,0", "line 3: This says round 3"),
        ("Dealer,Ann,Bob\nAnn,1,0\nAnn,1,0", "line 3: It was Bob's deal"),
        ("Round,Ann,Bob\n1,2,0\n2,1,0\nFinal,3,1", "line 4: Ann has 3"),
        ("Ann,Bob\n1,1\n0,0\n1,l", 'line 4: Bob has "l"'),
        ("Round,Ann,Bob,Total\n1,1,0,2", "line 2: The round adds up to 1"),
        ("Ann,Bob\n13,0\n5,8", "line 2: .* --playing NAME"),
        ("Date,Ann,Bob\n03/04/2026,1,0", "line 2: .* --day-first or --month-first"),
        ("Player,Jan,Feb\nAnn,1,0\nBob,0,1", "line 1: Its players are in rows"),
        ("Round,Player,Points\n1,Ann,1\n2,Ann,1\n2,Ann,0", "line 4: Ann has two turns"),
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
        game_in(text)


@pytest.mark.parametrize(
    "text",
    [
        "Game,Ann,Bob\n1,1,0\n1,1,1\n2,0,1",
        "Game,Ann,Bob\nfirst,1,0\n,1,1\nsecond,0,1",
        "Round,Ann,Bob\n1,1,0\n2,1,1\n1,0,1",
        "Ann,Bob\n1,0\n1,1\n\nBob,Ann\n1,0",
        "Date,Ann,Bob\n10/19/2026,1,0\n10/19/2026,1,1\n11/02/2026,0,1",
        "Round,Ann,Bob,Cy\n1,1,0,\n2,1,1,\n1,0,1,",
        "Game,Table,Player,Points\n1,A,Ann,1\n1,A,Bob,0\n1,A,Ann,1\n1,A,Bob,1\n1,B,Ann,0\n1,B,Bob,1",
    ],
)
def test_where_a_new_game_begins(text):
    totals = [each.game.totals for each in read(text).games]
    assert totals == [{"Ann": 2, "Bob": 1}, {"Ann": 0, "Bob": 1}]


@pytest.mark.parametrize(
    ("text", "assumed"),
    [
        ("Ann,Bob\n1,0\n1,1\n0,0\n2,1", "line 5: took it for the totals."),
        ("Ann,Bob,Cy\n1,0,", "Left out of the games in which they have no turn: Cy."),
        ("Ann,Bob,Cy\n1,0,0\n0,1,", "Took a blank for no turn."),
        ("Ann,Bob,Where\n1,0,pub", 'Passed over the column "Where".'),
        ("Club, 3 May 2026\nAnn,Bob\n1,0", "and 2026-05-03 for the date"),
        ("Zoë,Bob\n1,0".encode("cp1252"), "read as Windows-1252: Zoë"),
    ],
)
def test_it_says_what_it_assumed(text, assumed):
    [line] = read(text).assumed
    assert assumed in line


def test_a_last_row_that_only_happens_to_be_the_sums_is_a_round():
    assert game_in("Round,Ann,Bob\n1,1,0\n2,1,0\n3,0,1\n4,2,1").totals == {"Ann": 4, "Bob": 2}
    assert game_in("Ann,Bob\n1,0\n0,1\n1,1").totals == {"Ann": 2, "Bob": 2}


def test_the_deal_is_not_questioned_when_somebody_was_absent():
    assert game_in("Dealer,Ann,Bob,Cy\nAnn,,1,0").winners == ("Bob",)


def test_the_first_dealer_is_counted_back_from_the_first_that_is_named():
    assert game_in("Dealer,Ann,Bob,Cy\n,1,0,0\nCy,0,1,0").setup.dealer == "Bob"


@pytest.mark.parametrize(("name", "encoding"), [("Łukasz", "cp1250"), ("Иван", "cp1251")])
def test_garbled_names_are_refused_with_the_encoding_that_reads_them(name, encoding):
    data = f"{name},Bob\n1,0".encode(encoding)
    with pytest.raises(Refusal, match=f"{encoding} [^;]* gives {name}"):
        read(data)
    assert game_in(data, encoding=encoding).winners == (name,)


def test_running_totals_and_final_totals():
    text = "Ann,Bob\n5,−2\n9,20"
    assert game_in(text, "playing Rummy", running_totals=True).points("Bob") == [-2, 22]
    winners = [each.game.winners for each in read(text, "playing Rummy", totals=True).games]
    assert winners == [("Ann",), ("Bob",)]


def test_a_game_column_that_names_card_games_picks_the_one_asked_for():
    found = read("Game,Ann,Bob\nHearts,5,21\nRummy,70,0", "playing hearts, lowest wins")
    assert [each.game.totals for each in found.games] == [{"Ann": 5, "Bob": 21}]
    assert any('Passed over "rummy"' in line for line in found.assumed)


def test_a_winner_who_would_come_last_shows_the_wrong_direction():
    text = "Ann,Bob,Winner\n40,101,Ann"
    with pytest.raises(Refusal, match="--lowest-wins"):
        read(text, "playing Hearts", totals=True)
    assert game_in(text, "playing Hearts, lowest wins", totals=True).winners == ("Ann",)
