"""Lines as different people would type them. Each does what was meant, or records nothing."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.game.entries.turns import Played, Scored
from scorekeeper.game.refusals import Refusal
from scorekeeper.game.rules.choosing import Options
from scorekeeper.notation.lines import read_entry, write_entry
from scorekeeper.notation.new_players import read_table
from tests.playing import continued, game_of
from tests.strategies import any_entry, eventful_games, shuffles

# Round 2, which Mum deals. It is Dad's turn.
FAMILY = game_of("+mum", players="Mum Dad Tom Lily Andy")
PHRASES = [
    line.split(" => ")
    for line in Path(__file__).with_name("phrases.txt").read_text("utf-8").splitlines()
    if " => " in line
]


def meaning(line, game):
    try:
        return write_entry(read_entry(line, game), game)
    except Refusal:
        return "nothing"


def advice(line, game):
    try:
        read_entry(line, game)
    except Refusal as refusal:
        return refusal.advice
    return []


@pytest.mark.parametrize(("typed", "meant"), PHRASES)
def test_phrases(typed, meant):
    assert meaning(typed, FAMILY) == meant


@pytest.mark.parametrize(
    ("lines", "offered"),
    [
        (["Tom no match"], ["Tom: miss anyway"]),
        (["Mum scored"], ["Mum: hit anyway", "+Mum"]),
        (["8h 6h"], ["Dad: 8H miss", "Dad: 6H vs 8H"]),
        (["8h 10c"], ["Dad: 8H miss"]),
        (["hit", "+dad tom"], ["+Tom"]),
        (["hit", "+dad"], []),
        (["miss", "dad hit"], ["fix 2 Dad: hit"]),
        (["hit", "dad hit"], []),
        (["Lily went to bed"], ["sitout Lily", "leave Lily"]),
        (["the dealer is Tom"], ["dealer Tom"]),
        (["Tom is not back"], []),
        *[([line], []) for line in ("end round", "hit 10s", "history", "extend 5")],
    ],
)
def test_advice(lines, offered):
    assert [each.line for each in advice(lines[-1], continued(FAMILY, *lines[:-1]))] == offered


@given(eventful_games(), shuffles())
def test_advice_is_accepted_keeps_to_what_was_said_and_warns_of_what_it_does(game, random):
    name = random.choice(game.names)
    outcomes = {f"{name} no match": False, f"{name} nope": False, f"{name} scored": True}
    others = [name, f"{name} left", "misdael", "unod", *(any_entry(game, random) for _ in range(9))]
    for line in [*outcomes, *others, "8h 6h"]:
        for each in advice(line, game):
            entry = read_entry(each.line, game)
            after = game.after(entry)
            if line in outcomes and hasattr(entry, "turn"):
                assert bool(entry.turn.figure) == outcomes[line]
            assert ("ends the game" in each.effect) == (after.over and not game.over)
            if isinstance(entry, Played | Scored) and len(after.rounds) > len(game.rounds):
                assert each.effect
    if game.rules.refereed and not game.over:
        assert advice("8h 6h", game)[0].line.endswith("8H miss")


@given(
    st.sampled_from(["scored", "scores", "1", "+1", "yes", "got it"]), eventful_games(), shuffles()
)
def test_one_name_without_a_plus_never_closes_the_round_for_others(word, game, random):
    if (line := meaning(f"{random.choice(game.names)} {word}", game)) != "nothing":
        assert len(getattr(read_entry(line, game), "points", [])) <= 1 or line[0].isdigit()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("pass", "nothing"),
        ("no", "nothing"),
        ("n", "nothing"),
        ("y", "Can: hit"),
        ("no match", "Can: miss"),
        ("can hit", "Can: hit"),
        ("can 8h beat 10h", "nothing"),
        ("+no pass", "+No, Pass"),
        ("+will", "+Will"),
        ("will sits out", "sitout Will"),
        ("+A、B", "+A、B"),
        ("+can、will", "+Can, Will"),
    ],
)
def test_a_whole_name_beats_a_word(typed, meant):
    assert meaning(typed, game_of(players="Can Will No Pass A、B")) == meant


@pytest.mark.parametrize(
    ("typed", "names", "options"),
    [
        ("Mum, Dad, Grandma and Tom", ["Mum", "Dad", "Grandma", "Tom"], {}),
        ("Ann and Bob", ["Ann", "Bob"], {}),
        ("Ann Bob Cy and Dee.", ["Ann", "Bob", "Cy", "Dee"], {}),
        ("Mary Ann; Jo & Al", ["Mary Ann", "Jo", "Al"], {}),
        ('"Dad & Tom" Mum', ["Dad & Tom", "Mum"], {}),
        ("Ann Bob Simple", ["Ann", "Bob", "Simple"], {}),
        ("Ann Bob Cy to 10", ["Ann", "Bob", "Cy"], {"to": 10}),
        ("Ann Bob dealer bob 3 rounds", ["Ann", "Bob"], {"dealer": "bob", "rounds": 3}),
        ("Ann, Bob, Bob deals", ["Ann", "Bob"], {"dealer": "Bob"}),
        ("A B playing Hearts up to 100", ["A", "B"], {"playing": "Hearts", "to": 100}),
    ],
)
def test_lists_of_new_names(typed, names, options):
    assert read_table(typed) == (names, Options.of(**options))
