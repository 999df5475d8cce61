"""Lines as different people would type them. Each does what was meant, or records nothing."""

from pathlib import Path

import pytest
from hypothesis import strategies as st

from scorekeeper.game.refusals import NotUnderstood, Refusal
from scorekeeper.game.rules.choosing import Options
from scorekeeper.notation.lines import read_entry, write_entry
from scorekeeper.notation.new_players import read_players_and_rules
from tests.playing import game_of
from tests.strategies import eventful_games, holds_for_most, shuffles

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


@pytest.mark.parametrize(("typed", "meant"), PHRASES)
def test_a_spoken_phrase_means_the_same_as_its_plain_entry(typed, meant):
    assert meaning(typed, FAMILY) == meant


def test_one_name_without_a_plus_never_closes_the_round_for_others():
    def check(drawn):
        word, game, random = drawn
        line = meaning(f"{random.choice(game.names)} {word}", game)
        if line != "nothing" and not game.variant.has_one_scorer:
            assert len(getattr(read_entry(line, game), "points", [])) <= 1 or line[0].isdigit()
        return line != "nothing"

    words = st.sampled_from(["scored", "scores", "1", "+1", "yes", "got it"])
    holds_for_most(0.1, st.tuples(words, eventful_games(), shuffles()), check)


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
        ("Ann Cy vs Bob Dee dee deals", ["Ann & Cy", "Bob & Dee"], {"dealer": "dee"}),
        ("A B playing Hearts up to 100", ["A", "B"], {"playing": "Hearts", "to": 100}),
    ],
)
def test_lists_of_new_names(typed, names, options):
    assert read_players_and_rules(typed) == (names, Options.of(**options))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Ann got one.", "hit"),
        ("only bob", "+Bob"),
        ("just Cy and Ann", "+Ann Cy"),
        ("everyone but Bob", "+Ann Cy"),
    ],
)
def test_plain_talk_is_recorded_at_once_in_red_dog_alone(typed, meant):
    assert game_of(typed).log == game_of(meant).log
    with pytest.raises(NotUnderstood):
        game_of(typed, rules="Gin")


@pytest.mark.parametrize("typed", ["just ac", "only bob missed", "just Bob and Zed", "just ,"])
def test_only_names_can_follow_just(typed):
    with pytest.raises(NotUnderstood):
        game_of(typed)
