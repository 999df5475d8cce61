"""What a sheet proves is taken, and what it does not is asked."""

from random import Random

import pytest

from scorekeeper.files.contents import Role
from scorekeeper.files.doubts import InDoubt
from scorekeeper.game.refusals import NotAllowed, NotUnderstood
from tests.playing import game_in, read, stored_game

RISING = "Ann,Bob\n25,10\n30,45\n40,50"
NUMBERED = "Round,Ann,Bob\n1,25,10\n2,30,45\n3,40,50"
PENALTIES = "Ann,Bob,Cy\n0,25,40\n12,0,33\n0,18,51"


def answers_for(sheet, rules="", **asked):
    with pytest.raises(InDoubt) as raised:
        read(sheet, rules, **asked)
    return [each.options[0][-1] for doubt in raised.value.doubts for each in doubt.answers]


@pytest.mark.parametrize(
    ("sheet", "rules"),
    [
        (RISING, "playing Rummy"),
        ("Ann,Bob\n90,10\n3,45\n40,5", "playing Rummy"),
        ("Ann,Bob\n50,10\n0,45\n40,50", "playing Spades"),
        ("Ann,Bob\n50,-10\n0,45\n40,50", "playing Rummy"),
        ("Ann,Bob\n50,10\n,45\n40,50", "playing Rummy"),
        ("Ann,Bob\n7,-7\n5,-5\n8,-8", "playing Skat, hands total 0"),
        (f"{NUMBERED}\nTotal,,", "playing Rummy"),
        ("Game,Ann,Bob\n1,5,5\n1,0,9\n2,1,1\n2,2,2\n2,3,9", "playing Rummy"),
        ("Game,Ann,Bob\nUno,5,5\nUno,0,9\nUno,1,1\nRummy,1,1\nRummy,2,2\nRummy,3,9", ""),
    ],
)
def test_running_totals_are_asked_about(sheet, rules):
    assert answers_for(sheet, rules)[0].endswith("--running-totals")


def test_each_answer_shows_its_totals(cli):
    said = cli("replay - --playing Rummy", stdin=RISING, code=2).err
    assert ("end on Ann 40 · Bob 50" in said, "make Ann 95 · Bob 105" in said) == (True, True)


@pytest.mark.parametrize(
    ("sheet", "rules", "total"),
    [
        (f"{NUMBERED}\nTotal,95,105", "playing Rummy", 95),
        ("Ann,Bob\n20,6\n21,5\n22,4", "playing Hearts", 63),
        ("Ann,Bob\n2,6\n3,5\n4,4", "playing Whist, hands total 8", 9),
        ("Ann,Bob\n25,10\n0,45\n30,50", "playing Rummy", 55),
        ("Game,Ann,Bob\n1,1,1\n1,2,2\n1,3,9\n2,5,5\n2,0,9\n2,1,1", "playing Rummy", 6),
        ("Ann,Bob\n25,10\n30,45", "playing Rummy", 55),
    ],
)
def test_a_proof_needs_no_question(sheet, rules, total):
    assert read(sheet, rules).games[0].game.totals["Ann"] == total


def test_no_pad_of_spades_is_added_up():
    for random in map(Random, range(120)):
        totals, rows = [0, 0], ["Spades", "Us,Them"]
        while max(totals) < 500 or len(rows) < 5:
            bids = random.choices([-60, -50, 40, 50, 61, 72, 150], k=2)
            totals = [total + bid for total, bid in zip(totals, bids, strict=True)]
            rows.append("{},{}".format(*totals))
        assert "--running-totals" in answers_for("\n".join(rows))


def test_a_tally_that_carries_on_is_refused():
    sheet = "Date,Ann,Bob\n2026-03-01,1,0\n2026-03-01,3,0\n2026-03-02,3,1"
    with pytest.raises(NotUnderstood, match=r"line 4: .* carry on"):
        read(sheet, "playing Uno", running_totals=True)
    assert len(read(sheet.replace("3,1", "2,1"), "playing Uno", running_totals=True).games) == 2


@pytest.mark.parametrize("options", ["--playing Uno", "--rules Uno --rounds 3"])
def test_one_zero_in_each_round_may_be_penalties(cli, options):
    assert "--lowest-wins" in cli(f"replay - {options}", stdin=PENALTIES, code=2).err
    for best, winner in ("--lowest-wins", "Ann"), ("--highest-wins", "Cy"):
        assert cli(f"replay - --json {options} {best}", stdin=PENALTIES).json["winners"] == [winner]


@pytest.mark.parametrize(
    ("winner", "playing", "answers"),
    [
        ("Bob", "Rummy", ["--lowest-wins", "Winner=winner", "Winner=skip"]),
        ("ann", "Rummy", ["Winner=winner", "Winner=skip"]),
        ("Cy", "Hearts", ["--highest-wins", "Winner=winner", "Winner=skip"]),
        ("Bob", "Phase 10", ["Winner=winner", "Winner=skip"]),
    ],
)
def test_a_winner_column_is_checked(winner, playing, answers):
    sheet, rules = f"Ann,Bob,Cy,Winner\n210,150,340,{winner}", f"playing {playing}"
    assert answers_for(sheet, rules, totals=True) == answers
    assert game_in(sheet, rules, columns={"Winner": Role.WINNER}).winners == (winner.title(),)
    assert not game_in(sheet, rules, columns={"Winner": Role.SKIP}).named_winners


