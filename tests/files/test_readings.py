import io
import re
import shlex
from zipfile import ZipFile

import pytest
from hypothesis import strategies as st
from openpyxl import Workbook

from scorekeeper.game.refusals import Refusal
from scorekeeper.shell import command_line
from tests.playing import game_in, read
from tests.strategies import holds_for_most

AGAIN = command_line(["scorekeeper", "replay", "my sheet"])


@pytest.fixture
def replay(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def replayed(data, *options, code=0):
        (tmp_path / "my sheet").write_bytes(data if isinstance(data, bytes) else data.encode())
        return cli("replay", "my sheet", *options, code=code)

    return replayed


def test_a_clean_sheet_takes_two_lines_and_json_stays_alone(replay):
    text = "Round,Ann,Bob\n1,1,0\n2,1,1"
    done = replay(text, "--json", "--day-first", "--playing", "RedDog")
    assert done.json["winners"] == ["Ann"]
    assert done.err.splitlines() == [
        "A column for each player: Ann, Bob. Columns: Round (round).",
        f"If a column was misread: {AGAIN} --playing RedDog --day-first --column HEADING=ROLE",
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "Ann,Bob\n1,0\n1,1\n0,0\n2,1",
            f"Took line 5 for the totals. If that is wrong: {AGAIN} --last-row round",
        ),
        (
            "Ann,Bob\n1,0\n0,1\n1,1",
            f"equals the sums. If that is wrong: {AGAIN} --last-row totals",
        ),
        ("Ann,Bob,Cy\n1,0,0\n0,1,", "Took a blank for no turn."),
        ("Ann,Bob,Where\n1,0,pub", "Where (left out)"),
        ("Club, 3 May 2026\nAnn,Bob\n1,0", "Red Dog, 2026-05-03"),
        ("Ann,Bob\n1,0", "Took it for Red Dog. For another card game, add --playing"),
        ("José,Zoë\n1,0".encode("cp1252"), "José, Zoë."),
        ("Ayşe,Bob\n1,0".encode("cp1254"), "It is not Unicode, so it was read as"),
        (
            "Hand,Ann,Bob\n1,1,0\nSubtotal,1,0\n2,1,1\nTotal,2,1",
            'the others: line 3 "Subtotal 1 0"',
        ),
        ("Ann,RD,Cy\n1,1,0\n0,1,1", "player: Ann, RD, Cy."),
        ("Rd,Ann,Cy\n1,1,0\n2,1,1", "Rd (round)"),
        ("Name,Score\nAnn,1\nBob,0\nAnn,1\nBob,0\nTotal,2", 'as totals: line 6 "Total 2"'),
        (
            "Game,Ann,Bob\n" + "".join(f"{n},1,0\n" for n in range(9)),
            "Game 9 of 9: Red Dog",
        ),
    ],
)
def test_it_says_what_it_made_of_the_file(replay, text, said):
    assert said in replay(text).out


@pytest.mark.parametrize(
    ("text", "options", "totals"),
    [
        ("Ann,Bob,W\n5,7,2", "--column w=SKIP", {"Ann": 5, "Bob": 7}),
        ("Ann,Bob,\n5,7,2", "--column 3=skip", {"Ann": 5, "Bob": 7}),
        ("Ann,Pot\n5,7", "--column Pot=player", {"Ann": 5, "Pot": 7}),
        ("A,B,C\n1,0,0\n2,1,0\n3,0,2", "--column A=player", {"A": 6, "B": 1, "C": 2}),
        (
            "Ann,Bob\n10,5\n10,20\n20,25",
            "--last-row round --no-running-totals",
            {"Ann": 40, "Bob": 50},
        ),
        ("Ann,Bob\n1,0\n0,1\n1,1", "--last-row totals", {"Ann": 1, "Bob": 1}),
        (
            "id,bid,won\nAnn,2,9\nBob,1,6",
            "--column id=name --column 3=points",
            {"Ann": 9, "Bob": 6},
        ),
        (
            "Who,R1,R2\nAnn,1,5\nBob,2,5\nPar,3,3",
            "--column R2=skip --column Par=skip",
            {"Ann": 1, "Bob": 2},
        ),
        ("Ann 4\nBob 2\nKitty 9", "--column Kitty=skip", {"Ann": 4, "Bob": 2}),
        ("Ann,Bob,Late\n10,3,FALSE\n4,-8,TRUE", "", {"Ann": 14, "Bob": -5}),
        ("Łukasz,Bob\n1,0".encode("cp1250"), "--encoding cp1250", {"Łukasz": 1, "Bob": 0}),
    ],
)
def test_options_amend_the_reading(replay, text, options, totals):
    state = replay(text, "--json", "--playing", "Rummy", *shlex.split(options)).json
    assert {row["name"]: row["total"] for row in state["standings"]} == totals


@pytest.mark.parametrize(
    ("options", "code", "message"),
    [
        ("--column Bbo=skip", 2, 'no column "Bbo"'),
        ("--column 9=skip", 2, 'no column "9"'),
        ("--column Bob", 2, "not HEADING=ROLE"),
        ("--column Bob=points", 2, "which column has the names"),
        ("--last-row totals", 1, "Ann's column adds up to 1"),
    ],
)
def test_an_amendment_that_does_not_fit_is_refused(replay, options, code, message):
    assert message in replay("Ann,Bob\n1,0\n0,1", *options.split(), code=code).err


