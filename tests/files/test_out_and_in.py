import csv
import io
import json
import shutil
import subprocess
from datetime import date
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook
from openpyxl.worksheet.formula import ArrayFormula

from scorekeeper.files.exporting import Format, write_games
from scorekeeper.game.refusals import Refusal
from scorekeeper.report.public_json import state
from scorekeeper.storage.format import Metadata
from scorekeeper.storage.gamefile import Stored
from tests.playing import EIGHT, HEARTS, continued, game_in, game_of, read
from tests.strategies import eventful_games

DAY = date(2026, 4, 3)


def written(form, *games):
    stored = [
        Stored(str(number), game, Metadata(DAY.replace(day=number), "a" * 32), "")
        for number, game in enumerate(games, 1)
    ]
    return write_games(stored, form, as_list=True)[:2]


def result(game):
    return game.rules.playing, game.over, game.totals, set(game.winners)


@pytest.mark.parametrize("form", Format)
@settings(max_examples=settings().max_examples // 2)
@given(games=st.lists(eventful_games(), min_size=1, max_size=3))
def test_every_game_keeps_its_date_totals_and_winner_unless_export_warns_of_it(form, games):
    warned_of = [game for game in games if written(form, game)[1]]
    assert not warned_of or form in (Format.CSV, Format.XLSX)
    if games := [game for game in games if game not in warned_of]:
        again = [(each.day.day, result(each.game)) for each in read(written(form, *games)[0]).games]
        assert again == list(enumerate(map(result, games), 1))


@given(st.lists(st.tuples(*[st.integers(-30, 30)] * 3), min_size=1, max_size=5))
def test_a_sheet_always_holds_added_points(rounds):
    game = game_of(players="Ann Bob", rules="playing Rummy")
    for ann, bob, bonus in rounds:
        game = continued(game, f"Ann {ann} Bob {bob}", f"add Bob {bonus or 1}")
    game = continued(game, "end")
    data, warnings = written(Format.CSV, game)
    assert (warnings, result(game_in(data))) == ([], result(game))


@pytest.mark.parametrize("form", [Format.CSV, Format.XLSX])
@pytest.mark.parametrize(
    "game",
    [
        game_of("+a", "+a", "leave Ann", "+b", rounds=3),
        game_of("+a", "hit"),
        game_of("+a", "dealer Cy", "+b", "sitout Ann", "+c", "end"),
        game_of("+a", "leave Bob", "join Ivy", "+i a", players=EIGHT, rounds=2),
        game_of("+a b", "+b", rules="to 1 tiebreak leaders"),
        game_of("100 -3 0", rules=HEARTS),
        game_of("add b 10", "a 30", "add a 25", "b 95", rules="Gin"),
    ],
    ids=["leaver", "unfinished", "ended", "nine names", "tiebreak", "hearts", "added points"],
)
def test_a_sheet_holds_an_ordinary_evening_without_a_warning(form, game):
    data, warnings = written(form, game)
    assert (warnings, result(game_in(data))) == ([], result(game))


@pytest.mark.parametrize("separator", ",;")
def test_no_name_can_act_as_a_formula(separator):
    game = game_of("+0", players='@SUM(A1), x;-1+1, ＠jo, "@x', rounds=1)
    data, _ = written(Format.CSV, game)
    rows = csv.reader(io.StringIO(data.decode()), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@＠"))]
    assert game_in(data).names == game.names


def test_a_workbook_has_names_as_text_and_dates_as_dates():
    data, _ = written(Format.XLSX, game_of("+0", players="True, May 5, 1/2, @x", rounds=1))
    header, first, _ = load_workbook(io.BytesIO(data)).active.iter_rows()
    assert [cell.value for cell in header[2:6]] == ["True", "May 5", "1/2", "@x"]
    assert ({cell.data_type for cell in header}, first[6].is_date) == ({"s"}, True)


def workbook(**pages):
    book, file = Workbook(), io.BytesIO()
    for name, rows in pages.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    book.save(file)
    return file.getvalue()


def test_every_worksheet_with_scores_is_read():
    data = workbook(
        April=[["Date", "Ann", "Bob"], [DAY, 1, 0]],
        Summary=[["Player", "Wins"], ["Ann", 1], ["Bob", 1]],
        May=[["Ann", "Bob"], [False, True]],
    )
    found = [(each.day, each.game.winners) for each in read(data).games]
    assert found == [(DAY, ("Ann",)), (None, ("Bob",))]


FORMULAS = [["Ann", "Bob"], [1, 0], ["=A2", "=B2"], [0, 1]]


@pytest.mark.parametrize("formula", ["=A2", ArrayFormula("A3", "=SUM(A2:B2*1)")])
def test_a_formula_with_no_saved_value_is_not_taken_for_a_blank(formula):
    with pytest.raises(Refusal, match="no saved value"):
        read(workbook(Scores=[["Ann", "Bob"], [1, 0], [formula, 1], [0, 1]]))


def test_a_workbook_is_limited_by_its_unpacked_size():
    file = io.BytesIO(workbook())
    with ZipFile(file, "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings2.xml", bytes(50_000_001))
    with pytest.raises(Refusal, match="unpacks to over 50 MB"):
        read(file.getvalue())


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="There is no LibreOffice on the PATH.")
def test_workbooks_saved_again_by_libreoffice(tmp_path):
    game = game_of("+t", "+m t", players="True, May 5, 1/2", rounds=2)
    (tmp_path / "ours.xlsx").write_bytes(written(Format.XLSX, game)[0])
    (tmp_path / "theirs.xlsx").write_bytes(workbook(Scores=FORMULAS))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["--headless", "--convert-to", "xlsx", "--outdir", "saved"]
    subprocess.run(["soffice", profile, *convert, "ours.xlsx", "theirs.xlsx"], cwd=tmp_path)
    assert result(game_in((tmp_path / "saved/ours.xlsx").read_bytes())) == result(game)
    assert game_in((tmp_path / "saved/theirs.xlsx").read_bytes()).totals == {"Ann": 2, "Bob": 1}


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("first-release/*.json")), ids=lambda path: path.stem
)
def test_json_of_the_first_release_comes_back_as_it_stood(path):
    then, now = json.loads(path.read_bytes()), state(game_in(path.read_bytes()))
    for key in "status", "round", "next", "winners":
        assert now[key] == then[key]
