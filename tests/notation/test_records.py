from datetime import date

import pytest
from hypothesis import given

from scorekeeper.files.read import read_game
from scorekeeper.files.records import write_record
from scorekeeper.game.refusals import Ambiguous, Refusal
from scorekeeper.game.table.log import unwind
from scorekeeper.game.table.rules import Options
from scorekeeper.notation.dates import read_date
from scorekeeper.report.data import state
from tests.playing import EXAMPLES
from tests.strategies import eventful_games

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def read(text, encoding="utf-8", **options):
    return read_game(text.encode(encoding), Options(**options))


@given(eventful_games())
def test_export_then_import_preserves_any_game(game):
    again, day, _ = read(write_record(game, date(2026, 4, 3)))
    assert again == game._replace(log=tuple(unwind(game.log).in_force))
    assert day == date(2026, 4, 3)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["weighted.txt", "sheet.csv"])
def test_any_encoding_and_line_end(name, encoding, line_end):
    clean = (EXAMPLES / name).read_text("utf-8")
    assert read(clean.replace("\n", line_end), encoding) == read(clean)


@pytest.mark.parametrize(
    "untidy",
    [
        lambda text: f"Friday at ours\n\n{text}",
        lambda text: text + "# notes\n\n" * 30_000,
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace("\n", "  \n\n\t"),
        lambda text: text.replace("+o'hara", "+O’HARA").replace("round", "Round"),
        lambda text: text.replace("players", "PLAYERS ").replace("6 points", "first to 6"),
    ],
)
def test_as_people_really_save_them(untidy):
    clean = (EXAMPLES / "weighted.txt").read_text("utf-8")
    assert state(read(untidy(clean)).game) == state(read(clean).game)


def test_without_a_dealer_the_first_named_turn_settles_it():
    assert read("players: Ann Bob Cy\nmiss\nAnn: hit").game.setup.dealer == "Bob"
    assert read("players: Ann Bob Cy\nmiss").game.setup.dealer == "Cy"


def test_options_replace_the_rules_in_the_file():
    assert read("players: Ann Bob\nfinish: 3 rounds\n+a", to=1).game.winners == ("Ann",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("players: Ann Bob\n\n8H 3H", "line 3: No match"),
        ("players: Ann Bob\nhit\nround 2", "line 3: This says round 2"),
        ("players: Ann Bob\nfinish: 10", 'line 2: "10" is no finish'),
        ("players: Ann Bob\ndate: 05/06/2026", "line 2: .* could be 2026-05-06 or 2026-06-05"),
        ("players: Ann Bob\nto: 3\nrounds: 3", "line 3: line 2 gave the finish"),
        ("scorring: weighted\nplayers: Ann Bob", 'line 1: .* Is it "scoring:"'),
        ("+ann\nplayers: Ann Bob", "line 1: .* is an entry"),
        ("players: Ann Bob\nrounds: 1\n+a\n+b", "line 4: The game is over"),
        ("notes\n" * 21 + "players: Ann Bob", "line 1: this is long for a title"),
        (" \n", "empty"),
        ('{"id": "1"}', "JSON"),
        ("PK\x03\x04", "Save it as CSV"),
    ],
)
def test_what_is_wrong_is_refused_with_its_line(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


@pytest.mark.parametrize(
    "spelling",
    [
        *["2026-10-23", "2026/10/23", "23/10/2026", "10/23/2026", "23.10.26", "20261023"],
        *["23 Oct 2026", "October 23, 2026", "Friday the 23rd of October 2026"],
        *["2026-10-23T20:15:00Z", "23-Oct-26", "10/23/2026 8:15 PM"],
    ],
)
def test_dates(spelling):
    assert read_date(spelling) == date(2026, 10, 23)


def test_a_date_is_ambiguous_only_if_its_readings_differ():
    assert read_date("04/04/2026") == date(2026, 4, 4)
    with pytest.raises(Ambiguous):
        read_date("04/05/2026")