ODD_CELLS = ["(5)", "#DIV/0!", "7?", "n/a", "", "ten", '"9', "4 4", "1;2", "TRUE"]


ODD_SHEETS = st.tuples(
    st.lists(st.sampled_from(["Ann", "RD", "Cy", "Pot", "W"]), min_size=2, unique=True),
    st.lists(st.integers(-30, 99), min_size=30, max_size=30),
    st.integers(1, 6),
    st.dictionaries(st.integers(0, 29), st.sampled_from(ODD_CELLS), max_size=4),
    st.lists(st.sampled_from([",", ";", "\t", " ", "   "]), min_size=2, max_size=2),
    st.integers(1, 12),
)


def test_every_figure_is_used_or_named_or_refused():
    holds_for_most(0.3, ODD_SHEETS, lambda parts: is_read_with_every_figure(*parts))


def is_read_with_every_figure(names, figures, rounds, odd, separators, other_line):
    cells = [odd.get(at, str(figure)) for at, figure in enumerate(figures)]
    rows = [cells[at * 5 :][: len(names)] for at in range(rounds)]
    lines = [separators[at == other_line].join(row) for at, row in enumerate([names, *rows])]
    try:
        games, reading = read("\n".join(lines), "playing Rummy", running_totals=False)
    except Refusal as refusal:
        assert re.match(r"line \d|It has neither", str(refusal))  # noqa: PT017
        return False
    said = str([*reading.left_out.values(), *reading.assumed])
    used = {won for found in games for each in found.game.rounds for won in each.points.values()}
    seated = {name for found in games for name in found.game.names}
    for number, row in enumerate(rows, 2):
        for name, cell in zip(names, row, strict=True):
            if re.fullmatch(r"-?\d+", cell) and int(cell) not in used:
                assert f"line {number}" in said or (reading.roles and name not in seated), lines
    return True


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_list_of_final_totals_does_not_change_how_the_next_worksheet_is_read():
    book = workbook(May=[["Ann", 41], ["Bob", 30]], June=[["Ann", "Bob"], [5, 2], [1, 9], [0, 3]])
    games = [each.game for each in read(saved(book), "playing Whist").games]
    assert [game.totals for game in games] == [{"Ann": 41, "Bob": 30}, {"Ann": 6, "Bob": 14}]


def test_hidden_worksheets_are_left_out_and_hidden_rows_named(replay):
    book = workbook(May=[["Ann", "Bob", "Cy"], [1, 0, 0], [1, 1, 0]], Old=[["Dee", "Eve"], [0, 1]])
    book["Old"].sheet_state = "hidden"
    book["May"].row_dimensions[3].hidden = True
    out = replay(saved(book)).out
    assert "Dee" not in out
    assert (
        f'"Old", which is hidden. If that is wrong: {AGAIN} --worksheet May --worksheet Old' in out
    )
    assert 'hidden in "May" too: row 3.' in out
    assert game_in(saved(book), worksheets=["old"]).winners == ("Eve",)
    assert 'only "May" and "Old"' in replay(saved(book), "--worksheet", "June", code=2).err


@pytest.mark.parametrize(("value", "totals"), [(b"", None), (b"0", None), (b"1", {"A": 1, "B": 0})])
def test_a_formula_counts_only_if_it_was_calculated(value, totals):
    plain, file = ZipFile(io.BytesIO(saved(workbook(S=[["A", "B"], ["=2-1", 0]])))), io.BytesIO()
    with ZipFile(file, "w") as book:
        for name in plain.namelist():
            book.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>%s</v>" % value, plain.read(name)))
    if totals:
        assert game_in(file.getvalue()).totals == totals
    else:
        with pytest.raises(Refusal, match=r"row 2: .* save it again"):
            read(file.getvalue())


@pytest.mark.parametrize(
    ("text", "code", "cause"),
    [
        (
            "Date,Ann,Bob\n2026-01-05,45,38\n2026-01-12,50,20\nTotal,95,99",
            1,
            "Bob's column adds up to 58",
        ),
        ("6 April 2026\nAnn 45\nBob 38\n13th April\nAnn 40\nBob 30", 2, '"13th April" has no year'),
        pytest.param(
            "Player,Points\n" + "".join(f"Guest{number},1\n" for number in range(501)),
            1,
            "over 500 players in one game. Say which column",
            id="a league with no column for the game",
        ),
    ],
)
def test_a_refusal_names_the_true_cause(cli, tmp_path, text, code, cause):
    (tmp_path / "sheet").write_text(text)
    assert cause in cli("replay --playing Rummy", tmp_path / "sheet", code=code).err


def test_which_total_wins_is_an_assumption_until_it_is_given(replay):
    text, assumed = (
        "Ann,Bob\n5,7",
        f"the highest total wins. If that is wrong: {AGAIN} --playing Whist --lowest-wins",
    )
    assert assumed in replay(text, "--playing", "Whist").out
    assert "Took it" not in replay(text, "--playing", "Whist", "--lowest-wins").out
