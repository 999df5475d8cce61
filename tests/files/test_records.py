from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given

from scorekeeper.files.records.writing import write_record
from scorekeeper.game.refusals import Refusal
from scorekeeper.report.public_json import state
from scorekeeper.storage.format import Metadata
from tests.playing import EXAMPLES, game_in, read
from tests.strategies import eventful_games

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


@given(eventful_games())
def test_export_then_import_preserves_any_game(game):
    [again] = read(write_record(game, Metadata(date(2026, 4, 3), "a" * 32))).games
    assert again.game == replace(game, log=game.in_force, undone=())
    assert again.day == date(2026, 4, 3)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["weighted.txt", "sheet.csv"])
def test_any_encoding_and_line_end(name, encoding, line_end):
    clean = (EXAMPLES / name).read_text("utf-8")
    assert read(clean.replace("\n", line_end).encode(encoding)).games == read(clean).games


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
    assert state(game_in(untidy(clean))) == state(game_in(clean))


def test_without_a_dealer_the_first_named_turn_settles_it():
    assert game_in("players: Ann Bob Cy\nmiss\nAnn: hit").setup.dealer == "Bob"
    assert game_in("players: Ann Bob Cy\nmiss").setup.dealer == "Cy"


def test_options_replace_the_rules_in_the_file():
    assert game_in("players: Ann Bob\nfinish: 3 rounds\n+a", "to 1").winners == ("Ann",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("players: Ann Bob\n\n8H 3H", "line 3: No match"),
        ("players: Ann Bob\nhit\nround 2", "line 3: This says round 2"),
        ("players: Ann Bob\nfinish: 10", 'line 2: "10" is no finish'),
        ("players: Ann Bob\ndate: 05/06/2026", "line 2: .* could be either of two dates"),
        ("players: Ann Bob\nto: 3\nrounds: 3", "line 3: line 2 gave the finish"),
        ("scorring: weighted\nplayers: Ann Bob", 'line 1: .* Is it "scoring:"'),
        ("+ann\nplayers: Ann Bob", "line 1: .* is an entry"),
        ("players: Ann Bob\nrounds: 1\n+a\n+b", "line 4: The game is over"),
        ("notes\n" * 21 + "players: Ann Bob", "line 1: this is long for a title"),
        (" \n", "empty"),
        ('{"id": "1"}', "JSON"),
        ("PK\x03\x04", "Save it as xlsx or CSV"),
    ],
)
def test_what_is_wrong_is_refused_with_its_line(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


def test_several_records_in_one_file():
    text = "players: Ann Bob\ndate: 10/19/2026\n+a\n\ndate: 11/02/2026\nplayers: Cy and Dee\n+d"
    found = [(str(each.day), each.game.leaders) for each in read(text).games]
    assert found == [("2026-10-19", ("Ann",)), ("2026-11-02", ("Dee",))]


def test_a_record_of_another_game():
    game = game_in("players: Ann Bob\nplaying: Golf\nwins: lowest\nrounds: 2\n3 -2\nBob: 9\n1")
    assert (game.totals, game.winners) == ({"Ann": 4, "Bob": 7}, ("Ann",))
