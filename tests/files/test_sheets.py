from datetime import date

import pytest

from scorekeeper.game.refusals import Refusal
from scorekeeper.game.scoring import TOTALS
from scorekeeper.game.variants.red_dog.scorings import WEIGHTED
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
        "Ann   Bob\n1     0\n0 0\n0 1",
        "Ann\tBob\n1\t0\n0\t0\n0  1",
        "Ann   1   0   0\nBob 0 0 1",
        '"Ann" ,"Bob" \n1,0\n0,0\n0,1',
        "Ann,Bob\nTRUE,FALSE\nFALSE,FALSE\nFALSE,TRUE\nFALSE,FALSE\nFALSE,FALSE",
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
        ("Ann,Bob\n1,0\n2,1\n3,2", "line 4: .* Which card game"),
        ("Ann,Bob\n1,0\n1,1\n2,2", "line 2: .* running totals"),
        ("Round,Ann,Bob\n1,1,0\nTotal,2,0", "line 3: Ann's column adds up to 1"),
        ("Round,Ann,Bob\n1,1,0\n3,1,0", "line 3: This says round 3"),
        ("Dealer,Ann,Bob\nAnn,1,0\nAnn,1,0", "line 3: It was Bob's deal"),
        ("Round,Ann,Bob\n1,2,0\n2,1,0\nFinal,3,1", "line 4: Ann has 3"),
        ("Ann,Bob\n1,1\n0,0\n1,l", 'line 4: Bob has "l"'),
        ("Round,Ann,Bob,Total\n1,1,0,2", "line 2: The round adds up to 1"),
        ("Ann,Bob\n13,0\n5,8", "line 2: .* Which card game"),
        ("Date,Ann,Bob\n03/04/2026,1,0", "line 2: .* Which comes first"),
        ("Player,Jan,Feb\nAnn,1,0\nBob,0,1", "line 1: .* Which column has their points"),
        ("Round,Player,Points\n1,Ann,1\n2,Ann,1\n2,Ann,0", "line 4: Ann has two turns"),
        ("Ann,Bob\n1,0,1", "line 2: .* no name above it"),
        ("Ann,Bob\n1,0\n,\n1,", "line 3: is this a round"),
        ("Ann,ann\n1,0", "line 1: columns 1 and 2 are each headed"),
        ("1,0\nAnn,Bob\n1,0", "line 1: there are points above"),
        ("Round,Ann,Bob\n1,1,0\nTotal,1,0\n2,1,0", "line 4: there is more below"),
        ("Ann,Bob\n", "line 1: there are no points"),
        ("1,0\n0,1", "row of names"),
        ('Ann,Bob,Notes\n1,0,"good\n0,1,\n0,1,', "line 2: a quotation mark"),
        ('Ann,Bob,Notes\n1,0,"good\n0,1,\n0,1,"bad"', "line 2: a quotation mark"),
        ("Ann,Bob,Cy\n1,(1),0\n0,(1),1", r'line 2: Bob has "\(1\)"'),
        ("Ann,Bob,Cy\n1,#DIV/0!,0\n0,#DIV/0!,1", 'line 2: Bob has "#DIV/0!"'),
        ("Ann,Bob,Cy\n1,0,0\n0,0,1\n1;0;1", 'line 4: Ann has "1;0;1"'),
        (
            "Nell 41\nOskar 88 or 89\nPriya 63",
            'line 2: "Oskar 88 or 89" is not a name and a figure',
        ),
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


def test_a_last_row_that_only_happens_to_be_the_sums_is_a_round():
    assert game_in("Round,Ann,Bob\n1,1,0\n2,1,0\n3,0,1\n4,2,1").totals == {"Ann": 4, "Bob": 2}
    assert game_in("Ann,Bob\n1,0\n0,1\n1,1").totals == {"Ann": 2, "Bob": 2}


def test_the_deal_is_not_questioned_when_somebody_was_absent():
    assert game_in("Dealer,Ann,Bob,Cy\nAnn,,1,0").winners == ("Bob",)


def test_the_first_dealer_is_counted_back_from_the_first_that_is_named():
    assert game_in("Dealer,Ann,Bob,Cy\n,1,0,0\nCy,0,1,0").setup.dealer == "Bob"


def test_running_totals_and_final_totals():
    text = "Ann,Bob\n5,−2\n9,20"
    assert game_in(text, "playing Rummy", running_totals=True).points("Bob") == [-2, 22]
    winners = [each.game.winners for each in read(text, "playing Rummy", totals=True).games]
    assert winners == [("Ann",), ("Bob",)]


def test_a_game_column_that_names_card_games_picks_the_one_asked_for():
    found = read("Game,Ann,Bob\nHearts,5,21\nRummy,70,0", "playing hearts, lowest wins")
    assert [each.game.totals for each in found.games] == [{"Ann": 5, "Bob": 21}]
    assert any('Left out the games of "Rummy"' in line for line in found.notes.assumed)


@pytest.mark.parametrize(
    "text",
    [
        "Game,Ann,Bob\nRummy 500,50,20\nHearts,13,13",
        "Game,Ann,Bob\nHearts 1,13,13\n\nGame,Ann,Bob\nrummy 500 #2,50,20",
        "Game,Name,Score\nRummy 500,Ann,50\nRummy 500,Bob,20\nHearts,Ann,13\nHearts,Bob,13",
    ],
)
def test_a_card_game_with_a_figure_in_its_name(text):
    assert game_in(text, "playing Rummy 500").totals == {"Ann": 50, "Bob": 20}