def test_a_winner_column_is_checked_with_a_row_for_each_turn():
    sheet = "Game,Player,Points,Winner\n1,Ann,5,Ann\n1,Bob,9,Ann"
    assert "Winner=winner" in answers_for(sheet, "playing Rummy")
    assert game_in(sheet, "playing Rummy", columns={"Winner": Role.WINNER}).winners == ("Ann",)


@pytest.mark.parametrize("cells", [("Bob", "Bob"), ("Ann", "Bob"), ("", "a draw")])
def test_one_that_agrees_or_is_about_hands_is_no_doubt(cells):
    sheet = "Round,Ann,Bob,Winner\n1,9,0,{}\n2,0,20,{}".format(*cells)
    assert game_in(sheet, "playing Rummy").winners == ("Bob",)


@pytest.mark.parametrize(
    ("headings", "hands"),
    [("game_id,hand_id", "1212"), ("Game No.,Round #", "1212"), ("GameID,hand_id", "1234")],
)
def test_numbered_headings_are_the_usual_ones(headings, hands):
    rows = [
        f"{1 + at // 2},{hand},{name},{at}"
        for at, hand in enumerate(hands)
        for name in ("Al", "Jo")
    ]
    sheet = "\n".join([f"{headings},who_id,won", *rows])
    games = read(sheet, "playing Uno", columns={"3": Role.NAME, "won": Role.POINTS}).games
    assert [each.game.totals["Al"] for each in games] == [1, 5]


@pytest.mark.parametrize(
    "sheet",
    [
        "Round,Ann,Bob\n,1,0\n,1,1",
        "Round,Ann,Bob\n1,1,0\n,-,-\n2,1,1\n-,-,-",
        "Round,Player,Points\n,Ann,1\n,Bob,0\n,Ann,1\n,Bob,1",
    ],
)
def test_an_empty_round_column_and_a_row_of_dashes_are_blank(sheet):
    assert game_in(sheet).points("Ann") == [1, 1]


@pytest.mark.parametrize("form", ["text", "csv", "json"])
def test_a_whist_drive_comes_in_and_goes_out(cli, form):
    names = [f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOP"]
    sheet = f"{','.join(names)}\n{','.join(map(str, range(140, 156)))}"
    cli("import - --playing Whist --highest-wins --totals", stdin=sheet)
    assert (
        cli("replay --json -", stdin=cli("export --format", form).out).json["winners"] == names[-1:]
    )
    assert "2 to 12 players" in cli("rematch", code=2).err


@pytest.mark.parametrize(
    "sheet",
    [
        "1-0,0-1\n1-1,2-0\n2-1,0-0",
        "Ann,Bob,,\n5,7,,\n3,1,,\n,,Rate,Per point\n4,2,1,2",
    ],
)
def test_a_sheet_that_can_not_be_made_out_is_not_given_a_false_cause(cli, sheet):
    said = cli("replay - --playing Rummy", stdin=sheet, code=2).err
    assert "no points below" not in said
    assert "points above" not in said


@pytest.mark.parametrize("name", ["all.csv", "all.xlsx"])
@pytest.mark.parametrize(
    ("players", "rules", "lines"),
    [
        ("Ann Bob Cy", "Rummy", ["1 2 3", "sitout Cy", "4 5", "add Cy 25", "end"]),
        ("Rules Winner Cy", "Rummy", ["1 2 3", "end"]),
        ("Ann Bob Cy", "Phase 10", ["5 20 10", "winner Bob Cy"]),
        ("Ann 7 Cy", "Go Fish", ["winner 7"]),
    ],
)
def test_an_export_to_a_sheet_keeps_the_result(cli, folder, tmp_path, name, players, rules, lines):
    game = stored_game(folder, *lines, players=players, rules=rules).game
    assert cli("export --all -o", tmp_path / name).err == ""
    again = game_in((tmp_path / name).read_bytes())
    assert (again.totals, again.winners) == (game.totals, game.winners)
    assert "is already game 1" in cli("import", tmp_path / name).out


def test_a_total_row_under_running_totals_is_the_last_row_and_not_the_sum():
    assert (
        game_in(f"{NUMBERED}\nTotal,40,50", "playing Rummy", running_totals=True).totals["Ann"]
        == 40
    )
    with pytest.raises(NotAllowed, match="adds up to 40"):
        read(f"{NUMBERED}\nTotal,95,105", "playing Rummy", running_totals=True)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Date,Ann,Bob,Winner\n2026-11-10,5,3,Ann\n2026-11-24,,,Bob", "Bob is down as the winner"),
        ("Pot,Ann,Bob\n0;0;1\n0,0,0", "none of this is under a player"),
        ("Player 1,Score 1,Player 2,Score 2\nAnn,121,Bob,98", 'names under "Player 1" and'),
    ],
)
def test_a_result_that_would_be_lost_or_misread_is_refused(sheet, cause):
    with pytest.raises(NotUnderstood, match=cause):
        read(sheet, "playing Rummy")


def test_a_title_names_its_card_game_beside_a_date_with_no_year():
    games = read("Rummy 500, 3 Dec\n\nAnn 510\nBob 320\n\nHearts Dec 10\n\nAnn 45\nBob 102").games
    assert [each.game.rules.playing for each in games] == ["Rummy 500", "Hearts"]
    assert [each.game.winners for each in games] == [("Ann",), ("Ann",)]