def test_a_winner_who_would_come_last_shows_the_wrong_direction():
    text = "Ann,Bob,Winner\n40,101,Ann"
    with pytest.raises(Refusal, match="down as the winner"):
        read(text, "playing Rummy", totals=True)
    assert game_in(text, "playing Rummy, lowest wins", totals=True).winners == ("Ann",)


@pytest.mark.parametrize("cell", ["1,200", "1.200", "1 200", "1'200", "1200.0"])
def test_a_figure_over_a_thousand(cell):
    assert game_in(f"Ann;Bob\n{cell};5", "playing Canasta").totals == {"Ann": 1200, "Bob": 5}


@pytest.mark.parametrize(
    "text",
    [
        "Thursday Knock Rummy\n\nNell 41\nMary Ann -8",
        "Rummy 500\nNell\t\t41\nMary Ann \t-8\n",
        "Week 12\nName Score\nNell: 41\nMary Ann: -8\nTotal: 33",
        "1. Nell - 41 pts\n2. Mary Ann - -8 pts\nGood game",
        "Club night\nNell,41\nMary Ann,-8",
    ],
)
def test_a_list_of_names_and_figures_is_a_game_s_final_totals(text):
    game = game_in(text, "playing Rummy 500")
    assert (game.totals, game.rules.scoring) == ({"Nell": 41, "Mary Ann": -8}, TOTALS)


def test_an_empty_line_or_a_date_starts_the_next_list():
    text = "5 Feb 2026\nAnn 4\nBob 9\n\nAnn 1\nCy 0\nplayed 2026-02-12 20:30\nCy 7\nBob 2"
    assert [(each.day.day, each.game.winners) for each in read(text).games] == [
        (5, ("Bob",)),
        (5, ("Ann",)),
        (12, ("Cy",)),
    ]


@pytest.mark.parametrize(("later", "rounds"), [("2026-01-03", [2]), ("2026-01-09", [1, 1])])
def test_a_numbered_game_runs_past_midnight_but_not_into_next_week(later, rounds):
    found = read(f"Game,Date,Ann,Bob\n1,2026-01-02,1,0\n1,{later},0,1").games
    assert [len(each.game.points("Ann")) for each in found] == rounds


@pytest.mark.parametrize("last_hand", ["61,40", "40,71"])
def test_the_last_hand_of_cribbage_counts_for_the_loser_too(last_hand):
    ann, bob = map(int, last_hand.split(","))
    game = game_in(f"Ann,Bob\n60,50\n{last_hand}", "Cribbage", running_totals=False)
    assert (game.over, game.totals) == (True, {"Ann": 60 + ann, "Bob": 50 + bob})


@pytest.mark.parametrize(
    ("text", "rounds"),
    [
        ("Date,Game,Ann,Bob\n2026-02-02,1,1,0\n2026-02-03,,0,1\n2026-02-04,,1,1", [1, 1, 1]),
        ("Date,Game,Ann,Bob\n2026-02-02,Red Dog,1,0\n2026-02-03,Red Dog,0,1", [1, 1]),
        ("Date,Game,Ann,Bob\n2026-02-02,1,1,0\n2026-02-02,,0,1", [2]),
        ("Date,Round,Ann,Bob\n2026-02-02,1,1,0\n2026-02-03,2,0,1", [2]),
    ],
)
def test_a_new_date_starts_a_game_unless_the_row_shows_that_it_goes_on(text, rounds):
    assert [len(each.game.rounds) for each in read(text).games] == rounds


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Notes,Ann,Bob\n2026-02-02,1,0\n2026-02-09,0,1", {}),
        ("Round,Ann,Bob\n2026-02-02,1,0\n2026-02-09,0,1", {}),
        (
            "Dia,Quem,Pontos\n2026-02-02,Ann,1\n2026-02-02,Bob,0\n2026-02-09,Ann,0\n2026-02-09,Bob,1",
            {"Quem": "name", "Pontos": "points"},
        ),
    ],
)
def test_a_column_of_dates_is_the_date_whatever_its_heading(text, columns):
    assert [each.day.day for each in read(text, columns=columns).games] == [2, 9]


def test_na_is_a_blank_among_points_and_a_player_among_names():
    assert game_in("Ann,Bob,Cy\n6,9,NA", "playing Rummy").totals == {"Ann": 6, "Bob": 9}
    for text in "Player,Points\nNa,6\nBob,9", "Player,R1,R2\nNa,5,1\nBob,4,5", "Na 6\nBob 9":
        assert game_in(text, "playing Rummy").totals == {"Na": 6, "Bob": 9}


@pytest.mark.parametrize(
    ("heading", "row", "limit"),
    [
        ("Ann,Bob", "1,0", "500 rounds"),
        ("Player,Points", "Ann,1\nBob,0", "500 rounds"),
        ("Player,Points", "N{0}x,1", "500 players"),
        ("Player,R1,R2", "N{0}x,1,0", "500 players"),
        ("Scores", "N{0}x 1", "500 players"),
    ],
)
def test_a_limit_is_met_before_the_rest_of_the_file_is_read(heading, row, limit):
    rows = [row.format(number) for number in range(9_000)]
    with pytest.raises(Refusal, match=f"over {limit} in one game"):
        read("\n".join([heading, *rows, "x" * 2_000]))


def test_the_longest_game_may_have_its_totals_and_unplayed_rows_below_it():
    rounds = "Ann,Bob\n" + "1,0\n" * 500
    for ending in "500,0", "false,false\n" * 9:
        assert game_in(rounds + ending).totals == {"Ann": 500, "Bob": 0}
